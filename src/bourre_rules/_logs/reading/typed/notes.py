"""What has been understood of a typed hand, and how to tell whether two names are one."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from attrs import Factory, define

from bourre_rules._game.cards import Card, spelled_card
from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.record import Malformed

_PUNCTUATION = ".,:;!?*=>-\u2013\u2014\u2192\u2022'\u2018\u2019\u201c\u201d"


class TypedPlay(NamedTuple):
    player: str | None
    """`None` where the cards stand alone."""
    card: Card
    line: int


class Trick(NamedTuple):
    label: int | None
    plays: list[TypedPlay]
    line: int
    won_by: str = ""
    leader: str | None = None
    """Who is said to have led, where the cards do not show it."""


class Line(NamedTuple):
    number: int
    text: str
    speaker: str | None = None


class Fact(NamedTuple):
    key: str
    values: tuple[str, ...]
    line: int
    is_loose: bool = False
    """It may mean less than it seems to: "Ann won" may be said of a trick."""
    text: str = ""

    @property
    def value(self) -> str:
        return ", ".join(self.values)


@define
class Notes:
    tricks: list[Trick] = Factory(list)
    columns: list[str] = Factory(list)
    """The players of a grid, clockwise."""
    facts: list[Fact] = Factory(list)
    is_prose: bool = False
    speaks_of_passing: bool = False
    unread: list[tuple[int, str]] = Factory(list)
    """Text that was not used, each with its line."""
    causes: list[Malformed] = Factory(list)
    """Why the hand cannot be judged. Reading goes on, so that all are told at once."""

    def of(self, key: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.key == key]

    def values(self, key: str) -> list[str]:
        return [value for fact in self.of(key) for value in fact.values]

    def only(self, key: str) -> Fact | None:
        """The fact with this key, if any. It is refused if it is given twice with two values."""
        first = next(iter(self.of(key)), None)
        for fact in self.of(key):
            if first and _meaning(fact) != _meaning(first):
                message = f"The {key} is given as {shown(first.value)} and as {shown(fact.value)}."
                self.refuse(f"{message} Keep one.", fact.line)
        return first

    def refuse(self, message: str, line: int | None, rule: str = "log.field") -> None:
        self.causes.append(unclear(message, line, rule))

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Keep a refusal as one of the causes."""
        try:
            yield
        except Malformed as error:
            self.causes.append(error)


def _meaning(fact: Fact) -> object:
    return read_suit(fact.value) or (
        fact.value if fact.key in ("pot", "ante") else simplified(fact.value)
    )


def unclear(message: str, line: int | None, rule: str = "log.field") -> Malformed:
    return Malformed(rule, message, line=line)


def trimmed(text: str) -> str:
    return " ".join(text.split()).strip(_PUNCTUATION + " ")


def card_in(text: str) -> Card | None:
    """The card that the whole text names."""
    return spelled_card(re.sub(r"(?i)^the ", "", trimmed(text)))


@lru_cache(maxsize=1024)
def simplified(text: str) -> str:
    """Text without its case, its spacing, its punctuation and the accents of Latin letters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.sub(rf"[\s\u0300-\u036f\ufeff{re.escape(_PUNCTUATION)}]", "", letters)


def player_called(text: str, names: Iterable[str]) -> str | None:
    """The one player whom the text can mean. René and Rene may be two, so exact is tried first."""
    alike = [name for name in set(names) if simplified(name) == simplified(text)]
    exact = [name for name in alike if trimmed(name) == trimmed(text)]
    return (exact or alike)[0] if len(exact or alike) == 1 else None
