"""Who may have stayed and who may have misplayed, in a hand that was not followed to its end."""

from collections.abc import Collection

from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.duties import blocks_misplays
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.checking.result.ending import NOBODY, Played
from bourre_rules._logs.record import Record

_OF_FOLDS = ("draw.dealer-ace", "draw.must-stay")


def stayed_and_folded(record: Record, cards: CheckedCards) -> tuple[set[Seat], set[Seat]]:
    """By the moves. A player who does both is in neither."""
    folds = {move.seat for move in record.moves if move.action == "fold"}
    stays = {move.seat for move in record.moves if move.action != "fold"}
    in_turn = [move.seat for move in _cards_put_down(cards) if move.stands]
    if len(in_turn) > len(set(in_turn)) and not cards.stop:
        # The second trick has begun, so whoever has made no move is out.
        folds = set(range(len(record.seats))) - stays
    return stays - folds, folds - stays


def _cards_put_down(cards: CheckedCards) -> list[Move]:
    """As far as the moves were followed."""
    return [move for move in cards.followed.moves if move.card] if cards.followed else []


def as_far_as_known(record: Record, cards: CheckedCards, tricks: list[int]) -> Played:
    """`tricks` are those known for each seat."""
    names, (stayed, folded) = record.seats, stayed_and_folded(record, cards)
    stayed |= {seat for seat, count in enumerate(tricks) if count}
    whole = sum(tricks) == HAND_SIZE
    misplayed, in_doubt = _misplayers(record, cards, whole)
    stayed |= misplayed | cards.blocked
    last = len(names) - 1
    # A dealer who had to stay did, unless the log says otherwise, which is a finding of its own.
    kept_in = last not in folded and not any(it.rule in _OF_FOLDS for it in cards.findings)
    if kept_in and record.dealer and fold_fault(record.rules, last, len(names), cards.turn_up, [0]):
        stayed.add(last)
    return Played(
        stayed=tuple(sorted(stayed)),
        tricks=tuple(tricks) if whole else None,
        misplayed=misplayed,
        in_doubt=in_doubt,
        perhaps_stayed=seats_of(record, names) - stayed - folded,
        someone_stayed=kept_in
        and bool(fold_fault(record.rules, last, len(names), cards.turn_up, ())),
        card_played=bool(_cards_put_down(cards)),
        tricks_so_far=tuple(seat for seat, count in enumerate(tricks) for _ in range(count)),
        counted=seats_of(record, record.claims.get("tricks", ())),
    )


def _misplayers(
    record: Record, cards: CheckedCards, tricks_known: bool
) -> tuple[frozenset[Seat], frozenset[Seat]]:
    """In a hand that was not followed to its end: who misplayed, and who may have."""
    named = seats_of(record, record.claims.get("misplayed", ()))
    unnoticed = NOBODY if blocks_misplays(record.rules) else seats_of(record, record.seats)
    if not record.moves:
        return named - cards.blocked, (NOBODY if tricks_known else unnoticed) | cards.blocked
    if (cards.stop or cards.bad_deal) and tricks_known:
        marked = {move.seat for move in record.moves if move.action == "misplay"}
        accused = named | seats_of(record, record.claims.get("bourred", ()))
        return frozenset(cards.misplayed), accused.union(cards.in_doubt, marked)
    if cards.stop or cards.bad_deal:
        unnoticed = seats_of(record, record.seats)  # whatever the rules, as the log broke them
    return frozenset(cards.misplayed), unnoticed | cards.in_doubt


def seats_of(record: Record, names: Collection[str]) -> frozenset[Seat]:
    return frozenset(map(record.seats.index, names))
