"""The texts that a release wrote or read, and what it took them to mean.

These files are never rewritten: users have their like. Those that end in 1 come from commit
0a3b445, those that end in 2 from 9d43b8b, and those that end in 3 from release 0.2.0. Later texts
go in files of their own.
"""

import io
import json
from collections.abc import Mapping
from pathlib import Path

import bourre_rules as br

HERE = Path(__file__).parent
# Objects whose keys are data. In these, one key more is a change and not an addition.
MAPS = {"bought", "chips", "dealt", "max_discards_by_players", "net", "shortfall", "tricks"}
MAPS |= {"logged_net", "paid", "penalties", "won", "antes", "perhaps_bought"}

POSITION = "phase turn seq players dealer trump turn_up discard_limit trick winning tricks stayed"
POSITION += " folded misplayed pot prize penalty chips"
ATTRIBUTES = {
    br.Hand: POSITION,
    br.View: f"{POSITION} player cards last_trick",
    br.Table: "name players dealer dealt_in can_deal chips has_stacks carry excused sitting_out",
    br.Settlement: "winner tied bourred tricks pot net shortfall",
    br.Refusal: "rule player facts",
    br.Advice: "net error wins bourre loss loss_error",
    br.Misplay: "card recalled",
    br.Misplayed: "player card stands recalled",
}


def read(name):
    lines = (HERE / name).read_text("utf-8").splitlines()
    return {line["name"]: line for line in map(json.loads, lines)}


GOLDEN = {name: json.dumps(line["json"]) for name, line in read("golden-1.jsonl").items()}
STATES = read("states-1.jsonl") | read("states-2.jsonl") | read("states-3.jsonl")
LOGS = read("logs-1.jsonl")
# Each of these has the records that `convert` made of it, as well as its reports.
FILES = read("logs-2.jsonl") | read("maps-2.jsonl") | read("logs-3.jsonl")
TYPED = read("typed-2.jsonl")


def load(text):
    kind = json.loads(text)["format"].removeprefix("bourre-").removesuffix("/1")
    return br.from_json(text, getattr(br, kind.title()))


def lost(old, new, path=""):
    """The places where `new` lacks or alters what `old` has. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = old | new if path.rpartition(".")[2] in MAPS else old
        found = [lost(old.get(key, ...), new.get(key, ...), f"{path}.{key}") for key in keys]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        found = [lost(item, new[at], f"{path}[{at}]") for at, item in enumerate(old)]
    else:
        return [] if type(old) is type(new) and old == new else [path]
    return [place for places in found for place in places]


def plain(value):
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, br.Card | str):
        return str(value)
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def attributes(value, names):
    return {name: plain(getattr(value, name)) for name in names.split()}


def meaning(value):
    """What a program sees of a loaded value, and what follows from it."""
    if isinstance(value, br.Rules):
        return {}
    seen = attributes(value, ATTRIBUTES[type(value)])
    if isinstance(value, br.Hand):
        seen["held"] = {player: plain(value.cards(player)) for player in value.players}
    if isinstance(value, br.Hand | br.View):
        seen["legal"] = plain(br.legal_cards(value))
        if value.turn is None:
            seen["settled"] = meaning(br.settle(value))
    if isinstance(value, br.Settlement):
        seen["next"] = attributes(value.table, "dealer carry excused")
    if isinstance(value, br.Table) and value.can_deal:
        seen["next"] = attributes(br.deal(value, br.shuffle(0)), "pot chips")
    return seen


def text_of(log):
    """A log's file. It is kept as text, or as the objects of its lines."""
    return log["text"] if "text" in log else "".join(f"{json.dumps(o)}\n" for o in log["lines"])


def judgements(log):
    for report in br.validate(io.BytesIO(text_of(log).encode())):
        seen = attributes(report, "verdict table hand_number")
        seen["findings"] = [attributes(one, "rule move player legal") for one in report.findings]
        if report.verdict == "valid":
            seen |= attributes(report.recap, "trump winners bourred pot net")
        yield seen
