"""A row that the map ignores may have moved its player's stack."""

import json

import pytest

from tests.cli.running import call
from tests.rigging import judged

CHIPS = [("table.chips", None)]


def hand(number, ann="", bo=""):
    """Ann wins 1 from Bo, who takes two tricks."""
    rows = [f"seat,Ann,{ann}", f"seat,Bo,{bo}", "tricks,Ann,3", "tricks,Bo,2", "win,Ann,2"]
    return [f"t,{number},{row}" for row in rows]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "map.toml").write_text('[actions]\ntip = "ignore"')

    def run(command, *rows):
        text = "\n".join(["table,hand,action,player,amount", *rows])
        return call(*command.split(), "--map", tmp_path / "map.toml", "-", input=text)

    return run


@pytest.mark.parametrize(
    ("between", "stack", "is_fair"),
    [
        (["t,1,tip,Ann,2"], 19, True),
        (["t,,tip,ann,-2"], 19, True),
        (["t,2,tip,Ann,2"], 23, True),
        (["t,1,tip,Ann,2"], 21, True),
        (["t,1,tip,Ann,2", "t,,tip,Ann,7"], 26, True),
        (["t,1,tip,Ann,1"] * 9, 12, True),
        (["t,1,tip,Ann,1"] * 9, 11, False),
        (["t,1,tip,Ann,2"], 20, False),
        (["t,1,tip,Bo,2"], 19, False),
        (["u,1,tip,Ann,2"], 19, False),
        (["t,1,tip,Ann,2,shifted"], 19, False),
        (["t,1,tip,Ann,0.5", "t,1,tip,Ann,thanks", "t,1,tip,,2", "t,1,tip,Cy,2"], 21, True),
    ],
)
def test_only_a_stack_that_its_own_rows_explain_passes(run, between, stack, is_fair):
    rows = [*hand(1, 20, 20), *between, *hand(2, stack, 19)]
    assert run("validate --strict", *rows).exit_code == (0 if is_fair else 1)
    assert judged(run("convert", *rows).stdout) == ["valid", "valid" if is_fair else CHIPS]


@pytest.mark.parametrize(("second", "is_fair"), [((), True), ((21, 19), False)])
def test_a_tip_counts_until_the_stack_is_next_stated(run, second, is_fair):
    rows = [*hand(1, 20, 20), "t,1,tip,Ann,2", *hand(2, *second), *hand(3, 20, 18)]
    assert run("validate", *rows).exit_code == (0 if is_fair else 1)


def test_no_missing_sum_rests_on_what_a_tip_did(run):
    def missing(*stacks):
        rows = [*hand(1, 20, 20), "t,1,tip,Ann,2", *hand(2, *stacks)]
        return json.loads(run("ledger --output json", *rows).stdout)["missing"]

    assert missing(19, 19) == missing(9, 19) == []
    assert missing(19, 14) == [{"table": "t", "amount": "5"}]


def test_the_finding_names_the_ignored_rows(run):
    said = run("validate", *hand(1, 20, 20), "t,1,tip,Ann,2", *hand(2, 9, 19)).stdout
    assert "leave 21, and the 2 in Ann's ignored rows cannot explain" in " ".join(said.split())
