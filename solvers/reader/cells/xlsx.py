"""The parts of an .xlsx workbook, made safe for calamine to read."""

import re
from functools import cache
from posixpath import basename
from xml.etree import ElementTree
from xml.parsers import expat

from ... import limits
from ..model.grid import column_letters, place
from .survey import Cell, Survey, Surveys

# A sheet in which either finds no cell is within ZZ9999 or AZ99999, and needs no closer look.
BEYOND = [
    re.compile(rb'<c(?! r="A?[A-Z]\d{1,5}")[\s>/]'),
    re.compile(rb'<c(?! r="[A-Z]{1,2}\d{1,4}")[\s>/]'),
]
PREFIXED_CELL = re.compile(rb":c[\s>/]")
ERROR_TYPE = re.compile(rb"""t=["']e["'](?=[^<>]*>)""")
ADDRESS = re.compile(rb"""(\sr\s*=\s*["'])([A-Za-z]+)(\d+)(?=["'][^<>]*>)""")
# Calamine needs no stated size, and refuses the `1:6` that LibreOffice can write.
DIMENSION = re.compile(rb"<(\w+:)?dimension\s[^<>]*/>")
HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col)\s([^<>]*\bhidden=["'](?:1|true)["'][^<>]*)>""")
NUMBERED = re.compile(rb"""\b(r|min|max)=["'](\d+)""")
FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
EMPTY_FORMULA = re.compile(
    rb"""\sr=["']([A-Z]+)(\d+)["'][^<>]*>\s*<((?:\w+:)?)f(?:[^<>]*/>|[^<]*</\3f>)\s*"""
    rb"(?:<\3v ?/>|<\3v>(0?)</\3v>)?\s*</\3c>"
)
RECALCULATED = re.compile(rb"""fullCalcOnLoad=["'](1|true)["']""")
SPARSE = 4  # Gaps are closed where they make the rectangle this many times larger.


def survey_xlsx(parts: dict[str, bytes]) -> Surveys:
    """Survey the sheets, and change `parts`: errors become text, and wide gaps are closed."""
    surveys = {}
    # Programs that cannot calculate store 0 for each formula, and ask Excel to do so on loading.
    zero_is_false = bool(RECALCULATED.search(parts.get("xl/workbook.xml", b"")))
    for path, xml in parts.items():
        if b"sheetData" not in xml:
            continue
        survey = Survey(uncalculated=_uncalculated(xml, zero_is_false))
        _find_hidden(xml, survey)
        xml = DIMENSION.sub(b"", ERROR_TYPE.sub(b't="str"', xml), count=1)
        if PREFIXED_CELL.search(xml) or all(each.search(xml) for each in BEYOND):
            xml = _packed(xml, _sheet_of(path, parts)[1], survey)
        parts[path] = xml
        if survey != Survey():
            surveys[_sheet_of(path, parts)[0]] = survey
    return surveys


def _uncalculated(xml: bytes, zero_is_false: bool) -> list[Cell]:
    if not FORMULA.search(xml):
        return []
    return [
        (int(row) - 1, _column(letters.decode()))
        for letters, row, _, zero in EMPTY_FORMULA.findall(xml)
        if zero_is_false or not zero
    ]


def _find_hidden(xml: bytes, survey: Survey) -> None:
    if b"hidden=" not in xml:
        return
    for tag, attributes in HIDDEN.findall(xml):
        numbers = [int(number) for _, number in NUMBERED.findall(attributes)]
        if numbers:
            found = survey.hidden_rows if tag == b"row" else survey.hidden_columns
            found.append(range(min(numbers) - 1, max(numbers)))


def _packed(xml: bytes, sheet: str, survey: Survey) -> bytes:
    """Return a large sheet without its wide gaps, or refuse it if it is still mostly empty."""
    used = _Used(sheet, xml)
    size = used.height * used.width
    if used.addressed and size > SPARSE * used.packed_size():
        survey.rows, survey.columns = sorted(used.rows), sorted(used.columns)
        xml, size = _without_gaps(xml, survey), used.packed_size()
    limits.EMPTY_CELLS.check(size - SPARSE * used.cells, used.farthest)
    return xml


def _sheet_of(path: str, parts: dict[str, bytes]) -> tuple[int, str]:
    """Return the position and name of the sheet that a part holds."""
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
        self.height = self.width = self.cells = 0
        self.farthest = ""
        self.row = self.column = -1
        self.addressed = True  # A cell may leave out its address, and then follows the last one.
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
        self.cells += 1
        self.rows.add(self.row)
        self.columns.add(self.column)
        if self.row >= self.height or self.column >= self.width:
            self.height = max(self.height, self.row + 1)
            self.width = max(self.width, self.column + 1)
            self.farthest = place(self.sheet, self.row + 1, self.column)
            limits.check_shape(self.height, self.width, self.farthest)


def _column(letters: str) -> int:
    """Return the position of a column from its letters.

    >>> _column("A"), _column("Z"), _column("AA"), _column("XFD")
    (0, 25, 26, 16383)
    """
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _without_gaps(xml: bytes, survey: Survey) -> bytes:
    """Give the cells new addresses. Those without a value, which calamine skips, go anywhere."""
    rows = {row + 1: rank + 1 for rank, row in enumerate(survey.rows)}
    columns = {column: rank for rank, column in enumerate(survey.columns)}

    @cache
    def moved(letters: bytes) -> bytes:
        return column_letters(columns.get(_column(letters.decode()), 0)).encode()

    return ADDRESS.sub(
        lambda found: b"%s%s%d" % (found[1], moved(found[2]), rows.get(int(found[3]), 1)), xml
    )
