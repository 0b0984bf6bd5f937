"""What the manual states by hand agrees with the executable specification."""

import ast
import re
from pathlib import Path

from bourre_rules import _spec
from bourre_rules._spec.clauses import CLAUSES

PAGES = Path(__file__).parents[2] / "docs" / "spec"


def test_every_clause_is_on_the_page():
    groups = re.findall(r"<!-- clauses: (\w+) -->", (PAGES / "clauses.md").read_text("utf-8"))
    assert groups == list(dict.fromkeys(rule.split(".")[0] for rule in CLAUSES))


def test_the_manual_prints_every_function_of_the_specification():
    pages = "".join(page.read_text("utf-8") for page in PAGES.glob("*.md"))
    printed = {name for clause in CLAUSES.values() for name in clause.code}
    printed.update(*map(str.split, re.findall(r"<!-- code: (.+) -->", pages)))
    printed.update(map(".".join, re.findall(r"_spec/(\w+)\.py\n:pyobject: (\w+)", pages)))
    defined = {
        f"{module.stem}.{node.name}"
        for module in Path(_spec.__file__).parent.glob("*.py")
        for node in ast.parse(module.read_text("utf-8")).body
        if isinstance(node, ast.FunctionDef)
    }
    said_in_words = {"cards.suit", "state.require", "shuffle.cut"}
    no_rule = {"cards.read", "clauses._trim", "machine.broken"}
    assert defined - printed == said_in_words | no_rule
