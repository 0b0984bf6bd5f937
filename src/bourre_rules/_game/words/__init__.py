"""Every sentence that a player reads. The names here are for reports, which are in English."""

from collections.abc import Iterable

from bourre_rules._game.cards import CardSet, cards_in
from bourre_rules._game.words.catalogue import Catalogue

ENGLISH = Catalogue("en")
MISPLAY_REASON = ENGLISH.say("refusal.no_misplay")


def listed(items: Iterable[object], word: str = "and") -> str:
    """Words in a row: "A, B and C"."""
    *first, last = [str(item) for item in items] or ["nobody"]
    return f"{', '.join(first)} {word} {last}" if first else last


def listed_cards(cards: CardSet, word: str = "and") -> str:
    return listed(cards_in(cards), word)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count:,} {thing}s"
