"""What each kind of log proves, and what it does not."""

import pickle

import pytest

import bourre_rules as br
from bourre_rules._unseen import DealSearch
from tests.logs.two_player_hand import ANN, BO, PAT, PLAYS, RENEGE, RESULT
from tests.rigging import deck_for, judged, record, verdict

EIGHT = "Ann Bo Cy Dee Eve Fay Gus Hal".split()  # noqa: SIM905


def test_every_level_of_detail_is_valid():
    logs = [
        record(PAT + PLAYS, deck=deck_for(ANN, BO), result=RESULT),
        record(PAT + PLAYS, dealt={"Ann": ANN}, result=RESULT),
        record(PLAYS, result=RESULT),
        {"players": ["Ann", "Bo"], "result": RESULT},
    ]
    assert judged(logs) == ["valid"] * 4


@pytest.mark.parametrize(
    ("log", "found"),
    [
        (record(dealt={"Ann": ANN, "Bo": "AS 5D 6D 7C 9H"}), ("deal.cards", None)),
        (record(dealt={"Ann": "AS KS"}), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO)[1:]), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO), dealt={"Ann": "AS KS 2D 3D 5C"}), ("deal.cards", None)),
        (record(deck=deck_for(ANN, BO), turn_up="7C"), ("deal.trump", None)),
        (record(dealt={"Ann": ANN}, turn_up="AS"), ("deal.trump", None)),
        (record(dealt={"Bo": BO}, rules={"trump_from": "extra"}), ("deal.trump", None)),
        (record(trump="spades"), ("deal.trump", None)),
        (record(PAT + PLAYS, turn_up="8H"), ("deal.trump", None)),
        (
            record(
                PAT
                + PLAYS.replace("9H", "8C").replace(
                    "; Bo 7C; Ann 4C; Bo 5D; Ann 2D; Bo 6D; Ann 3D",
                    "; Ann 4C; Bo 7C; Bo 5D; Ann 2D; Bo 6D; Ann 3D",
                ),
                turn_up=None,
                trump="H",
            ),
            ("deal.trump", None),
        ),
        (record("Ann draw 0; Ann AS"), ("turn.phase", 2)),
        (record(PAT + PLAYS + "; Bo 2C"), ("turn.phase", 13)),
        (record("Ann stay; Bo draw 1"), ("turn.phase", 1)),
        (record("Bo stay; Bo draw 1"), ("turn.order", 1)),
        (record("Ann stay; Ann draw 5"), ("draw.limit", 2)),
        (record("Ann draw 0; Bo draw 0; Cy draw 0; Ann AS; Cy 2S", 3), ("turn.order", 5)),
        (record("Ann AS; Ann AS", 3), ("turn.order", 2)),
        (record("Ann draw 6"), ("draw.held", 1)),
        (record("Ann draw 2C 2C"), ("draw.held", 1)),
        (record("Ann draw 9H"), ("draw.held", 1)),
        (record("Ann draw 2C", dealt={"Ann": ANN}), ("draw.held", 1)),
        (record("Ann draw 2C > 3C; Bo draw 3C"), ("draw.held", 2)),
        (record("Ann draw 2C > 3C 4C"), ("draw.cards", 1)),
        (record("Ann draw 2C > 2C"), ("draw.cards", 1)),
        (record("Ann draw 2C > 9H"), ("draw.cards", 1)),
        (record("Ann draw 4C > 3C", deck=deck_for(ANN, BO, stock="2C 3C")), ("draw.cards", 1)),
        (record("Ann fold; Bo draw 2C > AS", 3, dealt={"Ann": ANN}), ("draw.cards", 2)),
        (record("Ann draw 0; Bo fold", turn_up="AH", rules="pagat"), ("draw.dealer-ace", 2)),
        (record(PLAYS, 3, turn_up="AH", rules="pagat"), ("draw.dealer-ace", None)),
        (
            record(turn_up="AH", rules="pagat", result={"tricks": {"Ann": 0}}),
            ("draw.dealer-ace", None),
        ),
        (record(PAT + "Ann 9H"), ("play.held", 3)),
        (record("Ann draw 2C; Bo draw 0; Ann 2C"), ("play.held", 3)),
        (record(PAT + "Ann 2C", dealt={"Ann": ANN}), ("play.held", 3)),
        (
            record("Ann draw 1; Bo draw 0; Ann AC; Bo 2C; Ann KC", dealt={"Ann": ANN}),
            ("play.held", 5),
        ),
        (record(PAT + RENEGE), ("play.follow-suit", 4)),
        (record(PAT + "Ann 2H; Bo 2C"), ("play.follow-suit", 4)),
        (record(PAT + "Ann misplay AS", rules={"cinch": "none"}), ("play.misplay", 3)),
        (record(result={"tricks": {"Ann": 3, "Bo": 3}}), ("settle.tricks", None)),
        (record(result={"tricks": {"Ann": 3}}), ("settle.tricks", None)),
        (record(result={"tricks": {"Ann": 5}, "misplayed": ["Bo"]}), ("settle.bourre", None)),
        (record(chips={"Ann": 0, "Bo": 5}), ("table.chips", None)),
    ],
)
def test_one_fault_gives_one_finding(log, found):
    assert verdict(log) == [found]


