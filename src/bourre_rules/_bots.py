"""Computer players. They go by a view, so they know no more than a person in their seat."""

from collections.abc import Sequence

import bourre_rules as br

_ACE = 14
_NEW_CARD = 0.27
"""The chance that a card drawn from the stock takes a trick from a single rival."""


def choose(view: br.View) -> br.Action:
    """A legal action for the view's player, whose turn it must be. It involves no chance."""
    if cards := br.legal_cards(view):
        return br.Play(_follow(view, cards) if view.trick else _lead(view, cards))
    actions = br.legal_actions(view)
    weak = [card for card in view.cards if card.suit != view.trump and card.rank < _ACE]
    if view.can_fold and not _worth_playing(view, weak):
        return br.Fold()
    if br.Stay() in actions:
        return br.Stay()
    return br.Draw(sorted(weak, key=lambda card: card.rank)[: view.discard_limit])


def _worth_playing(view: br.View, weak: Sequence[br.Card]) -> bool:
    """Weigh the chance of the pot against the chance of going bourré."""
    undecided = len(view.players) - len(view.stayed) - len(view.folded) - 1
    rivals = len(view.stayed) + 0.7 * undecided
    if not rivals:
        return True
    odds = [1.0]  # of taking no trick, one trick, and so on
    for card in view.cards:
        chance = _NEW_CARD / rivals**0.6 if card in weak else _chance(card, view.trump, rivals)
        odds = [
            miss * (1 - chance) + hit * chance
            for miss, hit in zip([*odds, 0], [0, *odds], strict=True)
        ]
    # Two tricks can win only if the other three are split.
    wins = sum(odds[3:]) + odds[2] * max(0, 1 - 1.5 / rivals)
    # With nothing at stake, play as if for a chip.
    return wins * (view.prize or 1) > odds[0] * (view.penalty or 1) + view.rules.stay_ante


def _chance(card: br.Card, trump: br.Suit, rivals: float) -> float:
    """Roughly how often a trump or an ace takes a trick."""
    alone = 1 - 0.03 * (_ACE - card.rank) if card.suit == trump else 0.6
    return float(alone**rivals)


def _lead(view: br.View, cards: Sequence[br.Card]) -> br.Card:
    """Draw trumps with the best one left, or else save them for trumping in."""
    trumps = [card for card in cards if card.suit == view.trump]
    plain = [card for card in cards if card.suit != view.trump]
    if trumps and (not plain or _is_best_left(view, max(trumps))):
        return max(trumps)
    return max(plain, key=lambda card: card.rank)


def _follow(view: br.View, cards: Sequence[br.Card]) -> br.Card:
    """Take the trick as cheaply as is safe, or else give up the least."""
    led, best = view.trick[0][1].suit, view.winning
    assert best
    winners = [c for c in cards if (c > best if c.suit == best.suit else c.suit == view.trump)]
    if len(view.trick) < len(view.stayed) - 1:
        safe = [card for card in winners if card.suit == led and _is_best_left(view, card)]
        winners = safe or winners
    return min(winners or cards, key=lambda card: (card.suit == view.trump, card.rank))


def _is_best_left(view: br.View, card: br.Card) -> bool:
    seen = {*view.cards, *(event.card for event in view.events if isinstance(event, br.Played))}
    return all(br.Card(rank, card.suit) in seen for rank in range(card.rank + 1, _ACE + 1))
