"""What an action is worth to a player. `advise` works it out."""

from attrs import frozen

from bourre_rules._game.actions import AnyAction
from bourre_rules._game.hooks import PydanticField


@frozen
class Advice(PydanticField):
    """How one action turned out over the samples."""

    action: AnyAction
    """The action."""
    net: float
    """The mean of the player's :attr:`Settlement.net`, in chips, antes included."""
    error: float
    """The standard error of that mean."""
    wins: float
    """The chance of winning the hand outright."""
    bourre: float
    """The chance of being bourré."""
    loss: float = 0.0
    """The chips by which it is behind the best action, on the same samples. The best has 0."""
    loss_error: float = 0.0
    """The standard error of that loss."""
