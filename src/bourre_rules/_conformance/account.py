"""An account of an engine's wrong answer: the hand so far, and the clause that decides it."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from attrs import evolve

from bourre_rules._conformance.answers import short
from bourre_rules._conformance.engines import Difference, same
from bourre_rules._conformance.games import table_of
from bourre_rules._conformance.games_steps import Json, Record
from bourre_rules._game.options import OPTIONS
from bourre_rules._spec import play
from bourre_rules._spec.cards import DECK, read
from bourre_rules._spec.clauses import CLAUSES
from bourre_rules._spec.deal import sits_out
from bourre_rules._spec.state import Action, Hand, Player, Table

_CARDS = list(map(str, DECK))
_QUOTED = 500
# Each key of an answer comes before those that follow from it.
_CLAUSE_OF_KEY = {
    "refused": None,
    "received": "draw.cards",
    "turn": "turn.order",
    "legal": "turn.phase",
    "tricks": "settle.tricks",
    "winner": "settle.winner",
    "tied": "settle.winner",
    "bourred": "settle.bourre",
    "pot": "settle.pot",
    "net": "settle.net",
    "shortfall": "table.chips",
    "carry_out": "settle.carry",
    "next_excused": "table.ante",
    "next_dealer": "deal.rotation",
    "players": "deal.players",
    "chips": "table.chips",
    "carry": "table.carry",
    "excused": "table.ante",
    "dealer": "deal.rotation",
}


class Account(NamedTuple):
    facts: list[tuple[str, str]]
    """What a reader needs to work the step out, each under a label."""
    clause: str | None
    """`None` if the answer is wrong in its shape, and not by a rule of the game."""


def account_of(difference: Difference) -> Account:
    game, number, given = difference
    *earlier, step = game["steps"][: number + 1]
    record, hand, rules = Record(table_of(game["table"])), None, game["table"]["rules"]
    story: list[tuple[str, str]] = []
    for taken in earlier:
        hand = _take(record, hand, taken)
        rules = taken.get("rules", rules)
        if hand is None:
            story = []
        elif "refused" not in taken["expect"]:
            _add_to(story, hand, taken)
    facts = [("rules", _quoted(rules)), ("table", _seats(record.table)), *story]
    facts.append(("step", _told(step)))

    expected, hand = step["expect"], _take(record, hand, step)
    keys = [key for key in _CLAUSE_OF_KEY | given if not same(*_at(key, expected, given))]
    if hand and "legal" in keys and expected.get("legal"):
        player, trick = expected["turn"], _spaced(card for _, card in hand.trick)
        task = f"follows {trick}" if trick else "leads"
        facts.append(("then", f"{player} holds {_spaced(sorted(hand.held[player]))} and {task}"))
    for label, answer in (("expected", expected), ("got", given)):
        facts.append((label, _quoted({key: answer[key] for key in keys if key in answer})))
    if keys == ["refused"] and "refused" in expected.keys() & given.keys():
        facts.append(("note", "A step that breaks two rules is refused by the one checked first."))
    return Account(facts, _clause(step, hand, keys[0], given))


def _take(record: Record, hand: Hand | None, step: Json) -> Hand | None:
    """Take a step again on the specification. There is no hand between hands."""
    if "refused" in step["expect"]:
        return hand
    if hand is None and step["action"] == "deal":
        return record.deal(read(_spaced(step["deck"])))
    if hand is None:
        record.change_table(**{key: step[key] for key in step if key != "expect"})
    elif step["action"] == "settle":
        record.settle(hand)
    else:
        return record.move(hand, step["player"], Action(step["action"], read(_cards_of(step))))
    return None


def _add_to(story: list[tuple[str, str]], hand: Hand, step: Json) -> None:
    """Tell of the step that led to this hand. The cards of a trick share a line."""
    action = step["action"]
    if action == "deal":
        story += [("dealt", f"{p} {_spaced(sorted(hand.held[p]))}") for p in hand.players]
        story.append(("turn-up", f"{hand.turn_up}, dealt by {hand.dealer}"))
    elif action in ("play", "misplay", "recall"):
        told = f"{step['player']} {step['card']}" + ("" if action == "play" else f" ({action})")
        is_laid = read(step["card"])[0] not in hand.held[step["player"]]
        label = f"trick {len(hand.tricks) + bool(hand.trick or not is_laid)}"
        story.append((label, f"{story.pop()[1]}, {told}" if story[-1][0] == label else told))
    else:
        received = _spaced(step["expect"].get("received", ()))
        told = f"{step['player']} {_cards_of(step)} for {received}" if received else step["player"]
        story.append((action, told))


def _clause(step: Json, hand: Hand | None, key: str, answer: Json) -> str | None:
    if key == "refused":
        cited = str(step["expect"].get(key, answer.get(key)))
        return cited if cited in CLAUSES else None
    if key not in step["expect"] or key not in answer:
        return None
    expected, given = step["expect"][key], answer[key]
    if _gist(expected) == _gist(given):
        return None
    if key == "turn" and None in (expected, given):
        return "turn.phase"
    if key == "turn" and step["action"] == "deal":
        return "deal.rotation"
    if key == "legal" and hand and expected and given:
        are_cards = isinstance(given, list) and all(card in _CARDS for card in given)
        return _duty(hand, step["expect"]["turn"], _spaced(given)) if are_cards else None
    return _CLAUSE_OF_KEY[key]


def _duty(hand: Hand, player: Player, answer: str) -> str:
    """The clause that decides between the legal cards and those that the engine gave."""
    given = set(read(answer))
    for clause, cards in ({"play.held": hand.held[player]} | play.permitted(hand, player)).items():
        if not given <= cards:
            return clause
    # The engine forbids a legal card. It may be keeping a rule that this table does not have.
    for name, option in OPTIONS.items():
        for value in option.choices:
            table = evolve(hand.table, options=evolve(hand.options, **{name: value}))
            if play.legal(evolve(hand, table=table), player) == given:
                return option.clause
    if not hand.trick:
        return "play.cinch"
    missing = {card.suit for card in play.legal(hand, player) - given}
    if hand.trick[0][1].suit in missing:
        return "play.beat"
    return "play.overtrump" if missing == {hand.trump} else "play.trump"


def _gist(value: object) -> object:
    """A value apart from the order of a set and the listing of zeros."""
    if isinstance(value, dict):
        return {key: amount for key, amount in value.items() if amount != 0}
    return sorted(map(str, value)) if isinstance(value, list) else value


def _at(key: str, *answers: Json) -> Iterator[list[Any]]:
    """Each answer's value in a list, which is empty if the key is missing."""
    return ([answer[key]] if key in answer else [] for answer in answers)


def _seats(table: Table) -> str:
    notes = {
        " (excused)": table.excused,
        " (sitting out)": table.away,
        " (cannot ante, so sits out)": {p for p in table.seats if sits_out(table, p)} - table.away,
        " (due to deal)": {table.button},
    }
    seats = [
        f"{player} {table.chips[player]}" + "".join(note for note in notes if player in notes[note])
        for player in table.seats
    ]
    return f"{'stacks' if table.stacks else 'tallies'} {', '.join(seats)}; carry {table.carry}"


def _told(step: Json) -> str:
    return _quoted({key: step[key] for key in step if key != "expect"})


def _cards_of(step: Json) -> str:
    return step.get("card") or _spaced(step.get("discards", ()))


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _quoted(value: object) -> str:
    return short(json.dumps(value, ensure_ascii=False), _QUOTED)
