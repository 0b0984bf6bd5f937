"""Tell from a hand's `ante` rows what the stake was, and whether they say who paid it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from bourre_rules._logs import money
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Malformed

Amount = int | Decimal
Paid = Mapping[str, Sequence[Amount]]
"""The amounts of each player's ante rows, in order."""


class AnteRules(NamedTuple):
    """What the user says of the antes, in the log's money. Rows cannot state rules themselves."""

    set_stake: Amount | None = None
    """The stake that wins over the log's."""
    stay_ante: Amount = 0
    dealer_antes: bool = False

    @classmethod
    def of(cls, export_map: ExportMap, house: RuleChooser) -> "AnteRules":
        worth = export_map.chip_value or house.chip_value
        stake = money.number(house.overrides["ante"]) if "ante" in house.overrides else None
        # Rules that cannot be used are reported on each hand, when its record is read.
        with suppress(Malformed):
            # The default ante may be too high for a cap that fits the rows' own.
            rules, _ = house.of({**export_map.rules, "ante": 0}, worth)
            return cls(stake, Decimal(money.as_money(rules.stay_ante, worth)), rules.dealer_antes)
        return cls(stake)

    def are_payments(self, paid: Paid) -> bool:
        """Whether the rows are all that was put in, and do not merely give the stake.

        With a stay ante, or a dealer who antes for all, players owe different sums. One like row
        for each player then says no more than a single row would.
        """
        if len(paid) < 2:
            return False
        if not (self.stay_ante or self.dealer_antes):
            return True
        first, *others = paid.values()
        return len(first) > 1 or any(other != first for other in others)

    def likeliest_stake(
        self, paid: Paid, stayed: Collection[str], stacks: Mapping[str, object]
    ) -> Amount | None:
        """What most players paid before the deal, and the larger if they are level.

        Nothing is learned from a player who paid nothing, or who had no more to pay.
        """
        if self.dealer_antes:
            return None  # The dealer's sum depends on who was excused.
        stakes, lower_bounds = Counter[Amount](), list[Amount]([0])
        for player, (first, *later) in paid.items():
            has_stay_ante = player in stayed and not later and first >= self.stay_ante
            stake = (
                money.total([first, Decimal(self.stay_ante).copy_negate()])
                if has_stay_ante
                else first
            )
            if stake == 0 or first == stacks.get(player):
                lower_bounds.append(stake)
            else:
                stakes[stake] += 1
        return max(stakes, key=lambda stake: (stakes[stake], stake), default=max(lower_bounds))
