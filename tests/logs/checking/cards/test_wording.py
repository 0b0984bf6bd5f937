"""A finding on the cards says what is true of its own log, and no more."""

import io

import pytest

import bourre_rules as br
from bourre_rules._conformance.suite import lines_of, log_cases
from tests.logs.two_player_hand import ANN, BO, DECK, PAT
from tests.rigging import record

DEALER_PLAYS_ACE = {"dealer_plays_ace": True}
FIVE_CLUBS_THROWN = "Ann draw 0; Bo draw 2C 3C 4C 5C 6C"
EVERY_HEART_SEEN = "Ann draw 2H 3H 4H 5H > 6H 7H 8H 9H; Bo draw 10H JH QH KH > AH 2C 3C 4C"
# The stock runs out before Dee, who keeps one card and is served four of the others' discards.
RESHUFFLE = (
    "Ann draw AS KS QS JS; Bo draw 2S 3S 4S 5S; Cy draw 2D 3D 4D 5D; Dee draw 4;"
    " Eve fold; Fay fold; Gus fold; Hal fold; "
)


def only_finding(log):
    (finding,) = next(br.validate(log)).findings
    return finding


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (record(deck=DECK[1:]), "The deck has 51 cards, not 52."),
        (record(deck=[*DECK[:-1], "KS"]), "The deck has KS twice."),
        (record(dealt={"Ann": "AS AS 2D 3D 4C"}), "AS was dealt to Ann twice."),
        (record(dealt={"Ann": ANN, "Bo": "AS 5D 6D 7C 9H"}), "AS was dealt to both Ann and Bo."),
        (
            record(dealt={"Ann": BO}, deck=DECK),
            "Ann was dealt 7C, 5D, 6D, 9H and QS, but the deck gives 4C, 2D, 3D, KS and AS.",
        ),
        (record(trump="S"), "Trumps are given as spades, but 9H was turned up."),
        (
            record(FIVE_CLUBS_THROWN),
            "9H was turned up, but the cards that the dealer, Bo, kept and threw in leave no room"
            " for it.",
        ),
        (
            record(EVERY_HEART_SEEN, 3, turn_up=None, trump="H"),
            "Trumps are hearts, but the cards that the players had leave no room for a turned-up"
            " trump.",
        ),
        (record("Ann draw 6"), "Ann discarded 6 cards from a hand of five."),
        (record("Ann draw 2C 3C 3C"), "Ann discarded 3C twice."),
        (record("Ann draw 9H"), "Ann discarded 9H, but cannot have held all of that."),
        (record("Ann draw 2C > 3C 3C"), "Ann received 3C twice."),
        (record("Ann draw 2C > 3C 4C"), "Ann's draw does not add up: 1 discarded and 2 received."),
        (record("Ann draw 2C > 9H"), "Ann received 9H, which the stock cannot have given."),
        (record(PAT + "Ann AS; Bo AS"), "Bo played AS, but cannot have held it."),
        (
            record("Ann AS; Cy fold", 3),
            "Cy folded. It is not the time to fold: Bo is to play a card.",
        ),
    ],
)
def test_an_impossible_deal_or_move_is_described(log, message):
    assert only_finding(log).message == message


@pytest.mark.parametrize(
    ("log", "evidence"),
    [
        (
            record("Ann draw 9H", dealt={"Ann": ANN}),
            "Bo turned up 9H. Ann was dealt 4C, 2D, 3D, KS and AS.",
        ),
        (record("Ann draw 4C > 3C", deck=DECK), "The top of the stock was 2C."),
        (record(PAT + "Ann AS; Bo AS"), "Ann played AS at move 3."),
        (
            record(PAT + "Ann 2C", dealt={"Ann": ANN}),
            "Ann's five cards were 4C, 2D, 3D, KS and AS.",
        ),
        (record("Ann draw 1; Bo draw 0; Ann 9H", dealt={"Ann": ANN}), "Bo turned up 9H."),
        (
            record("Ann draw 1; Bo draw 0; Ann AC; Bo 2C; Ann KC", dealt={"Ann": ANN}),
            "No draw that the log allows can have brought it to Ann.",
        ),
        (
            record(RESHUFFLE + "Ann 2C; Bo 3C; Cy 4C; Dee 5C; Dee 6C", 8),
            "That would leave no place for some card that the log has dealt, received or shuffled"
            " into a new stock.",
        ),
        # Only a player with unseen cards can have had one of the suit led.
        (record(PAT + "Ann AS; Bo 2C", dealt={"Bo": "2C 3C 4C 5C 9H"}), "Bo turned up 9H."),
        (
            record(PAT + "Cy draw 0; Ann AS; Bo 5H; Cy 2H", 3),
            "Cy turned up 9H. If an unseen card of Cy's was of the suit led, this was a renege.",
        ),
    ],
)
def test_the_evidence_is_what_the_log_shows(log, evidence):
    assert " ".join(only_finding(log).evidence) == evidence


def test_a_renege_is_told_without_the_grounds_of_other_duties():
    finding = only_finding(record(PAT + "Ann AH; Bo 2H; Ann 2S; Bo 2C; Ann 3S; Bo 4S"))
    assert "already led the ace" not in finding.message
    assert finding.evidence == ("Bo played 4S at move 8.",)


def test_a_finding_is_a_sentence_that_names_its_player():
    texts = (io.StringIO("\n".join(lines_of(case))) for case in log_cases())
    reports = [r for text in texts for r in br.validate(text) if r.verdict == "invalid"]
    assert reports
    for finding in (finding for report in reports for finding in report.findings):
        assert finding.message.endswith(".")
        assert "None" not in " ".join([finding.message, *finding.evidence])
        assert finding.player in finding.message if finding.player else finding.move is None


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


def test_no_card_is_called_legal_where_only_unseen_cards_forbid_a_play():
    (report,) = br.validate(record(PAT + "Ann KH; Bo 7D", turn_up=None, trump="H"))
    assert [(it.rule, it.legal) for it in report.findings] == [("play.follow-suit", ())]
