"""The steps of the search one at a time, where a whole log would seldom show a slip."""

import pytest

import bourre_rules as br
from bourre_rules._advice.samples import _evidence as evidence_in
from bourre_rules._game.cards import cards_in, set_of
from bourre_rules._logs.checking.cards.deal import read_deal
from bourre_rules._logs.checking.cards.omitted_moves import ways_to_fill_in
from bourre_rules._logs.checking.cards.turns import evidence_of, follow
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry
from bourre_rules._unseen import DealSearch, GaveUp, JudgedPlay, find_deal
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Layout, Places
from bourre_rules._unseen.plays import PlaysOfAHand
from bourre_rules._unseen.search import _outline
from bourre_rules._unseen.sizes import Sizes
from tests.rigging import NAMES, dealt, deck_for, played, spelled
from tests.unseen.test_examples import ANN, ANNS_TRICKS, BO, CY, DECK, drawing, log


def cards(names):
    return set_of(card for card in br.DECK if str(card) in names.split())


def read(written):
    hand = read_record(Entry(written), RuleChooser())
    deal = read_deal(hand)
    return hand, deal, follow(hand, deal, next(ways_to_fill_in(hand)))


def evidence(*arguments, **options):
    """All that a log states, whether or not any deal fits it."""
    return evidence_of(*read(log(*arguments, **options)))


def laid_out(known, sizes):
    places = Places(known)
    layout = places.at_the_deal()
    for draw, size in zip(known.draws, sizes, strict=False):
        layout = places.after(layout, draw, size)
    return layout


@pytest.mark.parametrize(
    ("moves", "deck", "kept"),
    [
        (drawing(1, 2, 0) + "Ann AS", DECK, ["2C AS", "3C 5C", CY]),
        (drawing("fold", 1, ""), DECK, ["", "2C", ""]),
        (drawing("", 1, 1), DECK, ["", "", ""]),
        (drawing("> 2C", 0, 0) + "Ann AS", None, ["2C AS", "", "9H"]),
    ],
)
def test_the_cards_known_without_a_search(moves, deck, kept):
    known = evidence(moves, 3, deck=deck).known_cards()
    assert [spelled(cards_in(seat.kept)) for seat in known] == [
        spelled(cards_in(cards(names))) for names in kept
    ]


def test_a_breach_is_named_by_its_duty():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AS; Bo 2D"))
    play = JudgedPlay(hand.rules, followed.moves[-1], followed.before[-1], cards("2D"))
    assert play.breach(cards("2D 2S")) == "play.follow-suit"


def test_no_one_card_forbids_a_lead_as_a_cinch_depends_on_the_whole_hand():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AH; Bo 2H; Ann QH"))
    play = JudgedPlay(hand.rules, followed.moves[-1], followed.before[-1], cards("AH QH"))
    assert (play.breach(cards("AH KH QH")), play.forbidding) == ("play.cinch", 0)


def test_hands_are_told_apart_by_the_cards_that_bear_on_any_of_their_plays():
    hand, _, followed = read(log(drawing(0, 0) + "Ann AS; Bo misplay 2D; Ann AC; Bo 2C"))
    plays = PlaysOfAHand(
        [
            JudgedPlay(hand.rules, followed.moves[at], followed.before[at], cards("2D 2C"))
            for at in (3, 5)
        ]
    )
    assert plays.fit(cards("2D 2C 3S"))
    assert not plays.fit(cards("2D 2C 3D"))


def test_a_view_gives_its_folds_and_draws_and_the_cards_put_down_in_turn():
    hand = played(br.fold(dealt(ANN, BO, CY), "Ann"))
    hand = br.play(br.misplay(hand, "Cy", "7D"), "Bo", "QS")
    known = evidence_in(br.view(hand, "Ann"))
    assert [draw.action for draw in known.draws] == ["fold", "draw", "draw"]
    assert [play.move.card for play in known.plays] == [cards("QS")]


def test_the_last_place_does_not_take_cards_just_because_they_are_left():
    assert match([Place(1, cards("2C")), Place(51, cards("3C 4C"))]) is None


