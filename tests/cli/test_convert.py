import json
import random

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main
from tests.cli.running import call
from tests.logs.reading.sample_rows import NIGHT
from tests.rigging import ROOT, lines
from tests.schemas import LOG


def played(rng):
    table, hands = br.new_table(["Ann", "Bo", "Cy"], name="t"), []
    for _ in range(12):
        hand = br.deal(table, rng.sample(br.DECK, 52))
        while hand.turn is not None:
            hand = br.apply(hand, hand.turn, rng.choice(br.legal_actions(hand)))
        hands.append(br.to_log(hand))
        table = br.settle(hand).table
    return hands


def spoiled(hand, rng, ids):
    hand = {key: value for key, value in hand.items() if key != "rules"}
    hand["hand_number"] = ids(hand["hand_number"])
    for key in ("deck", "dealt", "carry_in", "excused"):
        if rng.random() < 0.5:
            del hand[key]
    faults = [{"dealer": "Zed"}, {"table": []}, {"carry_in": 7}, {"moves": hand["moves"][::-1]}]
    return hand | rng.choice(faults + [{}] * 10)


def outcomes(*arguments, text):
    run = call("validate", "--output", "json", *arguments, "-", input=text)
    return [
        (
            report["verdict"],
            report["rules"],
            report["chip_value"],
            [(f["rule"], f["move"], f["player"], f["legal"]) for f in report["findings"]],
        )
        for report in map(json.loads, run.stdout.splitlines())
        if report["verdict"] != "malformed"
    ]


@pytest.mark.parametrize("ids", [int, lambda n: None, lambda n: f"g{n}", lambda n: n * 7 % 10])
@pytest.mark.parametrize(
    "options",
    [
        "",
        "--hand-ids opaque",
        "--chip-value 0.25 --set ante=1 --set max_discards_by_players=3:2",
        "--default-rules pagat",
    ],
)
def test_what_is_written_fits_the_schema_and_is_judged_the_same(options, ids):
    rng = random.Random(f"{options}{ids(3)}")
    for _ in range(3):
        text = lines(*(spoiled(hand, rng, ids) for hand in played(rng)[rng.randrange(3) :]))
        written = call("convert", *options.split(), "-", input=text).stdout
        assert outcomes(text=written) == outcomes(*options.split(), text=text) != []
        LOG.validate(json.loads(rng.choice(written.splitlines())))


@pytest.mark.parametrize("options", ["", "--hand-ids opaque"])
def test_a_damaged_log_with_mixed_ids_keeps_every_verdict(options):
    rng = random.Random(options)
    hands = played(rng)

    def any_id(number):
        return rng.choice([number, number, number - 1, None, None, f"g{number}", "g", 1])

    for _ in range(40):
        chosen = [hand for hand in hands[:8] if rng.random() < 0.7]
        damaged = [lines(spoiled(hand, rng, any_id)) for hand in chosen]
        text = "".join(rng.choice([line] * 4 + ['{"table": "t", "pl]\n']) for line in damaged)
        written = call("convert", *options.split(), "-", input=text).stdout
        assert outcomes(text=written) == outcomes(*options.split(), text=text), text


def test_the_gap_after_a_damaged_line_is_kept():
    first, _, third, *_ = played(random.Random(1))
    text = lines(first) + "{damaged]\n" + lines(third | {"hand_number": None})
    written = call("convert", "-", input=text).stdout
    assert [verdict for verdict, *_ in outcomes(text=written)] == ["valid", "valid"]


def test_antes_rakes_and_voids_are_written():
    written = call("convert", "-", input=NIGHT).stdout
    assert outcomes(text=written) == outcomes(text=NIGHT)
    first, void, _ = records = list(map(json.loads, written.splitlines()))
    assert (first["result"]["antes"], first["result"]["rake"]) == ({"Ann": 2, "Bo": 2, "Cy": 2}, 1)
    assert (void["void"], void["result"]["won"]) == (True, {"Ann": 2, "Cy": 2})
    for record in records:
        LOG.validate(record)


def test_replay_takes_what_is_written():
    hands = played(random.Random(1))
    written = call("convert", "-", input=lines(*hands)).stdout.splitlines()
    assert [br.to_log(br.replay(json.loads(line))) for line in written] == hands


def test_rows_are_converted():
    rows = (ROOT / "docs/examples/rows.csv").read_text("utf-8")
    assert outcomes(text=call("convert", "-", input=rows).stdout) == outcomes(text=rows) != []


def test_a_malformed_hand_is_told_and_left_out():
    run = call("convert", "-", input=lines({"players": ["Ann"]}, {"players": ["Ann", "Bo"]}))
    assert (run.exit_code, json.loads(run.stdout)["players"]) == (2, ["Ann", "Bo"])
    assert "log.player" in run.stderr


def test_cards_that_were_only_held_are_not_dropped_without_a_word():
    notes = "clubs trump\n1. Ann QS, Bo 4C, Cy 8S\nBo still had the JS\n"
    result = CliRunner().invoke(main, ["convert", "--strict", "-"], input=notes)
    assert (result.exit_code, "its verdict may differ" in result.stderr) == (1, True)
