"""Who took the tricks: by the moves, and by what the result says."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from bourre_rules._game.deal import Seat
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.result.ending import NOBODY, Played
from bourre_rules._logs.checking.result.unfinished import (
    as_far_as_known,
    seats_of,
    stayed_and_folded,
)
from bourre_rules._logs.record import Record

_RULE = "settle.tricks"


class CheckedTricks(NamedTuple):
    findings: list[Finding]
    by_rules: Played | None
    """`None` unless the hand is known to its end."""
    as_logged: Played


def check_tricks(record: Record, cards: CheckedCards) -> CheckedTricks:
    if cards.finished:
        return _against_moves(record, cards)
    if "tricks" in record.claims and not record.moves:
        return _without_moves(record, cards)
    return _against_itself(record, cards)


def _against_moves(record: Record, cards: CheckedCards) -> CheckedTricks:
    names, progress = record.seats, cards.progress
    assert progress
    tricks = list(map(progress.winners.count, range(len(names))))
    played = _played(progress.stayed, tricks, cards.misplayed, cards.in_doubt)
    findings, own = [], tricks
    # Some count a walkover as all five tricks.
    walkover = progress.stayed[0] if len(progress.stayed) == 1 else None
    if "trick_winners" in record.claims:
        winners = progress.winners if walkover is None else [walkover] * HAND_SIZE
        if findings := _wrong_winner(record, winners, len(winners)):
            own = _counts(record, winners)

    if wrong := _miscounted(record, tricks, walkover):
        if own is tricks or _miscounted(record, own, walkover):
            took = tricks[names.index(wrong[0])]
            findings.append(_wrong_count(record, wrong[0], took, fell(record, played)))
        own = _as_counted(record, own)
    if own is tricks:
        return CheckedTricks(findings, played, played)
    stayed = [seat for seat, count in enumerate(own) if count or seat in progress.stayed]
    return CheckedTricks(findings, played, _played(stayed, own, cards.misplayed, cards.in_doubt))


def _played(
    stayed: Sequence[Seat], tricks: list[int], misplayed: Set[Seat], in_doubt: Set[Seat]
) -> Played:
    return Played(tuple(stayed), tuple(tricks), frozenset(misplayed), frozenset(in_doubt))


def _miscounted(record: Record, tricks: list[int], walkover: Seat | None) -> list[str]:
    seat_of = record.seats.index
    return [
        name
        for name, count in record.claims.get("tricks", {}).items()
        if count != tricks[seat_of(name)] and (seat_of(name), count) != (walkover, HAND_SIZE)
    ]


def _without_moves(record: Record, cards: CheckedCards) -> CheckedTricks:
    names, claimed = record.seats, record.claims["tricks"]
    stayed = [seat for seat, name in enumerate(names) if name in claimed]
    misplayed = seats_of(record, record.claims.get("misplayed", ())) - cards.blocked
    tricks = [claimed.get(name, 0) for name in names]
    played = _played(stayed, tricks, misplayed, cards.blocked)
    if len(stayed) > 1 and sum(tricks) != HAND_SIZE:
        return CheckedTricks([_wrong_total(record)], None, played)
    findings = _wrong_winner(record, (), HAND_SIZE)
    if len(stayed) == 1 and claimed[name := names[stayed[0]]] not in (0, HAND_SIZE):
        findings.append(_wrong_count(record, name, 0, fell(record, played)))
    elif not findings:
        most = tricks if len(stayed) > 1 else [HAND_SIZE * (name in claimed) for name in names]
        findings = _short_of(record, _counts(record, ()), most)
    return CheckedTricks(findings, played, played)


def _against_itself(record: Record, cards: CheckedCards) -> CheckedTricks:
    names, claimed = record.seats, record.claims.get("tricks", {})
    _, folded = stayed_and_folded(record, cards)
    winners = cards.progress.winners if cards.progress else ()
    findings = _wrong_winner(record, winners, HAND_SIZE)
    known = _counts(record, winners)
    tricks = _as_counted(record, known)
    played = as_far_as_known(record, cards, tricks)

    stayed = {*played.stayed, *(seat for seat, count in enumerate(known) if count)}
    # Counts that are all 0 may be those of a walkover.
    all_five_given = played.card_played or len(stayed) > 1 or any(claimed.values())
    if not findings and (out := [names[seat] for seat in sorted(folded) if tricks[seat]]):
        message = f"The log gives {out[0]} a trick, but {out[0]} folded."
        findings.append(found(record, _RULE, ("result", "tricks", out[0]), message, player=out[0]))
    elif claimed and all_five_given:
        total = sum(claimed.values())
        all_named = len(folded | played.counted) == len(names)
        by_moves = list(map(winners.count, range(len(names))))
        if total > HAND_SIZE or (all_named and total < HAND_SIZE):
            findings.append(_wrong_total(record))
        elif not findings or _short_of(record, by_moves, _left_to_each(record, by_moves)):
            findings += _short_of(record, known, _left_to_each(record, known))
    elif tricks != known:
        # A player is listed for a trick but counted for none, as only a lone player can be.
        played = played._replace(stayed=tuple(stayed), perhaps_stayed=NOBODY)
    if findings:
        # Tricks that cannot be say nothing of how the rest fell.
        played = played._replace(tricks_so_far=(), counted=NOBODY)
    return CheckedTricks(findings, None, played)


def fell(record: Record, played: Played) -> str:
    assert played.tricks is not None
    if len(played.stayed) + len(played.perhaps_stayed) < 2:
        return "No trick was played."
    counts = (f"{record.seats[seat]} {played.tricks[seat]}" for seat in sorted(played.stayed))
    return f"Tricks taken: {', '.join(counts)}."


def _counts(record: Record, winners: Sequence[Seat]) -> list[int]:
    """The tricks by the result's list of winners, and by the moves where that list ends."""
    listed = [record.seats.index(name) for name in record.claims.get("trick_winners", ())]
    given = [*listed, *winners[len(listed) :]][:HAND_SIZE]
    return list(map(given.count, range(len(record.seats))))


