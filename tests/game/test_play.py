"""The duties of play. In each deal the last card named is turned up."""

import pytest

import bourre_rules as br
from tests.rigging import dealt, legal, played, refused

FILLER = "2C 3C 4C 5C 7S"


def test_the_first_who_stayed_leads():
    hand = dealt("2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", FILLER)
    assert played(br.fold(hand, "Ann")).turn == "Bo"


def test_play_goes_on_round_the_table_when_the_last_seat_takes_a_trick():
    hand = played(dealt("2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", FILLER), "2D 2H 7S")
    order = []
    for card in ("2C", "3D", "3H"):
        order.append(hand.turn)
        hand = br.play(hand, hand.turn, card)
    assert (order, hand.tricks) == (["Cy", "Ann", "Bo"], {"Ann": 0, "Bo": 0, "Cy": 2})


def test_play_held():
    hand = played(dealt("2D 3D 4D 5D 6D", "2H 3H 4H 5H 6C"), "2D 6C 2H")
    assert refused(br.play, hand, "Ann", "AS") == "play.held"
    assert refused(br.play, hand, "Ann", "2D") == "play.held"


def test_play_follow_suit():
    hand = played(dealt("KD 2H 3H 4H 5H", "2D 3C 4C 5C AS"), "KD")
    assert (legal(hand), refused(br.play, hand, "Bo", "AS")) == ("2D", "play.follow-suit")


def test_a_trump_lead_must_be_beaten():
    hands = "9S 2H 3H 4H 5H", "KS 3C 4C 5C 2S"
    hand = played(dealt(*hands, rules=br.PAGAT), "9S")
    assert (legal(hand), refused(br.play, hand, "Bo", "2S")) == ("KS", "play.beat")
    assert legal(played(dealt(*hands, must_beat=False), "9S")) == "2S KS"


def test_a_trumped_trick_need_not_be_beaten_in_suit():
    lead, third = "QD 2H 3H 4H 5H", "AD 6D 2C 3C 7S"
    trumped = lead, "4S 6H 7H 8H 9H", third
    assert legal(played(dealt(*trumped, rules=br.PAGAT), "QD 4S")) == "6D AD"
    assert legal(played(dealt(*trumped, beat_after_trump=True), "QD 4S")) == "AD"
    assert legal(played(dealt(lead, "4C 6H 7H 8H 9H", third, rules=br.PAGAT), "QD 4C")) == "AD"


def test_play_trump():
    hand = played(dealt("KD 2H 3H 4H 5H", FILLER), "KD")
    assert (legal(hand), refused(br.play, hand, "Bo", "2C")) == ("7S", "play.trump")


def test_undertrumping_can_be_waived():
    hands = "KD 2H 3H 4H 5H", "KS 6H 7H 8H 9H", FILLER
    assert legal(played(dealt(*hands), "KD KS")) == "7S"
    assert legal(played(dealt(*hands, rules=br.WIKIPEDIA), "KD KS")) == FILLER


def test_play_overtrump():
    hands = "KD 2H 3H 4H 5H", "3S 6H 7H 8H 9H", "2C 3C 4C 2S AS"
    hand = played(dealt(*hands, rules=br.WIKIPEDIA), "KD 3S")
    assert (legal(hand), refused(br.play, hand, "Cy", "2S")) == ("AS", "play.overtrump")
    assert legal(played(dealt(*hands, must_overtrump=False), "KD 3S")) == "2S AS"


def test_akq_is_led_from_the_top():
    hand = played(dealt("AS KS QS 2H 3H", FILLER))
    assert (legal(hand), refused(br.play, hand, "Ann", "2H")) == ("AS", "play.cinch")
    assert legal(played(hand, "AS 7S")) == "KS"
    assert legal(played(hand, "AS 7S KS 2C")) == "QS"
    assert legal(played(hand, "AS 7S KS 2C QS 3C")) == "2H 3H"


