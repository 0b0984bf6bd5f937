"""Who takes a trick, and what may be played to it. Plain functions on card sets.

`trumps` and `led` are whole suits, and `led` is 0 for a player on lead. `trick` is the cards
played to this trick so far, and `live` all but those of the finished tricks.
"""

from bourre_rules._cinch import akq_lead, honours, sure_tricks_duty
from bourre_rules._rules import Rules

DUTIES = ("play.follow-suit", "play.beat", "play.trump", "play.overtrump", "play.cinch")
Allowed = tuple[int, int, int, int, int]
"""The cards still allowed after each duty in turn. The last is the legal cards."""


def winning_card(trick: int, led: int, trumps: int) -> int:
    return 1 << (trick & trumps or trick & led).bit_length() - 1


def above(cards: int, rivals: int) -> int:
    """Those of `cards` that outrank all of `rivals`, which are of the same suit."""
    return cards & -(1 << rivals.bit_length())


def allowed_cards(
    rules: Rules,
    held: int,
    trumps: int,
    led: int,
    trick: int,
    last: bool,
    live: int,
    taken: int,
    leads: tuple[int, ...],
) -> Allowed:
    """Narrow `held` by each of the duties.

    `last` says that nobody plays to the trick after this player, who has `taken` tricks. `leads`
    are the cards that opened the finished tricks.
    """
    follow = beat = trump = overtrump = held
    mine = held & trumps
    if suited := held & led:
        follow = beat = suited
        if rules.must_beat and (led == trumps or not trick & trumps or rules.beat_after_trump):
            beat = above(follow, trick & led) or follow
        trump = overtrump = beat
    elif led and mine:
        winners = above(mine, trick & trumps)
        if winners or rules.must_undertrump:
            trump = overtrump = mine
        if winners and rules.must_overtrump:
            overtrump = winners

    demanded = 0
    if rules.cinch == "sure_tricks":
        if mine and not (led and (last or overtrump & ~trumps)):
            demanded = sure_tricks_duty(mine, trumps & live & ~mine, taken)
    elif not led:
        if rules.cinch == "akq":
            demanded = akq_lead(held, trumps, leads)
        elif rules.cinch == "honours":
            demanded = honours(held, trumps)
    return follow, beat, trump, overtrump, overtrump & demanded if demanded else overtrump


def broken_duty(allowed: Allowed, card: int) -> str | None:
    """The first duty that rules out a held card."""
    for duty, cards in zip(DUTIES, allowed, strict=True):
        if not card & cards:
            return duty
    return None
