"""Uses each part that loads late or reads a data file. `nox -s package` freezes it and runs it."""

import json
import sys
from importlib.resources import files

from click.testing import CliRunner
from pydantic import TypeAdapter

import bourre_rules as br
from bourre_rules._cli import main


def command(*arguments, input=None):
    return CliRunner().invoke(main, arguments, input, catch_exceptions=False).stdout


assert sys.frozen
hand = br.deal(br.new_table(["Émile", "Bo"], dealer="Bo"), br.shuffle(1))
assert "Émile" in br.describe(br.why_illegal(hand, "Bo", br.Fold()), language="fr")
assert "[en|fr]" in command("play", "--help")

hand = br.apply(hand, hand.turn, br.bots.strong(br.view(hand, hand.turn), seed=1))
while hand.turn:
    hand = br.apply(hand, hand.turn, br.bots.quick(br.view(hand, hand.turn)))
assert br.from_json(br.to_json(hand), br.Hand) == hand
assert [report.verdict for report in br.validate(br.to_log(hand))] == ["valid"]

assert "$defs" in json.loads((files(br) / "schemas/bourre-log-1.schema.json").read_bytes())
assert "bourre-view/1" in json.dumps(TypeAdapter(br.View).json_schema())
assert "must" in command("explain", "play.beat")
assert "<style>" in command("validate", "--output", "html", "-", input=json.dumps(br.to_log(hand)))
assert "version" in command("--version")
print("The frozen app has every part.")
