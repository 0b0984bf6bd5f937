"""The calls that the page can make. Arguments and results cross as JSON."""

import json

import checker_tapping
from checker import Checker
from checker_advice import without_flags
from table import Game

PARTS = {"game": Game(), "checker": Checker(), "tapping": checker_tapping}


def call(name, options, data=None):
    part, method = name.split(".")
    files = [] if data is None else [data.to_bytes()]
    result = getattr(PARTS[part], method)(*files, **json.loads(options))
    return json.dumps(without_flags(result) if part == "checker" else result, default=str)
