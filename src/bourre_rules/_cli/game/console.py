"""Cards and words on a console, with or without colour and Unicode."""

import io
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from itertools import groupby

import click

import bourre_rules as br
from bourre_rules._game.words.catalogue import Catalogue

_PLAIN = dict(zip("┌┐└┘─│●", "++++-|*", strict=True)) | {"œ": "oe"}
_SUITS = {suit.symbol: suit for suit in br.Suit}


class Console:
    def __init__(self, language: str) -> None:
        self.words = Catalogue(language, symbols=True)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        needed = "".join([*_SUITS, *_PLAIN, *self.words.sentences.values()])
        try:
            needed.encode(sys.stdout.encoding or "ascii")
            self._spelling = {}
        except UnicodeEncodeError:
            letters = {symbol: self.words.suit_letter(suit) for symbol, suit in _SUITS.items()}
            bare = {letter: _unaccented(letter) for letter in set(needed)}
            self._spelling = str.maketrans(bare | _PLAIN | letters)

    def show(self, *lines: str) -> None:
        """Write lines as they are. Click drops their colour where it is not wanted."""
        click.echo("\n".join(lines).translate(self._spelling))

    def say(self, text: str, colour: str | None = None) -> None:
        """Write prose, wrapped, with each suit's symbol in its own colour."""
        for line in textwrap.wrap(text, max(20, shutil.get_terminal_size().columns - 1)):
            runs = [(suit, "".join(run)) for suit, run in groupby(line, _SUITS.get)]
            parts = [_inked(run, suit) if suit else _tinted(run, colour) for suit, run in runs]
            self.show("".join(parts))

    def tell(self, key: str, **fields: object) -> None:
        """Write a sentence of the catalogue."""
        self.say(self.words.say(key, **fields))

    def ask(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` if there is no more."""
        click.echo(click.style(f"{prompt} > ", bold=True).translate(self._spelling), nl=False)
        if sys.stdin is None:
            raise EOFError
        answer = input()
        if not sys.stdin.isatty():
            click.echo()
        return answer.strip().lower()


def face(words: Catalogue, card: br.Card) -> str:
    return _inked(words.rank(card) + card.suit.symbol, card.suit)


def pip(suit: br.Suit) -> str:
    return _inked(suit.symbol, suit)


def fan(words: Catalogue, cards: Sequence[br.Card], usable: Collection[br.Card]) -> list[str]:
    """Cards side by side. Those that can be used have a number below; the rest are dimmed."""
    pictures = []
    for number, card in enumerate(cards, 1):
        rank, suit = f"{words.rank(card):<5}", f"{card.suit.symbol:^5}"
        barred = card not in usable
        middle = [f"│{_inked(row, card.suit, barred)}│" for row in (rank, suit, f"{'':5}")]
        pictures.append(["┌─────┐", *middle, "└─────┘", f"{'' if barred else number:^7}"])
    return [("  " + " ".join(row)).rstrip() for row in zip(*pictures, strict=True)]


def _inked(text: str, suit: br.Suit, dim: bool = False) -> str:
    # Black suits take the terminal's own colour, which shows on any background.
    red = suit in (br.Suit.HEARTS, br.Suit.DIAMONDS)
    return click.style(text, fg="red" if red else None, bold=not dim or None, dim=dim or None)


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"


def _tinted(text: str, colour: str | None) -> str:
    return click.style(text, fg=colour) if colour else text
