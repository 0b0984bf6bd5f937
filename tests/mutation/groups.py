"""Which modules are mutated, and which tests must notice."""

from typing import NamedTuple


class Group(NamedTuple):
    modules: list[str]
    """Dotted names within `bourre_rules`."""
    tests: list[str]
    keywords: str = ""
    """Which of those tests to run, as for `pytest -k`."""
    wording: tuple[str, ...] = ()
    """Functions that only word a finding, which are left as they are."""
    isolation: str = "fork"
    """With "fork", each mutant inherits any cache that the unaltered code has filled."""


def within(package, names):
    return [f"{package}.{name}" for name in names.split()]


# A survivor costs a run of every test, so the checker's groups leave out the slow oracles.
CASES = "tests/conformance/test_cases.py::test_the_validator_agrees"
OF_CARDS = [
    CASES,
    "tests/logs/checking/test_card_examples.py",
    "tests/logs/checking/test_findings.py",
    "tests/logs/checking/test_house_rules.py",
    "tests/logs/test_replay.py",
    "tests/unseen/test_examples.py",
    "tests/unseen/test_steps.py",
]
FIT_FOR_MUTANTS = "not (oracle or search_that_gives_up or one_by_one)"
"""The second patches a default, which mutmut's wrappers hide. The third is a slow property."""

GROUPS = {
    "game": Group(
        modules=[
            f"_game.{name}"
            for name in (
                "tricks",
                "cinch",
                "duties",
                "progress",
                "deal",
                "draw",
                "stakes",
                "settle",
            )
        ],
        tests=[
            "tests/proofs",
            "tests/game/test_lockstep.py",
            "tests/game/test_chips.py",
            "tests/game/test_deal_and_draw.py",
            "tests/game/test_house_rules.py",
            "tests/game/test_inner_values.py",
        ],
        # A negative control passes when something is wrong, and Hypothesis shrinks every failure.
        # The two theorems about a cinch are slow, and mutmut waits longer on a loop for each test.
        keywords="not (control or any_table or takes_three_tricks or an_akq_cinch)",
    ),
    "unseen": Group(
        modules=within("_unseen", "evidence plays places matching sizes search deal"),
        tests=[*OF_CARDS, "tests/unseen/test_hard_logs.py", "tests/advice/test_samples.py"],
        keywords=f"{FIT_FOR_MUTANTS} and not (as_often or two_rivals or can_be_stored)",
    ),
    # `cards.mentions` and `result.words` only word findings.
    "cards": Group(
        modules=within(
            "_logs.checking.cards",
            "check deal draws duties impossible_moves misplays omitted_moves out_of_turn turns",
        ),
        tests=[
            *OF_CARDS,
            "tests/logs/checking/test_card_blame.py",
            "tests/logs/checking/test_card_grounds.py",
        ],
        keywords=FIT_FOR_MUTANTS,
        wording=(
            "Clash._last_seen",
            "Hindsight._cinch_begun",
            "Hindsight._why_in_every_deal",
            "_better_card",
            "_honours_to_lead",
            "_top_of_the_stock",
            "_why_not_turned_up",
            "what_was_done",
        ),
    ),
    "result": Group(
        modules=within(
            "_logs.checking.result",
            "amounts check ending endings known_start trick_counts unfinished",
        ),
        tests=[
            "tests/logs/checking/test_result_examples.py",
            "tests/logs/checking/test_result_findings.py",
            "tests/logs/checking/test_result_prices.py",
            "tests/logs/checking/test_result_unfinished.py",
            "tests/logs/checking/test_results.py",
        ],
        wording=("fell",),
        isolation="forkserver",
    ),
    "runs": Group(
        modules=within("_logs.checking.runs", "disputed handover implied next_start order owed"),
        tests=[
            "tests/logs/checking/test_run_carries.py",
            "tests/logs/checking/test_run_examples.py",
            "tests/logs/checking/test_run_findings.py",
            "tests/logs/checking/test_run_implied.py",
            "tests/logs/checking/test_runs.py",
        ],
        wording=("_assumed",),
    ),
    "chips": Group(
        modules=within(
            "_logs.checking.chips", "case dues fit forks groups payments search spans sums"
        ),
        tests=[
            f"tests/logs/checking/chips/test_{name}.py"
            for name in ("allowance", "antes", "collector", "examples", "fit", "spans")
        ],
    ),
}
