"""Which sizes of the draws are worth a matching, going by counts alone."""

from functools import cache

from bourre_rules._game.cards import set_of
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._unseen.evidence import UNSTATED
from bourre_rules._unseen.matching import Place
from bourre_rules._unseen.places import Layout, Places


class Sizes:
    """Rules out sizes under which the stock cannot bring players cards that others threw in."""

    def __init__(self, places: Places) -> None:
        evidence = places.evidence
        self._places, self._draws = places, evidence.draws
        self._held = [
            shown | set_of(evidence.exchanges.get(seat, UNSTATED).received or ())
            for seat, shown in enumerate(evidence.shown)
        ]
        began = places.began_with
        self._owed = [held & sum(began) & ~own for held, own in zip(self._held, began, strict=True)]
        """For each seat, the cards that it had after the draw and someone else had before."""
        self._passed = 0
        for cards in self._owed:
            self._passed |= cards
        self.choices = [self._possible_sizes(draw) for draw in evidence.draws]
        self._dead_end = cache(self._is_a_dead_end)

    def can_finish(self, layout: Layout) -> bool:
        """Whether some sizes of the remaining draws serve everyone the cards that they are owed."""
        stock, muck = layout.stock.within(self._passed), layout.muck.within(self._passed)
        return not self._passed or not self._dead_end(len(layout.sizes), stock, muck)

    def _possible_sizes(self, draw: Move) -> range:
        if draw.action == "fold":
            return range(1)
        began, held = self._places.began_with[draw.seat], self._held[draw.seat]
        stated = self._places.evidence.sizes(draw)
        fewest = max(
            self._owed[draw.seat].bit_count(),
            (began & self._passed).bit_count(),
            (began | held).bit_count() - HAND_SIZE,
        )
        most = HAND_SIZE - (began & held).bit_count()
        return range(max(fewest, stated.start), min(most + 1, stated.stop))

    def _is_a_dead_end(self, at: int, stock: Place, muck: Place) -> bool:
        if at == len(self._draws):
            return False
        draw, owed = self._draws[at], self._owed[self._draws[at].seat]
        for size in self.choices[at]:
            after = self._places.after(Layout((0,) * at, (), stock, muck), draw, size)
            served = [place for place in after.hands if place.stock is not None]
            room = sum(min(place.size, (place.allowed & owed).bit_count()) for place in served)
            if room >= owed.bit_count() and self.can_finish(after):
                return False
        return True
