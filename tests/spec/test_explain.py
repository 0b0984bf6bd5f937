import compileall
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import bourre_rules
from bourre_rules._cli.explain import explain
from bourre_rules._cli.formulas import formulas
from bourre_rules._spec.clauses import CLAUSES


def run(*args):
    return CliRunner().invoke(explain, args, env={"COLUMNS": "80"})


@pytest.mark.parametrize("rule", CLAUSES)
def test_a_clause_is_printed_whole_within_eighty_columns(rule):
    result, clause = run(rule), CLAUSES[rule]
    assert result.exit_code == 0
    for part in (
        clause.summary,
        clause.words,
        formulas(clause.code),
        clause.allowed,
        clause.refused,
    ):
        assert " ".join(part.replace("`", "").split()) in " ".join(result.output.split())
    assert max(map(len, result.output.splitlines())) <= 80


@pytest.mark.parametrize("rule", CLAUSES)
def test_a_console_without_unicode_gets_the_formulas_spelled_out(rule):
    result = CliRunner(charset="ascii").invoke(explain, [rule])
    assert result.exit_code == 0
    assert result.stdout_bytes.isascii()
    assert rule != "play.follow-suit" or "if held & led != {}" in result.stdout


@pytest.mark.parametrize("compiled", [True, False])
def test_without_the_source_only_the_formula_is_left_out(compiled, tmp_path):
    """A frozen app has a module as bytecode, or not at all if no import statement names it."""
    package = tmp_path / "bourre_rules"
    shutil.copytree(Path(bourre_rules.__file__).parent, package)
    source = package / "_spec" / "duties.py"
    if compiled:
        compileall.compile_file(source, legacy=True, quiet=1)
    source.unlink()
    program = "from bourre_rules._cli.explain import explain; explain(['play.beat'])"
    output = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], cwd=tmp_path)
    whole = " ".join(run("play.beat").output.split())
    mathematics = " ".join(formulas(["duties.beat"]).split())
    assert output.decode().split() == whole.replace(mathematics, "").split()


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
