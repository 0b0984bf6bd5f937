"""Corners of the deal, the draw and the turns: who is blamed, and what is left unchecked."""

import io

import pytest

import bourre_rules as br
from bourre_rules._conformance.suite import lines_of, log_cases
from bourre_rules._game.cards import cards_in
from bourre_rules._logs.checking.cards import check
from bourre_rules._logs.checking.cards.deal import read_deal
from bourre_rules._unseen import DealSearch
from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS
from tests.rigging import deck_for, record, spelled

DECK = deck_for(ANN, BO, stock="2C 3C 5C 6C")
DEALER_PLAYS_ACE = {"dealer_plays_ace": True}
WRONG_SECOND_LEAD = PAT + "Ann AS; Bo QS; Bo 7C; Ann 4C"


def blamed(log):
    *_, report = br.validate(log)
    return [(finding.rule, finding.move, finding.player) for finding in report.findings]


def test_a_finding_is_a_sentence_that_names_its_player():
    texts = (io.StringIO("\n".join(lines_of(case))) for case in log_cases())
    reports = [r for text in texts for r in br.validate(text) if r.verdict == "invalid"]
    assert reports
    for finding in (finding for report in reports for finding in report.findings):
        assert finding.message.endswith(".")
        assert "None" not in " ".join([finding.message, *finding.evidence])
        assert finding.player in finding.message if finding.player else finding.move is None


@pytest.mark.parametrize(
    ("fields", "hands", "turn_ups"),
    [
        ({"turn_up": "AS", "dealt": {"Ann": ANN, "Bo": BO}}, [ANN, BO], "AS"),
        ({"turn_up": "9H", "dealt": {"Bo": BO}}, ["", BO], "9H"),
        ({"turn_up": None, "trump": "S", "dealt": {"Ann": ANN, "Bo": BO}}, [ANN, BO], "QS KS AS"),
    ],
)
def test_where_no_dealer_is_named_anyone_may_have_turned_up_the_trump(fields, hands, turn_ups):
    (report,) = br.validate(record(dealer=None, **fields))
    deal = read_deal(report._hand.record)
    assert [set(map(str, cards_in(hand))) for hand in deal.hands] == [set(h.split()) for h in hands]
    assert (spelled(cards_in(deal.turn_ups)), deal.trump) == (turn_ups, turn_ups[-1])


@pytest.mark.parametrize(
    ("log", "findings"),
    [
        (record(dealt={"Ann": "AS KS"}), [("deal.cards", None, "Ann")]),
        (record(PAT + PLAYS, turn_up="8H"), [("deal.trump", None, "Bo")]),
        (record("Ann draw 2C > 3C; Bo draw 9H > 9H"), [("draw.cards", 2, "Bo")]),
        (record("Ann draw 2C 3C 4C 5C 6C > 2C 3D 4D 5D 6D"), [("draw.limit", 1, "Ann")]),
        (record("Ann draw 5", rules={"max_discards": 5}, deck=DECK), []),
        (
            record("Ann draw 2", rules={"max_discards_by_players": {"2": 1}}),
            [("draw.limit", 1, "Ann")],
        ),
        (
            record(moves=[{"player": "Ann", "action": "draw", "count": 2, "discards": ["2C"]}]),
            [("draw.cards", 1, "Ann")],
        ),
        (record("Bo fold; Ann fold", 3), [("turn.order", 1, "Bo")]),
        (
            record("Ann draw 0; Bo fold", turn_up="AH", rules=DEALER_PLAYS_ACE),
            [("draw.dealer-ace", 2, "Bo")],
        ),
        (record("Ann draw 0; Bo fold", turn_up=None, trump="H", rules=DEALER_PLAYS_ACE), []),
        # The fold shows that the ace was not turned up, so the ace can be anywhere.
        (
            record(
                "Ann draw 0; Bo draw 0; Cy fold; Ann AH",
                3,
                turn_up=None,
                trump="H",
                rules=DEALER_PLAYS_ACE,
            ),
            [],
        ),
        (record(turn_up="AH", rules=DEALER_PLAYS_ACE, result={"tricks": {"Bo": 5}}), []),
        # Declarations without draws, and plays without either.
        (record("Ann stay; Bo stay", rules={"declare_first": True}), []),
        (record(PLAYS, rules={"declare_first": True}), []),
        # Cy is credited with a trick, so stayed, and Ann's second card comes too soon.
        (
            record("Ann AS; Bo QS; Ann KS", 3, result={"tricks": {"Cy": 1}}),
            [("turn.order", 3, "Ann")],
        ),
        (record("Ann fold; Bo AS; Cy 2S; Bo KS", 3), []),
        # A fold after the first lead does not put its player in the hand.
        (record("Ann AS; Bo QS; Ann KS; Cy fold", 3), [("turn.phase", 4, "Cy")]),
        # Nor does it take its player out, and so put the cards before it in the wrong.
        (record("Ann AS; Bo fold"), [("turn.phase", 2, "Bo")]),
        (record("Bo fold; Ann AS; Cy fold", 3), [("turn.phase", 3, "Cy")]),
        (record("Ann AS; Bo QS; Ann KS; Bo fold"), [("turn.phase", 4, "Bo")]),
        (record("Ann AS; Bo QS; Cy 2S; Ann KS; Bo fold", 3), [("turn.phase", 5, "Bo")]),
        (record(PAT + "Ann AS; Bo fold"), [("turn.phase", 4, "Bo")]),
        (record(PAT + "Bo QS; Ann fold"), [("turn.order", 3, "Bo")]),
        (record(WRONG_SECOND_LEAD), [("turn.order", 5, "Bo")]),
        # Bo leads because the log gave Bo the trick, which is the one fault.
        (
            record(WRONG_SECOND_LEAD, result={"trick_winners": ["Bo"]}),
            [("settle.tricks", None, "Bo")],
        ),
        (
            record(WRONG_SECOND_LEAD, result={"trick_winners": ["Ann", "Bo"]}),
            [("turn.order", 5, "Bo")],
        ),
        (
            record(
                PAT + "Ann AS; Bo QS; Ann KS; Bo 9H; Bo 7C; Ann 4C; Ann 2D; Bo 5D",
                result={"trick_winners": ["Ann", "Bo", "Ann"]},
            ),
            [("settle.tricks", None, "Ann")],
        ),
        (record(PAT + "Ann AS; Bo QS; Bo AS"), [("play.held", 5, "Bo")]),
    ],
)
def test_who_is_blamed(log, findings):
    assert blamed(log) == findings


