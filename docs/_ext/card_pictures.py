"""The `cards` directive: a picture of a trick, a hand, or both.

The executable specification picks the card that is winning and the cards that may be played, so
a picture cannot disagree with the rules.
"""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

from bourre_rules._spec import cards, duties, tricks
from bourre_rules._spec.options import Rules

SUITS = {"C": ("♣", "clubs"), "D": ("♦", "diamonds"), "H": ("♥", "hearts"), "S": ("♠", "spades")}
TEXT_STYLE = "\N{VARIATION SELECTOR-15}"  # or phones draw the suits as emoji


def picture(card, note="", style=""):
    rank = cards.RANKS[card.rank - 2]
    symbol, name = SUITS[card.suit]
    return (
        f'<span class="card-slot {style}">'
        f'<span class="playing-card {name}" role="img" aria-label="{rank} of {name}">'
        f"<b>{rank}</b><i>{symbol}{TEXT_STYLE}</i></span><small>{note}</small></span>"
    )


def row(title, pictures):
    return f'<div class="card-row"><p>{title}</p><div>{"".join(pictures)}</div></div>'


class Cards(SphinxDirective):
    option_spec: ClassVar = dict.fromkeys(("trump", "trick", "hand"), directives.unchanged_required)

    def run(self):
        trump = self.options.get("trump")
        trick = cards.read(self.options.get("trick", ""))
        hand = cards.read(self.options.get("hand", ""))
        rows = []
        if trick:
            best = tricks.winning(trick, trump)
            note = "winning" if hand else "takes it"
            shown = [picture(c, note, "marked") if c == best else picture(c) for c in trick]
            rows.append(row(f"The trick ({SUITS[trump][1]} are trumps)", shown))
        if trick and hand:
            legal = duties.allowed(tricks.position(Rules(), trump, frozenset(hand), trick))
            shown = [
                picture(c, "legal", "marked") if c in legal else picture(c, "", "barred")
                for c in hand
            ]
            rows.append(row("Your hand", shown))
        elif hand:
            title = f"Your hand ({SUITS[trump][1]} are trumps)" if trump else "Your hand"
            rows.append(row(title, map(picture, hand)))
        return [nodes.raw("", f'<div class="card-table">{"".join(rows)}</div>', format="html")]


def setup(app):
    app.add_directive("cards", Cards)
    return {"parallel_read_safe": True}
