"""The duties of play, put together: which cards the player to act may play, and why no others."""

from bourre_rules._game.cards import SUIT_OF, CardSet
from bourre_rules._game.cinch import akq_lead, highest_honour, honours, sure_tricks_duty
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import Progress
from bourre_rules._game.tricks import high_enough, right_suit

DUTIES = ("play.follow-suit", "play.beat", "play.trump", "play.overtrump", "play.cinch")


def playable(rules: Rules, progress: Progress, held: CardSet) -> CardSet:
    """Those of the cards held by the player to act that meet every duty."""
    if not held & held - 1:  # one card, so no choice
        return held
    if not progress.trick:
        return _cinch_lead(rules, progress, held) or held
    trumps, trick = progress.trumps, progress.on_table
    led = SUIT_OF[progress.trick[0].card.bit_length()]
    allowed = high_enough(rules, right_suit(rules, held, trumps, led, trick), trumps, led, trick)
    # The cinch binds a follower only if they must play a trump, and others play after them.
    if rules.cinch == "sure_tricks" and not allowed & ~trumps and len(progress.waiting) > 1:
        return allowed & _sure_tricks(progress, held) or allowed
    return allowed


def broken_duty(
    rules: Rules, progress: Progress, held: CardSet, card: CardSet
) -> tuple[str, CardSet] | None:
    """The first duty that rules out a held card, and the cards that meet that duty."""
    legal = playable(rules, progress, held)
    if card & legal:
        return None
    if led := progress.led:
        suited = right_suit(rules, held, progress.trumps, led, progress.on_table)
        if not card & suited:
            return "play.follow-suit" if held & led else "play.trump", suited
        high = high_enough(rules, suited, progress.trumps, led, progress.on_table)
        if not card & high:
            return "play.beat" if held & led else "play.overtrump", high
    return "play.cinch", legal


def blocks_misplays(rules: Rules) -> bool:
    """Whether a card that breaks a duty is refused, so that nobody can be bourré for one."""
    return rules.misplays == "blocked"


def allows_recalls(rules: Rules) -> bool:
    """Whether a player may take back a wrong card, at the cost of any claim to the pot."""
    return rules.misplays == "recallable"


def why_no_misplay(rules: Rules, action: str) -> str | None:
    """The reason for refusing every "misplay" or every "recall" under these rules, if any."""
    if action != "play" and blocks_misplays(rules):
        return "misplays_blocked"
    return "no_recalls" if action == "recall" and not allows_recalls(rules) else None


def _cinch_lead(rules: Rules, progress: Progress, held: CardSet) -> CardSet:
    """The cards to which a cinch confines a leader, or none if the lead is free."""
    if rules.cinch == "none" or not held & progress.trumps:
        return 0
    if rules.cinch == "sure_tricks":
        return _sure_tricks(progress, held)
    if rules.cinch == "honours":
        return honours(held, progress.trumps)
    if rules.cinch == "highest_honour":
        return highest_honour(held, progress.trumps)
    leader = progress.waiting[0]
    own_leads = [lead.card if lead.seat == leader else 0 for lead in progress.leads]
    return akq_lead(held, progress.trumps, own_leads)


def _sure_tricks(progress: Progress, held: CardSet) -> CardSet:
    mine, taken = held & progress.trumps, progress.winners.count(progress.waiting[0])
    return sure_tricks_duty(mine, progress.trumps & progress.live & ~mine, taken)
