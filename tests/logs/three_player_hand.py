"""One hand that many tests share. Ann takes three tricks, Bo two and Cy none, for a pot of 3."""

import bourre_rules as br
from bourre_rules._logs.reporting import report
from tests.rigging import record

PLAYS = (
    "Ann AS; Bo 2S; Cy 3S; Ann KS; Bo 4S; Cy 5S; Ann QS; Bo 6S; Cy 7S;"
    "Ann 2D; Bo AD; Cy 3D; Bo KD; Cy 4D; Ann 5D"
)
TRICKS = {"Ann": 3, "Bo": 2, "Cy": 0}
NET = {"Ann": 2, "Bo": -1, "Cy": -4}
BO_PAID = {"Ann": -1, "Bo": 2, "Cy": -4}
LATE = {"table": "t", "hand_number": 7}
"""Puts the hand after a gap, so that its carry and excuses are unknown."""
ALL_FIVE = {"trick_winners": ["Ann"] * 5}

RENEGE = (
    PLAYS.replace("Bo 2S", "Bo 9D")
    .replace("Bo KD", "Bo 2S")
    .replace("Cy 4D; Ann 5D", "Cy 4C; Ann 5C")
)
"""Bo does not follow suit, and the tricks fall as before."""
WALKOVER = "Ann draw 0; Bo fold; Cy fold"
ALL_STAY = "Ann draw 0; Bo draw 0; Cy draw 0"
STOPPED = "Ann AS; Bo AS"
"""The ace is played twice, so checking stops."""
BAD_DEAL = {"dealt": {"Ann": "AS AS 2S 3S 4S"}}
STAY_ANTE = {"rules": {"stay_ante": 1}}
BLOCKED = {"rules": {"misplays": "blocked"}}


def hand(moves=PLAYS, **result):
    return record(moves, players=3, result=result)


def rules_broken(log, **options):
    *_, report = br.validate(log, **options)
    return [finding.rule.removeprefix("settle.") for finding in report.findings] or report.verdict


def report_of(log, **options):
    return next(br.validate(log, **options))


def audit_of(log):
    return report.audit_of(next(br.validate(log)))
