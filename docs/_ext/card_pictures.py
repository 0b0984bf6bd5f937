"""The `cards` directive: a picture of a trick, a hand, or both.

The executable specification picks the card that is winning and the cards that may be played, so
a picture cannot disagree with the rules.
"""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

from bourre_rules._game.cards import SUIT_CARDS, Card, Suit, suit_name
from bourre_rules._pictures import STYLE, felt, row, slot
from bourre_rules._spec import cards, duties, tricks
from bourre_rules._spec.options import Rules


def picture(card, note="", mark="plain"):
    return slot(Card.parse(cards.RANKS[card.rank - 2] + card.suit), note=note, mark=mark)


def titled(title, trump):
    return f"{title} ({suit_name(SUIT_CARDS[Suit(trump)])} are trumps)" if trump else title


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
            rows.append(row(titled("The trick", trump), shown))
        if trick and hand:
            legal = duties.allowed(tricks.position(Rules(), trump, frozenset(hand), trick))
            shown = [
                picture(c, "legal", "marked") if c in legal else picture(c, "", "barred")
                for c in hand
            ]
            rows.append(row("Your hand", shown))
        elif hand:
            rows.append(row(titled("Your hand", trump), map(picture, hand)))
        return [nodes.raw("", felt(rows), format="html")]


def add_style(app, page, template, context, doctree):
    if "bourre-felt" in context.get("body", ""):
        context["metatags"] += f"<style>{STYLE}</style>"


def setup(app):
    app.connect("html-page-context", add_style)
    app.add_directive("cards", Cards)
    return {"parallel_read_safe": True}
