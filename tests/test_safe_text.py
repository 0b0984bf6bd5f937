import pytest

from bourre_rules._cli.terminal import width
from bourre_rules._safe_text import safe


@pytest.mark.parametrize(
    "name", ["山田\u3000太郎", "Jean\xa0Luc", "علی\u200cرض\u0627", "ශ්\u200dරී", "👩\u200d🚀"]
)
def test_spaces_and_joiners_print_as_themselves(name):
    assert safe(name) == name
    assert safe(name + "\x1b") == name + "\\x1b"


@pytest.mark.parametrize("char", "\x1b\x9b\n\u2028\u202e\u2066\u200f\u061c\u200b\ud800", ids=ascii)
def test_controls_are_spelled_out(char):
    assert safe(f"é{char}é")[1:-1].isascii()
    assert safe(f"é{char}é").isprintable()


def test_a_joiner_cannot_make_two_plain_names_look_alike():
    assert safe("B\u200do") == "B\\u200do"


def test_a_joiner_takes_no_room():
    assert width("علی\u200cرض\u0627") == 6
