"""A typed hand's settlement is told first, and in the same words by every form of report."""

import html
import io
import json

import click
import pytest

import bourre_rules as br
from bourre_rules._cli.as_text import TextOutput
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.sources import entries
from bourre_rules._logs.record import Entry, Malformed
from bourre_rules._logs.reporting.as_csv import CsvOutput
from bourre_rules._logs.reporting.as_html import HtmlOutput
from bourre_rules._logs.reporting.as_junit import JunitOutput
from bourre_rules._logs.reporting.output import TopicLimit
from bourre_rules._logs.validate import reports
from tests.cli.running import call

FACTS = "Cy dealt, clubs were trump\n"
TRICKS = [
    "1. Ann AH, Lou 7H, Cy 2H\n",
    "2. Ann QS, Lou 4C, Cy 8S\n",
    "3. Lou KD, Cy 3D, Ann 9D\n",
    "4. Lou 5S, Cy 6C, Ann JS\n",
    "5. Cy 10H, Ann 4D, Lou 8D\n",
]
RENEGE = "".join(TRICKS)
TIE = """\
1. Ann AH, Lou 7H, Cy 2H
2. Ann KH, Lou 8H, Cy 3H
3. Ann 2S, Lou AS, Cy 3S
4. Lou KS, Cy 4S, Ann 5S
5. Lou 2D, Cy 3D, Ann 4H
"""
SWEEP = """\
1. Ann AH, Lou 7H, Cy 2H
2. Ann KH, Lou 8H, Cy 3H
3. Ann AS, Lou 2S, Cy 3S
4. Ann KS, Lou 4S, Cy 5S
5. Ann AD, Lou 2D, Cy 3D
"""
POT = "pot: 12\n"
LOU = "Lou is bourré for a wrong play, and "
PAYS = f"{LOU}pays 12 into the next pot."
TOOK = "Lou's wrong card, 4C, took trick 2 from Ann."
STOPS = "The notes stop before the hand ends, so the winner is not known."
BOTH = "Lou and Cy are bourré for taking no trick, and each "


def said(text, *options):
    sets = [word for option in options for word in ("--set", option)]
    result = call("validate", "--output", "json", *sets, "-", input=FACTS + text)
    return json.loads(result.stdout)["who_pays"]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (POT + RENEGE, [], f"{PAYS} Cy takes the pot of 12. {TOOK}"),
        (RENEGE, [], f"{LOU}matches the pot. Cy takes the pot. {TOOK}"),
        (POT + "".join(TRICKS[:4]), [], f"{PAYS} {STOPS} {TOOK}"),
        (POT + TRICKS[0], [], f"Nobody is bourré so far. {STOPS}"),
        (
            f"{POT}Lou won\n{RENEGE}",
            [],
            f"{PAYS} Cy takes the pot of 12. {TOOK}"
            " The notes say that Lou won, but by the rules that is not so.",
        ),
        (
            f"{POT}Cy went bourré\n{TIE}",
            [],
            "Nobody is bourré. Ann and Lou tie, so the pot of 12 stays for the next hand."
            " The notes say that Cy is bourré, but by the rules that is not so.",
        ),
        (
            "pot: 13\n" + TIE,
            ["tie=split"],
            "Nobody is bourré. Ann and Lou tie, and each takes 6 from the pot of 13,"
            " which leaves 1 for the next hand.",
        ),
        (TIE, ["tie=split"], "Nobody is bourré. Ann and Lou tie, and split the pot."),
        (
            POT + RENEGE,
            ["tricks_to_win=3"],
            f"{PAYS} Nobody wins, so the pot of 12 stays for the next hand. {TOOK}",
        ),
        (
            POT + SWEEP,
            ["penalty_cap=5", "win_cap=10"],
            f"{BOTH}pays 5 into the next pot."
            " Ann takes 10 from the pot of 12, which leaves 2 for the next hand.",
        ),
        (
            SWEEP,
            ["penalty_cap=5", "win_cap=10"],
            f"{BOTH}matches the pot, up to 5. Ann takes the pot, up to 10.",
        ),
        (SWEEP, ["fixed_penalty=4"], f"{BOTH}pays 4 into the next pot. Ann takes the pot."),
        (POT + SWEEP, ["penalty_to=winner"], f"{BOTH}pays 12 to Ann. Ann takes the pot of 12."),
        (
            "pot: 20.50\n" + SWEEP,
            [],
            f"{BOTH}pays 20.50 into the next pot. Ann takes the pot of 20.50.",
        ),
        (
            "ante: 2\n" + SWEEP,
            [],
            f"{BOTH}matches the pot. Ann takes the pot."
            " The pot was 6, if it held only the antes of 3 players.",
        ),
    ],
)
def test_the_sentence(text, options, expected):
    assert said(text, *options) == expected


