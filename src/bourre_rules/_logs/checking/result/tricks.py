"""Checks the tricks that a result states (`settle.tricks`), and says what is known of the play.

A result may tell the tricks in two ways: `trick_winners` lists who took each, and `tricks` counts
each player's. Either may be partial, and so may the moves. Whatever they leave open, such as who
stayed, misplayed or recalled, is passed on as open in a `KnownPlay`.

A walkover is a hand in which only one player stays. Logs count it as five tricks or as none.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.duties import allows_recalls, blocks_misplays
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._game.words import counted
from bourre_rules._logs.checking.cards.check import CardAudit
from bourre_rules._logs.checking.endings import NOBODY, KnownPlay
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.record import Record

_RULE = "settle.tricks"
_RULES_ON_FOLDING = ("draw.dealer-ace", "draw.must-stay")


class TrickCounts(NamedTuple):
    findings: list[Finding]
    by_rules: KnownPlay | None
    """`None` unless the hand is known to its end."""
    as_logged: KnownPlay
    """With the result's own tricks. It is the same object as `by_rules` if they agree."""


def check_tricks(record: Record, cards: CardAudit) -> TrickCounts:
    if cards.finished:
        return _against_moves(record, cards)
    if "tricks" in record.claims and not record.moves:
        return _without_moves(record, cards)
    return _against_itself(record, cards)


def _against_moves(record: Record, cards: CardAudit) -> TrickCounts:
    """The moves reach the end of the hand, so they decide."""
    names, progress = record.seats, cards.progress
    assert progress
    tricks = list(map(progress.winners.count, range(len(names))))
    played = _finished_play(progress.stayed, tricks, cards)
    findings, logged = [], tricks
    walkover = progress.stayed[0] if len(progress.stayed) == 1 else None
    if "trick_winners" in record.claims:
        winners = progress.winners if walkover is None else [walkover] * HAND_SIZE
        if findings := _wrong_trick_winner(record, winners, len(winners)):
            logged = _by_trick_winners(record, winners)

    if wrong := _miscounted(record, tricks, walkover):
        # Counts that only repeat a wrong list of winners are the same bug, and are not told again.
        if logged is tricks or _miscounted(record, logged, walkover):
            took = tricks[names.index(wrong[0])]
            findings.append(_wrong_count(record, wrong[0], took, how_tricks_fell(record, played)))
        logged = _as_counted(record, logged)
    if logged is tricks:
        return TrickCounts(findings, played, played)
    stayed = [seat for seat, count in enumerate(logged) if count or seat in progress.stayed]
    return TrickCounts(findings, played, _finished_play(stayed, logged, cards))


def _without_moves(record: Record, cards: CardAudit) -> TrickCounts:
    """There are counts and no moves. Those with a count stayed, and the rest folded."""
    names, claimed = record.seats, record.claims["tricks"]
    stayed = [seat for seat, name in enumerate(names) if name in claimed]
    tricks = [claimed.get(name, 0) for name in names]
    played = _finished_play(stayed, tricks, cards)._replace(
        misplayed=seats_of(record, record.claims.get("misplayed", ())) - cards.blocked,
        recalled=seats_of(record, record.claims.get("recalled", ())) - cards.blocked,
    )
    if len(stayed) > 1 and sum(tricks) != HAND_SIZE:
        return TrickCounts([_wrong_total(record)], None, played)
    findings = _wrong_trick_winner(record, (), HAND_SIZE)
    if len(stayed) == 1 and claimed[name := names[stayed[0]]] not in (0, HAND_SIZE):
        findings.append(_wrong_count(record, name, 0, how_tricks_fell(record, played)))
    elif not findings:
        most = tricks if len(stayed) > 1 else [HAND_SIZE * (name in claimed) for name in names]
        findings = _more_than_counted(record, _by_trick_winners(record, ()), most)
    return TrickCounts(findings, played, played)


