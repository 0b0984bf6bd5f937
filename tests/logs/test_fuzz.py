"""Any bytes give reports or a clear refusal."""

import gzip
import json
import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bourre_rules import strategies
from tests.logs.any_bytes import check, seeds
from tests.rigging import DECK

SEEDS = seeds()
JUNK = [
    None,
    True,
    -1,
    0,
    5,
    6,
    1.5,
    10**30,
    "",
    "x-",
    "\x1b[2J",
    "\ud800",
    [],
    {},
    [[]],
    {"rank": []},
]
WORDS = ["fold", "stay", "draw", "play", "misplay", "H", "pagat"]
randoms = st.randoms(use_true_random=True)
thorough = settings(max_examples=settings().max_examples * 3)


@given(st.binary() | st.text('{}[]",:;\n\\ 1e-playeraction').map(str.encode), st.booleans())
@example('{"Jean\xa0Luc": 1, "\\u001b[2J": 2}'.encode(), False)
def test_any_bytes(content, zipped):
    check(gzip.compress(content) if zipped else content)


@thorough
@given(st.sampled_from(SEEDS), st.binary(max_size=4), randoms)
def test_damaged_files(content, noise, rng):
    tokens = re.findall(rb"\w+|\W", content)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(tokens))
        tokens[at : at + rng.choice([0, 1, 1, 9])] = [rng.choice([noise, b"", rng.choice(tokens)])]
    check(b"".join(tokens))


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@thorough
@given(strategies.logs(), randoms)
def test_records_with_wrong_values(log, rng):
    text = json.dumps(log)
    for _ in range(4):
        log = json.loads(text)
        names = log["players"][:]
        for holder, key in rng.sample(list(places(log)), rng.randint(1, 2)):
            old = holder[key]
            alike = (
                [*range(7)]
                if type(old) is int
                else names
                if old in names
                else WORDS
                if old in WORDS
                else list(map(str, DECK))
            )
            holder[key] = rng.choice(JUNK if rng.random() < 0.3 else alike)
        check(json.dumps(log).encode())
