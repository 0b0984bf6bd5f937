"""What the manual states by hand agrees with the executable specification."""

import re
from pathlib import Path

from bourre_rules._spec.clauses import CLAUSES

PAGES = Path(__file__).parents[2] / "docs" / "spec"


def test_every_clause_is_on_the_page():
    groups = re.findall(r"<!-- clauses: (\w+) -->", (PAGES / "clauses.md").read_text("utf-8"))
    assert groups == list(dict.fromkeys(rule.split(".")[0] for rule in CLAUSES))
