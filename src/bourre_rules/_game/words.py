"""A broken rule in a player's words, for refusals and for findings alike."""

from collections.abc import Iterable, Sequence

from bourre_rules._game.cards import CardSet, card_of, cards_in, suit_name
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import DECLARE, DRAW, OVER, PLAY, Progress
from bourre_rules._game.tricks import winning_card

_CINCHES = {
    "akq": "The ace, king and queen of trumps are a cinch, and must be led from the top.",
    "sure_tricks": "Three sure tricks are a cinch, and with a cinch a top trump must be played.",
    "honours": "A leader who holds the ace, king or queen of trumps must lead one of them.",
}


def listed(items: Iterable[object], word: str = "and") -> str:
    """Words in a row: "A, B and C"."""
    *first, last = [str(item) for item in items] or ["nobody"]
    return f"{', '.join(first)} {word} {last}" if first else last


def listed_cards(cards: CardSet, word: str = "and") -> str:
    return listed(cards_in(cards), word)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count:,} {thing}s"


def turn_reason(
    rule: str, rules: Rules, progress: Progress, names: Sequence[str], player: str | None, move: str
) -> str:
    if progress.phase is OVER:
        return "The hand is over."
    turn = names[progress.waiting[0]]
    if rule == "turn.order":
        if player not in names:
            return f"{'That player' if player is None else player} was not dealt in."
        if not progress.is_in(names.index(player)):
            return f"{player} has folded. It is {turn}'s turn."
        return f"It is {turn}'s turn, not {player}'s."
    if move == "stay" and not rules.declare_first:
        return "Nobody says stay under these rules: a player stays in by drawing, even no cards."
    due = {
        DECLARE: "stay or fold",
        DRAW: "draw" if rules.declare_first else "draw or fold",
        PLAY: "play a card",
    }
    return f"It is not the time to {move}: {turn} is to {due[progress.phase]}."


def duty_reason(rule: str, rules: Rules, progress: Progress) -> str:
    """What the trick demands. It names only cards that are on the table."""
    if rule == "play.cinch":
        return _CINCHES[rules.cinch]
    led, trick = progress.led, progress.on_table
    suit, trumps = suit_name(led), suit_name(progress.trumps)
    if rule == "play.follow-suit":
        return f"{suit.capitalize()} were led, and a player who has a {suit[:-1]} must play one."
    if rule == "play.beat":
        return f"A player who can beat {card_of(trick & led)} with a {suit[:-1]} must do so."
    if rule == "play.trump":
        return f"A player who has no {suit} must trump, and {trumps} are trumps."
    winning = card_of(winning_card(trick, led, progress.trumps))
    return f"The trick is trumped with {winning}, and a player who can overtrump must do so."


def limit_reason(limit: int) -> str:
    if limit == 0:
        return "These rules allow no discards."
    return f"No more than {counted(limit, 'card')} may be discarded."


DEALER_ACE_REASON = "A dealer who turns up an ace must play the hand."
MISPLAY_REASON = "That card is legal, so it is a play and no misplay."
