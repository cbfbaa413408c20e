"""One sheet, described once and saved as each kind of workbook. Addresses count from 0."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import xlwt


def is_error(value):
    return isinstance(value, str) and value.startswith("#")


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return file.getvalue()


def edited(data, path, change):
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    changed = change(parts[path])
    assert changed != parts[path]
    return zipped(parts | {path: changed})


def xlsx(cells, merges=()):
    """Like the others, it has an empty hidden sheet in front."""
    book = openpyxl.Workbook()
    book.active.title, book.active.sheet_state = "Old", "hidden"
    book.active = sheet = book.create_sheet("Card")
    for (row, column), value in cells.items():
        sheet.cell(row + 1, column + 1, value)
    for (top, left), (bottom, right) in merges:
        sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return saved(book)


def xls(cells, merges=()):
    book = xlwt.Workbook()
    book.add_sheet("Old").visibility = 1
    sheet = book.add_sheet("Card")
    for (row, column), value in cells.items():
        if is_error(value):
            sheet.row(row).set_cell_error(column, {"#DIV/0!": 7, "#N/A": 42}[value])
        else:
            sheet.write(row, column, value)
    for (top, left), (bottom, right) in merges:
        sheet.merge(top, bottom, left, right)
    return saved(book)


def _ods_cell(value, span):
    kind = f'office:value-type="float" office:value="{value}"'
    if is_error(value):
        kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    elif isinstance(value, str):
        kind = 'office:value-type="string"'
    if span:
        kind += f' table:number-rows-spanned="{span[0]}" table:number-columns-spanned="{span[1]}"'
    return f"<table:table-cell {kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def _ods_rows(cells, spans):
    def empty_cells(count):
        return f'<table:table-cell table:number-columns-repeated="{count}"/>' if count else ""

    def empty_rows(count):
        start = f'<table:table-row table:number-rows-repeated="{count}">'
        return f"{start}{empty_cells(1)}</table:table-row>" if count else ""

    next_row = 0
    for row in sorted({row for row, _ in cells}):
        yield empty_rows(row - next_row) + "<table:table-row>"
        next_row, next_column = row + 1, 0
        for column in sorted(column for at, column in cells if at == row):
            yield empty_cells(column - next_column)
            yield _ods_cell(cells[row, column], spans.get((row, column)))
            next_column = column + 1
        yield empty_cells(16_000 - next_column) + "</table:table-row>"
    yield empty_rows(1_000_000)  # as spreadsheets pad a formatted sheet


def ods(cells, merges=()):
    spans = {first: (last[0] - first[0] + 1, last[1] - first[1] + 1) for first, last in merges}
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "calcext")
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="off" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
        "</office:automatic-styles><office:body><office:spreadsheet>"
        '<table:table table:name="Old" table:style-name="off"></table:table>'
        f'<table:table table:name="Card">{"".join(_ods_rows(cells, spans))}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": "<m/>"})
