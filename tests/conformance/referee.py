"""The cases judged by the executable specification alone, as a check on what they expect.

It reads only the plain spellings that the cases use, and no malformed hand. Where a start is
unknown it tries each in turn.
"""

from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from attrs import evolve

from bourre_rules._spec import deal, draw, machine, play, settle, tricks, turns
from bourre_rules._spec.cards import DECK, NOTHING, read
from bourre_rules._spec.duties import DUTIES
from bourre_rules._spec.options import PRESETS
from bourre_rules._spec.state import Action, Broken, Table, clockwise, left_of

CARRIES = range(13)
"""Enough for an unknown start, as no case with one states an amount above 12."""
PARTS = {
    "trick_winners": "settle.tricks",
    "tricks": "settle.tricks",
    "winner": "settle.winner",
    "bourred": "settle.bourre",
    "antes": "table.ante",
    "pot": "settle.pot",
    "won": "settle.net",
    "penalties": "settle.net",
    "net": "settle.net",
    "carry_out": "settle.carry",
}


def cards(names):
    return read(" ".join(names))


def options_of(record, **changes):
    stated = record["rules"]
    stated = {"preset": stated} if isinstance(stated, str) else dict(stated)
    if limits := stated.get("max_discards_by_players"):
        stated["max_discards_by_players"] = {int(n): limit for n, limit in limits.items()}
    return evolve(PRESETS[stated.pop("preset")], **stated | changes)


def table_of(record, last=None, **changes):
    return Table(
        options=options_of(record, **changes),
        seats=tuple(record["players"]),
        button=record["dealer"],
        chips=record.get("chips", dict.fromkeys(record["players"], 0)),
        stacks="chips" in record,
        carry=record.get("carry_in", last.carry if last else 0),
        excused=frozenset(record.get("excused", last.excused if last else ())),
    )


def action_of(move):
    return Action(
        move["action"], cards([move["card"]] if "card" in move else move.get("discards", []))
    )


def deck_of(record, table):
    """The record's deck, or else one that deals and serves the cards that it shows."""
    if "deck" in record:
        return cards(record["deck"])
    moves, turn_up = record.get("moves", []), cards([record.get("turn_up", "2C")])[0]
    rows = []
    for player in clockwise(table.seats, left_of(table.seats, table.button)):
        shown = [move["card"] for move in moves if move["player"] == player and "card" in move]
        rows.append(sorted(cards(record.get("dealt", {}).get(player, shown)), key=turn_up.__eq__))
    if not any(rows):
        return DECK
    top = [row[k] for k in range(5) for row in rows]
    later = [turn_up] * (table.options.trump_from == "extra")
    later += [*cards(c for move in moves for c in move.get("received", [])), *DECK]
    return [*top, *dict.fromkeys(card for card in later if card not in top)]


def any_start(record):
    players = record["players"]
    excuses = [some for n in range(len(players) + 1) for some in combinations(players, n)]
    return [{"carry_in": n, "excused": some} | record for n in CARRIES for some in excuses]


class CalledOff(NamedTuple):
    """The end of a void hand, which leaves the table as it was."""

    table: Table


