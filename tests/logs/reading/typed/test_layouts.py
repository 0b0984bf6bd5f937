"""Random hands, written in each layout, come back as they were; and no text breaks the reader."""

import io
import random

import pytest

import bourre_rules as br
from bourre_rules._logs.reading.typed import typed_text

NAMES = ["Al", "Big Lou", "Zoé", "T-Boy", "Steven T", "Ольга", "李", "प्रिया", "Iş\u0131k", "Jack"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
VERBS = ["played", "came back with the", "slapped down", "had to drop the"]
JUNK = [
    "f\u0131rst trick",
    "\u017fecond",
    "İ",
    "ß",
    "٣",
    "²",
    "\0",
    "??",
    "$",
    "1,2.3",
    "(",
    "|",
    "\t",
    "\n",
]
JUNK += ["I", "he", "had", "dealt", "passed", "pot", "half", "as", "AS", "😀", "Hand 2", '"', ":"]


def random_hand(rng):
    """The players, and each trick's plays. Clubs are trump, and each winner leads."""
    names = rng.sample(NAMES, rng.randint(2, 6))
    pack = rng.sample([rank + suit for rank in RANKS for suit in "CDHS"], 52)
    tricks, leader = [], 0
    for _ in range(5):
        trick = [(name, pack.pop()) for name in names[leader:] + names[:leader]]
        suits = [trick[0][1][-1], "C"]
        power = [([c[-1] == s for s in suits[::-1]], RANKS.index(c[:-1])) for _, c in trick]
        leader = names.index(trick[power.index(max(power))][0])
        tricks.append(trick)
    return names, tricks


def layouts(names, tricks, rng):
    plays = [play for trick in tricks for play in trick]
    own = {name: [card for player, card in plays if player == name] for name in names}
    grid = [["Trick", *names], *([str(n + 1), *(own[p][n] for p in names)] for n in range(5))]
    return {
        "lines": [f"{n}. " + ", ".join(map(" ".join, t)) for n, t in enumerate(tricks, 1)],
        "run on": [" ".join(map(" ".join, plays))],
        "card first": [", ".join(f"{card} ({name})" for name, card in t) for t in tricks],
        "prose": [", ".join(f"{p} {rng.choice(VERBS)} {c}" for p, c in t) + "." for t in tricks],
        "bot": [f"[21:14:02] <Bot> {name} plays {card}" for name, card in plays],
        "chat": [f"1/2/26, 9:02 AM - {name}: I played {card}" for name, card in plays],
        "leaders": [
            f"Players: {', '.join(names)}",
            *(f"{t[0][0]} led: {' '.join(card for _, card in t)}" for t in tricks),
        ],
        "a line a player": ["As played:", *(f"{name}: {' '.join(own[name])}" for name in names)],
        "markdown": [f"| {' | '.join(row)} |" for row in grid],
        "a row a player": [",".join(row) for row in zip(*grid, strict=True)],
    }


def texts(seed):
    rng = random.Random(seed)
    names, tricks = random_hand(rng)
    plays = [play for trick in tricks for play in trick]
    for layout, lines in layouts(names, tricks, rng).items():
        yield layout, "\n".join([f"{names[-1]} dealt, clubs trump", *lines]), plays


@pytest.mark.parametrize("seed", range(12))
def test_a_hand_comes_back_from_every_layout(seed):
    for layout, text, plays in texts(seed):
        (entry,) = typed_text(text)
        assert entry.problem is None, layout
        assert [(move["player"], move["card"]) for move in entry.value["moves"]] == plays, layout


@pytest.mark.parametrize("seed", range(12))
def test_a_card_left_out_of_an_early_trick_is_refused(seed):
    for layout, text, plays in texts(seed):
        _, card = random.Random(seed).choice(plays[: len(plays) * 3 // 5])
        (entry,) = typed_text(text.replace(card, ""))
        assert entry.problem, layout


@pytest.mark.parametrize("seed", range(20))
def test_damaged_text_gets_a_verdict_and_no_traceback(seed):
    rng = random.Random(seed)
    for _, text, _ in texts(seed):
        words = rng.choice([str, str.upper, str.lower, str.swapcase])(text).split(" ")
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(JUNK)]
        assert list(br.validate(io.StringIO(" ".join(words))))
