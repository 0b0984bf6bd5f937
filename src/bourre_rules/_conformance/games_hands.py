"""The moves of one hand in a game, with the wrong ones that are tried on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from bourre_rules._conformance.games_setups import Chance
from bourre_rules._conformance.games_steps import Record
from bourre_rules._spec import draw, machine, play, tricks, turns
from bourre_rules._spec.cards import DECK
from bourre_rules._spec.state import Action, Hand, Player, clockwise

Move = tuple[Player, Action]


class Mood(NamedTuple):
    """The odds of each choice. They hold for a whole hand, so that extremes are common."""

    folding: float
    drawing_most: float
    misplaying: float


def play_out(record: Record, chance: Chance, hand: Hand) -> None:
    mood = Mood(
        folding=chance.one_of((0, 0, 0, 0.2, 0.3, 0.4, 0.85)),
        drawing_most=chance.one_of((0, 0, 0.9) if len(hand.players) < 6 else (0.5, 1)),
        misplaying=chance.one_of((0, 0, 0, 0.1, 0.5)),
    )
    record.has_allowed_recalls |= _may_recall(hand)
    while True:
        for move in _attempts(chance, hand, record.has_allowed_recalls):
            if machine.broken(hand, *move):
                record.move(hand, *move)
        if (player := turns.turn(hand)) is None:
            break
        if chance.happens(0.01):
            record.settle(hand)
        if turns.phase(hand) == "play":
            hand = record.move(hand, *_in_the_play(chance, mood, hand, player))
        else:
            hand = record.move(hand, player, _before_the_play(chance, mood, hand, player))
    record.settle(hand)


def _before_the_play(chance: Chance, mood: Mood, hand: Hand, player: Player) -> Action:
    if chance.happens(mood.folding) and not machine.broken(hand, player, Action("fold")):
        return Action("fold")
    if turns.phase(hand) == "declare":
        return Action("stay")
    cards, limit = chance.shuffled(sorted(hand.held[player])), draw.limit(hand)
    if chance.happens(mood.drawing_most):
        return Action("draw", tuple(cards[:limit]))
    # Keeping the trumps keeps a cinch that the deck has dealt.
    plain = [card for card in cards if card.suit != hand.trump]
    return Action("draw", tuple(plain[: chance.one_of(range(limit + 1))]))


def _in_the_play(chance: Chance, mood: Mood, hand: Hand, player: Player) -> Move:
    legal = play.legal(hand, player)
    forbidden = sorted(hand.held[player] - legal)
    if forbidden and _may_recall(hand) and chance.happens(0.25):
        return player, Action("recall", (chance.one_of(forbidden),))
    if forbidden and chance.happens(mood.misplaying):
        return player, Action("misplay", (chance.one_of(forbidden),))
    others = [p for p in hand.players if p != player and hand.held[p]]
    if others and chance.happens(mood.misplaying / 10):
        other = chance.one_of(others)
        return other, Action("misplay", (chance.one_of(sorted(hand.held[other])),))
    # Three can tie, or one trick be the best, only if the player with the most has misplayed.
    if len(hand.tricks) == 4 and not hand.trick:
        takers = _takers_in_the_end(hand, player)
        best = max(takers, key=takers.count)
        telling = len(set(takers)) == 4 or hand.options.tricks_to_win > 1
        if best not in {player, *hand.misplayed} and chance.happens(0.8 if telling else 0.1):
            return best, Action("misplay", tuple(hand.held[best]))
    trumps = sorted(card for card in legal if card.suit == hand.trump)
    if trumps and not hand.trick and chance.happens(0.2):
        return player, Action("play", (trumps[-1],))
    return player, Action("play", (chance.one_of(sorted(legal)),))


def _may_recall(hand: Hand) -> bool:
    return hand.options.misplays == "recallable"


def _takers_in_the_end(hand: Hand, leader: Player) -> list[Player]:
    """Who takes each trick, once everyone is down to one card."""
    last = tuple((p, card) for p in clockwise(hand.players, leader) for card in hand.held[p])
    return [tricks.taker(trick, hand.trump) for trick in (*hand.tricks, last)]


def _attempts(chance: Chance, hand: Hand, knows_recalls: bool) -> Iterator[Move]:
    """Moves that may be refused. Many break two rules, to show which of them comes first."""
    player = turns.turn(hand)
    if chance.happens(0.12):
        anyone = chance.one_of(hand.table.seats)
        yield anyone, _any_action(chance, hand, anyone)
    if player is None:
        return
    if chance.happens(0.12):
        yield player, _any_action(chance, hand, player)
    held = chance.shuffled(sorted(hand.held[player]))
    if turns.phase(hand) == "play":
        if chance.happens(0.4):
            for card in held[:2]:
                yield player, Action("play", (card,))
                if knows_recalls and not _may_recall(hand):
                    yield player, Action("recall", (card,))
    elif player == hand.dealer:
        yield player, Action("fold")
    if turns.phase(hand) == "draw" and chance.happens(0.4):
        limit = draw.limit(hand)
        too_many, some = held[: limit + 1], held[: chance.one_of((1, limit))]
        twice, not_held = [*some, held[0]], [*some, chance.one_of(DECK)]
        yield player, Action("draw", tuple(chance.one_of((too_many, too_many, twice, not_held))))


def _any_action(chance: Chance, hand: Hand, player: Player) -> Action:
    gone = [card for trick in hand.tricks for who, card in trick if who == player]
    held = sorted(hand.held.get(player, ()))
    card = chance.one_of(chance.one_of((held, held, gone, [hand.turn_up], DECK)) or DECK)
    actions = [
        Action("fold"),
        Action("stay"),
        Action("draw", chance.one_of(((), (card,)))),
        Action("play", (card,)),
        Action("misplay", (card,)),
    ]
    actions += [Action("recall", (card,))] * _may_recall(hand)
    timely = [action for action in actions if action.kind in turns.kinds_of_action(hand)]
    return chance.one_of(chance.one_of((timely, actions)) or actions)
