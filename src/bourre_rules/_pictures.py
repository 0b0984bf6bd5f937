"""Pictures of cards, as HTML that needs no script, font or image.

Every function takes plain text and escapes it. `STYLE` touches only classes that start with
`bourre-`, and sets its own colours, so it can go inline in any page, light or dark. Where a
viewer strips the style, a row reads as a line of text: "move 6: 6♥, Cy (takes it); move 7: ...".
"""

from collections.abc import Iterable
from typing import Literal

from bourre_rules._game.cards import SUIT_CARDS, Card, suit_name
from bourre_rules._safe_text import safe_markup

Mark = Literal["plain", "marked", "barred", "fault"]
"""A ring for a card to notice, a faded face for one that does not count, or red for a fault."""

_TEXT_STYLE = "\N{VARIATION SELECTOR-15}"  # or phones draw the suits as emoji

STYLE = """
.bourre-felt{display:flex;flex-wrap:wrap;gap:.9em 2.2em;margin:1em 0;padding:.8em 1em;
 border-radius:.5em;background:#17553b;color:#fff;font:1rem/1.25 system-ui,sans-serif}
.bourre-row{max-width:100%;break-inside:avoid}
.bourre-title{margin-bottom:.5em;font-size:.85em;font-weight:600;overflow-wrap:anywhere}
.bourre-slots{display:flex;flex-wrap:wrap;gap:.5em .3em}
.bourre-slot{display:flex;flex-direction:column;align-items:center;min-width:3.5em;
 width:min-content;max-width:100%;text-align:center}
.bourre-caption{min-width:4.6em;max-width:100%;font-size:.75em;overflow-wrap:break-word;
 unicode-bidi:isolate}
.bourre-punctuation{display:none}
.bourre-card,.bourre-word{box-sizing:border-box;margin:.25em 0;border-radius:.3em;line-height:1}
.bourre-card{display:flex;flex-direction:column;width:2.9em;height:4em;background:#fff;color:#111}
.bourre-rank{padding:.25em .3em 0;font-weight:700;text-align:left}
.bourre-suit{font-size:2em}
.bourre-hearts,.bourre-diamonds{color:#c1121f}
.bourre-word{padding:.5em .4em;border:1px solid;font-size:.8em;white-space:nowrap}
.bourre-marked>.bourre-face{outline:3px solid #ffd166}
.bourre-barred>.bourre-face{opacity:.55}
.bourre-fault>.bourre-face{outline:4px solid #ff5c50}
.bourre-fault>.bourre-note{border-radius:.2em;background:#b3261e;font-weight:700}
@media print{
 .bourre-felt{border:1px solid #999;background:none;color:#000}
 .bourre-card{border:1px solid #000}
 .bourre-marked>.bourre-face{outline:2px solid #000}
 .bourre-fault>.bourre-face{outline:4px double #b3261e}
 .bourre-fault>.bourre-note{background:none;color:#b3261e}
}
"""


def slot(
    face: Card | str, *, above: str = "", name: str = "", note: str = "", mark: Mark = "plain"
) -> str:
    """A card, or a word such as "folds" in its place, with captions above and below."""
    parts = [
        above and _caption(above) + _punctuation(": "),
        _face(face),
        name and _punctuation(", ") + _caption(name),
        note and _punctuation(" (") + _caption(note, " bourre-note") + _punctuation(")"),
    ]
    return f'<span class="bourre-slot bourre-{mark}">{"".join(parts)}</span>'


def row(title: str, slots: Iterable[str]) -> str:
    """Slots side by side under a title, such as a trick or a player's cards."""
    return (
        f'<div class="bourre-row"><div class="bourre-title">{safe_markup(title)}</div>'
        f'<div class="bourre-slots">{_punctuation("; ").join(slots)}</div></div>'
    )


def felt(rows: Iterable[str]) -> str:
    """Rows on a card table."""
    return f'<div class="bourre-felt">{"".join(rows)}</div>'


def _face(face: Card | str) -> str:
    if isinstance(face, str):
        return f'<span class="bourre-face bourre-word">{safe_markup(face)}</span>'
    rank, suit = str(face)[:-1], suit_name(SUIT_CARDS[face.suit])
    return (
        f'<span class="bourre-face bourre-card bourre-{suit}" role="img" '
        f'aria-label="{rank} of {suit}"><span class="bourre-rank">{rank}</span>'
        f'<span class="bourre-suit">{face.suit.symbol}{_TEXT_STYLE}</span></span>'
    )


def _caption(text: str, classes: str = "") -> str:
    return f'<span class="bourre-caption{classes}">{safe_markup(text)}</span>'


def _punctuation(text: str) -> str:
    """What only a reader without the style sees."""
    return f'<span class="bourre-punctuation">{text}</span>'
