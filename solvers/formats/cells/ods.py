"""The size, merged ranges and error cells of each sheet in an .ods workbook."""

from itertools import product
from xml.parsers import expat

from ... import limits
from .grid import place
from .survey import Survey, Surveys, locked

CELL_TAGS = ("table:table-cell", "table:covered-table-cell")
VALUE_ATTRIBUTES = {
    f"office:{kind}"
    for kind in ("value-type", "value", "string-value", "date-value", "time-value", "boolean-value")
}


def survey_ods(parts: dict[str, bytes]) -> Surveys:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise locked()
    return dict(enumerate(_Walk(parts["content.xml"]).surveys))


class _Walk:
    """Follows rows and cells, any of which may stand for a run of equal ones."""

    def __init__(self, xml: bytes) -> None:
        self.surveys: list[Survey] = []
        self.sheet = ""
        self.rows = self.columns = range(0)
        self.height = self.width = 0
        self.earlier_cells = 0  # calamine holds every sheet at once
        self.letters = 0  # and a copy of the text for each cell of a run
        self.cell: dict[str, str] | None = None
        self.text = ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._read
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in CELL_TAGS:
            self.columns = _after(self.columns, attributes.get("table:number-columns-repeated"))
            self.cell, self.text = attributes, ""
        elif tag == "table:table-row":
            self.rows = _after(self.rows, attributes.get("table:number-rows-repeated"))
            self.columns = range(0)
        elif tag == "table:table" and "table:name" in attributes:
            self.surveys.append(Survey())
            self.earlier_cells += self.height * self.width
            self.sheet, self.rows = attributes["table:name"], range(0)
            self.height = self.width = 0

    def _read(self, text: str) -> None:
        if self.cell is not None:
            self.text += text

    def _end(self, tag: str) -> None:
        if tag in CELL_TAGS and self.cell is not None:
            if not VALUE_ATTRIBUTES.isdisjoint(self.cell):
                self._check(len(self.text or self.cell.get("office:string-value", "")))
                self._note(self.cell, self.surveys[-1])
            self.cell = None

    def _check(self, letters: int) -> None:
        if self.rows.stop > self.height or self.columns.stop > self.width:
            self.height, self.width = self.rows.stop, max(self.width, self.columns.stop)
            where = place(self.sheet, self.height, self.columns.stop - 1)
            limits.check_shape(self.height, self.width, where)
            limits.CELLS.check(self.earlier_cells + self.height * self.width, where)
        self.letters += letters * len(self.rows) * len(self.columns)
        limits.UNPACKED.check(self.letters)

    def _note(self, cell: dict[str, str], survey: Survey) -> None:
        if cell.get("calcext:value-type") == "error":
            text = self.text.strip()
            survey.errors.update(dict.fromkeys(product(self.rows, self.columns), text))
        down = int(cell.get("table:number-rows-spanned", 1)) - 1
        across = int(cell.get("table:number-columns-spanned", 1)) - 1
        if down or across:
            survey.merges += [
                ((row, column), (row + down, column + across))
                for row, column in product(self.rows, self.columns)
            ]


def _after(last: range, repeated: str | None) -> range:
    return range(last.stop, last.stop + max(1, int(repeated or 1)))
