"""The cards of one hand, checked from the deal to the last trick."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress

from attrs import Factory, define

from bourre_rules._game.cards import Card, CardSet, Suit, cards_in, set_of
from bourre_rules._game.deal import Seat, turn_up_owner
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import OVER, Progress, clockwise_from
from bourre_rules._game.words import DEALER_ACE_REASON
from bourre_rules._logs.checking.deal import Deal, read_deal
from bourre_rules._logs.checking.duties import Hindsight
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.checking.impossible_moves import Clash, limit_finding, turn_finding
from bourre_rules._logs.checking.omitted_moves import Reading, readings
from bourre_rules._logs.checking.turns import Followed, evidence_of, follow
from bourre_rules._logs.record import Record
from bourre_rules._unseen import UNSTATED, Evidence, Search


@define
class CheckedCards:
    findings: list[Finding]
    unchecked: list[str]
    trump: Suit | None
    turn_up: Card | None
    bad_deal: bool = False
    followed: Followed | None = None
    """The moves, up to any at which checking stopped. `None` if none could be followed."""
    evidence: Evidence | None = None
    """What those moves show, less the duties that they break. Some deal fits it."""
    stop: Finding | None = None
    """The finding after which the hand could not be followed."""
    in_doubt: set[Seat] = Factory(set)
    """Those who put down a card at fault. A result may count them as bourré, or not."""
    misplayed: set[Seat] = Factory(set)
    """Those with a misplay that is rightly marked as one."""

    @property
    def progress(self) -> Progress | None:
        return self.followed.progress if self.followed else None

    @property
    def finished(self) -> bool:
        """Whether the moves were followed to the end of the hand."""
        return bool(self.followed and self.followed.progress.phase is OVER and not self.stop)


def check_cards(record: Record) -> CheckedCards:
    deal, search = read_deal(record), Search()
    if isinstance(deal, Finding):
        return CheckedCards([deal], ["moves"], record.trump, record.turn_up, bad_deal=True)
    if not record.moves:
        return CheckedCards(_folds_in_the_result(record, deal), ["moves"], deal.trump, deal.turn_up)

    # The reading that finds least fault counts: the one followed furthest, with fewest findings.
    best, blame = None, (0, 0)
    for reading in readings(record):
        followed = follow(record, deal, reading)
        if best and -_cards_followed(followed) > blame[0]:
            continue
        checked = _check_reading(record, deal, reading, followed, search)
        assert checked.followed
        its_blame = -_cards_followed(checked.followed), len(checked.findings)
        if best is None or its_blame < blame or not checked.findings:
            best, blame = checked, its_blame
        if not checked.findings:
            break
    assert best
    if search.gave_up:
        best.unchecked.append("deal-search")
    return best


def _cards_followed(followed: Followed) -> int:
    return len([move for move in followed.moves if move.card])


def _check_reading(
    record: Record, deal: Deal, reading: Reading, followed: Followed, search: Search
) -> CheckedCards:
    evidence, stop = evidence_of(record, deal, followed), None
    if not (_plainly_fits(evidence) or search.fits(evidence)):
        # Where statements clash the later one is at fault, so find the first that nothing fits.
        whole = followed

        def up_to(at: int) -> Evidence:
            return evidence_of(record, deal, whole.first(at + 1))

        last = len(whole.moves) - 1
        at = bisect_left(range(last), True, key=lambda at: not search.fits(up_to(at)))
        followed, evidence = whole.first(at), up_to(at - 1)
        clash = Clash(record, deal, followed, whole.moves[at], whole.numbers[at], search)
        stop = clash.finding(up_to(at))
    elif followed.fault:
        move, number = reading.moves[len(followed.moves)], reading.numbers[len(followed.moves)]
        if followed.fault == "play.held":
            stop = Clash(record, deal, followed, move, number, search).finding(None)
        else:
            stop = turn_finding(record, followed.fault, number, move, followed.progress)

    findings, evidence = _draw_findings(record, followed, evidence, search)
    known = evidence.shown if followed.progress.phase is OVER else _known_hands(evidence)
    of_duties, evidence = Hindsight(record, deal, followed, evidence, known, search).judge()
    findings |= of_duties | _lead_findings(record, followed)
    checked = CheckedCards([], [], deal.trump, deal.turn_up, False, followed, evidence, stop)
    # Hindsight rests on the turned-up card, so once that is in doubt it proves nothing.
    if findings and not (stop and stop.rule == "deal.trump"):
        checked.findings = [findings[at] for at in sorted(findings)]
    checked.findings += [stop] if stop else []
    if followed.progress.misplayed:
        marked = [(at, move) for at, move in enumerate(followed.moves) if move.action == "misplay"]
        checked.misplayed = {move.seat for at, move in marked if at not in findings}
    faulty = [followed.moves[at] for at in findings]
    checked.in_doubt = {move.seat for move in faulty if move.card} - checked.misplayed
    checked.unchecked = _left_unchecked(checked, evidence, known)
    return checked


def _plainly_fits(evidence: Evidence) -> bool:
    """Whether a spectator's log, the commonest kind, fits so plainly that it needs no search."""
    if evidence.exchanges or any(evidence.dealt) or not evidence.turn_up:
        return False
    hands, owner = list(evidence.shown), turn_up_owner(evidence.rules, evidence.players)
    for draw in evidence.draws:
        if (draw.count or 0) > HAND_SIZE:
            return False
        if draw.seat == owner and draw.count == 0:
            hands[draw.seat] |= evidence.turn_up
        elif draw.seat == owner and draw is not evidence.draws[-1]:
            return False  # the dealer folded first, so a reshuffle may have served the turn-up
    seen = 0
    for seat, cards in enumerate(hands):
        taken = seen if seat == owner else seen | evidence.turn_up
        if cards & taken or cards.bit_count() > HAND_SIZE:
            return False
        seen |= cards
    return True


