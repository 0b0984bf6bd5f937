"""Does any deal fit a hand record? Z3's answer, from the executable specification alone.

It follows every card through the deal, the draw and the play as `_spec` does, but with sets of
formulas for sets of cards. It knows nothing of how the validator reasons.
"""

from itertools import pairwise

from attrs import evolve

from bourre_rules._spec import deal, draw, machine, play, tricks, turns
from bourre_rules._spec.cards import ACE, DECK, KING, QUEEN, Card, suit
from bourre_rules._spec.state import Action
from tests.unseen import stated
from tests.unseen.formulas import Cards, Problem, all_of, any_of, at_least, exactly, no

NO_CARDS = Cards.of([])


def deal_exists(log):
    return any(UnknownDeal(log).allows(moves) for moves in stated.readings(log))


class UnknownDeal(Problem):
    def __init__(self, log):
        super().__init__()
        trump = log.get("trump") or log["turn_up"][-1]
        # This hand keeps the turns and the tricks. Its cards mean nothing.
        self.hand = evolve(stated.dealt_from(log, DECK), turn_up=Card(trump, 2))
        self.held, self.stock, self.muck = {}, Cards.of(DECK), NO_CARDS
        for player in self.hand.players:
            five = self.choose(self.stock, stated.cards(log.get("dealt", {}).get(player)))
            self.require(exactly(5, five.members()))
            self.held[player], self.stock = five, self.named_cards(self.stock - five)

        extra = self.hand.options.trump_from == "extra"
        source = self.stock if extra else self.held[self.hand.dealer]
        shown = stated.cards([log["turn_up"]]) if "turn_up" in log else None
        self.turn_up = self.choose(source & Cards.of(suit(trump)), shown)
        self.require(exactly(1, self.turn_up.members()))
        self.stock = self.named_cards(self.stock - self.turn_up)

        self.order_of_stock, self.never_served = (), self.stock
        if "deck" in log:
            self.fix_deck(stated.cards(log["deck"]))

    def fix_deck(self, deck):
        players = self.hand.players
        for player, five in deal.five_each(players, deck).items():
            self.require(Cards.of(five).within(self.held[player]))
        turn_up, self.order_of_stock = deal.turn_trump(self.hand.options, len(players), deck)
        self.require(self.turn_up.has(turn_up))

    def allows(self, moves):
        for move in moves:
            in_phase = move.kind in turns.kinds_of_action(self.hand)
            if not (in_phase and machine.may_act(self.hand, move.player, Action(move.kind))):
                return False
            getattr(self, move.kind)(move)
        return self.solvable()

    def fold(self, move):
        ace = Card(self.hand.trump, ACE)
        if draw.bound_as_dealer(self.hand, move.player):
            self.require(False)
            return
        if draw.bound_by_ace(evolve(self.hand, turn_up=ace), move.player):
            self.require(no(self.turn_up.has(ace)))
        self.muck = self.named_cards(self.muck | self.held[move.player])
        self.hand = draw.fold(self.hand, move.player)

    def stay(self, move):
        self.hand = draw.stay(self.hand, move.player)

    def draw(self, move):
        held = self.held[move.player]
        thrown = self.choose(held, move.discards)
        received = self.choose(self.stock | self.muck, move.received)
        self.held[move.player] = self.named_cards((held - thrown) | received)
        self.require(exactly(5, self.held[move.player].members()))
        for cards in (thrown.members(), received.members()):
            self.require(no(at_least(draw.limit(self.hand) + 1, cards)))
            self.require(move.count is None or exactly(move.count, cards))

        reshuffled = self.named((received & self.muck).any())
        self.require(any_of(no(reshuffled), self.stock.within(received)))
        self.stock = self.named_cards((self.stock | self.muck.only_if(reshuffled)) - received)
        self.muck = self.named_cards(self.muck.only_if(no(reshuffled)) | thrown)
        if self.order_of_stock:
            self.never_served = self.named_cards(self.never_served - received)
        for upper, lower in pairwise(self.order_of_stock):
            self.require(any_of(no(self.never_served.has(upper)), self.never_served.has(lower)))
        self.hand = draw.draw(self.hand, move.player, ())

    def play(self, move):
        self.require(self.legal(move.player).has(move.card))
        self.lay(move)

    def misplay(self, move):
        self.require(self.hand.options.misplays != "blocked")
        self.require(self.held[move.player].has(move.card))
        if move.player == turns.turn(self.hand):
            self.require(no(self.legal(move.player).has(move.card)))
            self.lay(move)

    def recall(self, move):
        self.require(self.hand.options.misplays == "recallable")
        self.require(self.held[move.player].has(move.card))
        self.require(no(self.legal(move.player).has(move.card)))

    def lay(self, move):
        self.held[move.player] -= Cards.of([move.card])
        self.hand = play.lay(self.hand, move.player, move.card)

    def either(self, first, second):
        """What `first or second` is for plain sets."""
        return first | second.only_if(no(self.named(first.any())))

    def legal(self, player):
        allowed = self.allowed(self.held[player])
        return self.either(allowed & self.cinch(player, allowed), allowed)

    def allowed(self, held):
        options, trick = self.hand.options, [card for _, card in self.hand.trick]
        at = tricks.position(options, self.hand.trump, frozenset(), trick)
        following, trumps = held & Cards.of(at.led), held & Cards.of(at.trumps)
        high = following & Cards.of(at.higher if options.beat_after_trump else at.beaters)
        overtrumps = trumps & Cards.of(at.beaters)
        void = self.named(all_of(bool(trick), no(following.any())))
        worth_it = any_of(options.must_undertrump, overtrumps.any())
        must_trump = self.named(all_of(void, options.must_trump, worth_it))
        high_trumps = overtrumps.only_if(all_of(void, options.must_overtrump))
        return (
            self.either(following, held)
            & self.either(high.only_if(options.must_beat), held)
            & self.either(trumps.only_if(must_trump), held)
            & (self.either(high_trumps, held) | (held - trumps))
        )

    def cinch(self, player, allowed):
        run = [Card(self.hand.trump, rank) for rank in (ACE, KING, QUEEN)]
        match self.hand.options.cinch:
            case "akq" if not self.hand.trick:
                return self.akq(player, run)
            case "honours" if not self.hand.trick:
                return Cards.of(run)
            case "highest_honour" if not self.hand.trick:
                has = self.held[player].has
                return Cards({c: no(any_of(*map(has, run[:at]))) for at, c in enumerate(run)})
            case "sure_tricks":
                return self.sure_tricks(player, allowed)
        return NO_CARDS

    def akq(self, player, run):
        leads = [trick[0] for trick in self.hand.tricks]
        return Cards(
            {
                run[done]: Cards.of(run[done:]).within(self.held[player])
                for done in range(3)
                if leads[len(leads) - done :] == [(player, card) for card in run[:done]]
            }
        )

    def sure_tricks(self, player, allowed):
        hand, has = self.hand, self.held[player].has
        gone = {card for trick in hand.tricks for _, card in trick}
        live = sorted(suit(hand.trump) - gone, reverse=True)
        needed = 3 - tricks.taken(hand, player)
        # Of the top n trumps, m are mine and n - m are not, which is a surplus of 2m - n.
        enough = [
            at_least((needed + n + 1) // 2, [has(card) for card in live[:n]])
            for n in range(len(live) + 1)
        ]
        last = len(hand.trick) == len(hand.stayed) - 1
        trumping = all_of(not last, allowed.within(Cards.of(suit(hand.trump))))
        applies = self.named(all_of(any_of(not hand.trick, trumping), any_of(*enough)))

        # The top ones are those above which no trump of mine is followed by another's.
        top, mine_above, gap_above = {}, False, False
        for card in live:
            top[card] = all_of(has(card), no(gap_above))
            gap_above = self.named(any_of(gap_above, all_of(mine_above, no(has(card)))))
            mine_above = any_of(mine_above, has(card))
        return Cards(top).only_if(applies)
