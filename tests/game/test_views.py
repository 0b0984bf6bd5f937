import json
import random
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import strategies
from tests.rigging import DECK, NAMES, dealt, finish, played, refused, spelled

SHARED = (
    "turn phase seq players dealer trump turn_up pot chips trick tricks stayed folded misplayed"
)


@given(strategies.hands())
def test_a_view_agrees_with_its_hand(hand):
    for player in (None, hand.turn, hand.dealer):
        view = br.view(hand, player)
        for name in SHARED.split():
            assert getattr(view, name) == getattr(hand, name)
        assert view.cards == (hand.cards(player) if player else ())
        on_turn = player == hand.turn
        assert list(br.legal_actions(view)) == (list(br.legal_actions(hand)) if on_turn else [])
        assert br.legal_cards(view) == (br.legal_cards(hand) if on_turn else ())
        assert [event.seq for event in view.events] == list(range(hand.seq))
        assert br.events(hand, player, since=2) == view.events[2:]


def test_the_events_of_a_hand():
    hand = br.draw(dealt("2C 3C 4C 5C 6C", "2D 3D 4D 5D 9H", stock="AS"), "Ann", ["2C"])
    hand = br.misplay(played(hand, "AS"), "Ann", "3C")
    hand = finish(br.play(hand, "Bo", "9H"), random.Random(0))
    card = br.Card.parse
    assert br.events(hand, "Ann")[1:7] == (
        br.Drew(1, "Ann", 1, (card("2C"),), (card("AS"),)),
        br.Drew(2, "Bo", 0, None, None),
        br.Played(3, "Ann", card("AS")),
        br.Misplayed(4, "Ann", card("3C"), stands=False),
        br.Played(5, "Bo", card("9H")),
        br.TrickTaken(6, "Bo"),
    )
    assert spelled(br.events(hand, "Bo")[0].cards) == "2D 3D 4D 5D 9H"
    assert br.events(hand, None)[0] == br.Dealt(0, "Bo", "H", card("9H"), None)
    assert br.events(hand, None, since=hand.seq - 1) == (
        br.HandOver(hand.seq - 1, br.settle(hand)),
    )


def test_what_a_table_shows_beside_the_cards():
    hands = "KD 2H 3H 4H 5H", "2D 3C 4C 5C AS", "AD 6D 7D 8D 7S"
    hand = played(dealt(*hands, ante=5, win_cap=9, fixed_penalty=7, max_discards_by_players={3: 2}))
    view = br.view(hand, None)
    assert (view.pot, view.prize, view.penalty, view.discard_limit) == (15, 9, 7, 2)
    assert (view.winning, view.last_trick) == (None, ())
    assert str(played(hand, "KD 2D").winning) == "KD"
    hand = br.misplay(br.misplay(played(hand, "KD"), "Cy", "6D"), "Bo", "AS")
    assert str(hand.winning) == "AS"
    last = br.view(played(hand, "6D 3C"), None).last_trick
    assert [f"{player} {card}" for player, card in last] == ["Ann KD", "Bo AS", "Cy 6D"]


def test_who_may_have_a_view():
    hand = br.deal(br.sit_out(br.new_table(NAMES[:3]), "Bo"), DECK)
    assert br.view(hand, "Bo").events == br.view(hand, None).events
    assert br.why_illegal(br.view(hand, "Cy"), "Ann", br.Fold()).rule == "turn.order"
    with pytest.raises(ValueError, match="not at this table"):
        br.view(hand, "Zed")


def test_a_view_is_not_played_on():
    view = br.view(br.deal(br.new_table(NAMES), DECK), "Ann")
    for call in (br.fold, br.events, br.view):
        with pytest.raises(TypeError, match="needs the whole Hand"):
            call(view, "Ann")


def test_default_action():
    hand = dealt("KC 3D 3H 5S 6C", "2D 4D 5D 6D AH", rules=br.PAGAT)
    assert br.default_action(hand) == br.Fold()
    assert br.default_action(br.draw(hand, "Ann")) == br.Draw()
    assert br.default_action(played(hand)) == br.Play("3D")
    for rules, alone in ((br.STANDARD, br.Draw()), (br.WIKIPEDIA, br.Stay())):
        last = br.fold(br.deal(br.new_table(NAMES[:2], rules=rules), DECK), "Ann")
        assert br.default_action(br.view(last, "Bo")) == alone
        assert refused(br.default_action, br.apply(last, "Bo", alone)) == "turn.phase"


def seen_by(log, player):
    """The cards that a player has seen, from the full log and not from any view."""
    seen = {log["turn_up"], *log["dealt"].get(player, ())}
    for move in log["moves"]:
        seen |= {move["card"]} if "card" in move else set()
        seen |= set(move.get("received", ())) if move["player"] == player else set()
    return seen


def with_swapped(hand, swap):
    """The same hand with hidden cards exchanged, if every move is still allowed."""
    text = re.sub(r'"(\w{2,3})"', lambda m: f'"{swap.get(m[1], m[1])}"', br.to_json(hand))
    stored = json.loads(text)
    for move in stored["moves"]:
        move.get("cards", []).sort(key=br.Card.parse)
    try:
        return br.from_json(json.dumps(stored), br.Hand)
    except ValueError as error:
        assert "play." in str(error)  # noqa: PT017
        return None


@given(strategies.hands(), st.randoms(use_true_random=True))
def test_hidden_cards_change_nothing_that_a_player_gets(hand, rng):
    player = rng.choice([None, hand.turn, *hand.players])
    hidden = sorted(set(map(str, DECK)) - seen_by(br.to_log(hand), player))
    for size in (len(hidden), 8, 4, 2, 2, 2):
        some = rng.sample(hidden, min(size, len(hidden)))
        if other := with_swapped(hand, dict(zip(some, some[1:] + some[:1], strict=True))):
            break
    assume(other and other != hand)
    mine, theirs = br.view(hand, player), br.view(other, player)
    assert mine == theirs
    assert (br.to_log(mine), br.to_json(mine)) == (br.to_log(theirs), br.to_json(theirs))
    assert br.events(hand, player) == br.events(other, player)
    assert repr(hand) == repr(other)
    for card in DECK if player else ():
        for action in (br.Play(card), br.Misplay(card), br.Draw([card]), br.Fold(), br.Stay()):
            refusal = br.why_illegal(hand, player, action)
            assert refusal == br.why_illegal(other, player, action)
            assert refusal == br.why_illegal(mine, player, action)


@given(strategies.hands())
def test_no_repr_or_error_shows_a_hidden_card(hand):
    values = [hand, hand.table]
    for player in {hand.turn or hand.dealer, hand.dealer}:
        values += [br.view(hand, player), br.events(hand, player)]
        for card in (*hand.cards(player), DECK[0]):
            for action in (br.Play(card), br.Misplay(card), br.Draw([card, card])):
                try:
                    values.append(br.apply(hand, player, action))
                except br.IllegalMove as error:
                    values += [error, str(error), error.args, error.refusal]
    named = set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", repr(values)))
    assert named <= seen_by(br.to_log(hand), None)
