"""What the deal and the moves show of who had which card.

`evidence_of` gathers it for the search for a deal. The rest puts it in words for a finding.
"""

from collections.abc import Iterator

from bourre_rules._game.cards import Card, CardSet, cards_in, set_of
from bourre_rules._game.deal import Seat, turn_up_owner
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.cards.deal import StatedDeal
from bourre_rules._logs.checking.cards.turns import FollowedMoves
from bourre_rules._logs.record import Record
from bourre_rules._unseen import UNSTATED, Evidence


def evidence_of(record: Record, deal: StatedDeal, followed: FollowedMoves) -> Evidence:
    """What these moves show directly. `duties` adds what follows from the plays being legal."""
    held = record.entry.typed.held if record.entry.typed else {}
    shown = (
        [set_of(held.get(name, ())) for name in record.seats] if held else [0] * len(record.seats)
    )
    draws, exchanges = [], {}
    for move, number in zip(followed.moves, followed.numbers, strict=False):
        if move.card:
            shown[move.seat] |= move.card
        elif move.action != "stay":
            draws.append(move)
            if number in record.exchanges:
                exchanges[move.seat] = record.exchanges[number]
    return Evidence(record.rules, deal.hands, deal.turn_ups, record.deck, draws, exchanges, shown)


def last_seen(
    record: Record, deal: StatedDeal, followed: FollowedMoves, cards: CardSet
) -> list[str]:
    """A sentence on the latest mention of each of these cards that has one."""
    latest = [list(_mentions(record, deal, followed, card))[-1:] for card in cards_in(cards)]
    return [
        f"{did}." if seat is None else f"{record.seats[seat]} {did}."
        for some in latest
        for seat, did in some
    ]


def why_held(
    record: Record, deal: StatedDeal, followed: FollowedMoves, seat: Seat, cards: CardSet
) -> list[str]:
    """A sentence on how it is known that a seat held these cards."""
    proofs = []
    for card in cards_in(cards):
        own = [did for holder, did in _mentions(record, deal, followed, card) if holder == seat]
        proofs.append(own[-1] if own else f"was served {card} by the deck")
    return [f"{record.seats[seat]} {listed(proofs)}."] if proofs else []


def _mentions(
    record: Record, deal: StatedDeal, followed: FollowedMoves, card: Card
) -> Iterator[tuple[Seat | None, str]]:
    """Each seat that had the card, and what the log says that seat did with it, earliest first."""
    if card is deal.turn_up:
        owner = turn_up_owner(record.rules, len(record.seats))
        nobodys = f"{card} was turned up for trump, and belongs to nobody"
        yield owner, nobodys if owner is None else f"turned up {card}"
    else:
        holders = [seat for seat, hand in enumerate(deal.hands) if hand & card._bit]
        yield from ((seat, f"was dealt {card}") for seat in holders)
    for name, cards in record.entry.typed.held.items() if record.entry.typed else ():
        if card in cards:
            yield record.seats.index(name), f"is said to have held {card}"
    for move, number in zip(followed.moves, followed.numbers, strict=False):
        discards, received = record.exchanges.get(number, UNSTATED)
        if card in (discards or ()):
            yield move.seat, f"discarded {card} at move {number}"
        if card in (received or ()):
            yield move.seat, f"received {card} at move {number}"
        if move.card == card._bit:
            yield move.seat, f"{move.action}ed {card} at move {number}"
