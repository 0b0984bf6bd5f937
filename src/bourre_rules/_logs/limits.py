"""How much a log may hold. Each limit is far above real use, and bounds time or memory."""

RECORD_SIZE = 1_000_000
"""Characters in one JSON record, or one line of a row file."""
DIGITS = 1_000
"""Digits of a number, written out in full. A pot can double with every hand."""
SKIPPED = 500_000_000
"""Characters of a file passed over, in all, to get beyond damaged or oversized records."""
ROWS_A_HAND = 1_000
"""Event rows of one hand."""
OPEN_HANDS = 5_000
"""Hands of a row file that are kept open for more rows."""
OPEN_BYTES = 52_000_000
"""Roughly the memory that those hands may take together."""
TABLES = 10_000
"""Tables whose last hand is remembered."""
COLUMNS = 1_000
"""Columns of a table of event rows."""
WORKBOOK_SIZE = 200_000_000
"""Bytes in an .xlsx file, unpacked."""
WORKBOOK_ELEMENTS = 20_000_000
"""XML elements of a workbook. A cell is one, and its value another."""
ELEMENTS_A_ROW = 100_000
"""XML elements of one row of a sheet, which has at most 16,384 cells."""
EMPTY_CELLS = 2_000_000
"""Cells that a workbook writes out though they hold nothing."""
ROWS_A_SHEET = 1 << 20
"""Rows of a sheet, which is the most that the format allows. Also a workbook's shared texts."""
WORKBOOK_SETTINGS = 250_000
"""XML elements of a workbook outside its rows and shared texts, such as styles."""
MERGED_CELLS = 5_000_000
"""Cells that the merged ranges of a sheet cover."""
WAITING_BUYS = 5_000
"""Buys without a hand that wait for their player's next."""
UNCHECKED_ACTIONS = 100
"""Actions whose unchecked amounts are counted apart. Any more are counted together."""
MAP_SIZE = 100_000
"""Bytes in a map's file."""
MAP_DOTS = 200
"""Dots in one line of a map, where each may nest a table."""
MAPPED_NAMES = 500
"""Characters in the names that a map gives for one column."""
