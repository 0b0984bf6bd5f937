"""A game against the computer: the calls that the table's page makes."""

import json

from table_snapshot import read_snapshot, write_snapshot
from table_state import NOT_EMOJI, moment, table_state, told

import bourre_rules as br
from bourre_rules import bots
from bourre_rules._browser import Catalogue, hint, language_of

COMPUTERS = ("Alcée", "Belle", "Clovis", "Delia", "Émile", "Fifi", "Gus")
BUY_IN = 100


class Game:
    def open(self, seed, language):
        """Deal a first game, and return the code of the language if there are words in it."""
        self.seed, code = seed, language_of(language)
        self.words = Catalogue(code or "en", symbols=True)
        self.start(players=5, preset="standard")
        return code

    def start(self, players, preset):
        self.log_lines, self.hands_saved = [], 0
        names, rules = (self.words.you, *COMPUTERS)[:players], br.PRESETS[preset]
        return self._deal(br.new_table(names, rules=rules, chips=BUY_IN, name="browser"))

    def restore(self, snapshot):
        """Take up a game from its snapshot, and return whether that could be read."""
        if kept := read_snapshot(snapshot, self.words.you):
            self.hand, self.log_lines, self.hands_saved = kept
            self.purchases = {}
        return bool(kept)

    def act(self, at, action, cards=()):
        """Make a move, unless it was meant for an earlier moment, as a double click's second is."""
        hand = self.hand
        if at != moment(hand):
            return self.state()
        if action == "deal":
            return self._deal(br.settle(hand).table)
        try:
            if action == "wait":
                self.hand = br.apply(hand, hand.turn, bots.quick(br.view(hand, hand.turn)))
            else:
                self.hand = br.apply(hand, self.words.you, action_for(action, cards))
        except br.IllegalMove as refused:
            return self.state() | {"refusal": told(self.words, refused.refusal)}
        if self.hand.turn is None:
            self.log_lines.append(json.dumps(br.to_log(self.hand)) + "\n")
        return self.state()

    def hint(self, at):
        """Advice for the player's turn, or `None` if that moment has passed."""
        if at != moment(self.hand) or self.hand.turn != self.words.you:
            return None
        return " ".join(hint(self.words, self._view())).translate(NOT_EMOJI)

    def log(self):
        return "".join(self.log_lines)

    def save_log(self):
        self.hands_saved = len(self.log_lines)
        return self.state() | {"log": self.log()}

    def state(self):
        return table_state(self.words, self._view(), self.purchases) | {
            "finished": len(self.log_lines),
            "unsaved": " ".join(self._unsaved()),
            "snapshot": write_snapshot(self.hand, self.log_lines, self.hands_saved),
        }

    def _view(self):
        return br.view(self.hand, self.words.you)

    def _deal(self, table):
        self.purchases = {name: BUY_IN for name in table.players if name not in table.dealt_in}
        for player, chips in self.purchases.items():
            table = br.add_chips(table, player, chips)
        seed = f"{self.seed}/{table.hand_number}" if self.seed else None
        self.hand = br.deal(table, br.shuffle(seed))
        return self.state()

    def _unsaved(self):
        """What a new game would lose. A first deal that the player has not touched is no loss."""
        hand = self.hand
        if count := len(self.log_lines) - self.hands_saved:
            yield self.words.say("unsaved.log", count=count)
        if hand.turn and (self.log_lines or self.words.you in hand.stayed + hand.folded):
            yield self.words.say("unsaved.hand")


def action_for(name, cards):
    if name == "play":
        return br.Play(*cards)
    return {"fold": br.Fold(), "stay": br.Stay(), "draw": br.Draw(cards)}[name]
