"""The formats of `validate --output`."""

import csv
import io
import json
import pickle
import re
from xml.etree import ElementTree

import attrs
import pytest

import bourre_rules as br
from bourre_rules._logs.reporting import report as report_module
from tests.cli.running import call, start
from tests.logs.two_player_hand import PAT, RENEGE
from tests.rigging import EXAMPLES, lines, record

VALID, INVALID = record("Ann draw 1; Bo fold"), record(PAT + RENEGE, result={"winner": "Bo"})
INCOMPLETE, MALFORMED = record("Ann draw 1"), record(dealer="Zed")
WARNED = VALID | {"resutl": {}}
MIXED = lines(VALID, INVALID, INCOMPLETE, MALFORMED, WARNED)


def written(output, *options, log=MIXED):
    result = call("validate", "--output", output, *options, "-", input=log)
    return result.stdout_bytes.decode("utf-8-sig")


def rows(*options, log=MIXED):
    return list(csv.DictReader(io.StringIO(written("csv", *options, log=log))))


def renamed(name):
    return lines(INVALID | {"table": "Bo", "hand_number": "Bo"}).replace('"Bo"', json.dumps(name))


def test_json_has_the_recap_and_the_ruling_that_python_has():
    def plain(value):
        fields = value and attrs.asdict(value, recurse=False)
        return json.loads(json.dumps(fields, default=as_json))

    def as_json(value):
        if isinstance(value, br.LoggedMove):
            return attrs.asdict(value, recurse=False)
        return str(value) if isinstance(value, br.Card) else dict(value)

    log = (EXAMPLES / "saturday.jsonl").read_text("utf-8") + MIXED
    reports = pickle.loads(pickle.dumps(list(br.validate(io.StringIO(log)))))
    for line, report in zip(written("json", log=log).splitlines(), reports, strict=True):
        told = json.loads(line)
        assert (told["recap"], told["ruling"]) == (plain(report.recap), plain(report.ruling))


def test_json_names_a_hand_by_its_text_id_even_if_it_is_malformed():
    log = lines(VALID | {"hand_number": "a7f"}, MALFORMED | {"hand_number": "c09"}, VALID)
    told = map(json.loads, written("json", "--hand-ids", "opaque", log=log).splitlines())
    assert [report["hand_id"] for report in told] == ["a7f", "c09", None]


@pytest.mark.parametrize("output", ["text", "json", "junit", "csv", "html"])
def test_no_hand_is_checked_twice(monkeypatch, output):
    monkeypatch.setattr(report_module, "check_hand", None)
    assert "play.follow-suit" in written(output)


@pytest.mark.parametrize(
    ("options", "outcomes"),
    [
        ("", "- failure failure error system-out"),
        ("--strict", "- failure failure error failure"),
        ("--strict --ignore play.follow-suit", "- system-out failure error failure"),
    ],
)
def test_junit_has_a_case_a_hand(options, outcomes):
    root = ElementTree.fromstring(written("junit", *options.split()))
    assert [case[0].tag if len(case) else "-" for case in root.iter("testcase")] == outcomes.split()
    for counts in (root, *root):
        told = [int(counts.get(name)) for name in ("tests", "failures", "errors")]
        assert told == [5, outcomes.count("failure"), 1]


def test_junit_has_only_the_attributes_that_jenkins_allows(tmp_path):
    (tmp_path / "a.b.jsonl").write_text(MIXED)
    (tmp_path / "notes.md").touch()
    root = ElementTree.fromstring(call("validate", "--output", "junit", tmp_path).stdout)
    assert set(root.attrib) == {"name", "tests", "failures", "errors"}
    assert [suite.get("skipped") for suite in root] == ["1", "0"]
    for case in root.iter("testcase"):
        assert set(case.attrib) == {"name", "classname"}
        assert "." not in case.get("classname")
    assert "a.b.jsonl:2: error[play.follow-suit]" in root.find(".//failure").text


def test_csv_has_a_row_a_finding_whatever_the_limit():
    assert [(row["index"], row["kind"], row["rule"], row["move"]) for row in rows()][:2] == [
        ("2", "error", "play.follow-suit", "4"),
        ("3", "incomplete", "", ""),
    ]
    assert [row["kind"] for row in rows()][2:] == ["malformed", "warning"]
    assert rows("--ignore", "play.follow-suit")[0]["kind"] == "ignored"
    assert len(rows("--limit", 1, log=lines(INVALID) * 3)) == 3


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", "a;=1", "a\r=1", "\uff1d1"]
)
def test_no_cell_is_a_formula_even_if_split_at_semicolons(name):
    (row,) = rows("--hand-ids", "opaque", log=renamed(name))
    assert row["rule"] == "play.follow-suit"
    for cell in row.values():
        for part in re.split("[;\t\r\n]", cell):
            assert not part.strip().startswith(tuple("=+-@\uff1d"))


def test_names_stay_text_in_markup():
    name = "<img src=x>\"'&]]>\x00\x1b\u202e\ufffe"
    page, xml = (written(o, "--hand-ids", "opaque", log=renamed(name)) for o in ("html", "junit"))
    assert "&lt;img src=x&gt;" in page
    assert not re.search("<img|<script|<link|url\\(|://|[\x00\x1b\u202e]", page)
    assert "<img src=x>" in ElementTree.fromstring(xml).find(".//failure").get("message")


def test_the_page_has_the_summary_the_ledger_and_the_cards():
    page = written("html")
    assert "5 hands: 2 valid, 1 invalid, 1 incomplete, 1 malformed; 1 warning" in page
    assert "<li>Bo pays Ann 2</li>" in page
    assert "Bo is bourré for a wrong play." in page
    assert re.findall(r'bourre-fault"><[^>]*>(move \d+)<.*?aria-label="(.*?)"', page) == [
        ("move 4", "9 of hearts")
    ]


def test_the_page_shows_the_first_hands_of_each_kind_and_counts_all():
    page = written("html", "--limit", 2, log=lines(INVALID) * 9 + lines(INCOMPLETE))
    assert page.count("<article>") == 3
    assert "--limit 0 shows 7 more" in page
    assert "<li>Bo pays Ann 18</li>" in page


@pytest.mark.parametrize("output", ["junit", "csv", "html"])
def test_jobs_and_the_console_change_nothing(tmp_path, output):
    for name in ("é.jsonl", "b.jsonl", "c.jsonl"):
        (tmp_path / name).write_text(MIXED * 2 + lines(VALID | {"table": name}))
    (tmp_path / "d.csv").write_text("prose")
    options = ["validate", "--output", output, "--limit", 3, "--strict", tmp_path]
    alone, spread = call(*options), start(*options, "--jobs", 2, PYTHONIOENCODING="cp1251")
    assert (spread.returncode, spread.stdout) == (2, alone.stdout_bytes)
    assert "d.csv" in alone.stdout
    assert output != "html" or "<li>Bo pays Ann 12</li>" in alone.stdout


@pytest.mark.parametrize("output", ["text", "json", "junit", "csv", "html", "show", "ledger"])
def test_a_file_passed_over_is_a_warning(tmp_path, output):
    for name in ("today.jsonl", "old.jsonl.1"):
        (tmp_path / name).write_text(lines(VALID))
    command = [output] if output in ("show", "ledger") else ["validate", "--output", output]
    lenient, strict = call(*command, tmp_path), call(*command, "--strict", tmp_path)
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert "old.jsonl.1" in lenient.stderr
    assert ("old.jsonl.1" in lenient.stdout) == (output in ("junit", "csv", "html"))
