"""Refused moves."""

from attrs import field, frozen

from bourre_rules._game.actions import Action


@frozen
class Refusal:
    """Why a move is not allowed. Show it to the player who tried the move and to nobody else."""

    rule: str
    """The id of the first rule that the move breaks, such as ``"play.beat"``."""
    player: str | None
    """Who tried the move; ``None`` for a call that is no player's move, such as a deal."""
    legal: tuple[Action, ...] = field(repr=False)
    """What that player may do instead. It is empty for the ``turn.`` rules."""
    explanation: str = field(repr=False)
    """The reason in a player's words. It may name the player's own cards."""


class IllegalMove(ValueError):
    """A move that breaks a rule. Its ``str`` and ``repr`` name no card, so they are safe to log."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal: Refusal = refusal
        """The facts below as one value, which :func:`to_json` takes."""
        self.rule: str = refusal.rule
        """The id of the rule."""
        self.player: str | None = refusal.player
        """Who tried the move."""
        self.legal: tuple[Action, ...] = refusal.legal
        """What that player may do instead."""
        self.explanation: str = refusal.explanation
        """The reason, for that player's eyes."""

    def __str__(self) -> str:
        if self.rule.startswith(("draw.", "play.")):  # their explanations give cards away
            return f"{self.rule}: {self.player}'s move breaks this rule."
        return f"{self.rule}: {self.explanation}"


def broken(rule: str, explanation: str) -> IllegalMove:
    """The error for a call that breaks a rule but is no player's move."""
    return IllegalMove(Refusal(rule, None, (), explanation))
