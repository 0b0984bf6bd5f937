"""The bots, the validator and the stored forms load on first use, and nothing else shows it."""

import ast
import inspect
import subprocess
import sys

import pytest

import bourre_rules as br


def printed(program):
    """What a program prints in a new process, where nothing has been loaded yet."""
    program = f"import sys, bourre_rules as br; {program}"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_the_import_loads_the_game_alone():
    loaded = [name for name in printed("print(*sys.modules)") if name.startswith("bourre_rules.")]
    assert {name.split(".")[1] for name in loaded} == {"_game"}


def test_dir_lists_what_is_not_loaded_yet():
    assert {name for name in printed("print(*dir(br))") if name[0] != "_"} == set(br.__all__)


def test_a_star_import_gives_every_name():
    assert set(printed("from bourre_rules import *; print(*globals())")) >= set(br.__all__)


@pytest.mark.parametrize("name", br._MODULE_OF)
def test_any_name_may_be_the_first_that_is_used(name):
    """A circle of imports can work from one end and fail from another."""
    program = f"import typing; typing.get_type_hints(br.{name}); print(br.{name}.__name__)"
    assert printed(program)[0].endswith(name)


def test_type_checkers_are_told_of_the_objects_that_load():
    tree = ast.parse(inspect.getsource(br))
    (branch,) = (node for node in tree.body if isinstance(node, ast.If))
    told = {}
    exec(compile(ast.Module(branch.body, []), br.__file__, "exec"), {}, told)
    assert told == {name: getattr(br, name) for name in br._MODULE_OF}


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="'bourre_rules' has no attribute 'validated'"):
        _ = br.validated
