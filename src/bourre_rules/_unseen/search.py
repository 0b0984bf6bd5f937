"""The search for a deal that fits the evidence, by backtracking around a bipartite matching.

A matching settles where the cards lie once the places are fixed. Three things are not fixed, and
the search branches on each, from the outside in:

1. Which card the dealer turned up, if only the trump suit is known.
2. The size of each draw that the log does not give. `DrawSizes` prunes these by counting.
3. Which cards make a cinch or a misplay right. That depends on several cards together, so it is
   checked after a matching, and the places are narrowed if the check fails.

Most logs need none of this, and `_plainly_fits` answers for them at once.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from bourre_rules._game.cards import BITS, CardSet, set_of
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._unseen.evidence import UNSTATED, Evidence
from bourre_rules._unseen.matching import Place, match
from bourre_rules._unseen.places import Layout, Places

MATCHINGS_A_HAND = 3_000
"""The limit on the work spent on one hand, which keeps the hardest log within a second."""


class Solution(NamedTuple):
    """The places for one choice of turn-up and sizes, with the cards that fill each."""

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
        self._failures: dict[Move, int] = defaultdict(int)
        """How often each move has led to a dead end."""
        self.gave_up = False

    def fits(self, evidence: Evidence) -> bool:
        """Whether any deal fits. If the search gives up, the log has the benefit of the doubt."""
        return self.answer(evidence) is not False

    def answer(self, evidence: Evidence) -> bool | None:
        """Whether any deal fits; `None` if the search gave up."""
        if _plainly_fits(evidence):
            return True
        # Even past the limit each question gets one matching, which exposes a simple contradiction.
        self._matchings_left = max(self._matchings_left, 1)
        try:
            return self.solve(evidence) is not None
        except GaveUp:
            self.gave_up = True
            return None

    def solve(self, evidence: Evidence) -> Solution | None:
        """Filled places that fit, or `None` if there are none. Raises `GaveUp` at the limit."""
        # Callers add plays one at a time, so first try the turn-up and sizes that fitted last time.
        solution, before_play = None, evidence._replace(plays=())
        if self._last and self._last_before_play == before_play:
            turned_up = self._last.places.evidence._replace(plays=evidence.plays)
            solution = self._with_sizes(turned_up, self._last.layout.sizes)
        if solution := solution or self._with_any_turn_up(evidence):
            self._last, self._last_before_play = solution, before_play
        return solution

    def _with_any_turn_up(self, evidence: Evidence) -> Solution | None:
        """First solve without tracing an unknown turn-up, and then try each card that it can be."""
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
        filled = None if places.contradictory else self._fill(evidence, places.all_places(layout))
        return None if filled is None else Solution(places, layout, filled)

    def _with_any_sizes(self, evidence: Evidence) -> Solution | None:
        """Choose the size of each draw in turn, depth first."""
        places = Places(evidence)
        if places.contradictory:
            return None
        sizes = DrawSizes(places)
        if not all(choices := sizes.choices):
            return None
        tried: set[Hashable] = set()

        def backtrack(layout: Layout) -> Solution | None:
            at = len(layout.sizes)
            while at < len(choices) and len(choices[at]) == 1:
                layout, at = places.after(layout, evidence.draws[at], choices[at][0]), at + 1
            if (key := _memo_key(layout)) in tried or not sizes.can_finish(layout):
                return None
            tried.add(key)
            # The draws still to come are relaxed to allow any of their sizes. If even that has no
            # matching, then no choice of sizes has one.
            filled = self._fill(evidence, places.all_places(layout, choices[at:]))
            if filled is None or at == len(choices):
                return None if filled is None else Solution(places, layout, filled)
            for size in choices[at]:
                if solution := backtrack(places.after(layout, evidence.draws[at], size)):
                    return solution
            return None

        return backtrack(places.at_the_deal())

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
        # Branch on the move that has failed most often, so that a dead end shows early.
        play = max(wrong, key=lambda play: self._failures[play.move])
        for way in play.ways_to_fit(places):
            if found := self._fill(evidence, way):
                return found
        self._failures[play.move] += 1
        return None


def _plainly_fits(evidence: Evidence) -> bool:
    """Whether a spectator's log, the commonest kind, is sure to fit. `False` proves nothing.

    Such a log names no card that was dealt, discarded or received, and this takes it only if it
    leaves no play in doubt. Every card but the turn-up can then have come from anywhere: deal each
    player the cards that they kept, stack the stock with those that they drew, and let the cards
    that nobody showed be the discards. So it is enough that no card was shown twice, and that some
    card can have been the turn-up.
    """
    if evidence.plays or evidence.exchanges or any(evidence.dealt):
        return False
    shown = 0
    for cards in evidence.shown:
        if cards & shown or cards.bit_count() > HAND_SIZE:
            return False
        shown |= cards
    dealer, dealers_draw = turn_up_owner(evidence.rules, evidence.players), None
    for draw in evidence.draws:
        if (draw.count or 0) > HAND_SIZE:
            return False
        if draw.seat == dealer:
            dealers_draw = draw

    # The turn-up is either a card that nobody showed, or one that the dealer kept and showed.
    unshown = evidence.turn_ups & ~shown
    if dealer is None:
        return bool(unshown)
    kept = evidence.turn_ups & evidence.shown[dealer]
    if dealers_draw is None:
        return bool(unshown or kept)
    if dealers_draw.action == "fold":
        # If others drew after the fold, a reshuffle may have had to serve the turn-up to them.
        return bool(unshown) and dealers_draw is evidence.draws[-1]
    sizes = evidence.sizes(dealers_draw)
    can_keep_a_card = sizes[0] < HAND_SIZE
    can_hide_a_card = sizes[-1] > 0 or evidence.shown[dealer].bit_count() < HAND_SIZE
    return bool((kept and can_keep_a_card) or (unshown and can_hide_a_card))


class DrawSizes:
    """Prunes the sizes of the draws by counting, which is far cheaper than a matching.

    A card that one player began with and another ended with was *passed*: it was thrown in,
    reshuffled and served again. It is *owed* to the second player. That can happen only if the
    stock ran out at the right moment, which rules out most sizes.
    """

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
        """The cards that are owed to anyone."""
        for cards in self._owed:
            self._passed |= cards
        self.choices = [self._possible_sizes(draw) for draw in evidence.draws]
        """For each fold or draw, the sizes that are worth trying."""
        self._finishes: dict[tuple[int, Place, Place], bool] = {}

    def can_finish(self, layout: Layout) -> bool:
        """Whether some sizes of the remaining draws serve everyone the cards that they are owed."""
        if not self._passed or len(layout.sizes) == len(self._draws):
            return True
        # Only the passed cards matter here, so many layouts share one answer.
        stock, muck = layout.stock.within(self._passed), layout.muck.within(self._passed)
        if (state := (len(layout.sizes), stock, muck)) not in self._finishes:
            self._finishes[state] = self._some_size_finishes(*state)
        return self._finishes[state]

    def _possible_sizes(self, draw: Move) -> range:
        if draw.action == "fold":
            return range(1)
        began, held = self._places.began_with[draw.seat], self._held[draw.seat]
        stated = self._places.evidence.sizes(draw)
        # A player drew enough to take in what they are owed, to pass on what others are owed, and
        # to have had all their known cards. They cannot have thrown in a card that they kept.
        fewest = max(
            self._owed[draw.seat].bit_count(),
            (began & self._passed).bit_count(),
            (began | held).bit_count() - HAND_SIZE,
        )
        most = HAND_SIZE - (began & held).bit_count()
        return range(max(fewest, stated.start), min(most + 1, stated.stop))

    def _some_size_finishes(self, at: int, stock: Place, muck: Place) -> bool:
        draw, owed = self._draws[at], self._owed[self._draws[at].seat]
        for size in self.choices[at]:
            after = self._places.after(Layout((0,) * at, (), stock, muck), draw, size)
            served = [place for place in after.hands if place.stock is not None]
            room = sum(min(place.size, (place.allowed & owed).bit_count()) for place in served)
            if room >= owed.bit_count() and self.can_finish(after):
                return True
        return False


def _memo_key(layout: Layout) -> Hashable:
    """What the rest of the search depends on. Layouts with the same key are tried only once."""
    hands: Counter[Hashable] = Counter()
    for place in layout.hands:
        hands[place.seat, place.allowed] += place.size
    stock, muck = layout.stock, layout.muck
    leftovers = stock.size, stock.allowed, muck.size, muck.allowed
    return len(layout.sizes), frozenset((+hands).items()), leftovers
