"""One language's sentences, and how their fields are filled in."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from string import Formatter
from types import ModuleType
from typing import Any

from bourre_rules._game.arguments import quoted, wrong_type
from bourre_rules._game.cards import Card, Suit
from bourre_rules._game.words import languages
from bourre_rules._game.words.languages import en

PLAYER_FIELDS = frozenset({"player", "players", "turn", "winner"})


def language_codes() -> list[str]:
    """The languages that there is a file for."""
    from pkgutil import iter_modules  # slow to import, and English has no need of it

    return sorted(module.name for module in iter_modules(languages.__path__))


@lru_cache(maxsize=64)
def language_of(tag: str) -> str | None:
    """The code for a tag such as "fr-CA", "fr_CA" or "FR", if there is a file for it."""
    code = re.split("[-_.]", tag.lower())[0]
    return code if code == "en" or code in language_codes() else None


@cache
def _language_file(code: str) -> ModuleType:
    return en if code == "en" else import_module(f"{languages.__name__}.{code}")


@cache
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Catalogue:
    """The sentences of a language. `languages/__init__.py` says how they are written."""

    def __init__(
        self, language: str, symbols: bool = False, names: Mapping[str, str] | None = None
    ) -> None:
        if not isinstance(language, str):
            raise wrong_type("a language such as 'en'", language)
        if (code := language_of(language)) is None:
            codes = ", ".join(language_codes())
            raise ValueError(f"the language must be one of {codes}, not {quoted(language)}")
        self.language, self.symbols, self._names = code, symbols, names or {}
        self._file = _language_file(code)
        self.sentences: dict[str, str] = self._file.SENTENCES
        self.you = self.sentences["you"]

    def say(self, key: str, /, **fields: Any) -> str:
        return self._filled(self.sentences[key], fields, opens=True)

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

    def written(self, value: Any, style: str = "") -> str:
        """A value as it stands in a sentence."""
        if isinstance(value, tuple | list):
            *first, last = map(self.written, value)
            return self.say(style or "and", first=", ".join(first), last=last) if first else last
        if isinstance(value, Card):
            if self.symbols:
                return self.rank(value) + value.suit.symbol
            return self.card_name(value) if self._file.SPELLS_OUT_CARDS else str(value)
        if isinstance(value, Suit):
            name = self.sentences[f"{style.lower() or 'suit'}.{value}"]
            return name.capitalize() if style.istitle() else name
        if isinstance(value, float):
            return f"{value:{style}z.1f}".replace(".", self.sentences["decimal_mark"])
        return str(self._file.FORMS[style](str(value)) if style else value)

    def _filled(self, template: str, fields: Mapping[str, Any], opens: bool) -> str:
        """A form is picked before its fields are filled, so a name is never read as a template."""
        text = ""
        for literal, field, style, conversion in _pieces(template):
            text += literal
            if field is None:
                continue
            value, style = fields[field], style or ""
            at_start = literal.endswith(". ") or (opens and not text)
            players, you = self._shown(value) if field in PLAYER_FIELDS else ([], False)
            if "|" in style:
                forms = style.split("|")
                form = (len(players) > 1) + 2 * you if players else self._plural_form(value)
                text += self._filled(forms[min(form, len(forms) - 1)], fields, at_start)
            elif players:
                named = self.written(players if len(players) > 1 else players[0], style)
                text += named[0].upper() + named[1:] if you and at_start else named
            else:
                text += repr(value) if conversion else self.written(value, style)
        return text

    def _shown(self, players: object) -> tuple[list[str], bool]:
        """The names to show for one player or several, and whether the first is spoken to."""
        ids = map(str, players if isinstance(players, tuple | list) else [players])
        names, you = [self._names.get(player, player) for player in ids], self.you.lower()
        others = [name for name in names if name.lower() not in ("you", you)]
        return [you] * (len(names) - len(others)) + others, others != names

    def _plural_form(self, value: Any) -> int:
        count = abs(round(value, 1)) if isinstance(value, int | float) else len(value)
        return int(self._file.plural_form(count))
