"""The schemas in other languages' tools. It needs npm, so only `nox -s typescript` collects it."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import bourre_rules as br
from tests.release.texts import GOLDEN, STATES
from tests.rigging import ROOT
from tests.schemas import NAMES, shipped

LOG_SCHEMA, STATE_SCHEMA, _ = NAMES
OTHER_TOOLS = ("ajv@8.20.0", "quicktype@23.3.25")
AJV = """
const [schema, ...documents] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const fits = new (require("ajv/dist/2020"))({ strict: true }).compile(schema);
console.log(JSON.stringify(documents.map((document) => fits(document))));
"""


def run(folder, program, *arguments, given=None):
    command = [shutil.which(program), *arguments]
    done = subprocess.run(
        command, cwd=folder, input=given, capture_output=True, encoding="utf-8", timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The manual's example, set up as the manual says, with types for logs too."""
    folder = tmp_path_factory.mktemp("typescript")
    shutil.copytree(ROOT / "docs/examples/typescript", folder, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("uses.ts"), folder)
    for name in NAMES:
        (folder / name).write_text(json.dumps(shipped(name)), "utf-8")
    run(folder, "npm", "install", "--no-audit", "--prefer-offline", *OTHER_TOOLS)
    run(folder, "npm", "run", "types")
    run(folder, "npx", "json2ts", "--ignoreMinAndMaxItems", "-i", LOG_SCHEMA, "-o", "log.d.ts")
    return folder


@pytest.fixture(scope="module")
def compiled(project):
    """Runs the example once through its script, which compiles it and `uses.ts` strictly."""
    run(project, "npm", "run", "play")
    return project


def choose(view):
    """The example's player, on the Python view."""
    if cards := br.legal_cards(view):
        return br.Play(cards[0])
    plain = [card for card in view.cards if card.suit != view.trump]
    if view.can_fold and len(plain) == len(view.cards):
        return br.Fold()
    return br.Stay() if view.phase == "declare" else br.Draw(plain[: view.discard_limit])


@pytest.mark.parametrize("preset", br.PRESETS)
def test_the_example_plays_the_hand_that_python_does(compiled, preset):
    table = br.new_table(["Ann", "Bo", "Cy", "Di"], rules=br.PRESETS[preset], chips=20)
    hand = br.deal(table, br.shuffle("gumbo"))
    while hand.turn:
        hand = br.apply(hand, hand.turn, choose(br.view(hand, hand.turn)))
    *story, net = run(compiled, "node", "play.js", preset, "gumbo").splitlines()
    assert sum(hand.tricks.values()) == 5
    assert story == "\n".join(map(br.describe, br.events(hand, None))).splitlines()
    assert json.loads(net) == br.settle(hand).net


def test_no_type_is_left_unknown_or_numbered(project):
    stored, log = ((project / name).read_text("utf-8") for name in ("bourre.d.ts", "log.d.ts"))
    assert not re.search(r"\b(unknown|any);", stored)
    # A log's objects take x- keys, so they end with such a line. None may consist of it.
    assert not re.search(r"\{\s*(/\*[^{}]*?\*/\s*)?\[k: string\]: unknown", log)
    assert not re.search(r"export \w+ \w+\d\b", stored + log)


def test_ajv_takes_the_schemas_in_strict_mode(project):
    def fits(name, *documents):
        given = json.dumps([shipped(name), *documents])
        return json.loads(run(project, "node", "--input-type=commonjs", "-e", AJV, given=given))

    released = [*map(json.loads, GOLDEN.values()), *(state["json"] for state in STATES.values())]
    assert fits(STATE_SCHEMA, {"action": "fold"}, *released) == [False] + [True] * len(released)
    record = br.to_log(br.from_json(GOLDEN["hand"], br.Hand))
    assert fits(LOG_SCHEMA, record, record | {"players": []}) == [True, False]


@pytest.mark.parametrize(
    ("source", "classes"),
    [
        (f"{STATE_SCHEMA}#/$defs/", "Rules Table Hand View Action Event Refusal Settlement Advice"),
        (LOG_SCHEMA, "HouseRules Move Result"),
    ],
)
def test_quicktype_writes_c_sharp(project, source, classes):
    flags = ["--src-lang", "schema", "--lang", "cs", "--framework", "SystemTextJson"]
    code = run(project, "npx", "quicktype", *flags, source)
    # It writes one for each definition, so two plain strings would clash and not compile.
    writers = re.findall(r"ToJson\(this (\w+) self\)", code)
    assert writers
    assert len(writers) == len(set(writers))
    assert set(re.findall(r"public partial class (\w+)", code)) >= set(classes.split())
    assert not re.search(r"public [^\n(]*\bobject\b[^\n(]*\{ get", code)
