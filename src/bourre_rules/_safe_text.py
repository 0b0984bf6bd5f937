"""Text from a log, made fit to show: it stays text in a terminal, a page or a spreadsheet."""

import html
import re
import unicodedata

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}\N{WORD JOINER}\u180e"
# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one, even
# inside quotes. Some also take the full-width signs for = + - and @.
_FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def safe(text: str) -> str:
    """The text, with anything that could steer a terminal or reorder a line spelled out."""
    if text.isprintable():
        return text
    return "".join(
        char if _is_harmless(text, at) else char.encode("unicode_escape").decode()
        for at, char in enumerate(text)
    )


def _is_harmless(text: str, at: int) -> bool:
    char = text[at]
    if char in _JOINERS:
        # Among ASCII letters a joiner shapes nothing, and would make two names look alike.
        return not (text[max(at - 1, 0) : at] + text[at + 1 : at + 2]).isascii()
    return char.isprintable() or unicodedata.category(char) == "Zs"


def safe_markup(text: str) -> str:
    """For the content of an HTML or XML element, or a quoted attribute."""
    return html.escape(safe(text))


def safe_cell(text: str) -> str:
    """For a spreadsheet, with an apostrophe wherever a formula could start."""
    return _FORMULA_START.sub("'", safe(text))
