"""The parts of an .xlsx workbook, made safe for calamine to read."""

import re
from functools import cache
from posixpath import basename
from xml.etree import ElementTree
from xml.parsers import expat

from ... import limits
from .grid import column_letters, place
from .survey import Survey, Surveys

# A sheet in which either finds no cell is within ZZ9999 or AZ99999, and needs no closer look.
BEYOND = [
    re.compile(rb'<c(?! r="A?[A-Z]\d{1,5}")[\s>/]'),
    re.compile(rb'<c(?! r="[A-Z]{1,2}\d{1,4}")[\s>/]'),
]
PREFIXED_CELL = re.compile(rb":c[\s>/]")
ERROR_TYPE = re.compile(rb"""t=["']e["'](?=[^<>]*>)""")
ADDRESS = re.compile(rb"""(\sr\s*=\s*["'])([A-Za-z]+)(\d+)(?=["'][^<>]*>)""")
SPARSE = 4  # gaps are closed where they make the rectangle this many times larger


def survey_xlsx(parts: dict[str, bytes]) -> Surveys:
    """Changes `parts`: error cells become text, and wide gaps between cells are closed."""
    surveys = {}
    for path, xml in parts.items():
        if b"sheetData" not in xml:
            continue
        parts[path] = xml = ERROR_TYPE.sub(b't="str"', xml)
        if not PREFIXED_CELL.search(xml) and not all(each.search(xml) for each in BEYOND):
            continue
        position, name = _sheet_of(path, parts)
        used = _Used(name, xml)
        if used.addressed and used.height * used.width > SPARSE * used.packed_size():
            surveys[position] = Survey(rows=sorted(used.rows), columns=sorted(used.columns))
            parts[path] = _without_gaps(xml, surveys[position])
    return surveys


def _sheet_of(path: str, parts: dict[str, bytes]) -> tuple[int, str]:
    """The position and name of the sheet that a part holds."""
    by_file = {basename(each).lower(): xml for each, xml in parts.items()}
    links = ElementTree.fromstring(by_file["workbook.xml.rels"])
    ids = {link.get("Id") for link in links if basename(link.get("Target", "")) == basename(path)}
    sheets = ElementTree.fromstring(by_file["workbook.xml"]).iterfind("{*}sheets/{*}sheet")
    for position, sheet in enumerate(sheets):
        if any(key.endswith("}id") and value in ids for key, value in sheet.items()):
            return position, sheet.attrib["name"]
    return -1, basename(path)


class _Used:
    """The rows and columns that hold a value. Refuses the first cell that is past a limit."""

    def __init__(self, sheet: str, xml: bytes) -> None:
        self.sheet = sheet
        self.rows: set[int] = set()
        self.columns: set[int] = set()
        self.height = self.width = 0
        self.row = self.column = -1
        self.addressed = True  # a cell may leave out its address, and then follows the last one
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(xml, True)

    def packed_size(self) -> int:
        return len(self.rows) * len(self.columns)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c" and "r" in attributes:
            letters = attributes["r"].rstrip("0123456789")
            self.row, self.column = int(attributes["r"][len(letters) :]) - 1, _column(letters)
        elif tag == "c":
            self.column, self.addressed = self.column + 1, False
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif tag in ("v", "is"):
            self._add()

    def _add(self) -> None:
        self.rows.add(self.row)
        self.columns.add(self.column)
        if self.row >= self.height or self.column >= self.width:
            self.height = max(self.height, self.row + 1)
            self.width = max(self.width, self.column + 1)
            where = place(self.sheet, self.row + 1, self.column)
            limits.check_shape(self.height, self.width, where)


def _column(letters: str) -> int:
    """
    >>> _column("A"), _column("Z"), _column("AA"), _column("XFD")
    (0, 25, 26, 16383)
    """
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _without_gaps(xml: bytes, survey: Survey) -> bytes:
    """Cells without a value may land anywhere, since calamine passes over them."""
    rows = {row + 1: rank + 1 for rank, row in enumerate(survey.rows)}
    columns = {column: rank for rank, column in enumerate(survey.columns)}

    @cache
    def moved(letters: bytes) -> bytes:
        return column_letters(columns.get(_column(letters.decode()), 0)).encode()

    return ADDRESS.sub(
        lambda found: b"%s%s%d" % (found[1], moved(found[2]), rows.get(int(found[3]), 1)), xml
    )
