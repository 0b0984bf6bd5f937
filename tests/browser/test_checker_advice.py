"""No message on the page names a flag of the command."""

import ast
import re
import runpy

import pytest

from tests.browser.auditing import drop, empty_checker
from tests.browser.driver import DOCS

checker = pytest.fixture(empty_checker)

FLAG = re.compile(r"(?<![\w-])--[a-z]")
LOGS = DOCS.parent / "src" / "bourre_rules" / "_logs"
NOT_ON_THE_PAGE = ("diagnose/*", "as_*.py", "workbooks.py")
without_flags = runpy.run_path(str(DOCS / "browser" / "checker_advice.py"))["without_flags"]


def strings_in(path):
    """All but the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return [n.value for n in constants if n not in docstrings and isinstance(n.value, str)]


def test_every_flag_in_the_librarys_messages_has_words_for_the_page():
    paths = [path for path in LOGS.rglob("*.py") if not any(map(path.match, NOT_ON_THE_PAGE))]
    advice = [text for path in paths for text in strings_in(path) if FLAG.search(text)]
    assert advice
    assert list(filter(FLAG.search, without_flags(advice))) == []


def test_what_is_quoted_from_a_log_stays():
    assert without_flags('Not read: "try --set".') == 'Not read: "try --set".'


def test_the_page_offers_what_it_has(checker):
    hand = "Cy dealt, hearts trump\nmust_trump=false\n1. Ann AS, Bo 4D, Cy 9S"
    drop(checker, {"hand": hand, "rows": "round,seat,kind,what\n1,Ann,play,AS\n1,Bo,play,4D"})
    said = checker.locator("#check").text_content()
    assert 'Choose "must_trump=false" with the house rules' in said
    assert "This page takes no map." in said
    assert not FLAG.search(said)
    assert "map.toml" not in said
