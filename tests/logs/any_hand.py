"""Hypothesis strategies for the hands whose logs the property tests check."""

from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import strategies
from tests.rigging import NAMES

randoms = st.randoms(use_true_random=True)


@st.composite
def greedy_hands(draw):
    """Full tables at which most draw many cards, so that cards change hands."""
    rng, rules = draw(randoms), draw(strategies.rules())
    rules = rules.replace(max_discards=rng.choice([4, 5]), max_discards_by_players=None)
    hand = br.deal(
        br.new_table(NAMES[: rng.randint(6, 8)], rules=rules), br.shuffle(rng.getrandbits(32))
    )
    while hand.turn is not None:
        actions = br.legal_actions(hand)
        hand = br.apply(hand, hand.turn, rng.choice([actions[0], *actions[-9:], actions[-1]]))
    return hand


any_hand = strategies.hands() | greedy_hands()
