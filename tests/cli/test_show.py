from tests.cli.running import call
from tests.logs.checking.test_findings import PAT, RENEGE
from tests.rigging import EXAMPLES, lines, record


def test_a_hand_is_laid_out_with_its_fault_and_its_chips():
    log = record(PAT + RENEGE, result={"net": {"Ann": -1, "Bo": 2}})
    assert call("show", "-", input=lines(log)).stdout.startswith(
        """\
<stdin>:1: hand 1 of the file: invalid
  Bo dealt, 9H turned up, hearts are trumps, rules standard

             Ann      Bo
  draw       draws 0  draws 0
  trick 1    >AS      9H*!     Bo takes it; move 4 breaks play.follow-suit
  trick 2    KS*      >QS      Ann takes it
  trick 3    >4C      7C*      Bo takes it
  trick 4    2D       >5D*     Bo takes it
  trick 5    3D       >6D*     Bo takes it
  tricks     1        4
  net        -1       +1       the pot was 2
  log's net  -1       +2
"""
    )


def test_choosing_hands():
    def shown(*options):
        text = call("show", *options, EXAMPLES / "saturday.jsonl").stdout
        return [number for number in range(1, 5) if f"hand {number}: " in text]

    assert (shown(), shown("--faulty"), shown("--hand", 3)) == ([1, 2, 3, 4], [2, 4], [3])
    assert call("show", "--table", "sunday", EXAMPLES).exit_code == 2
