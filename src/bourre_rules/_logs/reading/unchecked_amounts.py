"""Count the amounts in event rows that no check reads, so that the summary can name them."""

from decimal import Decimal

from bourre_rules._logs import limits, money
from bourre_rules._logs.reading.cells import Row, number_in_cell
from bourre_rules._logs.record import UncheckedRows

_LONGEST_NAME = 60


class UncheckedAmounts:
    def __init__(self) -> None:
        self._by_name: dict[str, UncheckedRows] = {}

    def add(self, row: Row) -> None:
        """Count the row's own amount, under its action."""
        self.add_cell(row.action, row.amount, row.separator)

    def add_cell(self, name: str, cell: object, separator: str) -> None:
        """An empty cell, a zero and words without a digit move no chips, and are left out."""
        if cell is None or (isinstance(cell, str) and not any(map(str.isdigit, cell))):
            return
        try:
            amount = Decimal(money.number(number_in_cell(cell, separator)))
        except ValueError:
            amount = None
        if amount == 0:
            return
        name = name[:_LONGEST_NAME]
        if name not in self._by_name and len(self._by_name) >= limits.UNCHECKED_ACTIONS:
            name = "other actions"
        _, rows, total = self._by_name.get(name, (name, 0, Decimal(0)))
        total = None if amount is None or total is None else money.total([total, amount])
        self._by_name[name] = UncheckedRows(name, rows + 1, total)

    def take(self) -> tuple[UncheckedRows, ...]:
        """What has been counted since the last call."""
        counted, self._by_name = self._by_name, {}
        return tuple(counted.values())
