"""A hand record played again, as a `Hand`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import evolve

from bourre_rules._game.actions import FOLD, STAY, Action, Draw, Misplay, Play
from bourre_rules._game.arguments import whole_number
from bourre_rules._game.cards import ALL_CARDS, SUIT_CARDS, Card, CardSet, card_of, cards_in, set_of
from bourre_rules._game.deal import PLACES_DEALT, stock_start
from bourre_rules._game.deck import Pile, pile_of
from bourre_rules._game.draw import MadeUp
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.hand import Hand, deal_pile
from bourre_rules._game.moves import play_again
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.refusals import IllegalMove, Refusal, broken
from bourre_rules._game.table import Table, new_table
from bourre_rules._logs.checking.deal import Deal, read_deal
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.checking.implied import readings
from bourre_rules._logs.checking.moves import Followed, check_moves
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, Move, Record


class _Swap(NamedTuple):
    discards: int
    received: int


def replay(record: Mapping[str, Any], *, moves: int | None = None) -> Hand:
    """The hand of a record after its first ``moves`` moves, or after all of them.

    The record must have the cards of everyone who draws in those moves: what they were dealt and
    what they held after the draw, stated or shown by their plays. Other cards are filled in, and
    :func:`to_log`, :func:`events` and :func:`view` never tell them. A carry or excuses that the
    record does not state are taken as none.

    Raises :class:`IllegalMove` at a broken rule within those moves, and ``ValueError`` if the
    record is malformed or lacks cards.
    """
    log = read_record(Entry(record), RuleChooser())
    last = len(log.moves) if moves is None else whole_number("moves", moves, 0, len(log.moves))
    deal = read_deal(log)
    if isinstance(deal, Finding):
        raise broken(deal.rule, "The record's deal is impossible; validate() says why.")
    if log.dealer is None or deal.trump is None:
        raise ValueError("the record does not have the cards: it needs a dealer and a trump")

    followed = check_moves(log, deal) if log.moves else None
    first, swaps = _deduce(deal, followed) if followed else (deal.hands, {})
    hand = deal_pile(_table(log), *_deck(log, deal, first, swaps))

    def as_logged(muck: CardSet) -> Pile:
        served = [card for swap in swaps.values() for card in cards_in(swap.received & muck)]
        return pile_of([*served, *cards_in(muck & ~set_of(served))])

    if followed and last:
        stop = followed.findings[-1] if followed.stopped else None
        for move in _first_moves(log, last, swaps):
            if stop and move[0] and move[0] >= (stop.move or 0):
                raise IllegalMove(Refusal(stop.rule, stop.player, (), _reason(stop)))
            piles = hand._piles._replace(planned=(as_logged(hand._piles.muck),))
            hand = play_again(
                evolve(hand, piles=piles), [(log.seats[move[1]], _action(log, move, swaps))]
            )
    return hand


def _reason(finding: Finding) -> str:
    private = finding.rule.startswith(("draw.", "play."))
    return finding.message if private else "The record breaks this rule; validate() says how."


def _first_moves(log: Record, last: int, swaps: dict[int, _Swap]) -> list[Move]:
    moves = next(readings(log))
    end = next((at for at, move in enumerate(moves) if (move[0] or 0) > last), len(moves))
    moves = moves[:end]
    # A draw that the log only implies, and that no later move needs, is left to be made.
    if any(move[0] for move in moves):
        while not moves[-1][0] and moves[-1][2] == "draw" and moves[-1][1] not in swaps:
            moves.pop()
    return moves


def _action(log: Record, move: Move, swaps: dict[int, _Swap]) -> Action:
    _, seat, action, card, _ = move
    if action == "draw":
        if seat not in swaps:
            raise ValueError(f"the record does not have the cards of {log.seats[seat]}'s draw")
        return Draw(cards_in(swaps[seat].discards))
    if card:
        return Play(card_of(card)) if action == "play" else Misplay(card_of(card))
    return FOLD if action == "fold" else STAY


def _deduce(deal: Deal, followed: Followed) -> tuple[list[int], dict[int, _Swap]]:
    """The known cards of each first hand, and the draws up to the first that is not known."""
    first, swaps, unbroken = list(deal.hands), {}, True
    for (_, seat, *_), exchange in followed.course.exchanges:
        if exchange is None:
            continue
        final = followed.final[seat]
        first[seat] |= exchange.discards or 0
        if exchange.received is not None:
            first[seat] |= final & ~exchange.received
        unbroken = unbroken and first[seat].bit_count() == final.bit_count() == HAND_SIZE
        if unbroken:
            swaps[seat] = _Swap(first[seat] & ~final, final & ~first[seat])
    return first, swaps


def _deck(
    log: Record, deal: Deal, first: list[int], swaps: dict[int, _Swap]
) -> tuple[bytes, MadeUp | None]:
    """A deck that deals and serves what the log says, and which parts of it are made up."""
    if log.deck is not None:
        return log.deck, None
    assert deal.trump
    players, top = len(first), stock_start(log.rules, len(first))
    placed = sum(first) | deal.aside
    fresh = [card for swap in swaps.values() for card in cards_in(swap.received & ~placed)]
    stock, reshuffled = fresh[: 52 - top], fresh[52 - top :]
    spare = ALL_CARDS & ~placed & ~set_of(fresh)

    # Cards served beyond the stock came out of folded hands that the log does not show.
    piles = [list(cards_in(cards)) for cards in first]
    unseen = bytes(seat for seat in range(players) if len(piles[seat]) < HAND_SIZE)
    for seat in unseen:
        room = HAND_SIZE - len(piles[seat])
        piles[seat], reshuffled = piles[seat] + reshuffled[:room], reshuffled[room:]
    if log.rules.trump_from == "extra":
        piles.append(list(cards_in(deal.aside)))
    trumps = SUIT_CARDS[deal.trump]
    turn_up = deal.turn_up or card_of(set_of(piles[-1]) & trumps or spare & trumps or trumps)
    if turn_up not in piles[-1]:
        if not turn_up._bit & spare or len(piles[-1]) == HAND_SIZE:
            raise ValueError("the record does not have the cards: it needs the turned-up card")
        piles[-1].append(turn_up)

    rest = iter(cards_in(spare & ~turn_up._bit))
    deck: list[Card] = [turn_up] * top
    for seat in range(players):
        cards = piles[seat] + [next(rest) for _ in range(HAND_SIZE - len(piles[seat]))]
        deck[PLACES_DEALT[players][seat]] = sorted(cards, key=turn_up.__eq__)
    return pile_of([*deck, *stock, *rest]), MadeUp(tuple(unseen), spare, deal.turn_up is None)


def _table(log: Record) -> Table:
    table = new_table(
        log.players, rules=log.rules, dealer=log.dealer, chips=log.chips, name=log.table
    )
    table = evolve(
        table,
        carry=log.carry_in or 0,
        hand_number=1 if log.hand_number is None else log.hand_number,
        excused=table._clockwise(log.excused or ()),
        bought=FrozenMap({name: log.bought[name] for name in log.players if log.bought.get(name)}),
    )
    if table.dealt_in != log.players:
        raise broken("table.chips", "The record deals in a player who has no chips and no excuse.")
    return table
