"""The size, merged ranges, error cells and hidden parts of each sheet in an .ods workbook."""

from itertools import product
from xml.parsers import expat

from ... import limits
from ...errors import InputError
from ..model.grid import place
from ..model.spelling import ERROR
from .survey import LOCKED, Survey, Surveys

CELL_TAGS = ("table:table-cell", "table:covered-table-cell")
COMMENT = "office:annotation"
VALUE_ATTRIBUTES = {
    f"office:{kind}"
    for kind in ("value-type", "value", "string-value", "date-value", "time-value", "boolean-value")
}
USUAL_RUN = 50  # A run of equal cells that is no longer than this is ordinary data.


def survey_ods(parts: dict[str, bytes]) -> Surveys:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise InputError(LOCKED)
    return dict(enumerate(_Walk(parts["content.xml"]).surveys))


class _Walk:
    """Follows rows and cells, any of which may stand for a run of equal ones."""

    def __init__(self, xml: bytes) -> None:
        self.surveys: list[Survey] = []
        self.sheet = ""
        self.rows = self.columns = self.styled_columns = range(0)
        self.height = self.width = 0
        # These count over all sheets, since calamine holds every sheet at once.
        self.earlier_cells = self.filled = self.repeated = self.letters = 0
        self.cell: dict[str, str] | None = None
        self.text = ""
        self.has_paragraph = self.in_comment = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._read
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in CELL_TAGS:
            self.columns = _after(self.columns, attributes.get("table:number-columns-repeated"))
            self.cell, self.text, self.has_paragraph = attributes, "", False
        elif tag == "text:p":
            self.has_paragraph |= not self.in_comment
        elif tag == COMMENT:
            self.in_comment = True
        elif tag == "table:table-row":
            self.rows = _after(self.rows, attributes.get("table:number-rows-repeated"))
            self.columns = range(0)
            if attributes.get("table:visibility", "visible") != "visible":
                self.surveys[-1].hidden_rows.append(self.rows)
        elif tag == "table:table-column":
            repeated = attributes.get("table:number-columns-repeated")
            self.styled_columns = _after(self.styled_columns, repeated)
            if attributes.get("table:visibility", "visible") != "visible":
                self.surveys[-1].hidden_columns.append(self.styled_columns)
        elif tag == "table:table" and "table:name" in attributes:
            self.surveys.append(Survey())
            self.earlier_cells += self.height * self.width
            self.sheet = attributes["table:name"]
            self.rows = self.styled_columns = range(0)
            self.height = self.width = 0

    def _read(self, text: str) -> None:
        if self.cell is not None and not self.in_comment:
            self.text += text

    def _end(self, tag: str) -> None:
        if tag == COMMENT:
            self.in_comment = False
        elif tag in CELL_TAGS and self.cell is not None:
            if self._is_error(self.cell) or not VALUE_ATTRIBUTES.isdisjoint(self.cell):
                self._check(len(self.text or self.cell.get("office:string-value", "")))
                self._note(self.cell, self.surveys[-1])
            elif "table:formula" in self.cell and not self.has_paragraph:
                self.surveys[-1].uncalculated.append((self.rows.start, self.columns.start))
            self.cell = None

    def _is_error(self, cell: dict[str, str]) -> bool:
        """Only LibreOffice's extension of the format marks an error, so the text counts too."""
        text = self.text.strip()
        by_text = "table:formula" in cell and (text == "#N/A" or ERROR.fullmatch(text))
        return bool(by_text) or cell.get("calcext:value-type") == "error"

    def _check(self, letters: int) -> None:
        run = len(self.rows) * len(self.columns)
        self.filled += run
        self.letters += letters * run
        limits.UNPACKED.check(self.letters)
        if run > USUAL_RUN or self.rows.stop > self.height or self.columns.stop > self.width:
            self.height, self.width = self.rows.stop, max(self.width, self.columns.stop)
            self.repeated += max(0, run - USUAL_RUN)
            where = place(self.sheet, self.height, self.columns.stop - 1)
            cells = self.earlier_cells + self.height * self.width
            limits.check_shape(self.height, self.width, where)
            limits.EMPTY_CELLS.check(cells - self.filled, where)
            limits.REPEATED_CELLS.check(self.repeated, where)
            limits.CELLS.check(cells, where)

    def _note(self, cell: dict[str, str], survey: Survey) -> None:
        if self._is_error(cell):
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
