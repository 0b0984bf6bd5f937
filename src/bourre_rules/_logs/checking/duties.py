"""The duties of play, checked in hindsight against what each player is known to have held."""

from collections.abc import Iterator
from itertools import combinations

from bourre_rules._game.cards import ALL_CARDS, SUIT_CARDS, card_of, cards_in
from bourre_rules._game.duties import broken_duty, playable
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Progress
from bourre_rules._game.words import MISPLAY_REASON, duty_reason, listed_cards
from bourre_rules._logs.checking.course import Course
from bourre_rules._logs.checking.deal import Deal
from bourre_rules._logs.checking.evidence import why_held
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Move, Record


def duty_findings(record: Record, deal: Deal, course: Course, final: list[int]) -> list[Finding]:
    rules, findings = record.rules, []
    for move, progress in course.plays:
        _, seat, action, card, _ = move
        if action == "play":
            held = final[seat] & progress.live
            if held == card or card & playable(rules, progress, held):
                continue
        elif seat != progress.turn:
            continue
        if finding := _judge(record, deal, course, final, move, progress):
            findings.append(finding)
    return findings


def _judge(
    record: Record,
    deal: Deal,
    course: Course,
    final: list[int],
    move: Move,
    progress: Progress,
) -> Finding | None:
    number, seat, action, card, _ = move
    rules, player, held = record.rules, record.seats[seat], final[seat] & progress.live
    legal = playable(rules, progress, held)
    duty, meeting = broken_duty(rules, progress, held, card) or (None, 0)
    unknown, spare = HAND_SIZE - final[seat].bit_count(), ALL_CARDS & ~sum(final) & ~deal.aside
    possible = (held | more for more in _unseen(unknown, spare, progress.trumps))
    legal_with = (card & playable(rules, progress, hand) for hand in possible)

    if action == "misplay":
        if not all(legal_with):
            return None
        message = f"{player}'s {card_of(card)} is marked as a misplay. {MISPLAY_REASON}"
        return found(record, "play.misplay", at_move(number), message, player=player, legal=legal)
    assert duty
    # More cards cannot lift the other duties, but they can change which trumps are top.
    if duty == "play.cinch" and any(legal_with):
        return None
    proof = held & progress.trumps & ~card if duty == "play.cinch" else meeting
    did = f"{player} {'played' if progress.trick else 'led'} {card_of(card)}"
    message = f"{did} while holding {listed_cards(proof)}. {duty_reason(duty, rules, progress)}"
    evidence = why_held(record, deal, course, seat, proof)
    if unknown and duty in ("play.trump", "play.overtrump"):
        evidence.append(f"If an unseen card of {player}'s was of the suit led, this was a renege.")
    return found(record, duty, at_move(number), message, *evidence, player=player, legal=legal)


def _unseen(count: int, spare: int, trumps: int) -> Iterator[int]:
    """Enough guesses at `count` unseen cards to meet every way in which they can matter.

    Any set of trumps can. Of a plain suit, only having one matters, and how high it is.
    """
    loose = [card._bit for card in cards_in(spare & trumps)]
    suits = [spare & suit for suit in SUIT_CARDS.values() if suit != trumps and spare & suit]
    plain = [card for suit in suits for card in (suit & -suit, card_of(suit)._bit)]
    for size in range(count + 1):
        for some in map(sum, combinations(loose, size)):
            yield some
            if size < count:
                yield from (some | card for card in plain)
