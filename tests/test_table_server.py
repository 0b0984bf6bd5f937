"""The manual's table server, among clients that send anything at any time."""

import runpy
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import bourre_rules as br
from tests.rigging import EXAMPLES, NAMES

EXAMPLE = runpy.run_path(str(EXAMPLES / "table_server.py"))
TableServer, BadRequest = EXAMPLE["TableServer"], EXAMPLE["BadRequest"]
anyone = st.sampled_from([*NAMES[:4], "Zed"])


class RudeClients(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 99), rules=st.sampled_from(list(br.PRESETS.values())))
    def sit_down(self, seed, rules):
        table = br.new_table(NAMES[:4], rules=rules.replace(misplays="blocked"))
        self.server = TableServer(br.deal(table, br.shuffle(seed)))
        self.gone = set()

    def now(self):
        return self.server.hand.table.hand_number, self.server.hand.seq

    @rule(player=anyone, late=st.booleans(), junk=st.text(max_size=9))
    def send_every_kind_of_move_out_of_turn(self, player, late, junk):
        hand, (number, seq) = self.server.hand, self.now()
        cards = hand.cards(player) if player in hand.players else br.DECK[:1]
        actions = [kind(card) for card in cards for kind in (br.Misplay, br.Play)]
        for action in [*actions, br.Fold(), br.Stay(), br.Draw()]:
            if player != hand.turn or late or isinstance(action, br.Misplay):
                with suppress(BadRequest):
                    assert self.server.move(player, number, seq - late, br.to_json(action))
        with suppress(BadRequest):
            self.server.move(player, number, seq, junk)
        # So the right player's move is not stale, and her timer still counts.
        assert self.server.hand == hand

    @rule(moves=st.integers(1, 12), timer=st.booleans())
    def the_right_player_moves_or_times_out(self, moves, timer):
        for _ in range(moves):
            if turn := (hand := self.server.hand).turn:
                if timer:
                    self.server.time_out(*self.now())
                else:
                    action = br.to_json(br.legal_actions(hand)[-1])
                    assert self.server.move(turn, *self.now(), action) is None
                assert self.server.hand.seq > hand.seq

    @rule(player=anyone)
    def leave(self, player):
        self.server.leave(player)
        self.gone.add(player)

    @rule()
    def ask_for_the_next_hand(self):
        over = self.server.hand.turn is None
        try:
            table = self.server.next_hand()
        except BadRequest:
            assert not over
        else:
            assert not self.gone & set(table.players)
            for player in self.gone:  # late repeats
                self.server.leave(player)

    @rule(player=anyone, since=st.integers(-2, 99))
    def catch_up(self, player, since):
        for text in self.server.catch_up(player, self.now()[0], since):
            event = br.from_json(text, br.Event)
            assert not isinstance(event, br.Drew) or event.player == player or not event.discards

    @rule()
    def restart(self):
        self.server = TableServer.restart(*self.server.snapshot())

    @invariant()
    def nobody_waits_for_a_leaver(self):
        assert self.server.hand.turn not in self.gone


TestRudeClients = RudeClients.TestCase
TestRudeClients.settings = settings(max_examples=settings().max_examples // 4)


def test_rules_that_let_a_client_misplay_are_refused():
    with pytest.raises(ValueError, match='misplays="blocked"'):
        TableServer(br.deal(br.new_table(NAMES), br.shuffle(1)))