class Referee:
    """Judges a run of hands, and notes each rule that had something to decide."""

    def __init__(self, records, **changes):
        self.changes, self.exercised = changes, set()
        # The number of the last hand, and each table that it can have left.
        self.number, self.tables = 0, []
        self.reports = [self.report(record) for record in records]

    def report(self, record):
        """The report from the start that finds least fault."""
        number = record.get("hand_number", self.number + 1)
        if self.tables and number == self.number + 1:
            tried = [self.judge(record, last) for last in self.tables]
        else:
            tried = [self.judge(r, None) for r in (any_start(record) if number > 1 else [record])]
        self.number, self.tables = number, [table for _, table in tried if table]
        if record.get("void"):
            self.tables += [evolve(it, button=left_of(it.seats, it.button)) for it in self.tables]
        return min((report for report, _ in tried), key=lambda report: len(report["findings"]))

    def judge(self, record, last):
        """The report, and the table that a valid hand leaves."""
        self.last, self.findings, settled = last, [], None
        with suppress(Broken):
            settled = self.follow(record)
        verdict = "invalid" if self.findings else "valid" if settled else "incomplete"
        table = settled.table if verdict == "valid" else None
        return {"verdict": verdict, "findings": self.findings}, table

    def check(self, rule, holds, *, matters=True, move=None, fatal=False):
        if matters:
            self.exercised.add(rule)
        if not holds:
            self.findings.append({"rule": rule, "move": move})
            if fatal:
                raise Broken(rule)

    def follow(self, record):
        table = table_of(record, self.last, **self.changes)
        self.between_hands(record, table)
        hand, result = self.dealt(record, table), record.get("result", {})
        if "moves" in record:
            for number, move in self.numbered(hand, record["moves"]):
                hand = self.step(hand, number, move, result.get("trick_winners", []))
        if record.get("void"):
            return self.called_off(result, hand, table)
        if "moves" in record:
            if turns.phase(hand) != "over":
                return None
            settled = settle.settle(hand)
        elif result:
            taken = result["tricks"]
            self.check("settle.tricks", len(taken) < 2 or sum(taken.values()) == 5, fatal=True)
            for player in taken:
                hand = draw.stay(hand, player)
            named = {key: frozenset(result.get(key, ())) for key in ("misplayed", "recalled")}
            allowed = hand.options.misplays == "recallable" or not named["recalled"]
            self.check("play.misplay", allowed, matters=False, fatal=True)
            settled = settle.pay_out(evolve(hand, **named), taken)
        else:
            return None
        if rake := result.get("rake"):
            self.check("settle.pot", rake <= settled.pot, fatal=True)
            # The cases rake only a winner's prize.
            settled = evolve(
                settled, net=settled.net | {settled.winner: settled.net[settled.winner] - rake}
            )
        self.compare(result, hand, settled)
        return settled

    def called_off(self, result, hand, table):
        paid = {player: n for player, n in hand.paid.items() if n}
        self.check("table.ante", result.get("antes", paid) == paid)
        self.check("settle.net", result.get("won", paid) == paid)
        return CalledOff(table)

    def compare(self, result, hand, settled):
        after_antes = {player: net + hand.paid[player] for player, net in settled.net.items()}
        truth = plain_settlement(settled) | {
            "trick_winners": [tricks.taker(trick, hand.trump) for trick in hand.tricks],
            "won": {player: max(n, 0) for player, n in after_antes.items()},
            "penalties": {player: max(-n, 0) for player, n in after_antes.items()},
        }
        sound = True
        if "antes" in result:
            truth["antes"] = dict(hand.paid)
            result = result | {"antes": dict.fromkeys(hand.paid, 0) | result["antes"]}
        for part, rule in PARTS.items():
            # A wrong part explains those after it, but for the pot, which rests on none of them.
            if part in result and (sound or part == "pot"):
                stated, due = result[part], truth[part]
                holds = stated.items() <= due.items() if isinstance(due, dict) else stated == due
                self.check(rule, holds)
                sound &= holds

    def between_hands(self, record, table):
        if last := self.last:
            self.check("deal.rotation", table.button == last.button)
            self.check("table.carry", table.carry == last.carry, matters=last.carry)
            self.check("table.ante", table.excused == last.excused, matters=last.excused)
            if last.stacks:
                due = {p: n + record.get("bought", {}).get(p, 0) for p, n in last.chips.items()}
                self.check("table.chips", table.chips == due)
        broke = any(deal.sits_out(table, player) for player in table.seats)
        self.check("table.chips", not broke, matters=False, fatal=True)

    def dealt(self, record, table):
        try:
            hand = deal.deal(table, deck_of(record, table))
        except Broken as refusal:
            self.check(refusal.rule, False, fatal=True)
        self.check("deal.players", True, matters=len(table.seats) in (2, 8))
        if "dealt" in record:
            stated = {player: set(cards(five)) for player, five in record["dealt"].items()}
            self.check("deal.cards", stated == hand.held, fatal=True)
        if "deck" in record or "dealt" in record:
            self.check("deal.trump", str(hand.turn_up) == record["turn_up"], fatal=True)
        return hand

    def numbered(self, hand, moves):
        if all("card" in move for move in moves):
            for kind in ["stay"] * hand.options.declare_first + ["draw"]:
                yield from ((None, {"player": p, "action": kind}) for p in hand.players)
        yield from enumerate(moves, 1)

    def step(self, hand, number, move, given_tricks):
        player, action = move["player"], action_of(move)
        self.note_duties(hand, player, action)
        received = set(cards(move.get("received", [])))
        if action.kind == "draw" and len(action.cards) > len(hand.stock):
            # A log may reshuffle in any order, so take the one that suits it.
            order = sorted(hand.muck, key=lambda card: card not in received)
            hand = evolve(hand, stock=(*hand.stock, *order), muck=NOTHING)
        rule = machine.broken(hand, player, action)
        if rule == "turn.order" and action.kind == "play" and not hand.trick:
            was_given = hand.tricks and given_tricks[len(hand.tricks) - 1 :][:1] == [player]
            self.check(rule, was_given and hand.options.next_lead == "winner", move=number)
            return play.play(hand, player, *action.cards)
        if rule in (*DUTIES, "play.cinch"):
            self.check(rule, False, move=number)
            return play.lay(hand, player, *action.cards)
        self.check(rule, rule is None, matters=False, move=number, fatal=True)
        after = machine.step(hand, player, action)
        if "received" in move:
            served = after.held[player] - hand.held[player]
            self.check("draw.cards", served == received, move=number, fatal=True)
        return after

    def note_duties(self, hand, player, action):
        """Note the rules that forbade a move much like this one."""
        held = sorted(hand.held[player])
        others = [Action("fold"), *(Action("play", (card,)) for card in held)]
        if action.cards:
            strange = next(card for card in DECK if card not in held)
            others.append(Action(action.kind, (strange, *action.cards[1:])))
        if action.kind == "draw":
            others.append(Action("draw", tuple(held[: len(action.cards) + 1])))
        self.exercised |= {machine.broken(hand, player, other) for other in others}
        self.exercised |= {machine.broken(hand, other, action) for other in hand.players}
        if action.kind in ("misplay", "recall"):
            self.exercised.add("play.misplay")


def plain_settlement(settled):
    def in_order(players):
        return [player for player in settled.table.seats if player in players]

    return {
        "tricks": dict(settled.tricks),
        "winner": settled.winner,
        "tied": in_order(settled.tied),
        "bourred": in_order(settled.bourred),
        "pot": settled.pot,
        "net": dict(settled.net),
        "shortfall": {player: n for player, n in settled.short.items() if n},
        "carry_out": settled.table.carry,
        "next_excused": in_order(settled.table.excused),
    }
