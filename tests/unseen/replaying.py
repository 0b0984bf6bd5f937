"""The executable specification plays out a given deal, or every deal of a small position."""

from itertools import combinations
from unittest import mock

from attrs import evolve

from bourre_rules._spec import draw, machine
from bourre_rules._spec.cards import DECK
from bourre_rules._spec.state import Action, Broken, require
from tests.unseen import stated


def agrees(said, cards):
    return said is None or sorted(said) == sorted(cards)


def start(log, deck):
    """The hand that this deck deals. Raises `Broken` if the log says otherwise."""
    hand = stated.dealt_from(log, deck)
    for player, five in log.get("dealt", {}).items():
        require("deal.cards", agrees(stated.cards(five), hand.held[player]))
    require("deal.cards", stated.cards(log.get("deck")) in (None, tuple(deck)))
    require("deal.trump", log.get("turn_up") in (None, str(hand.turn_up)))
    require("deal.trump", log.get("trump") in (None, hand.trump))
    return hand


def step(hand, move, discards, reshuffle):
    """One move, with the muck put in order by `reshuffle` if the stock runs out."""
    if move.kind != "draw":
        return machine.step(hand, move.player, Action(move.kind, (move.card,) if move.card else ()))
    with mock.patch.object(draw, "reshuffle", lambda muck, deck: reshuffle(muck)):
        after = machine.step(hand, move.player, Action("draw", tuple(discards)))
    require("draw.held", agrees(move.discards, discards))
    require("draw.cards", move.count in (None, len(discards)))
    require("draw.cards", agrees(move.received, after.held[move.player] - hand.held[move.player]))
    return after


def replay(log, moves, deal):
    """Play out a deal from `find_deal`. Raises `Broken` unless it fits the moves."""
    piles = [tuple(DECK[index] for index in pile) for pile in deal.reshuffles]

    def next_pile(muck):
        require("draw.cards", bool(piles) and agrees(piles[0], muck))
        return piles.pop(0)

    hand = start(log, [DECK[index] for index in deal.deck])
    for move in moves:
        bits = deal.discards[hand.players.index(move.player)] if move.kind == "draw" else 0
        discards = [card for index, card in enumerate(DECK) if bits >> index & 1]
        hand = step(hand, move, discards, next_pile)


def refusals(log, deal):
    """The rule that the deal breaks in each reading of the log; none if it fits any."""
    rules = []
    for moves in stated.readings(log):
        try:
            replay(log, moves, deal)
        except Broken as refusal:
            rules.append(refusal.rule)
        else:
            return []
    return rules


def some_draw_fits(log):
    """Brute force, for a log that states every hand dealt: try each way that the draw can go."""
    return any(
        goes_on(hand, moves) for hand in possible_starts(log) for moves in stated.readings(log)
    )


def possible_starts(log):
    *others, dealers = (stated.cards(log["dealt"][player]) for player in stated.seats(log))
    extra = stated.options(log).trump_from == "extra"
    for turn_up in DECK:
        last = on_top([turn_up], dealers)[::-1]
        top = [card for row in zip(*others, last, strict=True) for card in row]
        stock = on_top([turn_up], set(DECK) - set(top))
        if turn_up == (stock[0] if extra else top[-1]):
            yield from unless_broken(start, log, (*top, *stock))


def goes_on(hand, moves):
    if not moves:
        return True
    return any(goes_on(after, moves[1:]) for after in possible_steps(hand, moves[0]))


def possible_steps(hand, move):
    if move.kind != "draw":
        yield from unless_broken(step, hand, move, (), None)
        return
    for size in range(6) if move.count is None else [move.count]:
        pile = hand.stock if size <= len(hand.stock) else (*hand.stock, *sorted(hand.muck))
        for discards in choices(move.discards, sorted(hand.held[move.player]), size):
            for received in choices(move.received, pile, size):
                yield from unless_broken(draw_these, hand, move, discards, received)


def draw_these(hand, move, discards, received):
    stacked = evolve(hand, stock=on_top(received, hand.stock))
    return step(stacked, move, discards, lambda muck: on_top(received, muck))


def choices(said, cards, size):
    return combinations(cards if said is None else said, size)


def on_top(wanted, cards):
    return tuple(sorted(cards, key=lambda card: (card not in wanted, card)))


def unless_broken(function, *arguments):
    try:
        return [function(*arguments)]
    except Broken:
        return []