@pytest.mark.parametrize(
    ("log", "unchecked"),
    [
        (record(dealt={"Ann": "AS KS"}), "moves"),
        (record(), "moves"),
        (record("Ann fold; Bo draw 0", 3), ""),
        (record("Ann draw; Bo draw 1", 3, turn_up="AS"), "draw-counts discards stock-order"),
        (record("Ann draw 2C; Bo fold", 3), "discards stock-order"),
        (record("Ann draw 1; Bo draw QS", deck=DECK), "discards"),
        (record("Ann draw AS; Bo draw QS", deck=DECK), ""),
        (record(PAT + "Ann AS"), ""),
        (record(PAT + "Ann AS", deck=DECK), ""),
    ],
)
def test_what_the_cards_leave_unchecked(log, unchecked):
    (report,) = br.validate(log)
    assert [one for one in report.unchecked if one not in ("result", "unseen-cards")] == (
        unchecked.split()
    )


@pytest.mark.parametrize(
    ("log", "unseen"),
    [
        (record("Ann draw 1; Bo draw 1; Ann AS"), True),
        (record("Ann draw 1; Bo draw 1"), False),
        (record(PAT + "Ann AS", deck=DECK), False),
    ],
)
def test_a_hand_that_is_seen_in_part_leaves_duties_unchecked(log, unseen):
    assert ("unseen-cards" in next(br.validate(log)).unchecked) is unseen


@pytest.mark.parametrize(
    "log",
    [record(), record(PAT), record(dealt={"Ann": "AS KS"}, trump="H"), record(PAT + PLAYS)],
)
def test_the_recap_keeps_the_trump_whatever_else_is_known(log):
    recap = next(br.validate(log)).recap
    assert (recap.trump, str(recap.turn_up)) == ("H", "9H")


@pytest.mark.parametrize(
    ("limit", "lowered"), [("DealSearch", lambda: DealSearch(0)), ("_MOVES_A_HAND", 0)]
)
def test_at_a_limit_on_the_work_nobody_is_accused_and_the_report_says_so(
    monkeypatch, limit, lowered
):
    log = record("Ann KS; Bo misplay 4S; Cy misplay 7S", 4)
    assert blamed(log) == [("play.misplay", 3, "Cy")]
    monkeypatch.setattr(check, limit, lowered)
    (report,) = br.validate(log)
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)
    assert (report.recap.trump, str(report.recap.turn_up)) == ("H", "9H")


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (record(dealt={"Ann": "AS KS"}), "Ann was dealt 2 cards, not five."),
        (record("Ann draw 0; Bo fold", turn_up="AH", rules=DEALER_PLAYS_ACE), "Bo turned up AH"),
        (record(PAT + "Ann 2C", dealt={"Ann": "AH KH QH 2C 3C"}), "holding QH, KH and AH."),
        (
            record(PAT + "Ann AS; Bo 2C; Ann KS; Bo 9H"),
            "If an unseen card of Bo's was of the suit led, this was a renege.",
        ),
    ],
)
def test_a_finding_gives_its_grounds(log, words):
    (finding,) = next(br.validate(log)).findings
    assert words in " ".join([finding.message, *finding.evidence])


@pytest.mark.parametrize(
    ("rows", "rule", "line"),
    [
        ("Ann,draw,2C, Ann,receive,AH,", "draw.cards", 6),
        ("Ann,tricks,,5", "draw.dealer-ace", 4),
    ],
)
def test_a_finding_cites_the_row_at_fault(rows, rule, line):
    text = f"player,action,cards,amount Ann,seat,, Bo,seat,, Bo,deal,AH, {rows}"
    (report,) = br.validate(io.StringIO(text.replace(" ", "\n")), overrides=DEALER_PLAYS_ACE)
    assert [(finding.rule, finding.line) for finding in report.findings] == [(rule, line)]