def _as_counted(record: Record, known: list[int]) -> list[int]:
    """The result's count for each player who has one, and the known tricks for the others."""
    claimed = record.claims.get("tricks", {})
    return [claimed.get(name, known[seat]) for seat, name in enumerate(record.seats)]


def _left_to_each(record: Record, known: list[int]) -> list[int]:
    """The most tricks that a player can have, after the counts and the others' known tricks."""
    tricks = _as_counted(record, known)
    return _as_counted(record, [max(HAND_SIZE - sum(tricks) + own, 0) for own in tricks])


def _wrong_winner(record: Record, winners: Sequence[Seat], most: int) -> list[Finding]:
    listed = record.claims.get("trick_winners", ())
    for number, (name, seat) in enumerate(zip(listed, winners, strict=False), 1):
        if name != record.seats[seat]:
            message = f"The log gives trick {number} to {name}, but {record.seats[seat]} took it."
            return [found(record, _RULE, ("result", "trick_winners", number), message, player=name)]
    if len(listed) > most:
        message = f"The log gives out {counted(len(listed), 'trick')}, but there were {most}."
        return [found(record, _RULE, ("result", "trick_winners", most + 1), message)]
    return []


def _short_of(record: Record, known: list[int], most: list[int]) -> list[Finding]:
    """A player who is known to have taken more tricks than the counts leave them."""
    for seat, name in enumerate(record.seats):
        took, limit = known[seat], most[seat]
        if took > limit:
            message = (
                f"The counts of tricks leave {name} {limit}, but trick by trick {name} has {took}."
            )
            return [found(record, _RULE, ("result", "tricks", name), message, player=name)]
    return []


def _wrong_count(record: Record, player: str, took: int, evidence: str) -> Finding:
    said = counted(record.claims["tricks"][player], "trick")
    message = f"The log gives {player} {said}, but {player} took {took}."
    return found(record, _RULE, ("result", "tricks", player), message, evidence, player=player)


def _wrong_total(record: Record) -> Finding:
    message = f"The tricks add up to {sum(record.claims['tricks'].values())}, but a hand has five."
    return found(record, _RULE, ("result", "tricks"), message)
