"""Reading a card's name in a player's language."""

import re
import unicodedata
from functools import cache
from itertools import product

from bourre_rules._game.cards import DECK, Card, spelled_card
from bourre_rules._game.words.catalogue import Catalogue


def card_called(card: object, language: str) -> Card | None:
    words = Catalogue(language)
    if isinstance(card, Card):
        return card
    # A log's spellings are for English alone: in French, "as" is any ace and "c" is hearts.
    if words.language == "en":
        return spelled_card(card)
    return _cards_by_name(words.language).get(_bare(words, card)) if isinstance(card, str) else None


def examples(language: str) -> str:
    words, card = Catalogue(language), Card.parse("QS")
    return f"{words.card_name(card)!r} or {words.rank(card) + words.suit_letter(card.suit)!r}"


@cache
def _cards_by_name(language: str) -> dict[str, Card]:
    words = Catalogue(language)
    cards: dict[str, Card] = {}
    for card in DECK:
        suit = card.suit
        ranks = words.rank(card), words.say("rank_words").split()[card.rank - 2]
        suits = (
            *(words.suit_letter(suit), suit.symbol),
            *(words.written(suit), words.written(suit, "suits")),
        )
        names = [words.card_name(card), *map(" ".join, product(ranks, suits))]
        cards |= {_bare(words, name): card for name in names}
    return cards


def _bare(words: Catalogue, name: str) -> str:
    """A name without its case, accents, spaces and small words: "ascoeur" for "l'As de Cœur"."""
    letters = unicodedata.normalize("NFKD", name.lower().replace("œ", "oe"))
    plain = "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")
    fillers = words.sentences["card_fillers"].split()
    return "".join(word for word in re.split(r"[\s'\u2019]", plain) if word not in fillers)
