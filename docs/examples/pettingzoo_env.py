"""Bourré as a PettingZoo AEC environment. An episode is one hand."""

from random import Random

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

import bourre_rules as br

# Actions 0 to 51 play that card of `br.DECK`. `DRAW + n` discards the cards of the sorted
# hand whose bits are set in n, so `DRAW` itself stands pat.
FOLD, STAY, DRAW, ACTIONS = 52, 53, 54, 54 + 2**5


def numbered_actions(view):
    """The viewer's legal actions, by their numbers."""

    def number(action):
        if isinstance(action, br.Play):
            return br.DECK.index(action.card)
        if isinstance(action, br.Draw):
            return DRAW + sum(2 ** view.cards.index(card) for card in action.cards)
        return FOLD if isinstance(action, br.Fold) else STAY

    return {number(action): action for action in br.legal_actions(view)}


def features(view):
    """A view as numbers from 0 to 1. Seats run clockwise from the viewer's."""

    def marks(cards):
        return [card in cards for card in br.DECK]

    own = view.players.index(view.player)
    row = marks(view.cards) + marks([view.turn_up]) + [view.phase is it for it in br.Phase]
    for player in view.players[own:] + view.players[:own]:
        events = [it for it in view.events if getattr(it, "player", None) == player]
        draws = [it for it in events if isinstance(it, br.Drew)]
        row += marks([it.card for it in events if isinstance(it, br.Played)])
        row += marks([card for who, card in view.trick if who == player])
        row += [player == view.dealer, player in view.stayed, player in view.folded]
        row += [sum(it.count for it in draws) / 5, view.tricks.get(player, 0) / 5]
    return np.array(row, np.float32)


class BourreEnv(AECEnv):
    def __init__(self, players=5, rules=br.STANDARD, render_mode=None):
        self.metadata = {"name": "bourre_v0", "render_modes": ["ansi", "human"]}
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.table, self.chance = br.new_table(self.possible_agents, rules=rules), Random()
        any_view = br.view(br.deal(self.table, br.DECK), "player_0")
        shape = features(any_view).shape
        self.action_spaces = {agent: Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=Box(0, 1, shape), action_mask=Box(0, 1, (ACTIONS,), np.int8))
            for agent in self.possible_agents
        }

    def action_space(self, agent):
        return self.action_spaces[agent]

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.chance = Random(int(seed))  # Random refuses NumPy's integers
        self.agents = list(self.possible_agents)
        table = br.set_dealer(self.table, self.chance.choice(self.agents))
        self.hand = br.deal(table, br.shuffle(self.chance.getrandbits(128)))
        self.agent_selection = self.hand.turn
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent):
        view, mask = br.view(self.hand, agent), np.zeros(ACTIONS, np.int8)
        mask[list(numbered_actions(view))] = 1
        return {"observation": features(view), "action_mask": mask}

    def render(self):
        """What a spectator has seen of the hand: returned for "ansi", printed for "human"."""
        text = "\n".join(map(br.describe, br.events(self.hand, None)))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self):
        """PettingZoo wants this beside `render`. There is no window to close."""

    def step(self, action):
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        legal = numbered_actions(br.view(self.hand, agent))
        if int(action) not in legal:
            raise ValueError(f"{agent} may take one of {sorted(legal)}, not {action}")
        self.hand = br.apply(self.hand, agent, legal[int(action)])
        if self.hand.turn:
            self.agent_selection = self.hand.turn
        else:
            self.rewards = dict(br.settle(self.hand).net)
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
