"""Refused moves."""

from collections.abc import Mapping

from attrs import field, frozen

from bourre_rules._game.actions import AnyAction
from bourre_rules._game.frozen_map import EMPTY, FrozenMap
from bourre_rules._game.hooks import PydanticField
from bourre_rules._game.words import ENGLISH
from bourre_rules._game.words.refusal import explained

Fact = str | int | tuple[str, ...]
Facts = Mapping[str, Fact]
FACT_TYPES: Mapping[str, type] = {
    **dict.fromkeys(["reason", "turn", "move", "led", "trump", "to_beat", "name"], str),
    **dict.fromkeys(["limit", "count"], int),
    **dict.fromkeys(["due", "cards", "legal_cards"], list),
}
"""Every key of `Refusal.facts`, with its type in JSON. A list holds strings."""


def _frozen_facts(facts: Mapping[str, Fact | list[str]]) -> Facts:
    return FrozenMap({k: tuple(v) if isinstance(v, list) else v for k, v in facts.items()})


@frozen
class Refusal(PydanticField):
    """Why a move is not allowed. Show it to the player who tried the move and to nobody else."""

    rule: str
    """The id of the first rule that the move breaks, such as ``"play.beat"``."""
    player: str | None
    """Who tried the move; ``None`` for a call that is no player's move, such as a deal."""
    legal: tuple[AnyAction, ...] = field(repr=False)
    """What that player may do instead. It is empty for the ``turn.`` rules."""
    explanation: str = field(repr=False)
    """The reason in a player's words. It may name the player's own cards."""
    facts: Facts = field(default=EMPTY, converter=_frozen_facts, repr=False, eq=False)
    """What the explanation is made from, as a frozen mapping. It too is for that player alone.

    A key is there only where it applies. Cards and suits are strings such as ``"10H"`` and
    ``"H"``, and a list is a tuple of strings.

    - ``reason`` (string): which sentence it is, such as ``"out_of_turn"``. A rule may have several.
    - ``turn`` (string): whose turn it is.
    - ``move`` (string) and ``due`` (list): the action tried, and those that the phase calls for.
    - ``led`` and ``trump`` (suits), and ``to_beat`` (card): the state of the trick.
    - ``limit`` (integer): how many cards may be discarded.
    - ``cards`` (list): the cards named that the player does not hold.
    - ``legal_cards`` (list): the cards that the player may play instead.
    - ``count`` (integer): how many players or cards were given for a deal.
    - ``name`` (string): the name at fault, quoted as in the explanation.

    It is empty in a refusal stored by release 0.1.0 or raised by :func:`replay` about a record,
    and takes no part in comparing refusals.
    """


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
        self.legal: tuple[AnyAction, ...] = refusal.legal
        """What that player may do instead."""
        self.explanation: str = refusal.explanation
        """The reason, for that player's eyes."""

    def __str__(self) -> str:
        if self.rule.startswith(("draw.", "play.")):  # their explanations give cards away
            return f"{self.rule}: {self.player}'s move breaks this rule."
        return f"{self.rule}: {self.explanation}"


def refused(rule: str, player: str | None, legal: tuple[AnyAction, ...], facts: Facts) -> Refusal:
    return Refusal(rule, player, legal, explained(ENGLISH, facts, player), facts)


def broken(rule: str, reason: str, **facts: Fact) -> IllegalMove:
    """The error for a call that breaks a rule but is no player's move."""
    return IllegalMove(refused(rule, None, (), {"reason": reason, **facts}))
