"""One language's sentences, and how their fields are filled in."""

from functools import cache
from importlib import import_module
from string import Formatter
from types import ModuleType
from typing import Any

from bourre_rules._game.arguments import quoted, wrong_type
from bourre_rules._game.cards import Card, Suit
from bourre_rules._game.words import languages
from bourre_rules._game.words.languages import en


def language_codes() -> list[str]:
    """The languages that there is a file for."""
    from pkgutil import iter_modules  # slow to import, and English has no need of it

    return sorted(module.name for module in iter_modules(languages.__path__))


@cache
def _language_file(code: str) -> ModuleType:
    if code == "en":
        return en
    if code not in (codes := language_codes()):
        raise ValueError(f"the language must be one of {', '.join(codes)}, not {quoted(code)}")
    return import_module(f"{languages.__name__}.{code}")


class Catalogue(Formatter):
    """The sentences of a language. `languages/__init__.py` says how they are written."""

    def __init__(self, language: str, symbols: bool = False) -> None:
        if not isinstance(language, str):
            raise wrong_type("a language such as 'en'", language)
        self.language, self.symbols = language, symbols
        self._file = _language_file(language)
        self.sentences: dict[str, str] = self._file.SENTENCES
        self.you = self.sentences["you"]

    def say(self, key: str, /, **fields: Any) -> str:
        subject = fields.get("turn") or fields.get("player")
        if self.you in fields.get("players", [subject]) and f"{key}.you" in self.sentences:
            key += ".you"
        return self.vformat(self.sentences[key], (), fields)

    def rank(self, card: Card) -> str:
        """What is printed in the card's corner."""
        return self.sentences["ranks"].split()[card.rank - 2]

    def suit_letter(self, suit: Suit) -> str:
        """What is typed for a suit, and shown where its symbol cannot be."""
        return self.sentences["suit_letters"].split()[list(Suit).index(suit)]

    def card_name(self, card: Card) -> str:
        """The card as it is spoken."""
        rank = self.sentences["rank_names"].split(", ")[card.rank - 2]
        return self.say("card_name", rank=rank, suit=card.suit)

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            count = value if isinstance(value, int) else len(value)
            return format_spec.split("|")[int(self._file.plural_form(count))]
        if isinstance(value, tuple | list):
            *first, last = [self.format_field(item, "") for item in value]
            joined = self.say(format_spec or "and", first=", ".join(first), last=last)
            return joined if first else last
        if isinstance(value, Card):
            if self.symbols:
                return self.rank(value) + value.suit.symbol
            return self.card_name(value) if self._file.SPELLS_OUT_CARDS else str(value)
        if isinstance(value, Suit):
            name = self.sentences[f"{format_spec.lower() or 'suit'}.{value}"]
            return name.capitalize() if format_spec.istitle() else name
        return str(self._file.FORMS[format_spec](str(value)) if format_spec else value)
