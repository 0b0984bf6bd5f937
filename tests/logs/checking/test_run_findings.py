"""What a finding on the start of a hand says, whom it names, and at which row."""

import io

import pytest

import bourre_rules as br
from tests.logs.checking.test_run_examples import OPEN, last_of
from tests.logs.checking.test_runs import FIRST, STACKS, hand

BROKE = {"chips": STACKS | {"Bo": 0}}
TO_THE_WINNER = OPEN | {"rules": {"penalty_to": "winner"}}
"""Ann takes the pot twice over and pays her ante, so her net is odd."""


@pytest.mark.parametrize(
    ("logs", "player", "message"),
    [
        ([FIRST, hand(2, "Bo")], "Bo", "Bo dealt, but the deal passes from Cy to Ann."),
        (
            [FIRST, hand(2, "Ann", carry_in=0)],
            None,
            "The hand starts with 0 carried in, but the last hand left 3.",
        ),
        (
            [hand(1, "Cy", result={"winner": "Bo"}), hand(2, "Ann", carry_in=9)],
            None,
            "The hand starts with 9 carried in,"
            " but neither the last hand's own result nor the rules leave that.",
        ),
        (
            [FIRST, hand(2, "Ann", excused=[])],
            "Bo",
            "Bo is made to ante, but the last hand excuses Bo.",
        ),
        (
            [FIRST, hand(2, "Ann", excused=["Bo", "Cy"])],
            "Cy",
            "Cy is excused the ante, but nothing in the last hand earns that.",
        ),
        (
            [FIRST, hand(2, "Ann", bought={"Bo": -7})],
            "Bo",
            "Bo is overdrawn, but the last hand and the chips bought since leave -1.",
        ),
        (
            [
                TO_THE_WINNER | {"chips": {"Ann": 10, "Bo": 10}},
                hand(8, "Ann", chips={"Cy": 9, "Ann": 16}),
            ],
            "Ann",
            "Ann has 16, but the last hand cannot have left that"
            " along with the other stacks and the carry.",
        ),
        (
            [hand(1, "Cy", **BROKE)],
            "Bo",
            "Bo was dealt in with no chips and no excuse, and should sit out.",
        ),
    ],
)
def test_a_wrong_start_is_told_in_words(logs, player, message):
    assert [(it.player, it.message) for it in last_of(*logs).findings] == [(player, message)]


@pytest.mark.parametrize(
    ("stated", "evidence"),
    [
        (
            {"carry_in": 0},
            ("This assumes that at first nobody was excused, as the log does not say.",),
        ),
        ({"excused": []}, ()),
    ],
)
def test_a_player_without_chips_is_accused_with_any_guess_at_the_excuses(stated, evidence):
    (finding,) = last_of(hand(1, "Cy", **BROKE, **stated)).findings
    assert finding.evidence == evidence


def rows(number, text):
    return "".join(f"{number},{','.join(row.split())}\n" for row in text.split(";"))


def faults_in(second, first="Ann seat 9; Bo seat 9; Bo deal 0", number=1, **options):
    """The rule of each finding on the second hand, with its row there, counted from 1."""
    before = "hand,player,action,amount\n" + rows(number, f"{first}; Ann tricks 5; Bo tricks 0")
    _, report = br.validate(io.BytesIO((before + rows(number + 1, second)).encode()), **options)
    return [(it.rule, it.line - before.count("\n")) for it in report.findings]


def test_a_wrong_start_is_told_at_the_row_that_states_it():
    assert faults_in("Ann seat 10; Bo seat 9; Bo deal 7; Bo excused 0; Ann excused 0") == [
        ("deal.rotation", 3),
        ("table.carry", 3),
        ("table.ante", 5),
        ("table.chips", 2),
    ]


def test_a_player_without_chips_is_told_at_their_seat():
    assert faults_in("Ann seat 10; Bo seat 6; Cy seat 0") == [("table.chips", 3)]


def test_a_stack_that_no_pot_leaves_is_told_at_its_seat():
    # With any carry, Ann takes twice the pot and pays her ante, so her net is odd.
    found = faults_in(
        "Cy seat 5; Ann seat 13",
        first="Ann seat 9; Bo seat 9; Bo excused 0",
        number=7,
        overrides={"penalty_to": "winner"},
    )
    assert found == [("table.chips", 2)]
