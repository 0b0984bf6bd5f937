"""The games for engines: the engine passes them, they never vary, and they reach what is rare."""

import json
import os
import subprocess
import sys
from functools import cache, partial
from hashlib import sha256

import pytest

import bourre_rules as br
from bourre_rules._conformance.engines import lack_in, needs
from bourre_rules._conformance.games import COUNT, SEED, game, games
from bourre_rules._conformance.games_setups import FAMILIES, Chance, first_rules
from bourre_rules._conformance.games_steps import options_of
from bourre_rules._game.options import OPTIONS
from bourre_rules._game.stakes import Outcome, outcome
from bourre_rules._spec import VERSION
from bourre_rules._spec.options import Rules
from tests.conformance.playing import passes

LISTED = [
    (name, value)
    for name, option in OPTIONS.items()
    for value in option.choices
    if value != option.default
]


default_game = cache(partial(game, seed=SEED))


@pytest.fixture(scope="module")
def first_games():
    return [default_game(number) for number in range(1, 121)]


def stated_rules(game):
    return [part["rules"] for part in (game["table"], *game["steps"]) if "rules" in part]


def misread(game, option, is_ignored):
    """The game as it is read by a port that takes some values of an option for its default."""

    def read(part):
        if "rules" in part and is_ignored(getattr(options_of(part["rules"]), option)):
            return part | {"rules": part["rules"] | {option: OPTIONS[option].default}}
        return part

    return game | {"table": read(game["table"]), "steps": list(map(read, game["steps"]))}


def caught(option, is_ignored):
    """Making all the default games is slow, so only those that begin with the option are made."""
    for number in range(1, COUNT + 1):
        rules = first_rules(Chance(f"generated/{SEED}/{number}"), number)
        at_stake = is_ignored(getattr(options_of(rules), option))
        if at_stake and not passes(misread(default_game(number), option, is_ignored)):
            return True
    return False


def test_the_engine_passes(first_games):
    assert [game["id"] for game in first_games if not passes(game)] == []


@pytest.mark.parametrize("option", OPTIONS)
def test_a_port_that_ignores_an_option_fails(option):
    assert caught(option, lambda value: value != OPTIONS[option].default)


@pytest.mark.parametrize(("option", "value"), LISTED)
def test_a_port_that_ignores_one_value_fails(option, value):
    assert caught(option, lambda given: given == value)


def test_an_engine_that_lacks_recalls_never_meets_one(first_games):
    recalling = [it for it in first_games if any(s["action"] == "recall" for s in it["steps"])]
    assert recalling
    assert all(needs(it, [lack_in("misplays=recallable")]) for it in recalling)


def games_with_recalls():
    for number in range(1, COUNT + 1):
        rules = first_rules(Chance(f"generated/{SEED}/{number}"), number)
        if rules.get("misplays") == "recallable":
            yield default_game(number)


@pytest.mark.parametrize("fault", ["wins", "is bourré", "is spared with no trick"])
def test_a_port_that_settles_a_recall_wrongly_fails(fault, monkeypatch):
    def wrong(rules, stayed, tricks, misplayed, recalled):
        if fault == "is spared with no trick":
            best, bourred = outcome(rules, stayed, tricks, misplayed, recalled)
            return Outcome(best, [s for s in bourred if s in misplayed or s not in recalled])
        return outcome(rules, stayed, tricks, misplayed + recalled * (fault == "is bourré"))

    monkeypatch.setattr(sys.modules[br.settle.__module__], "outcome", wrong)
    assert not all(map(passes, games_with_recalls()))


def test_a_port_that_allows_recalls_wherever_it_allows_misplays_fails(monkeypatch):
    monkeypatch.setattr("bourre_rules._game.duties.allows_recalls", lambda rules: True)
    assert not all(map(passes, games_with_recalls()))


def test_every_option_has_a_family():
    assert {option for family in FAMILIES for option in family} == set(OPTIONS)


def test_a_port_that_lacks_an_option_can_play_most_games(first_games):
    for option in OPTIONS:
        default = getattr(Rules(), option)
        playable = [
            all(getattr(options_of(rules), option) == default for rules in stated_rules(game))
            for game in first_games
        ]
        of_a_preset = option in ("max_discards", "cinch")
        assert sum(playable) > len(first_games) * (0.3 if of_a_preset else 0.6), option


def test_every_step_refusal_and_size_of_table_is_met(first_games):
    steps = [step for game in first_games for step in game["steps"]]
    assert {step["expect"].get("refused", step["action"]) for step in steps} == {
        *("deal", "fold", "stay", "draw", "play", "misplay", "recall", "settle", "join", "leave"),
        *("sit_out", "sit_in", "set_dealer", "add_chips", "set_rules", "split_pot"),
        *("deal.players", "deal.cards", "turn.phase", "turn.order"),
        *("draw.held", "draw.limit", "draw.dealer-ace", "draw.must-stay"),
        *("play.held", "play.misplay", "play.follow-suit", "play.beat", "play.trump"),
        *("play.overtrump", "play.cinch"),
    }
    assert {len(game["table"]["players"]) for game in first_games} == set(range(2, 9))
    assert {len(step["expect"].get("tied", ())) for step in steps} >= {2, 3}


def test_the_games_of_a_version_never_change(first_games):
    """If they are meant to, change the digest, and `VERSION` too if this one has been released."""
    digest = sha256(json.dumps(first_games).encode()).hexdigest()[:16]
    assert (VERSION, digest) == ("1.1", "f085f0f7e56e25c5")


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_order_of_sets_changes_nothing(first_games, hash_seed):
    program = f"import json, {games.__module__} as g; print(json.dumps(list(g.games(10))))"
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == json.dumps(first_games[:10])


def test_another_seed_gives_other_games(first_games):
    others = list(games(3, seed=0))
    assert [game["id"] for game in others] == [f"generated/0/{n}" for n in (1, 2, 3)]
    assert all(a["steps"] != b["steps"] for a, b in zip(others, first_games, strict=False))