@pytest.mark.parametrize(
    ("wrong", "rule"),
    [
        ({"tricks": {"Ann": 2}}, "settle.tricks"),
        ({"winner": None}, "settle.winner"),
        ({"bourred": ["Ann"]}, "settle.bourre"),
        ({"pot": 3, "carry_out": 1}, "settle.pot"),
        ({"net": {"Bo": 2}}, "settle.net"),
        ({"carry_out": 1}, "settle.carry"),
    ],
)
def test_a_wrong_part_of_a_result_is_a_finding(wrong, rule):
    assert verdict(record(PLAYS, result=RESULT | wrong)) == [(rule, None)]


def test_hindsight_gives_its_evidence():
    (report,) = br.validate(record(RENEGE))
    (finding,) = report.findings
    assert (finding.player, finding.legal) == ("Bo", (br.Card.parse("QS"),))
    assert finding.message.startswith("Bo played 9H while holding QS.")
    assert finding.evidence == ("Bo played QS at move 3.",)
    assert report.unchecked == ("draw-counts", "discards", "stock-order")
    assert pickle.loads(pickle.dumps(report)).recap == report.recap


def test_a_result_may_or_may_not_punish_a_breach():
    for result in ({"winner": "Bo", "bourred": []}, {"winner": "Ann", "bourred": ["Bo"]}):
        assert verdict(record(RENEGE, result=result)) == [("play.follow-suit", 2)]
    neither = record(RENEGE, result={"winner": "Ann", "bourred": []})
    assert verdict(neither) == [("play.follow-suit", 2), ("settle.bourre", None)]


def test_a_marked_misplay_must_be_settled_as_one():
    marked = RENEGE.replace("Bo 9H", "Bo misplay 9H")
    assert verdict(record(marked, result={"winner": "Ann", "bourred": ["Bo"]})) == "valid"
    assert verdict(record(marked, result={"winner": "Bo"})) == [("settle.winner", None)]


def test_checking_goes_on_after_some_faults_and_stops_after_others():
    assert verdict(record("Ann draw 5; Bo draw 0; " + RENEGE)) == [
        ("draw.limit", 1),
        ("play.follow-suit", 4),
    ]
    (report,) = br.validate(record("Ann AS; Cy 2S; Bo 9C; Ann KS; Bo QS", 3))
    assert [finding.rule for finding in report.findings] == ["turn.order"]
    assert {"later-moves", "result"} <= set(report.unchecked)


@pytest.mark.parametrize(
    "log",
    [
        record(PAT + "Ann AS; Bo QS; Ann KS; Bo 9H; Bo 7C", result={"bourred": ["Ann"]}),
        record("Ann AS", 3),
        record("Bo misplay AS", 3, rules={"cinch": "none"}),
        record("Ann stay; Ann draw 1; Bo stay", 3),
        record(PAT + "Ann misplay 2C"),
        record("Ann fold"),
        record(result={"winner": "Ann"}),
        # The queen may be Ann's unseen card, and then the jack is a top trump.
        record(PAT + "Ann JH; Bo 2H; Ann AH; Bo 3H; Ann KH; Bo 4H; Ann 10H", rules="pagat"),
    ],
)
def test_an_unfinished_hand_is_not_accused_on_a_guess(log):
    assert verdict(log) == "incomplete"


def test_stays_without_draws_and_a_silent_lone_dealer():
    for rules in ("standard", {"declare_first": True}):
        assert verdict(record("Ann stay; Bo stay; " + PLAYS, rules=rules)) == "valid"
        for tricks in (0, 5):
            result = {"winner": "Bo", "tricks": {"Bo": tricks}}
            assert verdict(record("Ann fold", rules=rules, result=result)) == "valid"


@pytest.mark.parametrize(
    ("draws", "found"),
    [
        ("Bo draw 4; Cy draw 4; Dee draw 2C > AS", "incomplete"),
        ("Bo draw 4; Cy draw 3; Dee draw 2C > AS", [("draw.cards", 4)]),
        ("Bo draw 4; Cy draw 3; Dee draw 2C 3C > AS KS", [("draw.cards", 4)]),
        ("Bo draw; Cy draw; Dee draw 2C > AS", "incomplete"),
        ("Bo draw; Cy draw 3; Dee draw 2C > AS", [("draw.cards", 4)]),
        ("Bo draw 4; Cy draw 4; Dee draw 2C; Eve draw 3C > 2C", [("draw.cards", 5)]),
    ],
)
def test_a_discard_comes_back_only_through_a_reshuffle_that_can_have_happened(draws, found):
    assert verdict(record("Ann draw AS KS QS JS; " + draws, 8)) == found