def test_akq_lapses_once_one_is_played_to_anothers_lead():
    hand = played(dealt("2D 3D 4D 5D 6D", "2H 3H AS KS QS"), "2D")
    assert legal(hand) == "QS KS AS"
    assert legal(played(hand, "AS")) == "2H 3H QS KS"


def test_honours_and_none():
    assert legal(played(dealt("KS QS JS 2H 3H", FILLER, cinch="honours"))) == "QS KS"
    assert legal(played(dealt("AS KS QS 2H 3H", FILLER, cinch="none"))) == "2H 3H QS KS AS"


@pytest.mark.parametrize(
    ("held", "first", "top"),
    [
        ("AS KS QS 2H 3H", "", "QS KS AS"),
        ("KS QS 10S 9S 8S", "", "QS KS"),
        ("AD AS KS 2H 3H", "AD 2D", "KS AS"),
        ("AD AS QS JS 2H", "AD 2D", "AS"),
        ("AD KD AS 2H 3H", "AD 2D KD 3D", "AS"),
        ("AD KD QD 2S 3H", "AD 2D KD 3D QD 4D", "2S"),
        ("AS KS 2H 3H 4H", "", "2H 3H 4H KS AS"),
        ("AD AS QS 2H 3H", "AD 2D", "2H 3H QS AS"),
    ],
)
def test_sure_tricks(held, first, top):
    assert legal(played(dealt(held, "2D 3D 4D 5C 7S", rules=br.PAGAT), first)) == top


def test_the_jack_is_top_beside_the_king_once_the_queen_is_gone():
    hand = played(dealt("AS KS JS 3S 2H", "2D 3D 4D 5C QS", rules=br.PAGAT), "AS QS")
    assert legal(hand) == "JS KS"


def test_a_cinch_binds_a_follower_unless_last():
    cinch = "2H 2S AS KS QS"
    second = played(dealt("2D 3D 4D 5D 6D", cinch, FILLER, rules=br.PAGAT), "2D")
    last = played(dealt("2D 3D 4D 5D 6D", cinch, rules=br.PAGAT), "2D")
    assert (legal(second), legal(last)) == ("QS KS AS", "2S QS KS AS")


def test_a_misplay_in_turn_stands_and_may_take_the_trick():
    hand = played(dealt("KD 2H 3H 4H 5H", "2D 3C 4C 5C AS"), "KD")
    assert refused(br.misplay, hand, "Bo", "2D") == "play.misplay"
    assert refused(br.misplay, hand, "Bo", "KS") == "play.held"
    hand = br.misplay(hand, "Bo", "AS")
    assert (hand.tricks["Bo"], hand.misplayed, hand.turn) == (1, ("Bo",), "Bo")


def test_a_misplay_out_of_turn_goes_back():
    hand = played(br.fold(dealt("2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", FILLER), "Ann"))
    after = br.misplay(hand, "Cy", "7S")
    assert (after.turn, after.trick, after.cards("Cy")) == ("Bo", (), hand.cards("Cy"))
    assert after.misplayed == ("Cy",)
    assert refused(br.misplay, hand, "Ann", "2D") == "turn.order"


def test_a_refusal_gives_the_rule_the_reason_and_the_options():
    hand = played(dealt("9S 2H 3H 4H 5H", "KS 3C 4C 5C 2S"), "9S")
    refusal = br.why_illegal(hand, "Bo", br.Play("2S"))
    assert (refusal.rule, refusal.player, refusal.legal) == ("play.beat", "Bo", (br.Play("KS"),))
    assert (
        refusal.explanation == "A player who can beat 9S with a spade must do so. You may play KS."
    )
    assert br.why_illegal(hand, "Bo", br.Play("KS")) is None
    assert br.why_illegal(hand, "Ann", br.Play("2H")).legal == ()
    with pytest.raises(ValueError, match=r"^play\.beat: Bo's move breaks this rule\.$") as caught:
        br.play(hand, "Bo", "2S")
    assert caught.value.refusal == refusal
