"""Cells of a sheet that have no value: an error, or a formula that was never worked out.

Such a cell is read as a text like `<#REF! in cell F11>`. It goes wherever its value would have
gone, so it costs a hand only if that hand needs the value.
"""

import re
from collections.abc import Iterable

from bourre_rules._logs.reading import fields
from bourre_rules._logs.record import Malformed

FORMULA = "formula"
# The action of a row has been put in lower case.
_BAD = re.compile(r"<(.+) in cell ([A-Z]+\d+)>", re.IGNORECASE | re.DOTALL)


def bad_cell(content: str, address: str) -> str:
    return f"<{content:.40} in cell {address}>"


def is_bad(cell: object) -> bool:
    return isinstance(cell, str) and bool(_BAD.fullmatch(cell))


def problem_among(cells: Iterable[object], line: int | None) -> Malformed | None:
    """What is wrong with the first bad cell, if there is one."""
    for cell in cells:
        if isinstance(cell, str) and (found := _BAD.fullmatch(cell)):
            content, address = found[1], found[2].upper()
            message = f"Cell {address} holds {fields.shown(content)}, and not a value. Correct it."
            if content == FORMULA:
                message = (
                    f"Cell {address} is a formula that was never worked out."
                    " Open the workbook, then recalculate and save."
                    " In LibreOffice that takes Recalculate Hard (Ctrl+Shift+F9)."
                )
            return Malformed("log.field", message, line=line)
    return None
