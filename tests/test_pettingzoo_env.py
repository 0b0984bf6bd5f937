"""The manual's PettingZoo environment."""

import runpy
from itertools import islice

import numpy as np
import pytest
from pettingzoo import test as checks

import bourre_rules as br
from tests.rigging import EXAMPLES

EXAMPLE = runpy.run_path(str(EXAMPLES / "pettingzoo_env.py"))
BourreEnv = EXAMPLE["BourreEnv"]
TABLES = pytest.mark.parametrize(
    ("players", "rules"), [(2, br.PAGAT), (5, br.STANDARD), (8, br.WIKIPEDIA)]
)


def started(players=5, rules=br.STANDARD, seed=1):
    env = BourreEnv(players, rules)
    env.reset(seed=seed)
    for agent in env.agents:
        env.action_space(agent).seed(seed)
    return env


@TABLES
def test_it_passes_pettingzoos_own_tests(players, rules):
    checks.api_test(started(players, rules), num_cycles=50)
    checks.seed_test(lambda: BourreEnv(players, rules))


@TABLES
def test_the_mask_is_the_legal_actions_and_the_rewards_are_the_settlement(players, rules):
    env, rewards = started(players, rules), {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert seen["action_mask"].sum() == len(br.legal_actions(env.hand))
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
    assert rewards == br.settle(env.hand).net


def test_an_observation_shows_the_agents_cards_and_nobody_elses():
    env = started()
    agent, rival = env.hand.players[:2]

    def observed(hand, player):
        env.hand = hand
        return env.observe(player)["observation"].tobytes()

    hands = [env.hand, *islice(br.sample_hands(br.view(env.hand, agent), seed=1), 3)]
    assert len({observed(hand, agent) for hand in hands}) == 1
    assert len({observed(hand, rival) for hand in hands}) == 4


def test_each_seed_and_each_reset_deals_another_hand():
    env = started()
    first = env.hand
    env.reset()
    assert env.hand != first == started().hand != started(seed=2).hand


def test_a_numpy_seed_deals_as_the_same_int_does():
    env = BourreEnv()
    env.reset(seed=np.int64(1))
    assert env.hand == started(seed=1).hand


def test_it_renders_what_a_spectator_sees():
    checks.render_test(BourreEnv)
    env = BourreEnv(render_mode="ansi")
    env.reset(seed=1)
    env.step(EXAMPLE["FOLD"])
    assert env.render().splitlines() == list(map(br.describe, br.view(env.hand, None).events))
    assert started().render() is None
    with pytest.raises(ValueError, match="render_mode"):
        BourreEnv(render_mode="rgb_array")


def test_a_masked_action_is_refused():
    with pytest.raises(ValueError, match=r"may take one of \[52, .*not 0"):
        started().step(0)