def test_a_trick_that_a_legal_card_would_have_won_was_taken_from_nobody():
    text = said(POT + "".join(TRICKS[:3]) + "4. Lou KS, Cy 6C, Ann JS\n")
    assert text == f"{PAYS} {STOPS}"


@pytest.mark.parametrize("command", ["validate", "show", "ledger", "validate --output html"])
@pytest.mark.parametrize("text", [POT + RENEGE, f"{POT}Cy won\n{RENEGE}", POT + SWEEP, TRICKS[0]])
def test_every_form_says_it_first_and_corrects_nothing(command, text):
    output = call(*command.split(), "-", input=FACTS + text).stdout
    words = " ".join(html.unescape(output.split("</h1>")[-1]).split())
    assert 0 <= words.find(said(text)) < 50
    for phrase in ("priced", "owes anything", "as logged", "nothing to repay", "cost unknown"):
        assert phrase not in words


@pytest.mark.parametrize(
    ("facts", "is_shown"),
    [("", False), (POT, False), ("ante: 2\n", False), (f"{POT}ante: 2\n", True)],
)
def test_nets_are_shown_only_if_they_are_no_guess(facts, is_shown):
    lines = call("show", "-", input=FACTS + facts + RENEGE).stdout.splitlines()
    nets = [line.split() for line in lines if line.startswith(("  net", "  by the rules"))]
    assert nets == [["net", "-2", "-14", "+10"]] * is_shown


def test_a_ledger_names_each_of_several_typed_hands(tmp_path):
    hands = {"a.txt": POT + SWEEP, "b.txt": POT + TIE}
    for name, text in hands.items():
        (tmp_path / name).write_text(FACTS + text, "utf-8")
    words = " ".join(call("ledger", tmp_path).stdout.split())
    for name, text in hands.items():
        assert f"{name}, hand 1 of the file: {said(text)}" in words
    ledger = json.loads(call("ledger", "--output", "json", tmp_path).stdout)
    assert [hand["who_pays"] for hand in ledger["typed_hands"]] == list(map(said, hands.values()))
    assert ledger["players"][0]["net_by_rules"] == "10"


@pytest.mark.parametrize(
    ("form", "between"),
    [(TextOutput, "\n  "), (HtmlOutput, "<br>"), (CsvOutput, "\n"), (JunitOutput, "\n")],
)
def test_a_refusal_keeps_the_lines_of_its_draft(form, between):
    lines = ["A card is missing:", "trump: clubs", "1. Ann AH, Lou ??"]
    refused = Entry(None, 1, Malformed("log.field", "\n".join(lines)))
    (report,) = reports([refused], RuleChooser())
    (piece,) = form.pieces(report, TopicLimit(0), strict=False)
    assert between.join(lines) in click.unstyle(piece.text)


@pytest.mark.parametrize("field", [{"dealer": "A\nx"}, {"chips": {"B\ny": "A\nx"}}])
def test_a_logs_own_text_breaks_no_line_of_a_refusal(field):
    record = {"format": "bourre-log/1", "players": ["Ann", "B\ny"], **field}
    (report,) = br.validate(record)
    assert "\n" not in report.findings[0].message
    assert "A\\nx" in report.findings[0].message


def test_the_finding_on_a_wrong_winner_does_not_contradict_the_settlement():
    words = " ".join(call("validate", "-", input=f"{FACTS}Ann won\n{RENEGE}").stdout.split())
    assert "Cy takes the pot." in words
    assert "Lou and Cy tied, so nobody won, before anyone is made bourré" in words


@pytest.mark.parametrize("is_prose", [False, True])
def test_a_verdict_from_prose_shows_the_tricks_as_read(is_prose):
    (entry,) = entries(io.BytesIO((FACTS + SWEEP).encode()))
    entry = entry._replace(typed=entry.typed._replace(is_prose=is_prose))
    (report,) = reports([entry], RuleChooser())
    (piece,) = TextOutput.pieces(report, TopicLimit(0), strict=False)
    assert ("trick 5 >AD* 2D 3D" in " ".join(piece.text.split())) == is_prose
