"""The browser page reaches the library's private code through `_browser` alone."""

import ast

from bourre_rules import _browser
from tests.rigging import ROOT


def imported_by_the_page():
    """The full dotted name of everything that the page's Python imports."""
    for path in (ROOT / "docs" / "browser").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_page_imports_what_browser_offers_and_nothing_else_private():
    private = {name for name in imported_by_the_page() if "._" in name}
    assert private == {f"bourre_rules._browser.{name}" for name in _browser.__all__}
