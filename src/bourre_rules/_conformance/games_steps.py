"""A game's record: each step is taken on the executable specification, and its answer noted."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from attrs import evolve

from bourre_rules._spec import deal, machine, play, settle, turns
from bourre_rules._spec import table as seating
from bourre_rules._spec.cards import Card
from bourre_rules._spec.options import PRESETS, Rules
from bourre_rules._spec.state import Action, Broken, Hand, Player, Table

Json = dict[str, Any]


def options_of(rules: Json) -> Rules:
    """The rules that a game writes as a preset and its departures from it."""
    changes = {name: value for name, value in rules.items() if name != "preset"}
    if limits := changes.get("max_discards_by_players"):
        changes["max_discards_by_players"] = {int(size): limits[size] for size in limits}
    return evolve(PRESETS[rules["preset"]], **changes)


class Record:
    """The steps so far, and the table after them. A refused step changes nothing else."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.steps: list[Json] = []
        self.has_allowed_recalls = False

    def deal(self, deck: Sequence[Card]) -> Hand | None:
        step = {"action": "deal", "deck": list(map(str, deck))}
        try:
            hand = deal.deal(self.table, deck)
        except Broken as refusal:
            self._note(step, {"refused": refusal.rule})
            return None
        self._note(step, _whose_turn(hand))
        return hand

    def move(self, hand: Hand, player: Player, action: Action) -> Hand:
        step: Json = {"action": action.kind, "player": player}
        if action.kind == "draw":
            step["discards"] = _names(action.cards)
        elif action.cards:
            step["card"] = str(action.cards[0])
        try:
            after = machine.step(hand, player, action)
        except Broken as refusal:
            self._note(step, {"refused": refusal.rule})
            return hand
        answer = _whose_turn(after)
        if action.kind == "draw":
            answer = {"received": _names(after.held[player] - hand.held[player]), **answer}
        self._note(step, answer)
        return after

    def settle(self, hand: Hand) -> None:
        try:
            result = settle.settle(hand)
        except Broken as refusal:
            self._note({"action": "settle"}, {"refused": refusal.rule})
            return
        self.table = result.table
        answer = {
            "tricks": self._by_player(result.tricks),
            "winner": result.winner,
            "tied": self._in_order(result.tied),
            "bourred": self._in_order(result.bourred),
            "pot": result.pot,
            "net": self._by_player(result.net),
            "shortfall": self._by_player({p: n for p, n in result.short.items() if n}),
            "carry_out": self.table.carry,
            "next_excused": self._in_order(self.table.excused),
            "next_dealer": seating.next_dealer(self.table),
        }
        self._note({"action": "settle"}, answer)

    def change_table(self, action: str, **parameters: Any) -> None:
        """Call the function of `_spec.table` that has this name."""
        step = {"action": action, **parameters}
        if action == "set_rules":
            parameters = {"options": options_of(parameters["rules"])}
        try:
            self.table = getattr(seating, action)(self.table, **parameters)
        except Broken as refusal:
            self._note(step, {"refused": refusal.rule})
            return
        answer = {
            "players": list(self.table.seats),
            "chips": self._by_player(self.table.chips),
            "carry": self.table.carry,
            "excused": self._in_order(self.table.excused),
            "dealer": seating.next_dealer(self.table),
        }
        self._note(step, answer)

    def _note(self, step: Json, answer: Json) -> None:
        self.steps.append({**step, "expect": answer})

    def _in_order(self, players: Collection[Player]) -> list[Player]:
        return [player for player in self.table.seats if player in players]

    def _by_player(self, amounts: Mapping[Player, int]) -> dict[Player, int]:
        return {player: amounts[player] for player in self._in_order(amounts)}


def _whose_turn(hand: Hand) -> Json:
    player = turns.turn(hand)
    legal = play.legal(hand, player) if player and turns.phase(hand) == "play" else ()
    return {"turn": player, "legal": _names(legal)}


def _names(cards: Collection[Card]) -> list[str]:
    return list(map(str, sorted(cards)))
