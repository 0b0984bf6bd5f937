"""`bourre-rules conformance --engine`, against our own engine and against wrong ones."""

import json
import re
import sys

import pytest

import bourre_rules as br
from bourre_rules._conformance.account import account_of
from bourre_rules._conformance.engines import Difference, differences, question
from bourre_rules._conformance.games import games
from bourre_rules._spec import VERSION
from tests.cli.running import call
from tests.rigging import EXAMPLES, ROOT
from tests.schemas import GAMES

ADAPTER = EXAMPLES / "engine_adapter.py"
SOME = list(games(12))
STEPS = [(game, number, step) for game in SOME for number, step in enumerate(game["steps"])]
ANSWERS = GAMES.evolve(schema={"$ref": "#/$defs/answers", "$defs": GAMES.schema["$defs"]})


def against(code, *options):
    done = call("conformance", "--engine", *options, "--", sys.executable, "-c", code)
    assert "\x1b" not in done.output
    return done.exit_code, done.output


def adapter_with(right, wrong):
    code = ADAPTER.read_text("utf-8")
    assert right in code
    return code.replace(right, wrong)


def answers_to(game):
    return [step["expect"] for step in game["steps"]]


def all_rules(game):
    return [part["rules"] for part in (game["table"], *game["steps"]) if "rules" in part]


def exported(folder, *options):
    done = call("conformance", "--export", folder, *options)
    assert done.exit_code == 0
    return done.output, list(map(json.loads, (folder / "games.jsonl").read_bytes().splitlines()))


def test_our_engine_passes():
    done = call("conformance", "--engine", "--games", 12, "--", sys.executable, ADAPTER)
    assert (done.exit_code, done.output) == (0, f"Specification {VERSION}\n12 games: 12 passed\n")


def test_a_program_may_answer_only_at_the_end_of_its_input():
    code = adapter_with("in sys.stdin:", "in sys.stdin.readlines():")
    assert against(code, "--games", 2, "--seed", 5)[0] == 0


def test_a_program_is_not_told_the_answers():
    asked = json.loads(question(SOME[0]))
    assert "expect" not in str(asked)
    for step, answer in zip(asked["steps"], answers_to(SOME[0]), strict=True):
        step["expect"] = answer
    assert asked == SOME[0]


@pytest.mark.parametrize(
    ("option", "clause"),
    [
        ({"must_beat": False}, "play.beat"),
        ({"beat_after_trump": True}, "play.beat"),
        ({"max_discards": 0}, "draw.limit"),
        ({"ante": 2}, "settle.pot"),
    ],
    ids=str,
)
def test_an_engine_with_a_wrong_rule_is_shown_the_clause(option, clause):
    status, text = against(adapter_with("| options,", f"| options | {option},"), "--games", 12)
    assert status == 1
    assert text.count(f"clause: {clause}. ") == 1
    assert re.search(r"^12 games: \d+ passed, \d+ failed$", text, re.MULTILINE)


def test_a_failure_has_the_labels_that_the_manual_shows():
    page = (ROOT / "docs" / "conformance.md").read_text("utf-8")
    _, text = against(adapter_with("| options,", "| options | {'must_beat': False},"), "--games", 8)
    shown, printed = (set(re.findall(r"^ +([a-z-]+): ", it, re.MULTILINE)) for it in (page, text))
    assert {"dealt", "step", "then", "expected", "got", "clause"} <= shown <= printed


def test_a_wrong_answer_to_any_step_has_an_account():
    for game, number, step in STEPS[::41]:
        account = account_of(Difference(game, number, {"refused": "table.carry"}))
        assert account.clause == step["expect"].get("refused", "table.carry")
        assert json.loads(dict(account.facts)["step"]) | {"expect": step["expect"]} == step


def test_the_hand_so_far_has_the_cards_of_each_trick():
    game, number, _ = next(it for it in STEPS if sum(it[2]["expect"].get("tricks", {}).values()))
    facts = account_of(Difference(game, number, {})).facts
    taken = [step for step in game["steps"][:number] if "refused" not in step["expect"]]
    start = max(at for at, step in enumerate(taken) if step["action"] == "deal")
    tricks = {label: text for label, text in facts if label.startswith("trick")}
    assert list(tricks) == [f"trick {n}" for n in range(1, 6)]
    assert ", ".join(tricks.values()).replace(" (misplay)", "").split(", ") == [
        f"{step['player']} {step['card']}" for step in taken[start:] if "card" in step
    ]


@pytest.mark.parametrize(
    ("key", "spoil", "clause"),
    [
        ("legal", lambda cards: cards[::-1], None),
        ("legal", lambda cards: [card.lower() for card in cards], None),
        ("legal", lambda cards: [cards], None),
        ("legal", lambda _: [], "turn.phase"),
        ("received", lambda cards: cards[1:], "draw.cards"),
        ("net", lambda net: net | {"Zed": 0}, None),
        ("net", lambda net: net | {"Zed": 1}, "settle.net"),
    ],
)
def test_a_wrong_shape_is_told_from_a_wrong_rule(key, spoil, clause):
    game, number, step = next(it for it in STEPS if len(it[2]["expect"].get(key, ())) > 1)
    given = step["expect"] | {key: spoil(step["expect"][key])}
    assert account_of(Difference(game, number, given)).clause == clause


