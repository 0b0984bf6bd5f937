"""Conformance games played in this process, by the adapter that the manual prints."""

import json
import runpy
from pathlib import Path

ADAPTER = Path(__file__).parents[2] / "docs/examples/engine_adapter.py"
answers = runpy.run_path(str(ADAPTER))["answers"]


def passes(game):
    """Whether the engine gives every answer. It stops at the first that differs."""
    asked = [{key: step[key] for key in step if key != "expect"} for step in game["steps"]]
    return all(
        answer == step["expect"] or json.loads(json.dumps(answer)) == step["expect"]
        for step, answer in zip(game["steps"], answers(game | {"steps": asked}), strict=True)
    )
