"""Draws a hand, a view or a report in a notebook. `NotebookPicture` calls this."""

from collections.abc import Iterable, Iterator

from bourre_rules._game.cards import SUIT_CARDS, Card, suit_name
from bourre_rules._game.hand import Hand
from bourre_rules._game.legal import legal_cards
from bourre_rules._game.settle import settle
from bourre_rules._game.view import View, view
from bourre_rules._logs.reporting.as_html import hand_html
from bourre_rules._logs.reporting.report import Report
from bourre_rules._pictures import STYLE, felt, row, slot

_REPORT_STYLE = """
.bourre-report .aside{opacity:.75;font-size:.875em}
.bourre-report .verdict{padding:.1em .6em;border:1px solid;border-radius:1em;font-size:.7em}
.bourre-report .remark{padding-left:.7em;border-left:3px solid}
.bourre-report .remark b{display:block}
.bourre-report :is(th,td){padding:.2em .6em}
.bourre-report .number{text-align:right}
"""


def notebook_html(shown: Hand | View | Report) -> str:
    """HTML that brings its own style. A report takes its colours from the notebook."""
    if isinstance(shown, Report):
        hand = hand_html(shown, draw_valid=True)
        return f'<style>{STYLE}{_REPORT_STYLE}</style><div class="bourre-report">{hand}</div>'
    # Notebooks are saved and shared, so a whole hand is drawn from a spectator's view.
    seen = view(shown, None) if isinstance(shown, Hand) else shown
    return f"<style>{STYLE}</style>{felt(_rows(seen))}"


def _rows(seen: View) -> Iterator[str]:
    trumps = suit_name(SUIT_CARDS[seen.trump])
    turn_up = slot(seen.turn_up or "not known", note="turned up")
    yield row(f"Hand {seen.table.hand_number}: {trumps} are trumps", [turn_up])
    yield row(f"Pot {seen.pot:,}", _players(seen))
    if seen.last_trick:
        taker = seen.table._seats[seen._progress.winners[-1]]
        yield row("Last trick", _trick(seen.last_trick, dict(seen.last_trick)[taker], "takes it"))
    if seen.trick:
        yield row("This trick", _trick(seen.trick, seen.winning, "winning"))
    if seen.cards:
        yield row(f"{seen.player}'s cards", _own_cards(seen))


def _players(seen: View) -> Iterator[str]:
    result = None if seen.turn else settle(seen)
    for player in seen.players:
        standing = "folded" if player in seen.folded else "waiting"
        if player in seen.stayed:
            standing = f"took {seen.tricks[player]}" if seen.trick or seen.last_trick else "in"
        notes = {
            "dealer": player == seen.dealer,
            "misplayed": player in seen.misplayed,
            "took back a card": player in seen.table._named(seen._progress.recalled),
            "to act": player == seen.turn,
            "wins": result and player == result.winner,
            "tied": result and player in result.tied,
            "bourré": result and player in result.bourred,
        }
        yield slot(
            standing,
            name=player,
            note=", ".join(note for note, applies in notes.items() if applies),
            mark="marked" if notes["to act"] or notes["wins"] else "plain",
        )


def _trick(plays: Iterable[tuple[str, Card]], best: Card | None, note: str) -> Iterator[str]:
    for player, card in plays:
        if card == best:
            yield slot(card, name=player, note=note, mark="marked")
        else:
            yield slot(card, name=player)


def _own_cards(seen: View) -> Iterator[str]:
    legal = legal_cards(seen)
    for card in seen.cards:
        if card in legal:
            yield slot(card, note="legal", mark="marked")
        else:
            yield slot(card, mark="barred" if legal else "plain")
