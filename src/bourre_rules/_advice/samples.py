"""Whole hands that one player cannot tell from the real one."""

from collections.abc import Iterator
from random import Random

from bourre_rules._game.arguments import wrong_type
from bourre_rules._game.cards import cards_in
from bourre_rules._game.deck import seed_text
from bourre_rules._game.draw import MadeUp, Piles
from bourre_rules._game.duties import playable
from bourre_rules._game.hand import Hand, deal_pile
from bourre_rules._game.progress import PLAY
from bourre_rules._game.view import View
from bourre_rules._unseen import (
    Evidence,
    Exchange,
    PossibleDeal,
    Sampler,
    find_deal,
    seen_at_the_table,
)


def sample_hands(view: View, *, seed: int | str | None = None) -> Iterator[Hand]:
    """An endless series of whole hands, each of which gives exactly this view.

    They are spread evenly over the deals that fit, as if rivals chose their discards blindly;
    :ref:`sampling` says where that is only approximate. A seed gives the same series again,
    within one release.
    """
    chance = chance_from(seed)
    return _hands(view, samplers_of(view, chance), chance)


def _hands(view: View, samplers: list[Sampler], chance: Random) -> Iterator[Hand]:
    progress = view._progress
    while True:
        sampler = chance.choice(samplers)
        piles, legal = piles_of(view, sampler.deal(sampler.filling())), 0
        if progress.phase is PLAY:
            held = piles.hands[progress.waiting[0]] & progress.live
            legal = playable(view.rules, progress, held)
        yield Hand(view.table, view.turn, progress, view._moves, legal, piles)


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise wrong_type("a View, such as view(hand, player) gives", view)


def chance_from(seed: int | str | None) -> Random:
    return Random(None if seed is None else seed_text(seed).encode(errors="surrogatepass"))


def samplers_of(view: View, chance: Random) -> list[Sampler]:
    """One sampler, or one for each trump that may have been turned up if a log left that out."""
    check_view(view)
    evidence = _evidence(view)
    if evidence.turn_up:
        return [Sampler(evidence, chance)]
    each = (evidence._replace(turn_ups=card._bit) for card in cards_in(evidence.turn_ups))
    return [Sampler(one, chance) for one in each if find_deal(one)]


def _evidence(view: View) -> Evidence:
    dealt, exchanges, held = [0] * len(view.table._seats), {}, {}
    for seat, own in view._seen.items():
        dealt[seat], held[seat] = own
        if own.kept:
            exchanges[seat] = Exchange(cards_in(own.discards), cards_in(own.received))
    evidence = seen_at_the_table(view.rules, view._progress, view._moves, dealt, exchanges)
    return evidence._replace(
        shown=[held.get(seat, cards) for seat, cards in enumerate(evidence.shown)],
        plays=[play for play in evidence.plays if play.move.seat not in held],
    )


def piles_of(view: View, deal: PossibleDeal) -> Piles:
    """Where the cards of a deal lie after the view's folds and draws."""
    piles = deal_pile(view.table, deal.deck, _made_up(view), deal.reshuffles)._piles
    for move in view._moves:
        if move.card:
            break
        if thrown := deal.discards[move.seat] if move.action != "stay" else 0:
            piles = piles.exchange(move.seat, thrown, move.count or 0)
    return piles


def _made_up(view: View) -> MadeUp | None:
    """What a replayed log hid from this viewer, a sample hides too."""
    names = view.table._seats
    unseen = (names.index(view.player),) if view.player in names and not view._own else ()
    return MadeUp(unseen, 0, not view.turn_up) if unseen or not view.turn_up else None
