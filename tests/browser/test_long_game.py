"""The table's Python without the browser, for more hands than are worth clicking through."""

import io
import runpy

import pytest

import bourre_rules as br
from tests.browser.driver import DOCS

Game = runpy.run_path(str(DOCS / "browser" / "table.py"))["Game"]


@pytest.mark.parametrize("preset", br.PRESETS)
def test_whoever_goes_broke_buys_in_again(preset):
    game, messages = Game(), set()
    state = game.start(8, preset, "long")
    while state["finished"] < 60:
        action = next(choice for choice in state["choices"] if choice != "fold")
        legal = [held["card"] for held in state["cards"] if "why" not in held]
        state = game.act(state["at"], action, legal[:1])
        assert len(state["seats"]) == 8
        messages.add(state["message"])
    assert any("You buy 100 more chips." in message for message in messages)
    assert [report.verdict for report in br.validate(io.StringIO(game.log()))] == ["valid"] * 60
