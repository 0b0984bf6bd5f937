"""The findings on a hand's moves."""

from bisect import bisect_left

from attrs import define

from bourre_rules._game.cards import SUIT_CARDS, suit_name
from bourre_rules._game.draw import discard_limit, fold_fault
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import DEALER_ACE_REASON, counted, limit_reason
from bourre_rules._logs.checking.course import Course, follow
from bourre_rules._logs.checking.deal import Deal
from bourre_rules._logs.checking.duties import duty_findings
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.checking.implied import readings
from bourre_rules._logs.checking.stops import stop_finding
from bourre_rules._logs.checking.whereabouts import final_hands
from bourre_rules._logs.record import Drawn, Move, Record


@define
class Followed:
    course: Course
    """Up to the move at which checking stopped, if it did."""
    final: list[int]
    findings: list[Finding]
    stopped: bool
    stopped_at: int | None = None


def check_moves(record: Record, deal: Deal) -> Followed:
    """The moves judged under the reading that finds least fault."""
    best = None
    for moves in readings(record):
        followed = _Reading(record, deal).check(moves)
        if not followed.findings:
            return followed
        if best is None or _blame(followed) < _blame(best):
            best = followed
    assert best
    return best


def _blame(followed: Followed) -> tuple[int, int]:
    return -len(followed.course.plays), len(followed.findings)


def dealer_ace_finding(record: Record, deal: Deal, number: int | None) -> Finding:
    message = f"{record.dealer} turned up {deal.turn_up} and did not stay. {DEALER_ACE_REASON}"
    where = at_move(number) if number else ("dealer",)
    return found(record, "draw.dealer-ace", where, message, player=record.dealer)


class _Reading:
    def __init__(self, record: Record, deal: Deal) -> None:
        assert deal.trump
        self.record, self.deal, self.trumps = record, deal, SUIT_CARDS[deal.trump]
        self.limit = discard_limit(record.rules, len(record.seats))

    def check(self, moves: list[Move]) -> Followed:
        course = self._follow(moves)
        final = self._hands(course)
        if final is not None and course.fault is None:
            return Followed(course, final, self._findings(course, final), False)
        stop, rule = course.followed, course.fault
        if final is None:
            # Where statements clash the later is at fault: find the first that nothing fits.
            stop = bisect_left(range(stop), True, key=lambda n: not self._fits(moves[: n + 1]))
            rule = None
        course = self._follow(moves[:stop])
        final = self._hands(course)
        assert final is not None
        finding = self._stop(moves[:stop], moves[stop], rule, course, final)
        earlier = [] if finding.rule == "deal.trump" else self._findings(course, final)
        return Followed(course, final, [*earlier, finding], True, finding.move)

    def _follow(self, moves: list[Move]) -> Course:
        return follow(self.record.rules, len(self.record.seats), self.trumps, moves)

    def _hands(self, course: Course) -> list[int] | None:
        final = final_hands(self.record.rules, self.deal, course)
        if final is not None and self.deal.turn_up is None and self._no_trump_dealt(course):
            return None
        return final

    def _fits(self, moves: list[Move]) -> bool:
        course = self._follow(moves)
        return course.fault is None and self._hands(course) is not None

    def _no_trump_dealt(self, course: Course) -> bool:
        """Whether all five of the dealer's first cards have shown, and none is a trump."""
        if self.record.rules.trump_from != "dealer" or not course.exchanges:
            return False
        (_, seat, *_), exchange = course.exchanges[-1]
        if seat != len(self.record.seats) - 1 or exchange is None or exchange.discards is None:
            return False
        kept = 0 if exchange.received is None else course.shown[seat] & ~exchange.received
        first = exchange.discards | kept
        return first.bit_count() == HAND_SIZE and not first & self.trumps

    def _findings(self, course: Course, final: list[int]) -> list[Finding]:
        record, findings = self.record, []
        for move, exchange in course.exchanges:
            if exchange is None:
                if fold_fault(record.rules, move[1], len(record.seats), self.deal.turn_up):
                    findings.append(dealer_ace_finding(record, self.deal, move[0]))
            elif exchange.size and exchange.size > self.limit:
                findings.append(self._over_limit(move, exchange.size))
        return findings + duty_findings(record, self.deal, course, final)

    def _over_limit(self, move: Move, size: int) -> Finding:
        player = self.record.seats[move[1]]
        message = f"{player} discarded {counted(size, 'card')}. {limit_reason(self.limit)}"
        return found(self.record, "draw.limit", at_move(move[0]), message, player=player)

    def _stop(
        self, before: list[Move], move: Move, rule: str | None, course: Course, final: list[int]
    ) -> Finding:
        """The finding for a move after which nothing can be trusted."""
        number, seat, action, _, drawn = move
        if rule is None and self._only_turn_up_clashes([*before, move]):
            return self._turn_up_missing()
        if action != "draw" or rule in ("turn.phase", "turn.order"):
            rule = rule or "play.held"
        else:
            sizes = [drawn.stated or 0, len(drawn.discards or ())]
            thrown = (number, seat, action, 0, Drawn(None, drawn.discards))
            if max(sizes) > HAND_SIZE or (drawn.discards and not self._fits([*before, thrown])):
                rule = "draw.held"
            elif (size := sizes[1] or sizes[0]) > self.limit:
                return self._over_limit(move, size)
            else:
                rule = "draw.cards"
        return stop_finding(self.record, self.deal, course, final, move, rule)

    def _only_turn_up_clashes(self, moves: list[Move]) -> bool:
        """Whether the dealer's last move fits but for leaving no room for the turned-up card."""
        _, seat, _, card, drawn = moves[-1]
        hands, turn_up = self.deal.hands, self.deal.turn_up
        if seat != len(hands) - 1 or self.deal.aside or hands[-1].bit_count() == HAND_SIZE:
            return False
        if turn_up and turn_up._bit in (card, *(drawn.discards or ()), *(drawn.received or ())):
            return False
        unturned = self.deal._replace(hands=[*hands[:-1], 0])
        return final_hands(self.record.rules, unturned, self._follow(moves)) is not None

    def _turn_up_missing(self) -> Finding:
        dealer, turn_up = self.record.dealer, self.deal.turn_up
        what = f"{turn_up} was turned up" if turn_up else f"Trumps are {suit_name(self.trumps)}"
        message = (
            f"{what}, but the cards that the dealer, {dealer}, kept and threw in leave no room"
            f" for {'it' if turn_up else 'a turned-up trump'}."
        )
        where = ("turn_up" if turn_up else "trump",)
        return found(self.record, "deal.trump", where, message, player=dealer)
