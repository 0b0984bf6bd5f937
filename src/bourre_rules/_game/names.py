"""The names of players and tables."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bourre_rules._game.arguments import plain_text, quoted
from bourre_rules._game.option_values import MAX_PLAYERS
from bourre_rules._game.refusals import broken

NAME_LIMIT = 200


def plain_name(name: str) -> str:
    """The form in which two names are compared."""
    return unicodedata.normalize("NFC", name.strip())


def checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a name is a string, not {quoted(name)}")
    if not name.strip() or len(name) > NAME_LIMIT:
        raise ValueError(f"a name must not be blank, and its limit is {NAME_LIMIT} characters")
    return plain_text(name)


def checked_players(players: Iterable[str], fewest: int = 0) -> tuple[str, ...]:
    """`deal.players`: up to eight names, no two alike."""
    if isinstance(players, str):
        raise TypeError("players must be a collection of names, not one string")
    return _checked_players(tuple(players), fewest)


# Each hand makes a new table with the same players, so the answer is worth keeping.
@lru_cache(maxsize=256)
def _checked_players(players: tuple[str, ...], fewest: int) -> tuple[str, ...]:
    names = tuple(map(checked_name, players))
    if not fewest <= len(names) <= MAX_PLAYERS:
        raise broken("deal.players", "player_count", count=len(names))
    plain = [plain_name(name) for name in names]
    for name in plain:
        if plain.count(name) > 1:
            raise broken("deal.players", "same_name", name=quoted(name))
    return names
