"""The search over what matching alone leaves open: the turn-up, sizes of draws, and cinches."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from bourre_rules._game.cards import BITS, CardSet
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._unseen.evidence import Evidence
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Layout, Places
from bourre_rules._unseen.sizes import Sizes

MATCHINGS_A_HAND = 3_000
"""The limit on the work spent on one hand, which keeps the hardest log within a second."""


class Solution(NamedTuple):
    places: Places
    layout: Layout
    filled: list[tuple[Place, CardSet]]


class GaveUp(Exception):
    """The search reached its limit."""


class DealSearch:
    """All the questions about one hand, which share one limit on the work."""

    def __init__(self, matchings: float = MATCHINGS_A_HAND) -> None:
        self._matchings_left = matchings
        self._last: Solution | None = None
        self._last_before_play: Evidence | None = None
        self._dead_ends: dict[Move, int] = defaultdict(int)
        self.gave_up = False

    def fits(self, evidence: Evidence) -> bool:
        """Whether any deal fits. If the search gives up, the log has the benefit of the doubt."""
        return self.answer(evidence) is not False

    def answer(self, evidence: Evidence) -> bool | None:
        """Whether any deal fits; `None` if the search gave up."""
        if _plainly_fits(evidence):
            return True
        self._matchings_left = max(self._matchings_left, 1)  # one is enough for a plain clash
        try:
            return self.solve(evidence) is not None
        except GaveUp:
            self.gave_up = True
            return None

    def solve(self, evidence: Evidence) -> Solution | None:
        # Plays are judged one by one, and the turn-up and sizes that last fitted mostly fit again.
        solution, before_play = None, evidence._replace(plays=())
        if self._last and self._last_before_play == before_play:
            turned_up = self._last.places.evidence._replace(plays=evidence.plays)
            solution = self._with_sizes(turned_up, self._last.layout.sizes)
        if solution := solution or self._with_any_turn_up(evidence):
            self._last, self._last_before_play = solution, before_play
        return solution

    def _with_any_turn_up(self, evidence: Evidence) -> Solution | None:
        owner = turn_up_owner(evidence.rules, evidence.players)
        solution = self._with_any_sizes(evidence)
        if solution is None or owner is None or evidence.turn_ups in (0, evidence.turn_up):
            return solution
        # The dealer had one of several trumps. One that the dealer has shown is the best guess.
        cards, sizes = [card for card in BITS if card & evidence.turn_ups], solution.layout.sizes
        for card in sorted(cards, key=lambda card: not card & evidence.shown[owner]):
            turned_up = evidence._replace(turn_ups=card)
            if solution := self._with_sizes(turned_up, sizes) or self._with_any_sizes(turned_up):
                return solution
        return None

    def _with_sizes(self, evidence: Evidence, sizes: Sequence[int]) -> Solution | None:
        places = Places(evidence)
        layout = places.after_the_draws(sizes)
        filled = None if places.clash else self._fill(evidence, places.all_places(layout))
        return None if filled is None else Solution(places, layout, filled)

    def _with_any_sizes(self, evidence: Evidence) -> Solution | None:
        places = Places(evidence)
        if places.clash:
            return None
        sizes = Sizes(places)
        if not all(choices := sizes.choices):
            return None
        tried: set[Hashable] = set()

        def from_layout(layout: Layout) -> Solution | None:
            at = len(layout.sizes)
            while at < len(choices) and len(choices[at]) == 1:
                layout, at = places.after(layout, evidence.draws[at], choices[at][0]), at + 1
            if (outline := _outline(layout)) in tried or not sizes.can_finish(layout):
                return None
            tried.add(outline)
            filled = self._fill(evidence, places.all_places(layout, choices[at:]))
            if filled is None or at == len(choices):
                return None if filled is None else Solution(places, layout, filled)
            for size in choices[at]:
                if solution := from_layout(places.after(layout, evidence.draws[at], size)):
                    return solution
            return None

        return from_layout(places.at_the_deal())

    def _fill(
        self, evidence: Evidence, places: Sequence[Place]
    ) -> list[tuple[Place, CardSet]] | None:
        """Match cards to places. Where that gets a cinch or a misplay wrong, narrow and retry."""
        if self._matchings_left < 1:
            raise GaveUp
        self._matchings_left -= 1
        if (held := match(places)) is None:
            return None
        filled, hands = list(zip(places, held, strict=True)), [0] * evidence.players
        for place, cards in filled:
            if place.seat is not None:
                hands[place.seat] |= cards
        wrong = [play for play in evidence.plays if not play.fits(hands[play.move.seat])]
        if not wrong:
            return filled
        # The move that has most often failed goes first, so that a dead end shows soon.
        play = max(wrong, key=lambda play: self._dead_ends[play.move])
        for way in play.ways_to_fit(places):
            if found := self._fill(evidence, way):
                return found
        self._dead_ends[play.move] += 1
        return None


def _plainly_fits(evidence: Evidence) -> bool:
    """Whether a spectator's log, the commonest kind, fits so plainly that it needs no search."""
    if evidence.plays or evidence.exchanges or any(evidence.dealt) or not evidence.turn_up:
        return False
    turn_up, hands = evidence.turn_up, list(evidence.shown)
    owner = turn_up_owner(evidence.rules, evidence.players)
    for draw in evidence.draws:
        if (draw.count or 0) > HAND_SIZE:
            return False
        if draw.seat != owner:
            continue
        if draw.action == "fold":
            if draw is not evidence.draws[-1]:
                return False  # a later reshuffle may have served the turn-up to someone
        elif (sizes := evidence.sizes(draw)) == range(1):
            hands[draw.seat] |= turn_up  # a dealer who stands pat keeps it
        elif sizes[0] == HAND_SIZE and hands[draw.seat] & turn_up:
            return False  # and one who draws five does not
    seen = 0
    for seat, cards in enumerate(hands):
        taken = seen if seat == owner else seen | turn_up
        if cards & taken or cards.bit_count() > HAND_SIZE:
            return False
        seen |= cards
    return True


def _outline(layout: Layout) -> Hashable:
    """What matters about a layout. Many choices of sizes give the same, and are tried once."""
    hands: Counter[Hashable] = Counter()
    for place in layout.hands:
        hands[place.seat, place.allowed] += place.size
    stock, muck = layout.stock, layout.muck
    leftovers = stock.size, stock.allowed, muck.size, muck.allowed
    return len(layout.sizes), frozenset((+hands).items()), leftovers
