"""Each amount that rows state is checked, or named as not checked."""

import csv
import io
import json
import random

import openpyxl
import pytest

import bourre_rules as br
from bourre_rules._logs.reading.export_map import read_map
from bourre_rules._logs.reading.sources import entries
from tests.logs.reading.sample_rows import HEADER, NIGHT, written

ROWS = list(csv.DictReader(io.StringIO(NIGHT)))
MAP = {"columns": {"amount": ["data.paid", "sum"]}, "actions": {"TIP": "ignore"}}


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for cells in [rows[0], *(row.values() for row in rows)]:
        book.active.append([int(c) if c.lstrip("-").isdigit() else c for c in cells])
    book.save(file)
    return io.BytesIO(file.getvalue())


def as_an_app(rows):
    for row in map(dict, rows):
        amount, action = row.pop("amount"), row["action"].replace("x-tip", "TIP")
        yield row | {"action": action, "data": {"paid": amount}, "sum": None}


FORMS = {
    "csv": lambda rows: io.StringIO(written(rows)),
    "tsv with a footer": lambda rows: io.StringIO(written(rows, delimiter="\t") + "Total: 9\n"),
    "json lines": lambda rows: io.StringIO("\n".join(map(json.dumps, rows))),
    "wrapped json": lambda rows: io.StringIO(json.dumps({"events": rows})),
    "data frame": lambda rows: [r | {"amount": float(r["amount"] or "nan")} for r in rows],
    "workbook": workbook,
    "mapped": lambda rows: list(as_an_app(rows)),
}


def unchecked(source, export_map=None):
    totals = {}
    for entry in entries(source, read_map(export_map)):
        for action, rows, total in entry.passed_over:
            before = totals.get(action, (0, 0))
            totals[action] = before[0] + rows, total and before[1] + total
    return totals


@pytest.mark.parametrize("form", FORMS)
def test_changing_any_one_amount_changes_a_verdict_or_what_is_named_as_not_checked(form):
    rng, export_map = random.Random(form), MAP if form == "mapped" else None

    def told(rows):
        verdicts = [report.verdict for report in br.validate(FORMS[form](rows), map=export_map)]
        return verdicts, unchecked(FORMS[form](rows), export_map)

    honest = told(ROWS)
    tip = "TIP" if export_map else "x-tip"
    assert honest == (["valid"] * 3, {tip: (1, 3), "fold": (1, 4), "buy": (1, 7)})
    for at, row in enumerate(ROWS):
        changed = row | {"amount": str(int(row["amount"] or 0) + rng.choice([-1, 1, 5]))}
        assert told([*ROWS[:at], changed, *ROWS[at + 1 :]]) != honest, changed


def hand(*rows, stacks=("", "", "")):
    """Cy deals and folds, and Ann wins."""
    seats = [f"{name},seat,,{n}" for name, n in zip(("Ann", "Bo", "Cy"), stacks, strict=True)]
    rows = [*seats, "Cy,deal,9H,0", *rows, "Ann,tricks,,3", "Bo,tricks,,2"]
    return io.StringIO(HEADER + "".join(f"t,1,{row}\n" for row in rows))


def antes(paid):
    return [one.replace(":", ",ante,,") for one in paid.split()]


@pytest.mark.parametrize(
    ("paid", "overrides", "stake", "blamed"),
    [
        ("Cy:2", {}, 2, []),
        ("Cy:2 Cy:2", {}, 2, []),
        ("Ann:2 Bo:2 Cy:3", {}, 2, ["Cy"]),
        ("Ann:2 Bo:3", {}, 3, ["Ann", "Cy"]),
        ("Ann:2 Bo:0 Cy:0", {}, 2, ["Bo", "Cy"]),
        (":3 Ann:2 Bo:2 Cy:3", {}, 3, ["Ann", "Bo"]),
        ("Ann:2 Bo:2 Cy:2 bo:2", {}, 2, ["Bo"]),
        ("Ann:2 Bo:2 Cy:3", {"ante": 3}, 3, ["Ann", "Bo"]),
        ("Ann:2 Bo:2 Cy:2 Ann:5 Bo:5", {"stay_ante": 5}, 2, []),
        ("Ann:7 Bo:7 Cy:2", {"stay_ante": 5}, 2, []),
        ("Ann:2 Bo:2 Cy:2", {"stay_ante": 5}, 2, []),
        ("Ann:2 Bo:2 Cy:2", {"dealer_antes": True}, 2, []),
        ("Ann:0 Bo:0 Cy:6", {"dealer_antes": True, "ante": 2}, 2, []),
    ],
)
def test_ante_rows_give_the_stake_and_are_held_to_it(paid, overrides, stake, blamed):
    (report,) = br.validate(hand(*antes(paid)), overrides=overrides, map={"rules": {"ante": 9}})
    assert report.rules.ante == stake
    assert [(one.rule, one.player) for one in report.findings] == [
        ("table.ante", player) for player in blamed
    ]


