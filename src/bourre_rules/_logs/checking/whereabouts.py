"""What a log proves about who held which card, and whether any deal fits it at all.

A card starts in one hand or in the stock, and ends in at most one hand. It can pass between hands
only once: thrown in by one player, reshuffled, and served to a later one.
"""

from typing import NamedTuple

from bourre_rules._game.cards import DECK
from bourre_rules._game.deal import stock_start
from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.draw import discard_limit
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._logs.checking.course import Course
from bourre_rules._logs.checking.deal import Deal


class _Turn(NamedTuple):
    """What one fold or draw must have been like."""

    sizes: range | None
    """How many cards it can have drawn; `None` for a fold."""
    served: int
    """Cards that it must have been served."""
    spare: int
    """Known cards that it may have thrown in."""
    lost: int
    """How many known cards it must have thrown in."""
    unknown: int
    """How many of its first five cards are not known."""


# The draws of which nothing but the size is known, as in most logs.
_UNSEEN = [_Turn(range(size, size + 1), 0, 0, 0, HAND_SIZE) for size in range(HAND_SIZE + 1)]


def final_hands(rules: Rules, deal: Deal, course: Course) -> list[int] | None:
    """For each seat, the cards it is known to hold after the draw; `None` if no deal fits."""
    first, final = list(deal.hands), list(course.shown)
    served = [0] * len(first)
    top = None if deal.stock is None else 0
    for (_, seat, _, _, _), exchange in course.exchanges:
        if exchange is None:
            continue
        size, discards, received = exchange
        if top is None and discards is None and received is None:
            continue
        if top is not None and size is not None and deal.stock is not None:
            served[seat] = set_of_pile(deal.stock[top : top + size])
            top += size
        else:
            top = None
        if received is not None:
            if served[seat] & ~received:
                return None
            served[seat] = received
            first[seat] |= final[seat] & ~received
        if discards is not None:
            if discards & final[seat]:
                return None
            first[seat] |= discards
            final[seat] |= first[seat] & ~discards
        if served[seat]:
            if served[seat] & first[seat]:
                return None
            final[seat] |= served[seat]

    all_first, all_final = _apart(first, deal.aside), _apart(final, deal.aside)
    if all_first is None or all_final is None:
        return None
    limit, any_served = discard_limit(rules, len(first)), False
    turns: list[_Turn] = []
    for (_, seat, _, _, _), exchange in course.exchanges:
        began, ended = first[seat], final[seat]
        if (
            not (began or served[seat] or ended & all_first)
            and exchange
            and exchange.size is not None
        ):
            turns.append(_UNSEEN[exchange.size])
            continue
        unknown = HAND_SIZE - began.bit_count()
        if exchange is None:
            turns.append(_Turn(None, 0, began, 0, unknown))
            continue
        size, discards, _ = exchange
        fewest, most = (0, limit) if size is None else (size, size)
        came = served[seat] | ended & ~began & (all_first if unknown else ended)
        lost = (began & ~ended & all_final | (discards or 0)).bit_count()
        if began or came:
            fewest = max(fewest, came.bit_count(), lost, (began | ended).bit_count() - HAND_SIZE)
            most = min(most, HAND_SIZE - (began & ended).bit_count())
            if fewest > most:
                return None
            any_served = any_served or came != 0
        turns.append(_Turn(range(fewest, most + 1), came, began & ~ended, lost, unknown))
    if any_served and not _Stock(rules, deal, turns, all_first).serves():
        return None
    return final


def _apart(hands: list[int], aside: int) -> int | None:
    """All the cards, provided that no hand has more than five and no card is in two places."""
    cards = aside
    for hand in hands:
        if hand & cards or hand.bit_count() > HAND_SIZE:
            return None
        cards |= hand
    return cards


class _Pile(NamedTuple):
    size: int
    known: int
    """The known cards that may be in it."""
    blanks: int
    """How many of its cards may be ones that the log has placed nowhere else."""


_NO_PILE = _Pile(0, 0, 0)


class _Stock:
    """A search for sizes of the draws under which the stock serves everyone their known cards."""

    def __init__(self, rules: Rules, deal: Deal, turns: list[_Turn], placed: int) -> None:
        self._turns, self._order = turns, deal.stock
        self._placed = placed | set_of_pile(deal.stock or b"")
        self._size = len(DECK) - stock_start(rules, len(deal.hands))
        self._dead_ends: set[tuple[int, _Pile, _Pile, bool]] = set()

    def serves(self) -> bool:
        in_order = self._order is not None
        return self._from(
            0, _Pile(self._size, 0, 0 if in_order else self._size), _NO_PILE, in_order
        )

    def _from(self, at: int, stock: _Pile, muck: _Pile, in_order: bool) -> bool:
        if at == len(self._turns):
            return True
        if (state := (at, stock, muck, in_order)) in self._dead_ends:
            return False
        turn = self._turns[at]
        if turn.sizes is None:
            muck = _Pile(muck.size + HAND_SIZE, muck.known | turn.spare, muck.blanks + turn.unknown)
            return self._from(at + 1, stock, muck, in_order)
        for size in turn.sizes:
            if in_order and self._order is not None:
                top = self._size - stock.size
                stock = stock._replace(known=set_of_pile(self._order[top : top + size]))
            if (left := self._serve(turn.served, size, stock, muck)) is not None:
                reshuffled = size > stock.size
                rest = _NO_PILE if reshuffled else muck
                blanks = rest.blanks + min(size - turn.lost, turn.unknown)
                thrown = _Pile(rest.size + size, rest.known | turn.spare, blanks)
                if self._from(at + 1, left, thrown, in_order and not reshuffled):
                    return True
        self._dead_ends.add(state)
        return False

    def _serve(self, cards: int, size: int, stock: _Pile, muck: _Pile) -> _Pile | None:
        """The stock after a draw of `size` that has `cards` among it, if there can be one."""
        if cards & self._placed & ~stock.known & ~muck.known:
            return None
        from_stock = min(size, stock.size)
        room = from_stock - (cards & stock.known).bit_count()
        room_after = size - from_stock - (cards & muck.known).bit_count()
        fresh = (cards & ~self._placed).bit_count()
        early = min(fresh, room, stock.blanks)
        if room < 0 or fresh - early > min(room_after, muck.blanks):
            return None
        if size == from_stock:
            return _Pile(stock.size - size, stock.known, stock.blanks - early)
        return _Pile(muck.size - size + from_stock, muck.known, muck.blanks - fresh + early)
