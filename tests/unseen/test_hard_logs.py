"""Logs of eight players on which a plainer search spends thousands of matchings, or gives up."""

import pytest

import bourre_rules as br
from tests.rigging import faults
from tests.unseen.short_logs import drawing, log

HARD = {
    "many sets of trumps fit the first lead": (
        log(
            drawing("", "", "fold", "", "", "", "", "")
            + "Ann 4H; Bo misplay AS; Dee misplay 9D; Eve misplay 6C; Fay misplay 7S;"
            " Gus misplay 10D; Hal misplay AD; Ann 4S; Bo 2D",
            8,
            "H",
            dealt={
                "Ann": "8D 10H JH QH KH",
                "Cy": "10C 4D 3H AH 3S",
                "Eve": "9C 10D QD 9H 2S",
                "Fay": "QC AC 7D 5S QS",
            },
            cinch="highest_honour",
        ),
        [("play.trump", 17)],
    ),
    "each of many plays is a question of its own": (
        log(
            drawing(*[""] * 8)
            + "Ann misplay 8H; Bo 2S; Cy KD; Dee misplay 3S; Eve 4S; Fay misplay 3C;"
            " Gus misplay AD; Hal misplay 2C; Ann misplay JC; Bo QD; Cy misplay JD; Dee misplay 4H;"
            " Eve misplay JH; Fay misplay 6D; Gus misplay JS; Hal misplay 8S; Eve misplay 8D;"
            " Fay misplay 6C; Gus misplay 10C; Hal misplay 8C; Ann misplay 6S; Bo misplay 10S;"
            " Cy AS; Dee 7C; Eve misplay 6H",
            8,
            "H",
            max_discards=5,
            cinch="honours",
        ),
        [("play.follow-suit", 13), ("play.misplay", 25), ("play.misplay", 33)],
    ),
}


@pytest.mark.parametrize(("written", "expected"), HARD.values(), ids=HARD)
def test_a_hard_log_is_judged_without_giving_up(written, expected):
    (report,) = br.validate(written)
    assert faults(report) == expected
    assert "deal-search" not in report.unchecked
