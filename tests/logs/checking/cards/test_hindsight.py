"""A breach that only later cards prove, or that holds in every deal, and its evidence."""

import pickle

import pytest

import bourre_rules as br
from bourre_rules._unseen import DealSearch
from tests.logs.three_player_hand import report_of
from tests.logs.two_player_hand import ANN, BO, PAT, RENEGE
from tests.rigging import NAMES, record

VOIDS = "Ann AS; " + "; ".join(f"{name} {rank}C" for rank, name in enumerate(NAMES[1:7], 2))


def test_hindsight_gives_its_evidence():
    (report,) = br.validate(record(RENEGE))
    (finding,) = report.findings
    assert (finding.player, finding.legal) == ("Bo", (br.Card.parse("QS"),))
    assert finding.message.startswith("Bo played 9H while holding QS.")
    assert finding.evidence == ("Bo played QS at move 3.",)
    assert report.unchecked == ("draw-counts", "discards", "stock-order")
    assert pickle.loads(pickle.dumps(report)).recap == report.recap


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


def test_an_honour_that_must_have_been_kept_is_named():
    dealt = {"Ann": "AH KH QH 2C 3C"}
    log = record("Ann draw 1; Bo draw 0; Ann QH", dealt=dealt, rules={"cinch": "highest_honour"})
    (finding,) = report_of(log).findings
    assert finding.message.startswith("Ann led QH, but must have held KH or AH.")
    assert finding.evidence == ("Ann was dealt KH and AH, and drew no more than 1 card.",)


def test_a_search_that_gives_up_accuses_nobody_and_says_so(monkeypatch):
    monkeypatch.setattr(DealSearch.__init__, "__defaults__", (0,))
    (report,) = br.validate(record("Ann KS; Bo misplay 4S; Cy misplay 7S", 3))
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)
    (report,) = br.validate(record("Bo misplay 2D; " * 2000 + "Cy misplay 2D", 8))
    assert (report.verdict, "deal-search" in report.unchecked) == ("incomplete", True)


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
