"""An app's own table of events, through a map or by obvious names."""

import csv
import io
import json
import re
import tomllib

import pytest

import bourre_rules as br
from bourre_rules._logs.reading.export_map import read_map
from tests.cli.running import call
from tests.logs.reading.sample_rows import ROWS, TEXT, VERDICTS, written
from tests.rigging import EXAMPLES, judged, lines

CSV, TOML = EXAMPLES / "events.csv", EXAMPLES / "events.toml"
EXPORT, MAP = CSV.read_text(), tomllib.loads(TOML.read_text())
EVENTS = list(csv.DictReader(io.StringIO(EXPORT)))


def amended(section, **keys):
    return MAP | {section: MAP.get(section, {}) | keys}


def reports(text, **options):
    return list(br.validate(io.StringIO(text), **options))


def message(text, **options):
    return reports(text, **options)[0].findings[0].message


FORMS = {
    "csv": lambda rows: written(rows),
    "tsv": lambda rows: "Title\n" + written(rows, delimiter="\t"),
    "json cells": lambda rows: lines(*rows),
    "nested": lambda rows: [r | {"payload": json.loads(r["payload"] or "{}")} for r in rows],
    "newest first": lambda rows: written(rows[::-1]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_mapped_export(form):
    assert judged(FORMS[form](EVENTS), map=MAP) == ["valid"]
    greedy = [row | {"payload": row["payload"].replace("2", "5")} for row in EVENTS]
    assert judged(FORMS[form](greedy), map=TOML) == [[("draw.limit", 1)]]


@pytest.mark.parametrize("command", ["validate", "show", "ledger", "diagnose"])
def test_every_command_takes_a_map(command):
    assert call(command, "--map", TOML, CSV).exit_code == 0
    assert call(command, CSV).exit_code == 2
    assert "not TOML" in call(command, "--map", CSV, CSV).output


@pytest.mark.parametrize(
    ("keys", "number", "card"),
    [
        ({}, 33, "9H"),
        ({"by": "rank", "first": 1}, 6, "3D"),
        ({"ranks": "A2345678910JQK"}, 13, "AD"),
    ],
)
def test_card_numbers(keys, number, card):
    assert read_map(amended("card_numbers", **keys)).card_numbers[number] == card


def test_rank_and_suit_in_two_columns():
    rows = [
        {"player": p, "action": a, "r": r, "s": s}
        for p, a, r, s in [
            ("Ann", "seat", "", ""),
            ("Bo", "seat", "", ""),
            ("Bo", "deal", "", "hearts"),
            ("Ann", "play", "12.0", "S"),
            ("Bo", "play", "Q", "spades"),
        ]
    ]
    (twice,) = reports(written(rows), map={"columns": {"rank": "r", "suit": "s"}})
    assert twice.verdict == "invalid"
    assert twice.findings[0].move == 2


@pytest.mark.parametrize(
    ("wrong", "key"),
    [
        (MAP | {"colums": {}}, "colums"),
        (MAP | {"hand_ids": "odd"}, "hand_ids"),
        (MAP | {"chip_value": 0}, "chip_value"),
        (MAP | {"actions": 3}, "actions"),
        (MAP | {"card_numbers": {"first": 0}}, "card_numbers.ranks"),
        (amended("columns", card="c"), "columns.card"),
        (amended("columns", hand=[]), "columns.hand"),
        (amended("columns", rank="r"), "columns.suit"),
        (amended("actions", CHAT="skip"), "actions.CHAT"),
        (amended("card_numbers", suits="CDHH"), "card_numbers.suits"),
        (amended("card_numbers", ranks="23456789"), "card_numbers.ranks"),
        (amended("card_numbers", by="row"), "card_numbers.by"),
        (amended("rules", anty=2), "anty"),
        (amended("rules", chip_value=2), "rules.chip_value"),
    ],
)
def test_a_mistake_is_refused_at_once_by_key(wrong, key):
    with pytest.raises(ValueError, match=re.escape(key)):
        br.validate([], map=wrong)


@pytest.mark.parametrize("text", [EXPORT, lines(*EVENTS)])
@pytest.mark.parametrize("ours", ["table", "player", "action", "cards"])
def test_a_column_that_the_file_lacks(text, ours):
    assert f"columns.{ours}" in message(text, map=amended("columns", **{ours: "nope"}))


def test_a_key_that_no_cell_has():
    (report,) = reports(EXPORT, map=amended("columns", amount=["payload.cuont", "payload.delta"]))
    assert "payload.cuont" in report.warnings[0]


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("CHAT", "EMOTE", '"EMOTE" is not in the map'),
        (",33,", ",52,", "0 to 51"),
        ("2}", "2", "JSON"),
    ],
)
def test_a_row_that_the_map_does_not_cover(right, wrong, words):
    assert words in message(EXPORT.replace(right, wrong), map=MAP)


def test_a_maps_rules_and_chip_value_are_as_a_logs():
    stakes = MAP | {"chip_value": 0.5, "rules": {"preset": "pagat", "ante": 1}}
    (report,) = reports(EXPORT, map=stakes)
    assert (report.preset, report.rules.ante) == ("pagat", 2)
    assert reports(EXPORT, map=stakes, overrides={"ante": 2})[0].rules.ante == 4


@pytest.mark.parametrize("form", [written, lambda rows: lines(*rows)])
def test_obvious_names_are_taken_and_said_once(form):
    names = {"table": "tableId", "hand": "hand_id", "cards": "Card", "amount": "count"}
    rows = [{names.get(k, k): v for k, v in row.items()} | {"id": n} for n, row in enumerate(ROWS)]
    assert judged(form(rows)) == VERDICTS
    assert judged(form(rows[::-1])) == VERDICTS
    said = [w for report in reports(form(rows)) for w in report.warnings if "by their names" in w]
    assert len(said) == 1
    assert '"count" as amount' in said[0]
    assert "as seq" not in said[0]


def test_count_beside_amount_is_the_size_of_a_draw():
    rows = [
        row | ({"amount": "", "count": row["amount"]} if row["action"] == "draw" else {"count": 77})
        for row in ROWS
    ]
    assert judged(written(rows)) == VERDICTS


@pytest.mark.parametrize("text", [EXPORT, lines(*EVENTS), EXPORT.replace("event_type", "kind")])
def test_the_message_has_a_map_to_start_from(text):
    said = message(text)
    draft = tomllib.loads(said[said.index("[columns]") :])
    assert '"payload"' in said
    assert draft["columns"]["hand"] == "round_no"
    assert draft["actions"]["CHAT"] == ""
    assert draft["card_numbers"]["first"] == 0


def test_our_own_rows_need_no_warning():
    assert not any(report.warnings for report in reports(TEXT))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("chip_value=1e9999999999999999999999", "1,000 digits"),
        (".".join("a" * 20_000) + "=1", "200 dots"),
        ("[columns]\nplayer='" + "\\u002e" * 600 + "'", "500 characters"),
        ("#" * 100_001, "100,000 bytes"),
    ],
    ids=["number", "key", "column", "file"],
)
def test_a_map_past_a_limit_is_refused_by_that_limit(tmp_path, text, limit):
    (tmp_path / "map.toml").write_text(text)
    with pytest.raises(ValueError, match=f"past the limit of {limit}"):
        br.validate([], map=tmp_path / "map.toml")
