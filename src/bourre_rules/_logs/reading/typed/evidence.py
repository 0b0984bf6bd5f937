"""Account for every card that is not played, and gather what the players are said to have held."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bourre_rules._game.cards import Card
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.mentions import Mention
from bourre_rules._logs.reading.typed.notes import Fact, Notes, TypedPlay, player_called

_DENIAL = re.compile(r"(?i)\b(?:did ?n.t$|did not$|denie[sd]|never had|did ?n.t have)")


def account_for(mentions: Sequence[Mention], notes: Notes) -> None:
    """Refuse a card that has no part in the hand: it may be a play that was not understood."""
    placed = {play.card for trick in notes.tricks for play in trick.plays}
    for mention in mentions:
        word = mention.word
        if mention.role in ("trump", "turn-up"):
            notes.facts.append(Fact(mention.role, (str(mention.card),), word.line))
        elif mention.role != "played" and (mention.role == "remark" or not mention.player):
            continue
        elif mention.role == "held" and mention.card not in placed:
            notes.facts.append(
                Fact("held", (f"{mention.player} still had {mention.card}",), word.line)
            )
        placed.add(mention.card)
        word.is_used = True
    for mention in mentions:
        if mention.card not in placed:
            placed.add(mention.card)
            message = f"{shown(mention.word.text)} is a card that was not plainly played or held."
            advice = 'Put it in a trick, say whose it was, as in "Bo still had 7D", or take it out.'
            notes.refuse(f"{message} {advice}", mention.word.line, "log.syntax")


def cards_held(
    mentions: Sequence[Mention], plays: Sequence[TypedPlay], stayed: Sequence[str], notes: Notes
) -> dict[str, frozenset[Card]]:
    """The cards that each player had after the draw, and has not played."""
    said = defaultdict[tuple[str, str], set[Card]](set)
    owners = {play.card: play.player for play in plays}
    for mention in mentions:
        if mention.role not in ("dealt", "threw", "drew", "held") or not mention.player:
            continue
        player = player_called(mention.player, stayed)
        is_known = player or player_called(mention.player, notes.values("passed"))
        said[player or "", mention.role].add(mention.card)
        is_played = mention.role == "threw" and any(p.card == mention.card for p in plays)
        if is_played or (is_known and owners.setdefault(mention.card, player) != player):
            notes.refuse(f"{mention.card} is in two places. Correct one.", mention.word.line)
        elif not is_known and mention.card not in owners:
            notes.refuse(f"Say by name who had {mention.card}.", mention.word.line)
    held = {}
    denials = [line for line, text in notes.unread if _DENIAL.search(text)]
    for player in stayed:
        played = {play.card for play in plays if play.player == player}
        cards = said[player, "held"] | said[player, "drew"]
        # A card that was dealt was kept only if all that were thrown are named.
        if said[player, "threw"] and len(said[player, "threw"]) == len(said[player, "drew"]):
            cards |= said[player, "dealt"] - said[player, "threw"]
        if len(cards | played) > HAND_SIZE:
            message = f"{player} would have had more than five cards after the draw."
            notes.refuse(f'{message} For the first five, type "{player} was dealt".', plays[0].line)
        elif cards - played and denials:
            notes.refuse(f"Do all agree on what {player} held? If so, take this out.", denials[0])
        elif cards - played:
            held[player] = frozenset(cards - played)
    return held
