"""What the manual states by hand agrees with the executable specification."""

import json
import re
from pathlib import Path

import attrs
import pytest

from bourre_rules._spec.clauses import CLAUSES
from bourre_rules._spec.options import PRESETS

PAGES = Path(__file__).parents[2] / "docs" / "spec"


@pytest.mark.parametrize(("column", "preset"), list(enumerate(PRESETS, start=2)))
def test_the_table_of_options_gives_each_preset(column, preset):
    lines = (PAGES / "options.md").read_text(encoding="utf-8").splitlines()
    rows = [[cell.strip(" `") for cell in r.split("|")[1:]] for r in lines if r.startswith("| `")]
    stated = {row[0]: json.loads(row[column] or row[2]) for row in rows}
    assert stated == json.loads(json.dumps(attrs.asdict(PRESETS[preset])))


def test_every_clause_is_on_the_page():
    groups = re.findall(r"<!-- clauses: (\w+) -->", (PAGES / "clauses.md").read_text("utf-8"))
    assert groups == list(dict.fromkeys(rule.split(".")[0] for rule in CLAUSES))
