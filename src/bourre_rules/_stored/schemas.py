"""The JSON Schemas that are installed with the package."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def schema(name: str) -> Any:
    """The "state" or the "log" schema. It is shared, so it must not be changed."""
    path = files("bourre_rules") / "schemas" / f"bourre-{name}-1.schema.json"
    return json.loads(path.read_text("utf-8"))
