"""The calls that the page can make. Arguments and results cross as JSON."""

import json

from checker import Checker
from table import Game

PARTS = {"game": Game(), "checker": Checker()}


def call(name, options, data=None):
    part, method = name.split(".")
    files = [] if data is None else [data.to_bytes()]
    return json.dumps(getattr(PARTS[part], method)(*files, **json.loads(options)), default=str)
