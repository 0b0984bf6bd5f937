"""What a card on the table says about the rest of its player's hand.

Nothing here restates a duty. It all comes from asking `broken_duty` about hands that might be.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import combinations
from operator import and_, or_

from attrs import frozen

from bourre_rules._game.cards import ALL_CARDS, BITS, SUIT_CARDS, CardSet, cards_in
from bourre_rules._game.duties import DUTIES, broken_duty
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Move, Progress
from bourre_rules._unseen.matching import Place

_HARMLESS: CardSet = ALL_CARDS + 1
"""A card of no suit. It stands for unseen plain cards that have no bearing on a trick."""


@frozen(slots=False)
class JudgedPlay:
    """A card put down in turn: a play must be legal, and a misplay or a recall must not."""

    rules: Rules
    move: Move
    before: Progress
    known: CardSet
    """The cards that its player is known to have held after the draw."""
    duties: tuple[str, ...] = DUTIES
    """The duties that a play is held to."""

    def breach(self, hand: CardSet) -> str | None:
        """The duty that the card breaks, if its player held `hand` after the draw."""
        held = hand & (self.before.live | _HARMLESS)
        breach = broken_duty(self.rules, self.before, held, self.move.card)
        return breach[0] if breach and breach[0] in self.duties else None

    def fits(self, hand: CardSet) -> bool:
        """Whether the move is right with this hand: a play is legal, or a misplay is not."""
        return (self.breach(hand) is None) == (self.move.action == "play")

    @cached_property
    def forbidding(self) -> CardSet:
        """The cards of which any one, held beside the card put down, makes it illegal.

        Every duty but the cinch works in that way, whatever else is in the hand.
        """
        possible = self.known if self.known.bit_count() == HAND_SIZE else ALL_CARDS
        if not self._forbid(possible):
            return 0
        forbidding = 0
        for suit in SUIT_CARDS.values():
            if self._forbid(cards := suit & possible & self.before.live):
                # If a card forbids the play, so does any higher one of its suit. So bisection finds
                # the lowest that does.
                ranked = [card._bit for card in cards_in(cards)]
                forbidding |= sum(ranked[bisect_left(ranked, True, key=self._forbid) :])
        return forbidding

    def _forbid(self, cards: CardSet) -> bool:
        return self.breach(cards | self.move.card) not in (None, "play.cinch")

    def ways_to_fit(self, places: Sequence[Place]) -> Iterator[list[Place]]:
        """The branches for the search to try, once a matching has got this move wrong.

        Each is the same places, narrowed. Every deal in which the move is right is in some branch.
        """
        seat = self.move.seat
        own = {p.allowed: at for at, p in enumerate(places) if p.seat == seat and p.size}
        if self.move.action != "play":
            # A forbidding card makes it a misplay. Try reserving room for one in each own place.
            for at in own.values():
                if (place := places[at]).allowed & self.forbidding:
                    slot = place.within(self.forbidding)._replace(size=1)
                    rest = place._replace(size=place.size - 1)
                    yield [*places[:at], slot, rest, *places[at + 1 :]]
        yield from self._ways_by_the_cinch(places)

    def _ways_by_the_cinch(self, places: Sequence[Place]) -> Iterator[list[Place]]:
        """The branches in which the player has no forbidding card, so that the cinch decides.

        A cinch depends on all of the player's trumps together, and hundreds of sets of trumps may
        fit. So they are not tried one by one. A branch allows the player the trumps that are in any
        of the sets, and denies the others those that are in all. If the next matching is wrong too,
        the search comes back here, and the sets are split in two.
        """
        seat, unseen = self.move.seat, self.before.trumps & ~self.known
        possible = unseen & _in_any(place.allowed for place in places if place.seat == seat)
        certain = possible & ~_in_any(place.allowed for place in places if place.seat != seat)
        sets = [it for it in self._fitting_trumps if not (it & ~possible or certain & ~it)]
        if not sets:
            return
        halves = [sets]
        if (_in_any(sets), _in_all(sets)) == (possible, certain):
            # Taken together the sets narrow nothing, so split them on one trump: held or not.
            highest = BITS[(possible ^ certain).bit_length() - 1]
            halves = [[it for it in sets if it & highest == held] for held in (0, highest)]
        for half in halves:
            own, others = ~(unseen | self.forbidding) | _in_any(half), ~_in_all(half)
            yield [place.within(own if place.seat == seat else others) for place in places]

    @cached_property
    def _fitting_trumps(self) -> list[CardSet]:
        """Each set of unseen trumps with which the cinch, or the lack of one, fits this move."""
        unseen = self.before.trumps & self.before.live & ~self.known & ~self.forbidding
        cards, room = [card for card in BITS if card & unseen], HAND_SIZE - self.known.bit_count()
        return [
            trumps
            for count in range(room + 1)
            for trumps in map(sum, combinations(cards, count))
            if self.fits(self.known | trumps | (_HARMLESS if count < room else 0))
        ]


class PlaysOfAHand:
    """One player's plays, to be checked against many sampled hands, with the answers remembered.

    No hand that is asked about may have a card that forbids one of the legal plays.
    """

    def __init__(self, plays: Sequence[JudgedPlay]) -> None:
        self._plays = plays
        self._answers: dict[CardSet, bool] = {}
        self.telling = 0
        """The cards that matter: trumps, for a cinch, and those that would make a misplay one."""
        for play in plays:
            self.telling |= play.before.trumps | play.forbidding

    def fits(self, hand: CardSet) -> bool:
        if (telling := hand & self.telling) not in self._answers:
            self._answers[telling] = all(play.fits(hand) for play in self._plays)
        return self._answers[telling]


def _in_any(sets: Iterable[CardSet]) -> CardSet:
    return reduce(or_, sets)


def _in_all(sets: Iterable[CardSet]) -> CardSet:
    return reduce(and_, sets)
