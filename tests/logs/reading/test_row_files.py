"""Files of event rows, however they are saved or damaged, and their limits."""

import csv
import gzip
import io
import random
import re

import pytest

import bourre_rules as br
from bourre_rules._logs import limits
from tests.logs.reading.sample_rows import HAND, HEADER, ROWS, TEXT, VERDICTS, written
from tests.rigging import EXAMPLES, faults, judged, lines


def shuffled_with_seq(rows):
    rows = [row | {"seq": seq} for seq, row in enumerate(rows, 1)]
    return random.Random(1).sample(rows, len(rows))


SAVED = {
    **{name: TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-16")},
    "cr": TEXT.replace("\n", "\r"),
    "tabs": written(ROWS, delimiter="\t"),
    "quoted": written(ROWS, quoting=csv.QUOTE_ALL),
    "fenced": f"```csv\n{TEXT}```\n",
    "sep": "sep=;\n" + TEXT.replace(",", ";"),
    "title": 'Export of "player, action" rows,,\n,,\n' + TEXT,
    "empty rows": TEXT.replace("\n", "\n,,,,,\n\n"),
    "padded": TEXT.replace(",", " , "),
    "upper case": TEXT.upper(),
    "nulls": TEXT.replace(",,", ",NULL,").replace(",\n", ",\\N\n"),
    "2.0": re.sub(r",(\d+)\b(?![A-Z])", r",\1.0", TEXT),
    "decimal commas": re.sub(r";(\d+)\b(?![A-Z])", r";\1,00", TEXT.replace(",", ";")),
    "trimmed": TEXT.replace(",,\n", "\n"),
    "hand_number": TEXT.replace("hand", "Hand Number"),
    "other columns": written(
        [{"note": 'a, "b"\nc', **dict(reversed(row.items()))} for row in ROWS]
    ),
    "no table": TEXT.replace("table,", "").replace("\nt,", "\n"),
    "no hand": written([{k: v for k, v in row.items() if k != "hand"} for row in ROWS]),
    "seq": written(shuffled_with_seq(ROWS)),
    "joined": TEXT.replace("t,2,Émile,seat", HEADER + "t,2,Émile,seat") + "(16 rows)\n",
    "joined, reordered": written(ROWS[:9]) + written([dict(reversed(r.items())) for r in ROWS[9:]]),
    "table like a comment": TEXT.replace("\nt,", "\n# 1,") + "# the end, at last\n",
    "no hand, buy first": written(
        [
            {k: v for k, v in row.items() if k != "hand"}
            for row in (*ROWS[:9], ROWS[11], *ROWS[9:11], *ROWS[12:])
        ]
    ),
    "json null": lines(*(row | {"hand_number": None} for row in ROWS)),
    "json lines": lines(*ROWS),
    "json keys": lines(
        *({key.title(): value or None for key, value in row.items()} for row in ROWS)
    ),
    "gzip": gzip.compress(TEXT.encode()),
    "dicts": ROWS,
}


@pytest.mark.parametrize("form", SAVED)
def test_however_they_are_saved(form):
    assert judged(SAVED[form]) == VERDICTS


def test_tables_may_be_interleaved():
    rows = [row | {"table": table} for row in ROWS for table in "tu"]
    assert judged(rows) == [VERDICTS[0]] * 2 + [VERDICTS[1]] * 2


def test_the_example_file():
    assert judged(EXAMPLES / "rows.csv") == ["valid"]


@pytest.mark.parametrize(
    ("right", "wrong", "rule", "line"),
    [
        ("draw,4C", "draw,6C", "draw.held", 6),
        ("receive,5C", "receive,9H", "draw.cards", 7),
        ("deal,9H", "deal,AS", "deal.trump", 4),
        ("Émile,win", "Bo,win", "settle.winner", 9),
        ("net,,2", "net,,3", "settle.net", 10),
        ("Émile,win", "Émile,bourre", "settle.bourre", 9),
        ("Bo,fold", "Bo,flod", "log.field", 8),
        ("Bo,fold", "Zed,fold", "log.player", 8),
        ("Bo,fold", 'Bo,"fold', "log.syntax", 8),
        ("Émile,receive", "Bo,receive", "log.field", 7),
        ("receive,5C", "receive,5X", "log.card", 7),
        ("net,,2", "net,,2,50", "log.syntax", 10),
        ("net,,2", 'net,,"2,000"', "log.field", 10),
        ("net,,2", "net,,", "log.field", 10),
        ("net,,2", "net,,1e999999999", "log.limit", 10),
        ("Émile,win,,", "Émile,ante,,3", "log.field", 9),
    ],
)
def test_a_finding_has_its_rows_line_and_costs_no_other_hand(right, wrong, rule, line):
    first, second = br.validate(io.StringIO(TEXT.replace(right, wrong, 1)))
    assert [(finding.rule, finding.line) for finding in first.findings] == [(rule, line)]
    assert faults(second) == VERDICTS[1]


def test_rows_are_held_to_the_last_hand():
    assert judged(TEXT.replace("t,2,Bo,buy,,3", "t,2,Bo,excused,,"))[1][:2] == [
        ("table.ante", None),
        ("table.chips", None),
    ]


def test_a_damaged_json_row_spoils_its_own_hand_and_leaves_no_hole():
    text = lines(*ROWS).replace('"action": "draw", "cards": "4C"', '"action": "dr')
    assert judged(text) == [[("log.syntax", None)], VERDICTS[1]]


@pytest.mark.parametrize(
    "damaged", ["t,,Émile,draw", ",1,Émile,draw", "t,Émile,draw", "t,,Émile,darw", "t;1;Émile;draw"]
)
def test_a_hand_is_not_accused_of_the_hole_that_an_unreadable_row_leaves(damaged):
    rows = TEXT.replace("t,1,Émile,receive,5C,\n", "").replace("t,1,Émile,draw,4C,1", damaged)
    rows = rows.replace("t,1,Bo,fold,,", "t,1,Bo,draw,,0")  # with no draw at all, none is missed
    hand, row, after = br.validate(io.StringIO(rows))
    assert [(r.verdict, r.findings[0].line) for r in (hand, row)] == [("malformed", 6)] * 2
    assert faults(after) == VERDICTS[1]


def test_nor_is_it_where_the_row_is_json():
    text = lines(*ROWS[:4]) + '{"table": "t\n' + lines(ROWS[6] | {"action": "draw"}, *ROWS[7:])
    assert judged(text) == [[("log.syntax", None)], [("log.syntax", None)], VERDICTS[1]]


def test_a_stray_row_costs_no_whole_hand():
    assert judged(TEXT + "t,1") == [*VERDICTS, [("log.field", None)]]
    first, *rest = judged(TEXT.replace("t,2,Émile,seat", "t,,Émile,seat"))
    assert (first, len(rest)) == ("valid", 2)


def test_the_last_line_of_a_cut_off_gzip_is_not_judged():
    cut = gzip.compress((HEADER + HAND[: HAND.index("t,2")] + "t,1,Bo,net,,-").encode())[:-8]
    assert judged(cut) == ["valid", [("log.unreadable", None)]]


def test_two_stray_quotes_do_not_swallow_the_rows_between():
    text = TEXT.replace("amount", "amount,note").replace("net,,2", 'net,,2,"oops')
    assert judged(text.replace("tricks,,0", 'tricks,,0,5"')) == [
        [("log.syntax", None)],
        VERDICTS[1],
    ]


def test_junk_between_json_rows_closes_no_hand():
    text = lines(*ROWS[:3]) + "# a note\n" * 100 + lines(*ROWS[3:])
    assert judged(text) == [VERDICTS[0], *[[("log.syntax", None)]] * 100, VERDICTS[1]]


def test_a_deeply_nested_cell():
    text = lines(*ROWS).replace('"4C"', "[" * 600 + "]" * 600)
    assert judged(text) == [[("log.limit", None)], VERDICTS[1]]


def test_a_column_twice_is_refused():
    assert judged(TEXT.replace("amount", "player")) == [[("log.unreadable", None)]]


def hands_at(tables, rows=slice(9)):
    return [row | {"table": table} for table in tables for row in ROWS[rows]]


def test_any_number_of_hands_may_pass_through(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_HANDS", 3)
    assert judged(hands_at(range(20))) == ["valid"] * 20


@pytest.mark.parametrize(
    "rows",
    [hands_at(range(9), slice(2)), hands_at(range(9), slice(7)) + hands_at([0], slice(7, 9))],
)
def test_too_many_hands_left_open(monkeypatch, rows):
    monkeypatch.setattr(limits, "OPEN_HANDS", 3)
    *_, last = br.validate(rows)
    assert "limit of 3 hands left open" in last.findings[0].message


def test_too_many_rows_or_too_long_a_line():
    endless = HEADER + "t,0,Bo,fold,,\n" * 1001 + HAND
    assert judged(endless) == [[("log.limit", None)], *VERDICTS]
    assert judged(HEADER + "a" * 2_000_000 + "\n" + HAND) == [[("log.limit", None)], *VERDICTS]