def test_a_reshuffle_gives_only_what_was_thrown_in():
    draws = "Ann draw AS KS QS JS; Bo draw 2S 3S 4S 5S; Cy draw 2D 3D 4D 5D; Dee draw 2C > "
    assert verdict(record(draws + "3D", 8)) == "incomplete"
    assert verdict(record(draws + "6D", 8)) == [("draw.cards", 4)]


def test_a_folded_dealers_turn_up_can_be_reshuffled():
    declared = "; ".join(f"{name} stay" for name in EIGHT[:7]) + "; Hal fold; "
    for third, found in ((4, "incomplete"), (3, [("draw.cards", 12)])):
        draws = f"Ann draw 4; Bo draw 4; Cy draw {third}; Dee draw 2C > 9H"
        assert verdict(record(declared + draws, 8, rules={"declare_first": True})) == found


def test_recap():
    (report,) = br.validate(record(PAT + "Ann AS; Ann misplay KS; Bo QS; Ann AS; Bo 2D"))
    recap = report.recap
    places = [(move.trick, move.stands) for move in recap.moves]
    assert places[1:] == [
        (None, False),
        (1, True),
        (1, False),
        (1, True),
        (2, False),
        (None, False),
    ]
    assert (recap.winners, recap.tricks, recap.net) == (("Ann",), {"Ann": 1, "Bo": 0}, None)


LED_BY_BO = "Ann AS; Bo QS; Cy 2S; Bo 5D; Cy 6D; Ann 2D; "


def test_checking_goes_on_after_a_lead_by_the_wrong_player():
    later = "Cy 7C; Ann 3D; Bo 8C; Bo 9C; Cy 2C; Ann 4C"
    assert verdict(record(LED_BY_BO + later, 3)) == [("turn.order", 4), ("play.follow-suit", 8)]
    assert verdict(record("Ann AS; Bo QS; Cy 2S; Bo 5D; Ann 2D; Cy 6D", 3)) == [("turn.order", 4)]


def test_those_who_play_stayed_where_only_folds_are_noted():
    assert verdict(record("Bo fold; " + PLAYS.replace("Bo", "Cy"), 3)) == "valid"
    assert verdict(record("Bo fold; Cy fold", 3, result={"winner": "Ann"})) == "valid"
    assert verdict(record("Bo fold; Ann AS; Bo QS; Cy 2S; Ann KS", 3)) == [("turn.order", 3)]
    assert verdict(record("Cy fold; Bo fold; Ann AS; Dee 2S", 4)) == [("turn.order", 1)]
    assert verdict(record("Ann draw 1; Bo stay", 3)) == "incomplete"


VOIDS = "Ann AS; " + "; ".join(f"{name} {rank}C" for rank, name in enumerate(EIGHT[1:7], 2))


@pytest.mark.parametrize(
    ("log", "rule", "move", "words"),
    [
        (
            record(PAT + "Ann KH; Bo 7D", turn_up=None, trump="H"),
            "play.follow-suit",
            4,
            "held the trump that was turned up",
        ),
        (
            record("Ann draw 0; Bo draw 1; Ann 2D; Bo 7C", dealt={"Bo": BO}),
            "play.follow-suit",
            4,
            "Bo was dealt 5D and 6D, and drew no more than 1 card",
        ),
        (record(VOIDS, 8), "play.trump", 7, "too few are left"),
        (
            record("Ann KS; Bo misplay 4S; Cy misplay 7S", 3),
            "play.misplay",
            3,
            "gives Cy cards that would forbid it",
        ),
        # Only the king would make the queen a top trump, but then Ann had a cinch at once.
        (
            record(PAT + "Ann AD; Bo 2D; Ann KD; Bo 3D; Ann QH; Bo 9H; Ann AH", rules="pagat"),
            "play.cinch",
            7,
            "Three sure tricks",
        ),
        (
            record("Ann AH; Bo 2H; Ann 2C; Bo 3C; Bo 4H; Ann KH; Ann QH"),
            "play.cinch",
            3,
            "Ann had already led the ace, AH, at move 1",
        ),
        (
            record(
                "Ann draw 0; Bo fold",
                turn_up=None,
                trump="H",
                rules="pagat",
                dealt={"Bo": "AH 2C 3C 4C 5C"},
            ),
            "draw.dealer-ace",
            2,
            "can only have turned up AH",
        ),
        (
            record(dealer=None, turn_up="8H", dealt={"Ann": ANN, "Bo": BO}),
            "deal.trump",
            None,
            "8H was turned up",
        ),
    ],
)
def test_what_holds_in_every_deal_is_found_and_explained(log, rule, move, words):
    (report,) = br.validate(log)
    (finding,) = report.findings
    assert (finding.rule, finding.move) == (rule, move)
    assert words in " ".join([finding.message, *finding.evidence])


def test_a_search_that_gives_up_accuses_nobody_and_says_so(monkeypatch):
    monkeypatch.setattr(DealSearch.__init__, "__defaults__", (0,))
    (report,) = br.validate(record("Ann KS; Bo misplay 4S; Cy misplay 7S", 3))
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)
    (report,) = br.validate(record("Bo misplay 2D; " * 2000 + "Cy misplay 2D", 8))
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)
