"""The zip archive of a workbook, which looks through each part before openpyxl may read it.

A few kilobytes can unpack to millions of XML elements, and openpyxl sets no limit on them. The same
look finds what openpyxl does not tell in time: the merged ranges, which follow a sheet's rows, and
whether the workbook asks to be recalculated.
"""

from collections import Counter
from typing import IO, Any, NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from bourre_rules._logs import limits
from bourre_rules._logs.record import Malformed

SAVE_AS = "Save it as an Excel Workbook (.xlsx) with no password, or as CSV."
_STREAMED = {"worksheet": "row", "sst": "si"}
"""By a part's root, the element that is read one at a time. All the others stay in memory."""


class Range(NamedTuple):
    """Cells that share the first one's value, if merged, or else its formula."""

    cells: str
    """Such as A2:A11."""
    merged: bool


def other_format(name: str) -> Malformed:
    return Malformed("log.unreadable", f"This is {name}, which cannot be read. {SAVE_AS}")


def check_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        message = f"The workbook is past the limit of {limit:,} {what}. Save it as CSV."
        raise Malformed("log.limit", message)


class Archive(ZipFile):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.asks_to_recalculate = False
        self.ranges: dict[str, list[Range]] = {}
        """By the name of each part that has been looked through."""
        self.counts: Counter[str] = Counter()
        if "content.xml" in self.namelist():
            raise other_format("an OpenDocument file, such as .ods")
        if "xl/workbook.bin" in self.namelist():
            raise other_format("an .xlsb workbook")
        size = sum(part.file_size for part in self.infolist())
        check_limit(size, limits.WORKBOOK_SIZE, "bytes unpacked")

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        if name not in self.ranges:
            with super().open(name) as part:
                self.ranges[name] = _Survey(self).ranges_in(part)
        return super().open(name, *args, **kwargs)

    def count(self, more: int, limit: int, what: str) -> None:
        """Add to a count that runs over the whole workbook."""
        self.counts[what] += more
        check_limit(self.counts[what], limit, what)


class _Survey:
    """One look through one part, which keeps no element."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._ranges: list[Range] = []
        self._root: str | None = None
        self._streamed: str | None = None
        """The full name of the row or shared text that is open."""
        self._latest = ""
        """The element that began last. If it is also the next to end, it holds no other."""
        self._rows = self._inside = self._elements = 0

    def ranges_in(self, part: IO[bytes]) -> list[Range]:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        while chunk := part.read(limits.RECORD_SIZE + 1):
            self._elements = 0
            parser.Parse(chunk)
            if not self._elements:
                check_limit(len(chunk), limits.RECORD_SIZE, "bytes in one text")
            self._archive.count(self._elements, limits.WORKBOOK_ELEMENTS, "XML elements")
        return self._ranges

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._streamed:
            self._inside += 1
            self._latest = name
            if self._inside > limits.ELEMENTS_A_ROW:
                check_limit(self._inside, limits.ELEMENTS_A_ROW, "XML elements in one row or text")
            if "ref" in attributes and attributes.get("t") == "array":
                self._add_range(attributes["ref"], merged=False)
            return
        namespace, _, tag = name.rpartition(" ")
        if namespace.startswith("http://purl.oclc.org/ooxml/"):
            raise other_format("a Strict Open XML workbook")
        self._root = self._root or tag
        if tag == _STREAMED.get(self._root):
            self._streamed, self._inside = name, 0
            self._rows += 1
            what = "rows in a sheet" if tag == "row" else "shared texts"
            check_limit(self._rows, limits.ROWS_A_SHEET, what)
            return
        self._archive.count(1, limits.WORKBOOK_SETTINGS, "styles, ranges and other settings")
        if tag == "mergeCell":
            self._add_range(attributes["ref"], merged=True)
        elif tag == "calcPr":
            on_load = attributes.get("fullCalcOnLoad") in ("1", "true")
            not_on_save = attributes.get("calcOnSave") in ("0", "false")
            self._archive.asks_to_recalculate = on_load or not_on_save

    def _end(self, name: str) -> None:
        if name == self._streamed:
            self._streamed = None
        elif name == self._latest and name.endswith(" c"):
            self._archive.count(1, limits.EMPTY_CELLS, "empty cells")

    def _add_range(self, cells: str, merged: bool) -> None:
        if ":" in cells:
            self._archive.count(1, limits.WORKBOOK_SETTINGS, "ranges")
            self._ranges.append(Range(cells, merged))

    @staticmethod
    def _refuse_doctype(*declaration: object) -> None:
        raise ValueError("it has a DOCTYPE, whose entities could expand without bound")