def _against_itself(record: Record, cards: CardAudit) -> TrickCounts:
    """The hand is not known to its end, so ask only whether the tricks can have fallen so."""
    names, claimed = record.seats, record.claims.get("tricks", {})
    _, folded = stayed_and_folded(record, cards)
    winners = cards.progress.winners if cards.progress else ()
    findings = _wrong_trick_winner(record, winners, HAND_SIZE)
    known = _by_trick_winners(record, winners)
    tricks = _as_counted(record, known)
    played = _unfinished_play(record, cards, tricks)

    stayed = {*played.stayed, *(seat for seat, count in enumerate(known) if count)}
    # Counts that are all 0 may be those of a walkover.
    all_five_given = played.card_played or len(stayed) > 1 or any(claimed.values())
    if not findings and (folded_takers := [names[seat] for seat in sorted(folded) if tricks[seat]]):
        message = f"The log gives {folded_takers[0]} a trick, but {folded_takers[0]} folded."
        findings.append(
            found(
                record,
                _RULE,
                ("result", "tricks", folded_takers[0]),
                message,
                player=folded_takers[0],
            )
        )
    elif claimed and all_five_given:
        total = sum(claimed.values())
        all_named = len(folded | played.counted) == len(names)
        by_moves = list(map(winners.count, range(len(names))))
        if total > HAND_SIZE or (all_named and total < HAND_SIZE):
            findings.append(_wrong_total(record))
        # After a wrong list of winners, the counts are a second bug only if the moves refute them.
        elif not findings or _more_than_counted(record, by_moves, _left_to_each(record, by_moves)):
            findings += _more_than_counted(record, known, _left_to_each(record, known))
    elif tricks != known:
        # A player is listed as a trick's winner but counted for none. Only a walkover can be told
        # both ways, so nobody else stayed.
        played = played._replace(stayed=tuple(stayed), perhaps_stayed=NOBODY)
    if findings:
        # The stated tricks are impossible, so they must not limit the winner or the bourrés.
        played = played._replace(tricks_so_far=(), counted=NOBODY)
    return TrickCounts(findings, None, played)


def _finished_play(stayed: Sequence[Seat], tricks: list[int], cards: CardAudit) -> KnownPlay:
    return KnownPlay(
        tuple(stayed),
        tuple(tricks),
        frozenset(cards.misplayed),
        frozenset(cards.in_doubt),
        recalled=frozenset(cards.recalled),
        perhaps_recalled=frozenset(cards.perhaps_recalled),
    )


def _unfinished_play(record: Record, cards: CardAudit, tricks: list[int]) -> KnownPlay:
    """What is known of a hand that was not followed to its end, given each seat's known tricks."""
    names, (stayed, folded) = record.seats, stayed_and_folded(record, cards)
    stayed |= {seat for seat, count in enumerate(tricks) if count}
    all_tricks_known = sum(tricks) == HAND_SIZE
    misplayed, in_doubt = _misplayers(record, cards, all_tricks_known)
    recalled, perhaps_recalled = _recallers(record, cards, all_tricks_known)
    stayed |= misplayed | recalled | cards.blocked
    dealer = len(names) - 1
    # A dealer who had to stay did, unless the log says otherwise, which is a finding of its own.
    dealer_obeyed = dealer not in folded and not any(
        it.rule in _RULES_ON_FOLDING for it in cards.findings
    )
    if (
        dealer_obeyed
        and record.dealer
        and fold_fault(record.rules, dealer, len(names), cards.turn_up, [0])
    ):
        stayed.add(dealer)
    return KnownPlay(
        stayed=tuple(sorted(stayed)),
        tricks=tuple(tricks) if all_tricks_known else None,
        misplayed=misplayed,
        in_doubt=in_doubt,
        perhaps_stayed=seats_of(record, names) - stayed - folded,
        someone_stayed=dealer_obeyed
        and bool(fold_fault(record.rules, dealer, len(names), cards.turn_up, ())),
        card_played=bool(_cards_put_down(cards)),
        tricks_so_far=tuple(seat for seat, count in enumerate(tricks) for _ in range(count)),
        counted=seats_of(record, record.claims.get("tricks", ())),
        recalled=recalled,
        perhaps_recalled=perhaps_recalled,
    )


