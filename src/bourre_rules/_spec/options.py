"""The house rules and their presets."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen


@frozen(kw_only=True)
class Rules:
    trump_from: Literal["dealer", "extra"] = "dealer"
    declare_first: bool = False
    dealer_plays_ace: bool = False
    max_discards: int = 4
    max_discards_by_players: Mapping[int, int] | None = None
    must_beat: bool = True
    beat_after_trump: bool = False
    must_overtrump: bool = True
    must_undertrump: bool = True
    cinch: Literal["akq", "sure_tricks", "honours", "highest_honour", "none"] = "akq"
    ante: int = 1
    stay_ante: int = 0
    dealer_antes: bool = False
    fixed_penalty: int | None = None
    penalty_cap: int | None = None
    win_cap: int | None = None
    tie: Literal["carry", "split"] = "carry"
    excuse_bourred: bool = True
    excuse_tied: bool = False
    must_trump: bool = True
    next_lead: Literal["winner", "rotates"] = "winner"
    must_stay: Literal["nobody", "dealer", "last"] = "nobody"
    tricks_to_win: int = 1
    penalty_to: Literal["pot", "winner"] = "pot"
    misplays: Literal["penalised", "blocked", "recallable"] = "penalised"


PRESETS = {
    "standard": Rules(),
    "pagat": Rules(
        dealer_plays_ace=True,
        max_discards=5,
        cinch="sure_tricks",
        excuse_tied=True,
    ),
    "wikipedia": Rules(
        declare_first=True,
        max_discards=5,
        max_discards_by_players={7: 3, 8: 3},
        must_undertrump=False,
        cinch="sure_tricks",
    ),
}
