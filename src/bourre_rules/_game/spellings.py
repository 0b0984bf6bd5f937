"""The ways in which people and programs write a card."""

import re
from collections.abc import Mapping
from functools import lru_cache

RANK_LETTERS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    **{letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS, 2)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 2)},
    "t": 10,
    "deuce": 2,
}
# Only a card object may number its picture cards. Programs disagree on what 1 is.
_RANK_FIELDS = _RANKS | {str(rank): rank for rank in range(11, 15)}
_SUITS = {
    spelling: letter
    for (letter, word), outline in zip(SUIT_WORDS.items(), "♧♢♡♤", strict=True)
    for spelling in (letter.lower(), word, word[:-1], SUIT_SYMBOLS[letter], outline)
}
_RANK, _SUIT = "|".join(_RANKS), "|".join(_SUITS)
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?:[ _-]of[ _-]|[ _-]?)(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})[ _-]?(?P<rank>{_RANK})")
_LONGEST = 64  # keeps junk out of the cache


def read_card(value: object) -> tuple[int, str] | None:
    """The rank and suit letter that `value` spells, if it spells a card."""
    if isinstance(value, str):
        return _read_text(value) if len(value) <= _LONGEST else None
    if not isinstance(value, Mapping):
        return None
    spelled, suit = value.get("rank", value.get("value")), read_suit(value.get("suit"))
    if isinstance(spelled, str):
        rank = _RANK_FIELDS.get(_plain(spelled))
    else:
        rank = next((rank for rank in range(2, 15) if rank == spelled), None)
    return (rank, suit) if rank and suit else None


def read_suit(value: object) -> str | None:
    """The letter of the suit that `value` spells, if any."""
    return _SUITS.get(_plain(value)) if isinstance(value, str) else None


def split_cards(text: str) -> list[str]:
    """The cards of a list that is written as one string."""
    if read_card(text):
        return [text]
    words = " ".join(text.replace(",", " ").split())
    return re.sub(" of ", "_of_", words, flags=re.IGNORECASE).split()


@lru_cache(maxsize=1024)
def _read_text(text: str) -> tuple[int, str] | None:
    plain = _plain(text)
    match = _RANK_FIRST.fullmatch(plain) or _SUIT_FIRST.fullmatch(plain)
    return (_RANKS[match["rank"]], _SUITS[match["suit"]]) if match else None


def _plain(text: str) -> str:
    # A variation selector only asks for a suit to be drawn as an emoji, or as text.
    return " ".join(text.lower().replace("\ufe0f", "").replace("\ufe0e", "").split())
