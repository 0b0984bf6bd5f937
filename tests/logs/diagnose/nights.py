"""Seeded nights of play under known rules, logged as apps log them, and diagnosed."""

import json
from decimal import Decimal
from random import Random

import attrs

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._game.option_values import Choice
from bourre_rules._game.options import OPTIONS
from bourre_rules._logs.diagnose.diagnosis import diagnose
from bourre_rules._logs.diagnose.sample import Sample
from bourre_rules._logs.reading.sources import entries

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
LEVELS = ("deck", "hands", "player", "spectator", "plays", "result")
# For each way to keep the books, the statements about chips that it leaves out.
BOOKS = {
    "everything": (),
    "nets": ("carry_in", "excused", "pot", "carry_out"),
    "pots": ("carry_in", "excused", "net", "carry_out"),
    "carries": ("excused", "pot", "net", "carry_out"),
    "stacks": ("carry_in", "excused", "pot", "net", "carry_out"),
}


def random_rules(rng):
    """A preset, with each option drawn anew two times in five."""
    ante = rng.choice([0, 1, 1, 2, 5, 25])
    unit = ante or 1
    values = {
        **{f.name: [True, False] for f in attrs.fields(br.Rules) if isinstance(f.default, bool)},
        **{
            name: it.values.choices for name, it in OPTIONS.items() if isinstance(it.values, Choice)
        },
        "max_discards": range(6),
        "max_discards_by_players": [None, {rng.randint(2, 8): rng.randint(0, 5)}],
        "tricks_to_win": [2, 3],
        "stay_ante": [1, 3, 2 * unit],
        "fixed_penalty": range(ante + 1, 10 * unit),
        "penalty_cap": range(ante + 1, 15 * unit),
        "win_cap": range(1, 20 * unit),
    }
    changes = {option: rng.choice(some) for option, some in values.items() if rng.random() < 0.4}
    return rng.choice([br.STANDARD, br.PAGAT, br.WIKIPEDIA]).replace(ante=ante, **changes)


def play(rules, rng, count, *, sizes=(3, 5, 7), stacks=False, misplays=False):
    """Finished hands, from tables of these sizes in turn."""
    chips = 30 * (rules.ante or 1) if stacks else None
    tables = [br.new_table(NAMES[:n], rules=rules, chips=chips, name=f"of {n}") for n in sizes]
    for number in range(count):
        table = tables[number % len(tables)]
        for player in set(table.players) - set(table.dealt_in):
            table = br.add_chips(table, player, chips)
        deck = br.shuffle(rng.getrandbits(32))
        hand = strategies._play(table, deck, rng.randrange, misplays)[-1]
        tables[number % len(tables)] = br.settle(hand).table
        yield hand


def logged(hands, level="spectator", books="everything", claim=None):
    records = []
    for hand in hands:
        record = strategies._record(hand, level, 0) | {"rules": claim}
        for key in BOOKS[books]:
            record.pop(key, None)
            record["result"].pop(key, None)
        records.append(record)
    return records


def as_rows(records):
    """Event rows, which state nothing of the rules, the pot or the carry out."""
    rows = []
    for record in records:
        result, dealt, chips = record["result"], record.get("dealt", {}), record.get("chips", {})
        said = [(p, "seat", dealt.get(p), chips.get(p)) for p in record["players"]]
        said.append((record["dealer"], "deal", record["turn_up"], record.get("carry_in")))
        said += [(p, "buy", None, n) for p, n in record.get("bought", {}).items()]
        said += [(p, "excused", None, None) for p in record.get("excused", [])]
        for move in record["moves"]:
            cards = move.get("card", move.get("discards"))
            said.append((move["player"], move["action"], cards, move.get("count")))
            if move.get("received"):
                said.append((move["player"], "receive", move["received"], None))
        for part in ("tricks", "net"):
            said += [(p, part, None, n) for p, n in result.get(part, {}).items()]
        heading = {"table": record["table"], "hand": record["hand_number"]}
        keys = ("player", "action", "cards", "amount")
        rows += [heading | dict(zip(keys, row, strict=True)) for row in said]
    return rows


def spoil(records, rng, count, for_rows=False):
    """Plant faults that no house rule can explain. Gives the places of those hands, from 1."""
    played = [at for at, record in enumerate(records) if len(record["result"]["tricks"]) > 1]
    places = rng.sample(played, count)
    for at in places:
        record, result = records[at], records[at]["result"]
        # Rows name no winner, so a wrong one would never reach the log.
        possible = {"winner": not for_rows, "order": "moves" in record, "net": "net" in result}
        fault = rng.choice([kind for kind in possible if possible[kind]])
        if fault == "winner":
            result["winner"] = next(p for p in record["players"] if p != result["winner"])
        elif fault == "order":
            moves = record["moves"]
            moves[-2:] = moves[:-3:-1]
        else:
            result["net"][rng.choice(record["players"])] += 1_000_003
    return {at + 1 for at in places}


def night(rules, count=60, **how):
    return list(play(rules, Random(1), count, **how))


def diagnosed(log, size=2000):
    return diagnose(Sample([(None, entries(log))], Decimal(1), size, "consecutive"))


def strength(found, option):
    return found.evidence[option].strength


def lines(log):
    return "\n".join(map(json.dumps, log))
