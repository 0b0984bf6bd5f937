"""The options added since the first release, each by example."""

import json

import pytest

import bourre_rules as br
from bourre_rules._game.options import LATER_OPTIONS
from bourre_rules._game.settle import settlement
from tests.rigging import NAMES, dealt, legal, played, refused

# Hearts are trumps.
VOID = "AS 2D 3D 4D 5D", "7H 2C 3C 4C 5C", "KH 6C 6D 3H 2H"


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ({}, "KH"),
        ({"must_trump": False}, "6C 6D KH"),
        ({"must_trump": False, "must_undertrump": False}, "6C 6D KH"),
        ({"must_trump": False, "must_overtrump": False}, "6C 6D 2H 3H KH"),
    ],
)
def test_one_who_need_not_trump_must_still_overtrump_if_they_do(options, cards):
    hand = played(dealt(*VOID, **options), "AS 7H")
    assert legal(hand) == cards
    if options.get("must_overtrump", True):
        assert refused(br.play, hand, "Cy", "3H") == "play.overtrump"


def test_one_who_need_not_trump_and_cannot_overtrump_plays_anything():
    hands = VOID[0], "AH 2C 3C 4C 5C", VOID[2]
    assert legal(played(dealt(*hands, must_trump=False), "AS AH")) == "6C 6D 2H 3H KH"


def test_a_rotating_lead_passes_over_those_who_folded():
    hand = dealt(
        "AS KS QS JS 10S", "2D 3D 4D 5D 6D", "2C 3C 4C 5C 6C", "7D 8D 9D JD 2H", next_lead="rotates"
    )
    hand, leaders = played(br.fold(br.draw(hand, "Ann"), "Bo")), []
    while hand.turn:
        leaders += [] if hand.trick else [hand.turn]
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[0])
    assert leaders == ["Ann", "Cy", "Dee", "Ann", "Cy"]


def test_anothers_ace_starts_no_cinch():
    hand = played(dealt("AH 2D 3D 4D 5D", "KH QH 2C 3C 2H", next_lead="rotates"), "AH 2H")
    assert legal(hand) == "2C 3C QH KH"


@pytest.mark.parametrize(
    ("cards", "leads"),
    [("KH QH 3H 2C 3C", "KH"), ("QH 3H 2C 3C 4C", "QH"), ("JH 3H 2C 3C 4C", "2C 3C 4C 3H JH")],
)
def test_the_highest_honour_is_led(cards, leads):
    assert legal(played(dealt(cards, "2D 3D 4D 5D 2H", cinch="highest_honour"))) == leads


@pytest.mark.parametrize("declare_first", [False, True])
@pytest.mark.parametrize(
    ("must_stay", "ann_folds", "may_fold"),
    [
        ("nobody", True, True),
        ("dealer", False, False),
        ("last", False, True),
        ("last", True, False),
    ],
)
def test_who_must_stay(must_stay, ann_folds, may_fold, declare_first):
    hand = dealt(*VOID, must_stay=must_stay, declare_first=declare_first)
    stay = br.stay if declare_first else br.draw
    hand = br.fold((br.fold if ann_folds else stay)(hand, "Ann"), "Bo")
    assert hand.can_fold == br.view(hand, "Cy").can_fold == may_fold
    if not may_fold:
        assert refused(br.fold, hand, "Cy") == "draw.must-stay"
        assert br.Fold() not in (br.default_action(hand), br.bots.quick(br.view(hand, "Cy")))


def test_the_turned_ace_is_cited_first():
    hand = dealt(VOID[0], "2C 3C 4C 5C AH", must_stay="dealer", dealer_plays_ace=True)
    assert refused(br.fold, br.draw(hand, "Ann"), "Bo") == "draw.dealer-ace"


def settled(tricks, misplayed=(), chips=None, **options):
    stayed = [seat for seat, taken in enumerate(tricks) if taken is not None]
    table = br.new_table(NAMES[: len(tricks)], rules=br.Rules(**options), chips=chips, carry=10)
    return settlement(table, stayed, [taken or 0 for taken in tricks], misplayed)


@pytest.mark.parametrize(
    ("tricks", "misplayed", "needed", "winner", "tied"),
    [
        ((2, 1, 1, 1), (), 2, "Ann", ()),
        ((2, 1, 1, 1), (), 3, None, ()),
        ((3, 1, 1, 0), (), 3, "Ann", ()),
        ((2, 2, 1, 0), (), 3, None, ("Ann", "Bo")),
        ((0, None, None, None), (), 3, "Ann", ()),
        ((4, 1, 0, None), (0,), 2, None, ()),
    ],
)
def test_tricks_to_win(tricks, misplayed, needed, winner, tied):
    result = settled(tricks, misplayed, tricks_to_win=needed, excuse_tied=True)
    assert (result.winner, result.tied) == (winner, tied)
    assert (result.table.carry >= 14) == (winner is None or bool(result.bourred))
    assert set(result.table.excused) == {*tied, *result.bourred}


@pytest.mark.parametrize(
    ("tricks", "options", "net", "carry"),
    [
        ((5, 0, 0), {}, [38, -14, -14], 0),
        ((5, 0, 0), {"win_cap": 3}, [28, -14, -14], 10),
        ((5, 0, 0), {"chips": 5}, [20, -5, -5], 0),
        ((2, 2, 1, 0), {"tie": "split"}, [6, 6, -1, -15], 14),
        ((2, 1, 1, 1, 0), {"tricks_to_win": 3}, [-1, -1, -1, -1, -16], 30),
    ],
)
def test_penalties_go_to_a_sole_winner(tricks, options, net, carry):
    result = settled(tricks, penalty_to="winner", **options)
    assert (list(result.net.values()), result.table.carry) == (net, carry)
    assert br.from_json(br.to_json(result), br.Settlement) == result


def test_blocked_misplays_are_refused_in_turn_or_out():
    hand = played(dealt(*VOID, misplays="blocked"), "AS")
    assert refused(br.misplay, hand, "Bo", "2C") == "play.misplay"
    assert refused(br.misplay, hand, "Cy", "6C") == "play.misplay"


def test_a_stored_misplay_does_not_load_where_they_are_blocked():
    hand = br.misplay(played(dealt(*VOID), "AS"), "Bo", "2C")
    for value in (hand, br.view(hand, None)):
        stored = br.to_dict(value)
        stored["table"]["rules"]["misplays"] = "blocked"
        with pytest.raises(ValueError, match=r"play\.misplay"):
            br.from_dict(stored, type(value))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_new_refusal_has_words_of_its_own(language):
    def dealer_alone(must_stay):
        return br.fold(dealt(*VOID[1:], must_stay=must_stay), "Ann"), "Bo", br.Fold()

    tried = [
        dealer_alone("dealer"),
        dealer_alone("last"),
        (played(dealt(*VOID, misplays="blocked")), "Bo", br.Misplay("2C")),
        (played(dealt(VOID[2], "2C 3C 4C 5C 7H", cinch="highest_honour")), "Ann", br.Play("6D")),
    ]
    refusals = [br.why_illegal(*move) for move in tried]
    told = {br.describe(refusal, language=language) for refusal in refusals}
    assert len(told) == 4
    assert not any(refusal.rule in words for refusal in refusals for words in told)


def test_a_later_option_is_written_only_when_it_is_in_use():
    def named(**options):
        hand = dealt(*VOID, **options)
        text = json.dumps(br.to_log(hand)) + br.to_json(hand) + br.to_json(br.view(hand, None))
        return [option for option in LATER_OPTIONS if option in text]

    assert (named(), named(tricks_to_win=3)) == ([], ["tricks_to_win"])
