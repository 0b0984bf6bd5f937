"""Each option is declared once, and the rest follows."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
from jsonschema import Draft202012Validator

import bourre_rules as br
from bourre_rules._game.options import OPTIONS
from bourre_rules._spec.clauses import CLAUSES
from bourre_rules._spec.options import PRESETS
from tests import schemas
from tests.rigging import EXAMPLES, ROOT


@pytest.mark.parametrize("name", PRESETS)
def test_the_specification_has_the_same_options_and_presets(name):
    assert attrs.asdict(br.PRESETS[name]) == attrs.asdict(PRESETS[name])


def test_each_option_is_named_in_its_clause():
    for name, option in OPTIONS.items():
        assert name in CLAUSES[option.clause].words


@pytest.mark.parametrize("name", schemas.NAMES)
def test_the_schemas_have_the_declared_options(name):
    Draft202012Validator.check_schema(schemas.shipped(name))
    assert schemas.shipped(name) == schemas.with_the_declared_options(name)


@pytest.mark.parametrize("rules", br.PRESETS.values())
def test_rules_take_the_options_as_json_has_them(rules):
    assert (
        br.Rules(**json.loads(br.to_json(br.new_table(["A", "B"], rules=rules)))["rules"]) == rules
    )


WITH_A_NEW_OPTION = """
import json, sys
from click.testing import CliRunner
import bourre_rules as br
from bourre_rules._cli import main
from tests.release.texts import GOLDEN

assert "jokers" not in br.to_json(br.from_json(GOLDEN["hand"], br.Hand))
wild = br.Rules(jokers=True)
assert br.from_json(br.to_json(wild), br.Rules) == wild
stated = json.loads(br.to_json(br.STANDARD)) | {"jokers": False}
assert br.from_json(json.dumps(stated), br.Rules) == br.STANDARD
assert "jokers: true or false" in CliRunner().invoke(main, "validate --help").output
found = CliRunner().invoke(main, ["diagnose", "--output", "json", sys.argv[1]])
assert "jokers" in json.loads(found.output)["no_evidence"]
"""


def test_declaring_an_option_is_enough_to_store_it_and_diagnose_it(tmp_path):
    package = shutil.copytree(Path(br.__file__).parent, tmp_path / "bourre_rules")
    source = package / "_game" / "options.py"
    end = "\n    def __attrs_post_init__"
    new = '    jokers: bool = _option(False, Switch(), "play.beat", "Wild.", added_in="9.0.0")\n'
    source.write_text(source.read_text("utf-8").replace(end, new + end), "utf-8")
    program = f"import sys; sys.path[:0] = {[str(tmp_path), str(ROOT)]}" + WITH_A_NEW_OPTION
    subprocess.run([sys.executable, "-c", program, EXAMPLES / "friday.jsonl"], check=True)
