"""Speed and memory as ratios to peers: `nox -s benchmark`. Fails if a ratio misses its floor.

Rounds alternate between the two sides, so that a busy machine slows both alike.
"""

import gc
import json
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from functools import partial
from importlib.metadata import version
from itertools import count, islice
from pathlib import Path

import chess
import chess.pgn
import psutil
import pyspiel

import bourre_rules as br
from bourre_rules._advice.playout import Style, play_out
from bourre_rules._game import stakes
from tests.benchmarks.logs import HEADER, TABLE, mixed_logs, rows_of, spectator_logs
from tests.rigging import NAMES

ROUNDS = 61
OH_HELL = pyspiel.load_game("oh_hell(players=6,num_tricks_fixed=5)")
SEEDS = count()
FULL_TABLE = br.new_table(NAMES)
GREEDY_TABLE = br.new_table(NAMES, rules=br.PAGAT)
FULL_OH_HELL = pyspiel.load_game("oh_hell(players=7,num_tricks_fixed=5)")  # it seats no more
MID_HAND = 8 + 28
"""Decisions: eight draws, and three and a half tricks."""
SAMPLED_AT = 6 + 15
"""Decisions: six draws, and two and a half tricks."""


def our_playouts(games=200):
    decisions = 0
    for _ in range(games):
        hand = br.deal(TABLE, br.shuffle(next(SEEDS)))
        while hand.turn is not None:
            hand = br.apply(hand, hand.turn, random.choice(br.legal_actions(hand)))
            decisions += 1
        br.settle(hand)
    return decisions


def our_playouts_by_views(games=100):
    decisions = 0
    for _ in range(games):
        hand = br.deal(TABLE, br.shuffle(next(SEEDS)))
        while hand.turn is not None:
            view = br.view(hand, hand.turn)
            hand = br.apply(hand, hand.turn, random.choice(br.legal_actions(view)))
            decisions += 1
        br.settle(hand)
    return decisions


def any_card(legal, held, progress):
    skip = int(random.random() * legal.bit_count())
    while skip:
        legal, skip = legal & legal - 1, skip - 1  # drops the lowest card
    return legal & -legal


def any_discards(held, trumps, limit):
    return random.getrandbits(52) & held & held - 1  # never all five


def our_private_playouts(games=300):
    """The loop that `advise` runs. Nobody folds, so a hand has six draws and thirty plays."""
    at_random = Style(lambda held, progress: True, any_discards, any_card)
    for _ in range(games):
        hand = br.deal(TABLE, br.shuffle(next(SEEDS)))
        end = play_out(TABLE.rules, hand._progress, hand._piles, at_random)
        stakes.outcome(
            TABLE.rules, end.stayed, [end.winners.count(seat) for seat in end.stayed], ()
        )
    return games * 36


def mid_hand_view():
    hand = br.deal(TABLE, br.shuffle(next(SEEDS)))
    for _ in range(SAMPLED_AT):  # nobody folds
        hand = br.apply(hand, hand.turn, random.choice(br.legal_actions(hand)[hand.can_fold :]))
    return br.view(hand, hand.turn)


def our_samples(views):
    return sum(len(list(islice(br.sample_hands(view), 50))) for view in views)


def their_samples(states):
    chance = pyspiel.UniformProbabilitySampler(0.0, 1.0)
    for state in states:
        for _ in range(50):
            state.resample_from_infostate(state.current_player(), chance)
    return 50 * len(states)


def their_playouts(games=400, observed=False):
    """Stepped in place, and dealt from `legal_actions()`, the quicker of its two ways."""
    decisions = 0
    for _ in range(games):
        state = OH_HELL.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                decisions += 1
                if observed:
                    state.information_state_string()
            state.apply_action(random.choice(state.legal_actions()))
        state.returns()
    return decisions


def our_reading(path, moves):
    assert all(report.verdict == "valid" for report in br.validate(path))
    return moves


def their_reading(path, moves):
    with path.open() as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors
    return moves


