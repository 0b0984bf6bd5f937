"""Whole nights at a table, under any rules, with illegal moves and comings and goings."""

import pickle
import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._game.cards import cards_in
from bourre_rules._game.deck import cards_of_pile
from tests.rigging import DECK, NAMES, judged

LONGEST_HAND = 8 * 7  # each player declares, draws and plays five cards
between_hands = precondition(lambda self: self.hand is None)
in_a_hand = precondition(lambda self: self.hand is not None)
seeds = st.integers(0, 2**32)


class Night(RuleBasedStateMachine):
    @initialize(
        players=st.integers(2, 8),
        rules=strategies.rules(),
        chips=st.none() | st.integers(1, 8) | st.just(100),
    )
    def sit_down(self, players, rules, chips):
        self.table = br.new_table(NAMES[:players], rules=rules, chips=chips, name="night")
        self.hand, self.log = None, []
        self.chips = sum(self.table.chips.values())

    @between_hands
    @rule(player=st.sampled_from(NAMES), chips=st.integers(0, 9), back=st.booleans(), seed=seeds)
    def come_and_go(self, player, chips, back, seed):
        if player in self.table.players:
            self.chips -= self.table.chips[player]
            self.table = br.leave(self.table, player)
            if not back and self.table.players:
                return
        after = random.Random(seed).choice([None, *self.table.players])
        self.table = br.join(self.table, player, chips=chips, after=after)
        self.chips += chips

    @between_hands
    @rule(seed=seeds, amount=st.integers(-3, 9), rules=strategies.rules())
    def change_something(self, seed, amount, rules):
        rng, table = random.Random(seed), self.table
        player, change = rng.choice(table.players), rng.randrange(6)
        if change == 0:
            amount = max(amount, -table.chips[player]) if table.has_stacks else amount
            self.table, self.chips = br.add_chips(table, player, amount), self.chips + amount
        else:
            away = br.sit_out(table, player)
            others = [br.set_rules(table, rules), br.split_pot(table), br.sit_in(table, player)]
            self.table = [away, br.sit_in(away, player), *others][change - 1]

    @precondition(lambda self: self.hand is None and self.table.can_deal)
    @rule(seed=seeds, whole=st.booleans())
    def deal(self, seed, whole):
        self.hand, self.turns = br.deal(self.table, br.shuffle(seed)), 0
        if whole:
            self.play_on(seed, LONGEST_HAND)

    @in_a_hand
    @rule(seed=seeds, moves=st.integers(1, 20))
    def play_on(self, seed, moves):
        rng = random.Random(seed)
        for _ in range(moves):
            if self.hand is not None:
                actions = br.legal_actions(self.hand)
                self.attempt(self.hand.turn, rng.choice([br.default_action(self.hand), *actions]))

    @in_a_hand
    @rule(seed=seeds)
    def try_anything(self, seed):
        rng = random.Random(seed)
        for _ in range(10):
            if (hand := self.hand) is not None:
                player = rng.choice([hand.turn, rng.choice(hand.players)])
                cards = [*hand.cards(player), rng.choice(DECK)]
                card, some = rng.choice(cards), rng.choices(cards, k=rng.randrange(7))
                actions = [br.Fold(), br.Stay(), br.Draw(some), br.Play(card), br.Play(card)]
                self.attempt(player, rng.choice([*actions, br.Misplay(card)]))

    @in_a_hand
    @rule()
    def save_and_load(self):
        for value in (self.table, self.hand, br.view(self.hand, self.hand.turn)):
            assert br.from_json(br.to_json(value), type(value)) == value
        self.hand = br.from_json(br.to_json(self.hand), br.Hand)

    def attempt(self, player, action):
        hand, untouched = self.hand, pickle.loads(pickle.dumps(self.hand))
        refusal = br.why_illegal(hand, player, action)
        if not isinstance(action, br.Misplay):
            assert (refusal is None) == (player == hand.turn and action in br.legal_actions(hand))
        try:
            self.hand, raised = br.apply(hand, player, action), None
        except br.IllegalMove as error:
            raised = error.refusal
        assert raised == refusal
        assert hand == untouched
        self.turns += refusal is None and player == hand.turn
        self.all_is_well()
        if self.hand.turn is None:
            self.log.append(br.to_log(self.hand))
            self.table, self.hand = br.settle(self.hand).table, None

    @invariant()
    def all_is_well(self):
        if (hand := self.hand) is None:
            assert sum(self.table.chips.values()) + self.table.carry == self.chips
            assert not self.table.has_stacks or min(self.table.chips.values()) >= 0
            assert br.from_json(br.to_json(self.table), br.Table) == self.table
            return
        assert sum(hand.chips.values()) + hand.pot == self.chips
        assert bool(br.legal_actions(hand)) == (hand.turn is not None)
        assert self.turns <= LONGEST_HAND
        places = [hand.cards(player) for player in hand.players]
        piles = hand._piles
        places += [cards_of_pile(piles.stock), cards_in(piles.muck)]
        places += [[card for _, card in hand.trick], set(DECK) - set(cards_in(hand._progress.live))]
        places += [[hand.turn_up]] if hand.rules.trump_from == "extra" else []
        assert sorted(card for place in places for card in place) == DECK

    def teardown(self):
        if log := getattr(self, "log", None):
            assert judged(log) == ["valid"] * len(log)


TestNight = Night.TestCase
TestNight.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=40)
