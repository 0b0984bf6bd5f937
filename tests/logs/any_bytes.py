"""What must hold for any file at all, and files to start from. Hypothesis and atheris use it."""

import contextlib
import io
import json
import pickle
import random
import unicodedata

import click

import bourre_rules as br
from bourre_rules._cli.as_text import hand_text
from bourre_rules._logs.reading.sources import entries
from bourre_rules._logs.reporting.as_json import plain_report
from bourre_rules._spec.clauses import CLAUSES
from tests.logs.reading import sample_rows
from tests.rigging import EXAMPLES, NAMES, finish, lines


def seeds():
    hands = [
        br.deal(br.new_table(NAMES, rules=rules, chips=5, name="t"), br.shuffle(1))
        for rules in (br.PAGAT, br.WIKIPEDIA)
    ]
    logs = [br.to_log(finish(hand, random.Random(1))) for hand in hands]
    texts = [
        lines(logs[0]),
        json.dumps(logs[1:], indent=1),
        sample_rows.TEXT,
        lines(*sample_rows.ROWS),
    ]
    files = "saturday.jsonl", "rows.csv", "dispute.txt"
    return [text.encode() for text in texts] + [(EXAMPLES / name).read_bytes() for name in files]


def is_plain_text(char):
    """Names keep their own spaces and joiners, which `isprintable` alone would refuse."""
    is_space = unicodedata.category(char) == "Zs"
    return char.isprintable() or is_space or char in "\n\u200c\u200d\u2060\u180e"


def check(content):
    reports = list(br.validate(io.BytesIO(content)))
    assert reports
    for report in reports:
        assert bool(report.findings) == (report.verdict in ("invalid", "malformed"))
        for finding in report.findings:
            assert finding.rule in CLAUSES
            assert finding.rule.startswith("log.") == (report.verdict == "malformed")
        assert json.loads(json.dumps(plain_report(report)))["verdict"] == report.verdict
        assert pickle.loads(pickle.dumps(report)) == report
        assert all(map(is_plain_text, click.unstyle(hand_text(report))))
    for entry in entries(io.BytesIO(content)):
        with contextlib.suppress(ValueError):
            br.replay(entry.value)
