"""One hand of Ann and Bo that many tests share, with its moves written for `rigging.record`."""

from tests.rigging import deck_for

ANN, BO = "AS KS 2D 3D 4C", "QS 5D 6D 7C 9H"
DECK = deck_for(ANN, BO, stock="2C 3C 5C 6C")
PAT = "Ann draw 0; Bo draw 0; "
PLAYS = "Ann AS; Bo QS; Ann KS; Bo 9H; Bo 7C; Ann 4C; Bo 5D; Ann 2D; Bo 6D; Ann 3D"
RESULT = {
    "tricks": {"Ann": 1, "Bo": 4},
    "winner": "Bo",
    "bourred": [],
    "pot": 2,
    "net": {"Ann": -1, "Bo": 1},
    "carry_out": 0,
}
RENEGE = "Ann AS; Bo 9H; Bo QS; Ann KS; Ann 4C; Bo 7C; Bo 5D; Ann 2D; Bo 6D; Ann 3D"
"""Bo trumps the first trick while holding a spade."""
