"""Each line of `public_names.txt` stays true for good. Lines may be added; none may change."""

from pathlib import Path

import attrs
import click
import pytest

import bourre_rules as br
from tests.release.facts import facts, of_class, of_command, of_function, of_json, promised


def test_all_that_was_released_is_still_there():
    gone = sorted(promised() - set(facts()))
    assert not gone, "No longer true:\n" + "\n".join(gone)


def test_nothing_else_looks_public():
    package = Path(br.__file__).parent
    names = {path.name.removesuffix(".py") for path in package.glob("[!_.]*")}
    assert names == {"bots", "py.typed", "rpc", "schemas", "strategies"}
    loose = {name for name in vars(br) if not name.startswith("_")}
    assert loose - {"rpc", "strategies"} <= set(br.__all__)


def keeps(describe, old, new):
    return set(describe("it", old)) <= set(describe("it", new))


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        (lambda a, b=1, c=3, *, k=2: 0, True),
        (lambda a, b=1, *, j=3, k=2: 0, True),
        (lambda a, *, k=2: 0, False),
        (lambda a, b=1: 0, False),
        (lambda z, b=1, *, k=2: 0, False),
        (lambda a, c=3, b=1, *, k=2: 0, False),
        (lambda a, *, b=1, k=2: 0, False),
        (lambda a, /, b=1, *, k=2: 0, False),
        (lambda a, b=True, *, k=2: 0, False),
        (lambda a, b, *, k=2: 0, False),
        (lambda a, b=1, *, k=2, j: 0, False),
    ],
)
def test_a_parameter_may_come_but_not_go_or_change(new, kept):
    assert keeps(of_function, lambda a, b=1, *, k=2: 0, new) == kept


def test_an_attribute_may_come_but_not_go_or_leave_the_pattern():
    def kind(*names, **options):
        fields = {name: attrs.field(default=0) for name in names}
        return attrs.make_class("It", fields, slots=True, **options)

    assert keeps(of_class, kind("a", "b"), kind("a", "b", "c"))
    assert not keeps(of_class, kind("a", "b"), kind("a"))
    assert not keeps(of_class, kind("a", "b"), kind("a", "b", match_args=False))
    assert not keeps(of_class, kind("a", bases=(br.Action,)), kind("a"))


def test_a_flag_or_choice_may_come_but_not_go():
    def command(*choices, flags=("--output",), **options):
        params = [click.Option([flag], type=click.Choice(choices), **options) for flag in flags]
        return click.Command("it", params=params)

    old = command("text", "json")
    assert keeps(of_command, old, command("csv", "text", "json", flags=["--new", "--output"]))
    assert not keeps(of_command, old, command("text"))
    assert not keeps(of_command, old, command("text", "json", flags=["--format"]))
    assert not keeps(of_command, old, command("text", "json", required=True))


def test_a_key_may_come_but_not_go_or_change_its_type():
    old = {"findings": [{"rule": "play.beat", "move": 1}]}
    assert keeps(of_json, old, {"new": 1, "findings": [{"rule": "", "move": 2, "new": 1}]})
    assert not keeps(of_json, old, {"findings": [{"rule": "play.beat"}]})
    assert not keeps(of_json, old, {"findings": [{"rule": "play.beat", "move": "1"}]})