def test_a_number_may_have_a_point_but_false_is_not_zero():
    line = json.dumps(answers_to(SOME[0]), sort_keys=True)
    assert '"carry": 0' in line
    assert not list(differences(SOME[:1], line.replace('"carry": 0', '"carry": 0.0')))
    assert list(differences(SOME[:1], line.replace('"carry": 0', '"carry": false')))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "ended without answering generated/1/1"),
        ([answers_to(SOME[0])], "ended without answering generated/1/2"),
        ([answers_to(SOME[0])[:1]], f"1 answer to the {len(SOME[0]['steps'])} steps"),
        ([[*answers_to(SOME[0]), {}]], f"{len(SOME[0]['steps']) + 1} answers"),
        ([*map(answers_to, SOME[:3])], "more lines than there are games"),
        ([{"turn": "Ann"}], "not a JSON list of objects"),
        ([[None]], "not a JSON list of objects"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_program_gets_a_clear_message(lines, message, tmp_path):
    (path := tmp_path / "output").write_text("\n".join(map(json.dumps, lines)))
    status, text = against(f"print(open({str(path)!r}).read())", "--games", 2)
    assert status == 2
    assert message in text


def test_a_program_that_dies_is_shown_its_differences_and_its_last_words():
    answer = json.dumps([{"turn": "\x1b[2J"}])
    status, text = against(f"print({answer!r}); raise SystemExit('no join yet')", "--games", 2)
    assert status == 2
    assert "generated/1/1, step 1" in text
    assert "no join yet" in text


def test_games_that_need_what_a_port_lacks_are_skipped_and_counted():
    code = adapter_with("| options,", "| options | {'declare_first': False},")
    assert against(code, "--games", 12)[0] == 1
    status, text = against(code, "--games", 12, "--lacks", "declare_first")
    # The wikipedia preset declares first without naming the option.
    needing = sum(any(map(declares_first, all_rules(game))) for game in SOME)
    assert status == 0
    assert text.endswith(f"12 games: {12 - needing} passed, {needing} skipped\n")


def declares_first(rules):
    return rules.get("declare_first", rules.get("preset") == "wikipedia")


def test_a_port_can_lack_one_value(tmp_path):
    _, kept = exported(tmp_path, "--games", 12, "--lacks", "cinch=akq")
    assert kept == [game for game in SOME if "akq" not in map(cinch_of, all_rules(game))]
    assert 0 < len(kept) < 12


def cinch_of(rules):
    return rules.get("cinch", br.PRESETS[rules["preset"]].cinch)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--engine --lacks cinches", "'cinches' is not an option"),
        ("--engine --lacks cinch=some", "one of akq, "),
        ("--engine --games 1 --lacks tie --lacks tie=carry", "skips every game"),
        ("--engine --games 0", "--games"),
        ("--seed 0", "need --engine or --export"),
    ],
)
def test_a_wrong_call(options, message):
    done = call("conformance", *options.split(), "--", sys.executable, ADAPTER)
    assert done.exit_code == 2
    assert message in done.output


def test_export_writes_the_games_their_schema_and_the_version(tmp_path):
    text, written = exported(tmp_path, "--games", 3, "--seed", 9)
    assert written == list(games(3, 9))
    assert f"Specification {VERSION}\n3 games: 3 written" in text
    assert json.loads((tmp_path / "version.json").read_bytes()) == {"specification": VERSION}
    assert json.loads((tmp_path / "bourre-games-1.schema.json").read_bytes()) == GAMES.schema


def test_the_games_fit_the_schema():
    """One step of each shape stands for the rest, because the validator is slow."""
    shapes = {}
    for game in games(64):
        GAMES.validate(game | {"steps": []})
        for step in game["steps"]:
            sizes = [bool(value) for value in step["expect"].values()]
            shapes[str((step["action"], [*step], [*step["expect"]], sizes))] = step
            assert 0 not in step["expect"].get("shortfall", {}).values()
    GAMES.validate(SOME[0] | {"steps": list(shapes.values())})
    ANSWERS.validate([step["expect"] for step in shapes.values()])
    GAMES.validate(json.loads(question(SOME[0])))
    declared = GAMES.schema["$defs"]["step"]["oneOf"]
    assert {step["action"] for step in shapes.values()} == {
        action for shape in declared for action in shape["properties"]["action"]["enum"]
    }


@pytest.mark.parametrize(
    "change", [{"shortfall": {"Ann": 0}}, {"paid": {}}, {"refused": "turn.phase"}, {"tied": None}]
)
def test_the_schema_leaves_no_choice_of_shape(change):
    settled = next(step["expect"] for _, _, step in STEPS if "shortfall" in step["expect"])
    assert ANSWERS.is_valid([settled])
    assert not ANSWERS.is_valid([settled | change])


def test_a_refusal_by_another_rule_is_told_that_the_order_counts():
    game, number, _ = next(it for it in STEPS if it[2]["expect"] == {"refused": "draw.held"})
    assert "note" in dict(account_of(Difference(game, number, {"refused": "draw.limit"})).facts)
    assert "note" not in dict(account_of(Difference(game, number, {})).facts)
