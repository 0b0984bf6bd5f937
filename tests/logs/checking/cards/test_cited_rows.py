"""The row of a file that a finding on the cards points to."""

import io

import pytest

import bourre_rules as br

DEALER_PLAYS_ACE = {"dealer_plays_ace": True}
CLUBS = "2C;3C;4C;5C;6C"


@pytest.mark.parametrize(
    ("rows", "rule", "line"),
    [
        ("Ann,seat,, Bo,seat,2C;3C, Bo,deal,9H,", "deal.cards", 3),
        (f"Ann,seat,, Bo,seat,{CLUBS}, Bo,deal,9H,", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,{CLUBS}, Bo,deal,H,", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,, Bo,deal,9H, Ann,draw,,0 Bo,draw,{CLUBS},", "deal.trump", 4),
        (f"Ann,seat,, Bo,seat,, Bo,deal,H, Ann,draw,,0 Bo,draw,{CLUBS},", "deal.trump", 4),
    ],
)
def test_a_finding_on_the_deal_cites_the_row_at_fault(rows, rule, line):
    text = f"player,action,cards,amount {rows}".replace(" ", "\n").replace(";", " ")
    (report,) = br.validate(io.StringIO(text))
    assert [(finding.rule, finding.line) for finding in report.findings] == [(rule, line)]


@pytest.mark.parametrize(
    ("rows", "rule", "line"),
    [
        ("Ann,draw,2C, Ann,receive,AH,", "draw.cards", 6),
        ("Ann,tricks,,5", "draw.dealer-ace", 4),
    ],
)
def test_a_finding_cites_the_row_at_fault(rows, rule, line):
    text = f"player,action,cards,amount Ann,seat,, Bo,seat,, Bo,deal,AH, {rows}"
    (report,) = br.validate(io.StringIO(text.replace(" ", "\n")), overrides=DEALER_PLAYS_ACE)
    assert [(finding.rule, finding.line) for finding in report.findings] == [(rule, line)]
