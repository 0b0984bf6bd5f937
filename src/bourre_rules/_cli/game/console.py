"""Cards and words on a console, with or without colour and Unicode."""

import io
import re
import shutil
import sys
import textwrap
from collections.abc import Collection, Sequence

import click

import bourre_rules as br

_FANCY, _PLAIN = "♣♦♥♠┌┐└┘─│●é", "CDHS++++-|*e"
_CARD_NAME = re.compile(r"\b(10|[2-9JQKA])[CDHS]\b")


class Console:
    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        try:
            _FANCY.encode(sys.stdout.encoding or "ascii")
            self._spelling = {}
        except UnicodeEncodeError:
            self._spelling = str.maketrans(_FANCY, _PLAIN)

    def show(self, *lines: str) -> None:
        """Write lines as they are. Click drops their colour where it is not wanted."""
        click.echo("\n".join(lines).translate(self._spelling))

    def say(self, text: str, colour: str | None = None) -> None:
        """Write prose, wrapped, with any cards that it names drawn as cards."""
        for line in textwrap.wrap(text, max(20, shutil.get_terminal_size().columns - 1)):
            parts, at = [], 0
            for name in _CARD_NAME.finditer(line):
                parts += [_tinted(line[at : name.start()], colour), face(br.Card.parse(name[0]))]
                at = name.end()
            self.show("".join(parts) + _tinted(line[at:], colour))

    def ask(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` if there is no more."""
        click.echo(click.style(f"{prompt} > ", bold=True).translate(self._spelling), nl=False)
        if sys.stdin is None:
            raise EOFError
        answer = input()
        if not sys.stdin.isatty():
            click.echo()
        return answer.strip().lower()


def face(card: br.Card) -> str:
    return _inked(str(card)[:-1] + card.suit.symbol, card.suit)


def pip(suit: br.Suit) -> str:
    return _inked(suit.symbol, suit)


def fan(cards: Sequence[br.Card], usable: Collection[br.Card]) -> list[str]:
    """Cards side by side. Those that can be used have a number below; the rest are dimmed."""
    pictures = []
    for number, card in enumerate(cards, 1):
        rank, suit = f"{str(card)[:-1]:<5}", f"{card.suit.symbol:^5}"
        barred = card not in usable
        middle = [f"│{_inked(row, card.suit, barred)}│" for row in (rank, suit, f"{'':5}")]
        pictures.append(["┌─────┐", *middle, "└─────┘", f"{'' if barred else number:^7}"])
    return [("  " + " ".join(row)).rstrip() for row in zip(*pictures, strict=True)]


def _inked(text: str, suit: br.Suit, dim: bool = False) -> str:
    # Black suits take the terminal's own colour, which shows on any background.
    red = suit in (br.Suit.HEARTS, br.Suit.DIAMONDS)
    return click.style(text, fg="red" if red else None, bold=not dim or None, dim=dim or None)


def _tinted(text: str, colour: str | None) -> str:
    return click.style(text, fg=colour) if colour else text