def write_logs(path, logs):
    path.write_text("".join(json.dumps(log) + "\n" for log in logs))
    return sum(len(log["moves"]) for log in logs)


def write_rows(path, logs):
    path.write_text(HEADER + "".join(map(rows_of, logs)))
    return sum(len(log["moves"]) for log in logs)


def write_pgn(path):
    boards = [chess.Board() for _ in range(50)]
    for board in boards:
        while board.ply() < 80 and not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
    path.write_text("\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards))
    return sum(board.ply() for board in boards)


def rate(work):
    start = time.process_time()
    return work() / (time.process_time() - start)


def compare(title, ours, theirs, floor):
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    low, ratio, high = statistics.quantiles([our / their for our, their in rounds], n=4)
    our, their = map(statistics.median, zip(*rounds, strict=True))
    print(f"{title}: {ratio:.2f} (quartiles {low:.2f} to {high:.2f}; floor {floor})")
    print(f"    {our:,.0f} against {their:,.0f} a second")
    return ratio >= floor


def our_state():
    hand = br.deal(FULL_TABLE, br.shuffle())
    for _ in range(MID_HAND):  # nobody folds
        hand = br.apply(hand, hand.turn, random.choice(br.legal_actions(hand)[hand.can_fold :]))
    return hand


def our_largest_state():
    """Everyone draws five cards, which takes three reshuffles, and one card is left to play."""
    hand = br.deal(GREEDY_TABLE, br.shuffle())
    while len(hand._moves) < 8 + 39:
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[-1])
    return hand


def their_state(game=FULL_OH_HELL, after=MID_HAND):
    state, decisions = game.new_initial_state(), 0
    while decisions < after:
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return state


def bytes_a_state(make, states=50_000):
    """Growth of the process, since no Python tool sees C++ memory. No two states share a deal."""
    make()
    gc.collect()
    before = psutil.Process().memory_info().rss
    kept = [make() for _ in range(states)]
    return (psutil.Process().memory_info().rss - before) / len(kept)


def main():
    random.seed(1)
    peers = f"OpenSpiel {version('open_spiel')}, python-chess {version('chess')}"
    print(f"Python {sys.version.split()[0]}, {peers}")
    held = [
        compare(
            "Decisions from views, to oh_hell with information states",
            our_playouts_by_views,
            partial(their_playouts, 100, observed=True),
            0.40,
        ),
        compare("Bare playouts, to oh_hell", our_playouts, their_playouts, 0.28),
        compare("The playouts of advise, to oh_hell", our_private_playouts, their_playouts, 0.65),
    ]
    ours = partial(our_samples, [mid_hand_view() for _ in range(10)])
    theirs = partial(their_samples, [their_state(OH_HELL, SAMPLED_AT) for _ in range(10)])
    held.append(compare("Samples, to resample_from_infostate", ours, theirs, 0.04))
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "games.pgn")
        theirs = partial(their_reading, games, write_pgn(games))
        plain, mixed = list(spectator_logs(400)), list(mixed_logs(400))
        for name, write, logs, floor in [
            ("plain.jsonl", write_logs, plain, 2.5),
            ("plain.csv", write_rows, plain, 1.3),
            ("mixed.jsonl", write_logs, mixed, 1.8),
            ("mixed.csv", write_rows, mixed, 1.0),
        ]:
            path = Path(folder, name)
            ours = partial(our_reading, path, write(path, logs))
            title = f"Moves validated in {name}, to PGN moves read"
            held.append(compare(title, ours, theirs, floor))
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        makers = [our_state, our_largest_state, their_state]
        our, largest, their = pool.map(bytes_a_state, makers, chunksize=1)
    print(f"A retained mid-hand state to oh_hell's: {our / their:.2f}")
    print(f"    {our:,.0f} bytes (ceiling 2,000) against {their:,.0f}")
    print(f"    {largest:,.0f} bytes for the last card, after three reshuffles")
    return 0 if all(held) and max(our, largest) < 2000 else 1


if __name__ == "__main__":
    sys.exit(main())
