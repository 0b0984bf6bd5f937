"""The engine and the executable specification agree over whole runs of hands."""

import ast
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bourre_rules as br
from bourre_rules import _spec, strategies
from bourre_rules._game import progress, stakes, tricks
from bourre_rules._game.options import LATER_OPTIONS, OPTIONS
from bourre_rules._spec.options import PRESETS
from tests.game.lockstep import Lockstep, options_of
from tests.spec.scenes import NAMES

HOUSES = [
    br.STANDARD,
    br.PAGAT,
    br.WIKIPEDIA,
    br.PAGAT.replace(declare_first=True, stay_ante=2, tie="split", win_cap=7, penalty_cap=5),
    br.PAGAT.replace(trump_from="extra", must_beat=False, must_overtrump=False, ante=0),
    br.Rules(cinch="honours", beat_after_trump=True, dealer_antes=True, fixed_penalty=3),
    br.Rules(cinch="none", max_discards=2, excuse_bourred=False, ante=2, stay_ante=1),
    br.Rules(must_trump=False, cinch="highest_honour", must_stay="last", penalty_to="winner"),
    br.Rules(next_lead="rotates", must_stay="dealer", tricks_to_win=3, misplays="blocked"),
    br.PAGAT.replace(misplays="recallable", tricks_to_win=2, tie="split"),
]
LATER_VALUES = {option: OPTIONS[option].choices for option in ("cinch", *LATER_OPTIONS)}


@given(strategies.tables(), strategies.rules(), st.randoms(use_true_random=True))
def test_any_table_under_any_rules(table, later_rules, rng):
    Lockstep(table, rng).run(3, later_rules)


def seeded_runs():
    seen = Counter()
    for seed in range(7 * len(HOUSES)):
        rng = random.Random(seed)
        house, extra_players = divmod(seed, 7)
        chips = rng.choice([None, 4, 30])
        table = br.new_table(NAMES[: 2 + extra_players], rules=HOUSES[house], chips=chips)
        seen += Lockstep(table, rng).run(5, rng.choice(HOUSES))
    return seen


def test_seeded_runs_meet_every_refusal_and_every_rare_event():
    assert set(seeded_runs()) == {
        *("deal", "fold", "stay", "draw", "play", "misplay", "recall"),
        *("deal.players", "deal.cards", "turn.phase", "turn.order"),
        *("draw.held", "draw.limit", "draw.dealer-ace", "draw.must-stay"),
        *("play.held", "play.misplay", "too few tricks", "penalty to the winner"),
        *("play.follow-suit", "play.beat", "play.trump", "play.overtrump", "play.cinch"),
        *("reshuffle", "tie", "shortfall", "excuse", "lone player", "all folded"),
    }


def test_any_two_later_values_together():
    rng, met = random.Random(0), set()
    for _ in range(60):
        chosen = {option: rng.choice(values) for option, values in LATER_VALUES.items()}
        rules = rng.choice(HOUSES).replace(**chosen)
        chips = rng.choice([None, 4, 30])
        table = br.new_table(NAMES[: rng.randint(2, 5)], rules=rules, chips=chips)
        Lockstep(table, rng).run(2, rules)
        met.update(combinations(chosen.items(), 2))
    values = [(option, value) for option in LATER_VALUES for value in LATER_VALUES[option]]
    assert met == {(a, b) for a, b in combinations(values, 2) if a[0] != b[0]}


@pytest.mark.parametrize(
    ("module", "name", "wrong"),
    [
        (tricks, "above", lambda cards, rivals: cards),
        (stakes, "penalty", lambda rules, pot: pot),
        (progress, "next_leader", lambda rules, trick, winner: winner),
    ],
)
def test_control_a_wrong_engine_falls_out_of_step(monkeypatch, module, name, wrong):
    monkeypatch.setattr(module, name, wrong)
    with pytest.raises(AssertionError):
        seeded_runs()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_presets_are_the_same(preset):
    assert options_of(getattr(br, preset.upper())) == PRESETS[preset]


def test_the_specification_borrows_nothing_from_the_engine():
    imports = [
        ast.unparse(node)
        for path in Path(_spec.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert imports
    assert not [line for line in imports if "bourre_rules" in line or "from .." in line]