def _known_hands(evidence: Evidence) -> list[CardSet]:
    return [cards.kept for cards in evidence.known_cards()]


def _draw_findings(
    record: Record, followed: Followed, evidence: Evidence, search: Search
) -> tuple[dict[int, Finding], Evidence]:
    """Folds and draws against the rules. A legal fold may tell something of the turn-up."""
    findings = {}
    for at, move in enumerate(followed.moves[: 2 * len(record.seats)]):
        finding, number = None, followed.numbers[at]
        if move.action == "fold":
            allowing = _turn_ups_that_allow_a_fold(record, move.seat, evidence.turn_ups)
            if allowing != evidence.turn_ups:
                if allowing and search.fits(evidence._replace(turn_ups=allowing)):
                    evidence = evidence._replace(turn_ups=allowing)
                else:
                    finding = _dealer_ace_finding(record, evidence.turn_ups & ~allowing, number)
        elif move.action == "draw":
            count = evidence.sizes(move)[0] if move.count is None else move.count
            finding = limit_finding(record, number, move.seat, count)
        if finding:
            findings[at] = finding
    return findings, evidence


def _turn_ups_that_allow_a_fold(record: Record, seat: Seat, turn_ups: CardSet) -> CardSet:
    rules, players = record.rules, len(record.seats)
    return set_of(card for card in cards_in(turn_ups) if not fold_fault(rules, seat, players, card))


def _folds_in_the_result(record: Record, deal: Deal) -> list[Finding]:
    """In a log without moves, whoever has no count of tricks folded."""
    stayed = record.claims.get("tricks")
    if stayed is None or record.dealer in stayed or (record.dealer is None and stayed):
        return []
    if not deal.turn_ups or _turn_ups_that_allow_a_fold(
        record, len(record.seats) - 1, deal.turn_ups
    ):
        return []
    return [_dealer_ace_finding(record, deal.turn_ups, None)]


def _dealer_ace_finding(record: Record, ace: CardSet, number: int | None) -> Finding:
    (card,) = cards_in(ace)
    stated = record.turn_up or record.deck
    did = f"turned up {card}" if stated else f"can only have turned up {card},"
    message = f"{record.dealer or 'The dealer'} {did} and did not stay. {DEALER_ACE_REASON}"
    where = at_move(number) if number else ("dealer",)
    return found(record, "draw.dealer-ace", where, message, player=record.dealer)


def _lead_findings(record: Record, followed: Followed) -> dict[int, Finding]:
    """A player who was wrongly given the last trick is not blamed for leading the next."""
    findings, given = {}, record.claims.get("trick_winners", ())
    for at, due in followed.wrong_leads.items():
        move, before = followed.moves[at], followed.before[at]
        tricks, player = len(before.winners), record.seats[move.seat]
        wrongly_given = 0 < tricks <= len(given) and given[tricks - 1] == player
        if not (wrongly_given and before.winners[-1] == due):
            before = before._replace(waiting=clockwise_from(due, before.stayed))
            findings[at] = turn_finding(record, "turn.order", followed.numbers[at], move, before)
    return findings


def _left_unchecked(
    checked: CheckedCards, evidence: Evidence, known: Sequence[CardSet]
) -> list[str]:
    sizes = discards = stock = False
    for draw in evidence.draws:
        counts = evidence.exchanges.get(draw.seat, UNSTATED).counts(draw)
        if draw.action == "draw" and counts[:1] != [0]:
            stated = evidence.exchanges.get(draw.seat, UNSTATED).discards is not None
            sizes |= not counts
            discards |= not (stated and evidence.dealt[draw.seat])
            stock |= evidence.deck is None
    unseen = any(0 < cards.bit_count() < HAND_SIZE for cards in known)
    ids = ("draw-counts", "discards", "stock-order", "unseen-cards", "later-moves")
    return list(compress(ids, (sizes, discards, stock, unseen, checked.stop)))
