"""The options that only forbid moves, held against a hand whose moves have been followed."""

from collections.abc import Iterator

from bourre_rules._game.cards import CardSet
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.duties import blocks_misplays, playable
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Progress
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.record import Record


def surely_keeps_to(rules: Rules, checked: CheckedCards) -> bool:
    """Whether a finished, faultless hand is so under other duties too. It spares a whole check."""
    assert checked.followed
    assert checked.evidence
    shown, turn_up = checked.evidence.shown, checked.turn_up
    for move, before in zip(checked.followed.moves, checked.followed.before, strict=True):
        if move.action == "misplay" and blocks_misplays(rules):
            return False
        if move.card and move.stands:
            legal = move.card & playable(rules, before, shown[move.seat] & before.live)
            if bool(legal) != (move.action == "play"):
                return False
        elif move.action == "fold" and (
            not turn_up or fold_fault(rules, move.seat, len(shown), turn_up, before.stayed)
        ):
            return False
    return True


def folds_forbidden(
    record: Record, checked: CheckedCards, strict: Rules, looser: list[Rules]
) -> int:
    players = len(record.seats)
    if checked.followed and len(checked.followed.moves) >= players:
        stayed = checked.followed.before[players - 1].stayed
    elif record.moves or "tricks" not in record.claims:
        return 0  # the log does not go as far as the dealer's choice
    else:
        stayed = tuple(record.seats.index(p) for p in record.claims["tricks"] if p != record.dealer)

    def forbid(rules: Rules) -> bool:
        return bool(fold_fault(rules, players - 1, players, checked.turn_up, stayed))

    return forbid(strict) and not all(map(forbid, looser))


def plays_forbidden(_: Record, checked: CheckedCards, strict: Rules, looser: list[Rules]) -> int:
    return sum(
        any(banned & playable(rules, progress, held) for rules in looser)
        for progress, held, banned in _choices(checked, strict)
    )


def misplays_forbidden(_: Record, checked: CheckedCards, strict: Rules, __: list[Rules]) -> int:
    return len(list(_choices(checked, strict))) if blocks_misplays(strict) else 0


def _choices(checked: CheckedCards, rules: Rules) -> Iterator[tuple[Progress, CardSet, CardSet]]:
    """Each play at which some cards were barred: how things stood, those held, and those barred."""
    if checked.finished and checked.followed and checked.evidence:
        for move, progress in zip(checked.followed.moves, checked.followed.before, strict=True):
            held = checked.evidence.shown[move.seat] & progress.live
            if move.action == "play" and (banned := held & ~playable(rules, progress, held)):
                yield progress, held, banned
