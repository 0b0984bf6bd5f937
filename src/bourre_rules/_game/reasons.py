"""The facts of a broken rule, for refusals and for findings alike."""

from collections.abc import Sequence

from bourre_rules._game.cards import CardSet, card_of, cards_in
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import DECLARE, DRAW, OVER, PLAY, Progress
from bourre_rules._game.refusals import Facts
from bourre_rules._game.tricks import winning_card
from bourre_rules._game.words import ENGLISH
from bourre_rules._game.words.refusal import explained


def turn_facts(
    rule: str, rules: Rules, progress: Progress, names: Sequence[str], player: str | None, move: str
) -> Facts:
    if progress.phase is OVER:
        return {"reason": "hand_over"}
    turn = names[progress.waiting[0]]
    if rule == "turn.order":
        if player not in names:
            return {"reason": "unknown_player" if player is None else "not_dealt_in", "turn": turn}
        is_in = progress.is_in(names.index(player))
        return {"reason": "out_of_turn" if is_in else "folded", "turn": turn}
    due = {
        DECLARE: ("stay", "fold"),
        DRAW: ("draw",) if rules.declare_first else ("draw", "fold"),
        PLAY: ("play",),
    }
    reason = "no_declaring" if move == "stay" and not rules.declare_first else "wrong_phase"
    return {"reason": reason, "turn": turn, "move": move, "due": due[progress.phase]}


def duty_facts(rule: str, rules: Rules, progress: Progress) -> Facts:
    """What the trick demands. It names only cards that are on the table."""
    trump = card_of(progress.trumps).suit.value
    if rule == "play.cinch":
        return {"reason": f"cinch_{rules.cinch}", "trump": trump}
    led, trick = progress.led, progress.on_table
    suits = {"led": card_of(led).suit.value, "trump": trump}
    if rule == "play.follow-suit":
        return {"reason": "follow_suit", **suits}
    if rule == "play.beat":
        return {"reason": "beat", **suits, "to_beat": str(card_of(trick & led))}
    if rule == "play.trump":
        return {"reason": "trump", **suits}
    winning = card_of(winning_card(trick, led, progress.trumps))
    return {"reason": "overtrump", **suits, "to_beat": str(winning)}


def fold_facts(rule: str, rules: Rules) -> Facts:
    return {"reason": "dealer_ace" if rule == "draw.dealer-ace" else f"must_stay_{rules.must_stay}"}


def limit_facts(limit: int) -> Facts:
    return {"reason": "discard_limit" if limit else "no_discards", "limit": limit}


def card_strings(cards: CardSet) -> tuple[str, ...]:
    return tuple(map(str, cards_in(cards)))


def turn_reason(
    rule: str, rules: Rules, progress: Progress, names: Sequence[str], player: str | None, move: str
) -> str:
    return explained(ENGLISH, turn_facts(rule, rules, progress, names, player, move), player)


def duty_reason(rule: str, rules: Rules, progress: Progress) -> str:
    return explained(ENGLISH, duty_facts(rule, rules, progress))


def limit_reason(limit: int) -> str:
    return explained(ENGLISH, limit_facts(limit))