def stayed_and_folded(record: Record, cards: CardAudit) -> tuple[set[Seat], set[Seat]]:
    """Who stayed and who folded, by the moves. A player who does both is in neither set."""
    folds = {move.seat for move in record.moves if move.action == "fold"}
    stays = {move.seat for move in record.moves if move.action != "fold"}
    in_turn = [move.seat for move in _cards_put_down(cards) if move.stands]
    if len(in_turn) > len(set(in_turn)) and not cards.stop:
        # The second trick has begun, so whoever has made no move is out.
        folds = set(range(len(record.seats))) - stays
    return stays - folds, folds - stays


def _misplayers(
    record: Record, cards: CardAudit, tricks_known: bool
) -> tuple[frozenset[Seat], frozenset[Seat]]:
    """In a hand that was not followed to its end: who misplayed, and who may have."""
    named = seats_of(record, record.claims.get("misplayed", ()))
    # Anyone may have misplayed in the part that the log leaves out, unless the rules block that.
    unnoticed = NOBODY if blocks_misplays(record.rules) else seats_of(record, record.seats)
    if not record.moves:
        return named - cards.blocked, (NOBODY if tricks_known else unnoticed) | cards.blocked
    if (cards.stop or cards.bad_deal) and tricks_known:
        marked = {move.seat for move in record.moves if move.action == "misplay"}
        accused = named | seats_of(record, record.claims.get("bourred", ()))
        return frozenset(cards.misplayed), accused.union(cards.in_doubt, marked)
    if cards.stop or cards.bad_deal:
        # A log that has broken the rules may also hold a misplay that they should have blocked.
        unnoticed = seats_of(record, record.seats)
    return frozenset(cards.misplayed), unnoticed | cards.in_doubt


def _recallers(
    record: Record, cards: CardAudit, tricks_known: bool
) -> tuple[frozenset[Seat], frozenset[Seat]]:
    """In a hand that was not followed to its end: who recalled a card, and who may have."""
    named = seats_of(record, record.claims.get("recalled", ()))
    perhaps = named.union(move.seat for move in record.moves if move.action == "recall")
    # A log that gives every trick, with all its moves or with none, must tell of its recalls.
    tells_all = tricks_known and (cards.stop or cards.bad_deal or not record.moves)
    if allows_recalls(record.rules) and not tells_all:
        perhaps = seats_of(record, record.seats)
    recalled = frozenset(cards.recalled) if record.moves else named - cards.blocked
    return recalled, perhaps - recalled


def _cards_put_down(cards: CardAudit) -> list[Move]:
    """The moves that show a card, as far as the moves were followed."""
    return [move for move in cards.followed.moves if move.card] if cards.followed else []


def seats_of(record: Record, names: Collection[str]) -> frozenset[Seat]:
    return frozenset(map(record.seats.index, names))


def _by_trick_winners(record: Record, winners: Sequence[Seat]) -> list[int]:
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


def _miscounted(record: Record, tricks: list[int], walkover: Seat | None) -> list[str]:
    """The players whose stated count differs from these tricks."""
    seat_of = record.seats.index
    return [
        name
        for name, count in record.claims.get("tricks", {}).items()
        if count != tricks[seat_of(name)] and (seat_of(name), count) != (walkover, HAND_SIZE)
    ]


def _wrong_trick_winner(record: Record, winners: Sequence[Seat], most: int) -> list[Finding]:
    listed = record.claims.get("trick_winners", ())
    for number, (name, seat) in enumerate(zip(listed, winners, strict=False), 1):
        if name != record.seats[seat]:
            message = f"The log gives trick {number} to {name}, but {record.seats[seat]} took it."
            return [found(record, _RULE, ("result", "trick_winners", number), message, player=name)]
    if len(listed) > most:
        message = f"The log gives out {counted(len(listed), 'trick')}, but there were {most}."
        return [found(record, _RULE, ("result", "trick_winners", most + 1), message)]
    return []


def _more_than_counted(record: Record, known: list[int], most: list[int]) -> list[Finding]:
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


def how_tricks_fell(record: Record, played: KnownPlay) -> str:
    """A sentence for a finding's evidence."""
    assert played.tricks is not None
    if len(played.stayed) + len(played.perhaps_stayed) < 2:
        return "No trick was played."
    counts = (f"{record.seats[seat]} {played.tricks[seat]}" for seat in sorted(played.stayed))
    return f"Tricks taken: {', '.join(counts)}."
