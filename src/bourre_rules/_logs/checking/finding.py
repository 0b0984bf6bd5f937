"""A finding: one rule that a hand breaks, and where in the log it does so."""

from attrs import frozen

from bourre_rules._game.cards import Card, cards_in
from bourre_rules._logs.record import Record, Where, sheet_of


@frozen
class Finding:
    """One rule that a hand of a log breaks."""

    rule: str
    """The rule's id; on a malformed hand, an id that starts with ``log.``."""
    message: str
    """What happened, in words. The wording may change between releases."""
    move: int | None = None
    """The move at fault, counted from 1, if one is."""
    line: int | None = None
    """The file's line for that move or statement, as nearly as the file's form tells."""
    player: str | None = None
    """The player concerned, if one is."""
    legal: tuple[Card, ...] = ()
    """After a breach of a duty, the player's known cards that were legal."""
    evidence: tuple[str, ...] = ()
    """What else in the log shows it, in words."""

    @property
    def sheet(self) -> str | None:
        """The sheet that ``line`` is in, if the file is a workbook."""
        return sheet_of(self.line)


def found(
    record: Record,
    rule: str,
    where: Where,
    message: str,
    *evidence: str,
    player: str | None = None,
    legal: int = 0,
) -> Finding:
    """Make a finding, with the move and the file's line that `where` leads to.

    `where` is a path into the record, such as `("result", "net", "Bo")`. `legal` is a `CardSet`.
    """
    move = where[1] if where[0] == "moves" and where[1:] and isinstance(where[1], int) else None
    return Finding(
        rule, message, move, record.entry.line_of(where), player, cards_in(legal), evidence
    )


def at_move(number: int | None) -> Where:
    """The path to a move, or to the moves as a whole."""
    return ("moves",) if number is None else ("moves", number)