def test_short_stacks_do_not_lower_the_stake():
    (report,) = br.validate(hand(*antes("Ann:5 Bo:1 Cy:1"), stacks=(9, 1, 1)))
    assert (report.verdict, report.rules.ante) == ("valid", 5)


@pytest.mark.parametrize(
    ("rows", "words"),
    [(antes("Ann:-1 Bo:-1 Bo:1"), "above and below zero"), (["Ann,refund,,1"], "no void row")],
)
def test_a_payment_that_may_undo_another_is_malformed(rows, words):
    (report,) = br.validate(hand(*rows))
    assert report.verdict == "malformed"
    assert words in report.findings[0].message


def test_a_repeated_prize_and_a_prize_for_nobody_are_named():
    assert unchecked(hand("Ann,win,,3", "Ann,win,,3")) == {"win": (1, 3)}
    assert unchecked(hand(",win,,4")) == {"win": (1, 4)}


def test_a_buy_is_named_where_no_stack_can_show_it():
    assert unchecked(hand("Bo,buy,,40")) == {"buy": (1, 40)}


def test_the_stack_and_the_cards_dealt_may_have_a_seat_row_each():
    (entry,) = entries(hand("Bo,seat,AS KS QS JS 2C,", stacks=(5, 6, 7)))
    assert entry.value["players"] == ["Ann", "Bo", "Cy"]
    assert (entry.value["chips"]["Bo"], entry.value["dealt"]) == (6, {"Bo": "AS KS QS JS 2C"})


def test_a_payment_repeated_with_its_seq_counts_once():
    rows = [row | {"seq": at} for at, row in enumerate(ROWS)]
    assert [report.verdict for report in br.validate([*rows, rows[4]])] == ["valid"] * 3
    assert unchecked([*rows, rows[4]])["ante"] == (1, -2)


def test_seq_places_a_buy_that_is_sorted_away_from_its_hand():
    rows = [row | {"seq": at} for at, row in enumerate(ROWS)]
    for order in (lambda row: row["hand"], lambda row: row["hand"] or "last"):
        assert [report.verdict for report in br.validate(sorted(rows, key=order))] == ["valid"] * 3


def test_columns_of_money_that_are_not_read_are_named():
    rows = [row | {"feeUsd": "0.5", "pot_id": "7"} for row in as_an_app(ROWS)]
    rows[0]["sum"] = 8
    found = unchecked(rows, MAP)
    assert (found['column "feeUsd"'], found['column "sum"']) == ((35, 17.5), (1, 8))
    assert len(found) == 5


def test_an_ignored_amount_that_cannot_be_read_has_no_total():
    for row in ('Ann,TIP,,"1,500"', "Ann,TIP,,1,500.00"):
        assert unchecked(hand(row), {"actions": MAP["actions"]}) == {"TIP": (1, None)}


@pytest.mark.parametrize(
    ("cell", "number"), [("12", 12), ("12.0", 12), ("40718e12", None), ("1.5", None), ("$7", None)]
)
def test_an_id_is_a_number_only_if_it_is_all_digits(cell, number):
    (report,) = br.validate(io.StringIO(hand().read().replace("t,1,", f"t,{cell},")))
    assert (report.hand_number, report.hand_id) == (number, str(number or cell))
