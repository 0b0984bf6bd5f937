"""The strategies give what they promise, reach the rare corners, and shrink."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import Phase, find, given, settings

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._game.cards import DECK
from bourre_rules._game.options import OPTIONS


def sample(strategy, count):
    examples = []

    @settings(max_examples=count, derandomize=True, phases=[Phase.generate])
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


def simplest(strategy, condition=lambda _: True):
    return find(strategy, condition, settings=settings(max_examples=1000, derandomize=True))


def what_happened(hand):
    seen, stayed = br.events(hand, None), len(hand.stayed)
    misplays = [event for event in seen if isinstance(event, br.Misplayed)]
    happened = {
        "reshuffle": any(isinstance(event, br.Reshuffled) for event in seen),
        "misplay in turn": any(event.stands for event in misplays),
        "misplay out of turn": any(not (it.stands or it.recalled) for it in misplays),
        "walkover": stayed == 1,
        "all fold": stayed == 0,
        "tie": br.settle(hand).tied,
        "shortfall": br.settle(hand).shortfall,
        "cinch": had_a_cinch(hand),
    }
    return [name for name, did in happened.items() if did]


def had_a_cinch(hand):
    """Whether the duty of a cinch ever ruled a card out."""
    record = br.to_log(hand)
    now = br.replay(record, moves=sum("card" not in move for move in record["moves"]))
    for move in record["moves"]:
        if "card" in move:
            refusals = [br.why_illegal(now, now.turn, br.Play(c)) for c in now.cards(now.turn)]
            if any(refusal and refusal.rule == "play.cinch" for refusal in refusals):
                return True
            now = br.apply(now, *hand.moves[len(now.moves)])
    return False


def level_of(record):
    if "moves" not in record:
        return "result"
    if "dealt" in record:
        return "deck" if "deck" in record else "player" if len(record["dealt"]) == 1 else "hands"
    return "plays" if all("card" in move for move in record["moves"]) else "spectator"


def test_cards_are_the_52():
    assert set(sample(strategies.cards(), 100)) == set(DECK)


def test_decks_are_whole_and_varied():
    decks = sample(strategies.decks(), 100)
    assert all(sorted(deck) == list(DECK) for deck in decks)
    assert len({deck[0] for deck in decks}) > 25


def test_rules_reach_every_value_of_every_option():
    examples = sample(strategies.rules(), 300)
    values = {option: {getattr(rules, option) for rules in examples} for option in OPTIONS}
    assert all(
        len(seen) > 1 and getattr(br.STANDARD, name) in seen for name, seen in values.items()
    )
    assert all(values[name] >= set(option.choices) for name, option in OPTIONS.items())
    assert values["max_discards"] == set(range(6))
    assert 0 in values["ante"]
    assert {br.STANDARD, br.PAGAT, br.WIKIPEDIA} <= set(examples)


def test_tables_can_deal_and_have_a_past():
    tables = sample(strategies.tables(), 200)
    assert all(table.can_deal for table in tables)
    assert {len(table.players) for table in tables} == set(range(2, 9))
    for trait in (
        lambda table: table.carry,
        lambda table: table.excused,
        lambda table: not table.has_stacks,
        lambda table: table.dealt_in != table.players,
    ):
        assert sum(bool(trait(table)) for table in tables) >= 8


def test_hands_reach_the_rare_corners():
    hands = sample(strategies.hands(finished=True), 300)
    assert all(hand.turn is None for hand in hands)
    counts = Counter(name for hand in hands for name in what_happened(hand))
    assert len(counts) == 8
    assert min(counts.values()) >= 5, counts


def test_hands_stop_in_every_phase():
    assert {hand.phase for hand in sample(strategies.hands(), 100)} == set(br.Phase)
    assert all(hand.turn for hand in sample(strategies.hands(finished=False), 50))


def test_cards_are_recalled_where_the_rules_allow_it():
    tables = strategies.tables(rules=br.Rules(misplays="recallable"))

    def kinds(misplays):
        hands = sample(strategies.hands(tables=tables, misplays=misplays), 60)
        return {it.recalled for hand in hands for _, it in hand.moves if isinstance(it, br.Misplay)}

    assert (kinds(True), kinds(False)) == ({False, True}, set())


def test_misplays_can_be_left_out():
    assert not any(hand.misplayed for hand in sample(strategies.hands(misplays=False), 80))


def test_logs_come_at_every_level():
    records = sample(strategies.logs(hands=strategies.hands(finished=True)), 100)
    levels = {level_of(record) for record in records}
    assert levels == {"deck", "hands", "player", "spectator", "plays", "result"}


@given(strategies.logs())
def test_logs_are_never_invalid(record):
    (report,) = br.validate(json.loads(json.dumps(record)))
    assert report.verdict == ("valid" if "result" in record else "incomplete"), report.findings
    assert not report.warnings


def test_an_argument_is_a_value_or_a_strategy():
    assert {table.rules for table in sample(strategies.tables(rules=br.PAGAT), 10)} == {br.PAGAT}
    table = br.new_table(["North", "South"])
    assert {hand.table for hand in sample(strategies.hands(tables=table), 10)} == {table}
    with pytest.raises(TypeError, match="rules must be a Rules or a strategy, not str"):
        strategies.tables(rules="pagat")


def test_examples_shrink_to_the_plainest():
    assert simplest(strategies.decks()) == br.shuffle(seed=0)
    assert simplest(strategies.rules(), lambda rules: rules.win_cap) == br.Rules(win_cap=1)
    table = simplest(strategies.tables(rules=br.STANDARD), lambda table: len(table.players) > 2)
    assert table == br.new_table(["Ann", "Bo", "Cy"])
    hand = simplest(strategies.hands(tables=br.leave(table, "Cy")), lambda it: it.phase == "play")
    assert [move.get("count") for move in br.to_log(hand)["moves"]] == [0, 0]


def test_without_hypothesis_the_error_names_the_extra():
    code = "import sys; sys.modules['hypothesis'] = None; import bourre_rules.strategies"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "ImportError" in done.stderr.splitlines()[-1]
    assert "bourre-rules[strategies]" in done.stderr.splitlines()[-1]
