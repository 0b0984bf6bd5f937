import pytest
from click.testing import CliRunner

from bourre_rules._cli.explain import explain
from bourre_rules._spec.clauses import CLAUSES


def run(*args):
    return CliRunner().invoke(explain, args, env={"COLUMNS": "80"})


@pytest.mark.parametrize("rule", CLAUSES)
def test_a_clause_is_printed_whole_within_eighty_columns(rule):
    result, clause = run(rule), CLAUSES[rule]
    assert result.exit_code == 0
    for part in (clause.summary, clause.words, clause.formal, clause.allowed, clause.refused):
        assert " ".join(part.replace("`", "").split()) in " ".join(result.output.split())
    assert max(map(len, result.output.splitlines())) <= 80


@pytest.mark.parametrize("rule", CLAUSES)
def test_a_console_without_unicode_gets_the_formulas_spelled_out(rule):
    result = CliRunner(charset="ascii").invoke(explain, [rule])
    assert result.exit_code == 0
    assert result.stdout_bytes.isascii()
    assert rule != "play.held" or "c in held(p)" in result.stdout


def test_without_an_id_all_are_listed():
    lines = run().output.splitlines()
    assert [line.split()[0] for line in lines if not line.startswith(" ")] == list(CLAUSES)


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("play.follow_suit", "Did you mean play.follow-suit?"),
        ("cinch", "Did you mean play.cinch?"),
        ("trump", "Did you mean deal.trump or play.trump?"),
        ("zzz", "Give no id to list them all."),
    ],
)
def test_a_wrong_id_is_a_usage_error_with_a_hint(typed, hint):
    result = run(typed)
    assert result.exit_code == 2
    assert hint in result.stderr
