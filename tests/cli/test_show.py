import pytest

from tests.cli.running import call
from tests.logs.two_player_hand import PAT, RENEGE
from tests.rigging import EXAMPLES, lines, record


def test_a_hand_is_laid_out_with_its_fault_and_its_chips():
    log = record(PAT + RENEGE, result={"net": {"Ann": -1, "Bo": 2}})
    assert call("show", "-", input=lines(log)).stdout.startswith(
        """\
<stdin>:1: hand 1 of the file: invalid
  Bo dealt, 9H turned up, hearts are trumps, rules standard

                Ann      Bo
  draw          draws 0  draws 0
  trick 1       >AS      9H*!     Bo takes it; move 4 breaks play.follow-suit
  trick 2       KS*      >QS      Ann takes it
  trick 3       >4C      7C*      Bo takes it
  trick 4       2D       >5D*     Bo takes it
  trick 5       3D       >6D*     Bo takes it
  tricks        1        4        bourré: Bo
  as logged     -1       +2
  by the rules  +1       -3       the pot was 2
  difference    +2       -5
"""
    )


def test_the_ruling_comes_last():
    def ruling(log):
        return call("show", "-", input=lines(log)).stdout.partition(": ruling hand 1 of")[2]

    assert ruling(record(PAT + RENEGE, result={"winner": "Bo"})).splitlines()[1:3] == [
        "  Bo is bourré for a wrong play. Ann wins. The next pot gets 2.",
        "  To put the logged nets right: Bo pays Ann 2. Bo pays the pot 2.",
    ]
    assert "does not say what it paid" in ruling(record(PAT + RENEGE))
    assert "cannot be priced" in ruling(record(PAT + "Ann AS; Bo AS"))
    assert not ruling(record("Ann draw 1; Bo fold"))


def test_choosing_hands():
    def shown(*options):
        text = call("show", *options, EXAMPLES / "saturday.jsonl").stdout
        return [number for number in range(1, 5) if f"hand {number}: " in text]

    assert (shown(), shown("--faulty"), shown("--hand", 3)) == ([1, 2, 3, 4], [2, 4], [3])
    assert call("show", "--table", "sunday", EXAMPLES).exit_code == 2


def test_a_hand_is_named_and_chosen_by_its_text_id():
    log = lines(*(record("Ann draw 1", table="t", hand_number=name) for name in ("a7f", "c09")))
    text = call("show", "--hand-ids", "opaque", "--hand", "c09", "-", input=log).stdout
    assert ("table t, hand c09: " in text, "a7f" in text) == (True, False)


@pytest.mark.parametrize(
    "pattern", ["player_2025_000{}", "x" * 40 + "{}", "x" * 20 + "{0}" + "y" * 20]
)
def test_long_names_stay_apart(pattern):
    log = lines(record("Ann draw 1; Bo fold"))
    log = log.replace("Ann", pattern.format(1)).replace("Bo", pattern.format(2))
    assert len(set(call("show", "-", input=log).stdout.splitlines()[3].split())) == 2
