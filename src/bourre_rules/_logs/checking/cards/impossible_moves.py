"""The finding on a move that cannot have been made, after which checking stops."""

from attrs import evolve, frozen

from bourre_rules._game.cards import SUIT_CARDS, Card, CardSet, set_of, suit_name
from bourre_rules._game.deal import stock_start, turn_up_owner
from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._game.words import counted, listed, listed_cards
from bourre_rules._logs.checking.cards.deal import StatedDeal, named_twice
from bourre_rules._logs.checking.cards.draws import limit_finding
from bourre_rules._logs.checking.cards.turns import FollowedMoves, what_was_done
from bourre_rules._logs.checking.cards.whereabouts import evidence_of, last_seen
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import Record
from bourre_rules._unseen import UNSTATED, DealSearch, Evidence, Exchange


@frozen
class ImpossibleMove:
    """The first move after which no deal fits, with the moves before it."""

    record: Record
    deal: StatedDeal
    earlier: FollowedMoves
    move: Move
    number: int | None

    def finding(self, evidence: Evidence, search: DealSearch) -> Finding:
        """Blame the turn-up, a card played or a draw. `evidence` includes this move."""
        if self._only_the_turn_up_clashes(evidence, search):
            return self._no_room_for_the_turn_up()
        return self.not_held() if self.move.card else self._bad_draw(evidence, search)

    @property
    def _player(self) -> str:
        return self.record.seats[self.move.seat]

    @property
    def _exchange(self) -> Exchange:
        return self.record.exchanges.get(self.number, UNSTATED)

    def _last_seen(self, cards: CardSet) -> list[str]:
        return last_seen(self.record, self.deal, self.earlier, cards)

    def _only_the_turn_up_clashes(self, evidence: Evidence, search: DealSearch) -> bool:
        """Whether a deal would fit with some other turn-up, so that the stated one is to blame.

        A known turn-up is blamed only at a move of the dealer's that does not name it. Any other
        move that contradicts it is blamed itself, as the later statement.
        """
        if self.deal.turn_up:
            named = self.move.card | set_of(card for some in self._exchange for card in some or ())
            owner = turn_up_owner(evidence.rules, evidence.players)
            if self.move.seat != owner or named & evidence.turn_ups:
                return False
        return search.fits(evidence._replace(turn_ups=0))

    def _no_room_for_the_turn_up(self) -> Finding:
        assert self.deal.trump
        record, turn_up = self.record, self.deal.turn_up
        trumps = suit_name(SUIT_CARDS[self.deal.trump])
        what = f"{turn_up} was turned up" if turn_up else f"Trumps are {trumps}"
        whose = f"the cards that the dealer, {record.dealer}, kept and threw in"
        if self.move.seat != turn_up_owner(record.rules, len(record.seats)):
            whose = "the cards that the players had"
        message = (
            f"{what}, but {whose} leave no room for {'it' if turn_up else 'a turned-up trump'}."
        )
        where = ("turn_up" if turn_up else "trump",)
        return found(record, "deal.trump", where, message, player=record.dealer)

    def not_held(self) -> Finding:
        """The finding on a card that its player cannot have held."""
        why = self._last_seen(self.move.card)
        known = evidence_of(self.record, self.deal, self.earlier).known_cards()[self.move.seat]
        if known.kept.bit_count() == HAND_SIZE:
            why.append(f"{self._player}'s five cards were {listed_cards(known.kept)}.")
        elif not why and known.dealt.bit_count() == HAND_SIZE:
            why.append(f"No draw that the log allows can have brought it to {self._player}.")
        elif not why:
            why.append(
                "That would leave no place for some card that the log has dealt, received or"
                " shuffled into a new stock."
            )
        message = f"{what_was_done(self.record, self.move)}, but cannot have held it."
        where = at_move(self.number)
        return found(self.record, "play.held", where, message, *why, player=self._player)

    def _bad_draw(self, evidence: Evidence, search: DealSearch) -> Finding:
        """The draw's first fault, in the engine's order: discards, limit, cards received."""
        seat, discards, stated = self.move.seat, self._exchange.discards, self.move.count or 0
        count = len(discards) if discards else stated
        if (most := max(count, stated)) > HAND_SIZE:
            return self._of_discards(f"discarded {counted(most, 'card')} from a hand of five.")
        if discards and not search.fits(_discards_alone(evidence, discards)):
            if twice := named_twice(discards):
                return self._of_discards(f"discarded {twice} twice.")
            own, cards = self.deal.hands[seat], set_of(discards)
            why = self._last_seen(cards & ~own)
            why += [f"{self._player} was dealt {listed_cards(own)}."] if own else []
            did = f"discarded {listed_cards(cards)}, but cannot have held all of that."
            return self._of_discards(did, *why)
        return limit_finding(self.record, self.number, seat, count) or self._of_received(evidence)

    def _of_discards(self, did: str, *why: str) -> Finding:
        player, where = self._player, at_move(self.number)
        return found(self.record, "draw.held", where, f"{player} {did}", *why, player=player)

    def _of_received(self, evidence: Evidence) -> Finding:
        player, (discards, received) = self._player, self._exchange
        sizes, why = evidence.sizes(self.move), []
        if twice := named_twice(received or ()):
            message = f"{player} received {twice} twice."
        elif not sizes:
            parts = [] if self.move.count is None else [f"a count of {self.move.count}"]
            parts += [] if discards is None else [f"{len(discards)} discarded"]
            parts += [] if received is None else [f"{len(received)} received"]
            message = f"{player}'s draw does not add up: {listed(parts)}."
        else:
            count = sizes[0]
            what = listed_cards(set_of(received)) if received else counted(count, "card")
            message = f"{player} received {what}, which the stock cannot have given."
            why = self._last_seen(set_of(received or ())) + _top_of_the_stock(evidence, count)
        where = (*at_move(self.number), "received")
        return found(self.record, "draw.cards", where, message, *why, player=player)


def _discards_alone(evidence: Evidence, discards: tuple[Card, ...]) -> Evidence:
    """The same, but with nothing said of the last draw except its discards."""
    *earlier, last = evidence.draws
    exchanges = {**evidence.exchanges, last.seat: Exchange(discards)}
    return evidence._replace(draws=[*earlier, evolve(last, count=None)], exchanges=exchanges)


def _top_of_the_stock(evidence: Evidence, count: int) -> list[str]:
    """A sentence on the cards that the last draw should have taken, if the deck tells."""
    sizes = [evidence.sizes(draw) for draw in evidence.draws[:-1] if draw.action == "draw"]
    if evidence.deck is None or any(len(choices) != 1 for choices in sizes):
        return []
    top = stock_start(evidence.rules, evidence.players) + sum(size for (size,) in sizes)
    cards = set_of_pile(evidence.deck[top : top + count])
    return [f"The top of the stock was {listed_cards(cards)}."] if cards else []
