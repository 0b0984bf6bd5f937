"""The pieces of a typed hand (tricks, plays and remarks), and how to spot a card or a name."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from attrs import Factory, define

from bourre_rules._game.cards import Card, spelled_card
from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.record import Malformed

_LONGEST_CARD, _LONGEST_NAME = 3, 4  # in words
_PUNCTUATION = ".,:;!?*=>-\u2013\u2014\u2192\u2022'\u2018\u2019\u201c\u201d"
_NOT_IN_A_NAME = frozenset(
    "he she it they we you who nobody none everyone everybody someone somebody else others rest"  # noqa: SIM905
    " all both not no never if maybe think then and or but had has have held was were is are"
    " should could would did with when that turned dealt won passed folded also".split()
)
_WORDS_THAT_SPELL_CARDS = re.compile(r"[Aa][shd]|[HhDdSsCc]a|[SsCc]t|[Aa] \w+|\w+ a")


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


class OtherText(NamedTuple):
    """Text that is no trick, and may hold facts."""

    text: str
    line: int
    beside_a_trick: bool = False


@define
class Notes:
    tricks: list[Trick] = Factory(list)
    remarks: list[OtherText] = Factory(list)
    columns: list[str] = Factory(list)
    """The players of a grid, clockwise."""


def unclear(message: str, line: int | None, rule: str = "log.field") -> Malformed:
    return Malformed(rule, message, line=line)


class CardAt(NamedTuple):
    card: Card
    end: int
    """The index of the word after it."""


def trimmed(text: str) -> str:
    return " ".join(text.split()).strip(_PUNCTUATION + " ")


def words_of(text: str) -> list[str]:
    return [word for word in re.sub("[:=]", " ", text).split() if trimmed(word)]


def card_in(text: str) -> Card | None:
    """The card that the whole text names."""
    return spelled_card(re.sub(r"(?i)^the ", "", trimmed(text)))


def card_at(words: Sequence[str], at: int) -> CardAt | None:
    for end in range(min(at + _LONGEST_CARD, len(words)), at, -1):
        # In "Big D 5 H" the five goes with the suit after it.
        steals_a_rank = (
            end == at + 2 and read_suit(words[at]) and card_in(" ".join(words[at + 1 : at + 3]))
        )
        if not steals_a_rank and (card := spelled_card(trimmed(" ".join(words[at:end])))):
            return CardAt(card, end)
    return None


def card_mentioned(prose: str, names: Collection[str]) -> str | None:
    """The first words that are a card, and neither plain English ("as") nor a player ("JD")."""
    words = re.findall(r"[\w'\u2019\ufe0e\ufe0f\u2660-\u2667]+", prose)
    for at in range(len(words)):
        if found := card_at(words, at):
            text = " ".join(words[at : found.end])
            if not _WORDS_THAT_SPELL_CARDS.fullmatch(text) and not player_called(text, names):
                return text
    return None


def simplified(text: str) -> str:
    """Text without its case, its spacing, its punctuation and the accents of Latin letters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.sub(rf"[\s\u0300-\u036f\ufeff{re.escape(_PUNCTUATION)}]", "", letters)


def player_called(text: str, names: Iterable[str]) -> str | None:
    """The one player whom the text can mean. René and Rene may be two, so exact is tried first."""
    alike = [name for name in set(names) if simplified(name) == simplified(text)]
    exact = [name for name in alike if trimmed(name) == trimmed(text)]
    return (exact or alike)[0] if len(exact or alike) == 1 else None


def could_be_a_name(text: str) -> bool:
    """Whether text may be taken for a new player."""
    words = trimmed(text).lower().split()
    return 0 < len(words) <= _LONGEST_NAME and "?" not in text and _NOT_IN_A_NAME.isdisjoint(words)