@pytest.mark.parametrize("extra", ["2C", "3C"])
def test_a_turn_up_left_out_of_account_can_be_any_card(extra):
    deck = deck_for(ANN, BO, stock=extra)
    known = evidence(drawing(0, 0), turn_up=extra, deck=deck, trump_from="extra")
    assert find_deal(known._replace(turn_ups=0))


def test_after_a_reshuffle_the_muck_holds_only_what_was_thrown_since():
    known = evidence(drawing(4, 4, 4, "AS KS"), 8)
    assert laid_out(known, [4, 4, 4, 2]).muck == Place(2, cards("AS KS"), stock=2)


def test_a_deal_has_no_reshuffle_that_was_not_needed():
    assert find_deal(evidence(drawing(4, 4))).reshuffles == ()


def test_layouts_that_differ_in_a_hand_or_in_the_stock_are_each_tried():
    def outline(*sizes, stock=3):
        hands = tuple(Place(size, cards(ANN), seat=0) for size in sizes)
        return _outline(Layout((1,), hands, Place(stock, cards(BO)), Place(0, 0)))

    assert outline(1, 2) == outline(2, 1) == outline(3)
    assert len({outline(1, 2), outline(2, 2), outline(1, 2, stock=4)}) == 3


@pytest.mark.parametrize(
    ("moves", "anns", "bos"),
    [
        ("Ann AS; Bo 2S; Ann KS", range(4), range(5)),
        ("Ann 2H; Bo 3H; Bo 4H; Ann 5H", range(2, 5), range(5)),
        ("Ann 2H; Bo 2D; Ann 5H; Bo 3D", range(2, 5), range(2, 5)),
        ("Ann 2S; Bo AS; Bo KS", range(2, 5), range(2, 5)),
    ],
)
def test_the_cards_shown_bound_the_size_of_a_draw(moves, anns, bos):
    assert Sizes(Places(evidence(moves, dealt={"Ann": ANN}))).choices == [anns, bos]


@pytest.mark.parametrize(("counts", "in_time"), [((4, 4, 4), True), ((4, 4, 2), False)])
def test_counts_alone_tell_whether_a_reshuffle_can_bring_two_discards_back(counts, in_time):
    moves = drawing("2C 3C 4C 5C", *counts[1:], "> 2C 3C 6D", "> 7D")
    places = Places(evidence(moves, 8))
    assert Sizes(places).can_finish(places.at_the_deal()) is in_time


def test_the_turn_up_of_a_dealer_who_folds_first_comes_back_if_the_whole_muck_is_served():
    declared = "".join(f"{name} stay; " for name in NAMES[:7]) + "Hal fold; "
    known = evidence(declared + drawing(*[5] * 7), 8, "AS", declare_first=True, max_discards=5)
    shown = [set_of(br.DECK[at : at + 5]) for at in range(0, 35, 5)]
    assert DealSearch().answer(known) is True
    assert DealSearch().answer(known._replace(shown=[*shown, 0])) is False


def test_the_limit_counts_matchings_and_leaves_one_for_each_question():
    one = evidence(drawing(1, 1), dealt={"Ann": ANN})
    two = evidence(drawing(1, ""), dealt={"Ann": ANN})
    search = DealSearch(2)
    assert search.solve(two)
    assert (search.answer(one), search.gave_up) == (True, False)
    assert (search.answer(two), search.gave_up) == (None, True)
    with pytest.raises(GaveUp):
        find_deal(two, DealSearch(1))


@pytest.mark.parametrize(
    "moves",
    [
        drawing(5, 1) + ANNS_TRICKS,
        drawing(1, 5) + ANNS_TRICKS,
        drawing(1, 0) + "Ann 2H; Bo 9H",
        drawing(1, 1, "fold"),
    ],
)
def test_a_spectators_log_needs_no_search(moves, monkeypatch):
    monkeypatch.delattr(DealSearch, "solve")
    assert DealSearch().answer(evidence(moves, 3 if "fold" in moves else 2, max_discards=5))
