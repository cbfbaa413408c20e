"""Each kind of workbook gives the cells that a spreadsheet shows, at their addresses."""

import datetime
import io
import re
import struct

import openpyxl
import pytest
import xlwt
from xlwt.CompoundDoc import XlsDoc

from solvers import InputError
from solvers.problems import GOLF
from solvers.reader.cells import workbook
from solvers.reader.document import open_document
from tests.files import grid_rows, likeliest, report_of, said_of
from tests.solvers.reader.cells.books import edited, ods, saved, xls, xlsx, zipped

every_kind = pytest.mark.parametrize("save", [xlsx, xls, ods])
SHEET = "xl/worksheets/sheet2.xml"


def at(rows, top=0, left=0):
    return {
        (top + row, left + column): value
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value is not None
    }


def card(data):
    return grid_rows(open_document(data, GOLF).grids[1])


@pytest.fixture
def unread(monkeypatch):
    """For files that must be refused before calamine allocates anything."""
    monkeypatch.setattr(workbook, "_grids", lambda *_: pytest.fail("calamine was reached"))


@every_kind
def test_sheets_come_in_order_and_say_whether_they_are_hidden(save):
    book = open_document(save(at([["Ada", 3]])), GOLF)
    assert [(grid.sheet, grid.hidden) for grid in book.grids] == [("Old", True), ("Card", False)]
    assert (book.separator, book.encoding) == ("", "")


@every_kind
def test_addresses_hold_after_empty_rows_and_columns(save):
    data = save(at([["Name", "H1"], [], ["Ada", 3], ["Bo"]], top=2, left=1))
    assert card(data) == {3: ["", "Name", "H1"], 5: ["", "Ada", "3"], 6: ["", "Bo"]}


@every_kind
def test_numbers_read_as_they_are_shown(save):
    data = save(at([[9.000000000000002, 41701.0, 2.5, "007", 1234567890123456.0]]))
    assert card(data) == {1: ["9", "41701", "2.5", "007", "1234567890123456"]}


def test_booleans_and_dates():
    day = datetime.datetime(2026, 1, 2)
    data = xlsx(at([[1, True, 0, False, day, day.replace(hour=3), datetime.time(4, 5)]]))
    assert card(data) == {
        1: ["1", "True", "0", "False", "2026-01-02", "2026-01-02 03:00:00", "04:05:00"]
    }


@every_kind
def test_error_cells_keep_their_text_even_at_the_edges(save):
    data = save(at([["#N/A"], [None, "Ada", "#DIV/0!", 3, "#N/A"], [], [None, "#N/A"]], top=1))
    assert card(data) == {2: ["#N/A"], 3: ["", "Ada", "#DIV/0!", "3", "#N/A"], 5: ["", "#N/A"]}


def test_an_error_that_a_formula_gave_in_an_xls():
    number = struct.pack("<d", 0.123456789)
    data = xls(at([["Ada", 0.123456789, 0.987654321]]))
    start, stop = data.index(number) - 10, data.index(number) + 8 + 18
    body = struct.pack("<HHH", 0, 1, 0) + b"\2\0\x17\0\0\0\xff\xff" + bytes(6) + b"\0\0"
    formula = struct.pack("<HH", 6, 32) + body.ljust(32, b"\0")  # in place of both numbers
    assert card(data[:start] + formula + data[stop:]) == {1: ["Ada", "#REF!"]}


@every_kind
def test_a_merged_value_covers_its_range(save):
    cells = at([["Ada", 1, 3], [None, 2, 4], ["Bo", "WD"]], top=1, left=1)
    assert card(save(cells, [((1, 1), (2, 1)), ((3, 2), (3, 3))])) == {
        2: ["", "Ada", "1", "3"],
        3: ["", "Ada", "2", "4"],
        4: ["", "Bo", "WD", "WD"],
    }


@every_kind
def test_merges_for_looks_add_no_rows_columns_or_headings(save):
    cells = at([["Spring"], ["Ada", 3, None, 4], [], ["Bo", 5, None, 6]])
    merges = [((0, 0), (0, 3)), ((1, 0), (2, 0)), ((1, 1), (2, 2)), ((3, 3), (9, 9))]
    assert card(save(cells, merges)) == {
        1: ["Spring"],
        2: ["Ada", "3", "", "4"],
        4: ["Bo", "5", "", "6"],
    }


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_stray_cell_past_the_limit_is_refused_unread(save, unread):
    with pytest.raises(InputError, match=r'Sheet "Card", cell ALM1000000: .* 80,000,000 cells'):
        open_document(save({(0, 0): "Name", (999_999, 1000): "x"}), GOLF)


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
        lambda xml: xml.replace(b'"', b"'"),
        lambda xml: re.sub(rb'<c r="A\d+"', b"<c", xml),
    ],
    ids=["prefixes", "apostrophes", "no addresses"],
)
def test_other_ways_to_write_a_sheet(change, request):
    near = xlsx(at([["Ada", "#N/A"], [], [3]]))
    assert card(edited(near, SHEET, change)) == {1: ["Ada", "#N/A"], 3: ["3"]}
    request.getfixturevalue("unread")
    with pytest.raises(InputError, match="cell A1000000"):
        card(edited(xlsx({(0, 500): "x", (999_999, 0): "x"}), SHEET, change))


def test_a_stray_cell_within_the_limit_takes_no_room(monkeypatch):
    sizes, rows = [], workbook._rows
    monkeypatch.setattr(workbook, "_rows", lambda sheet: sizes.append(sheet.end) or rows(sheet))
    cells = at([["Ada", 3], [None, 4]], top=1, left=1) | {(999_999, 30): "x"}
    assert card(xlsx(cells, [((1, 1), (2, 1))])) == {
        2: ["", "Ada", "3"],
        3: ["", "Ada", "4"],
        1_000_000: [""] * 30 + ["x"],
    }
    assert sizes[-1] == (2, 2)


def test_a_run_of_long_texts_is_refused_unread(unread):
    run = b'<table:table-row table:number-rows-repeated="900000">'
    data = ods({(0, 0): "x" * 1000})
    with pytest.raises(InputError, match="bytes in an unpacked workbook"):
        card(edited(data, "content.xml", lambda xml: xml.replace(b"<table:table-row>", run)))


def test_a_part_that_is_larger_than_it_says_is_refused_unread(unread):
    data = zipped({SHEET: b" " * 100_000})
    with pytest.raises(InputError, match="not a readable"):
        card(data.replace(struct.pack("<I", 100_000), struct.pack("<I", 10)))


def test_an_xls_cell_outside_the_format_is_refused_unread(unread):
    data = xls({(0, 0): "Name", (513, 7): 3})
    cell = struct.pack("<HHHH", 0x27E, 10, 513, 7)
    with pytest.raises(InputError, match="not a readable"):
        card(data.replace(cell, cell[:-2] + b"\xff\x0f"))


def _compound(stream, name):
    file = io.BytesIO()
    XlsDoc().save(file, stream)
    entry = "Workbook".encode("utf-16-le").ljust(64, b"\0") + b"\x12"
    renamed = name.encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(name) + 2])
    return file.getvalue().replace(entry, renamed)


@pytest.mark.parametrize(
    "data",
    [
        _compound(b"secret", "EncryptedPackage"),
        _compound(struct.pack("<HHH", 0x2F, 2, 1), "Workbook"),
        edited(ods({}), "META-INF/manifest.xml", lambda _: b"<manifest:encryption-data/>"),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_a_password_is_named(data):
    with pytest.raises(InputError, match="has a password"):
        card(data)


@every_kind
def test_half_a_file_is_refused(save):
    data = save(at([["Ada", 3]]))
    with pytest.raises(InputError, match="not a readable"):
        card(data[: len(data) // 2])


def test_a_panic_in_the_library_is_refused():
    one_merge = struct.pack("<HHH", 0xE5, 10, 1)
    data = xls(at([["Ada", 3]]), [((0, 1), (0, 2))]).replace(one_merge, one_merge[:-2] + b"\x09\0")
    with pytest.raises(InputError, match="not a readable") as refusal:
        card(data)
    assert type(refusal.value.__cause__).__name__ == "PanicException"


@pytest.mark.parametrize(
    ("data", "cell"),
    [
        (ods({(0, 0): "Name", (1_048_575, 69): "x"}), "BR1048576"),
        (xls({(0, 0): "Name", (65_535, 255): "x"}), "IV65536"),
        (xlsx({(at, at): 1 for at in range(3000)}), "DKJ3000"),
    ],
    ids=["ods", "xls", "xlsx"],
)
def test_a_small_file_that_is_nearly_all_empty_is_refused_unread(data, cell, unread):
    with pytest.raises(InputError, match=f'Sheet "Card", cell {cell}: .* empty cells'):
        card(data)


def test_an_error_that_is_repeated_down_a_sheet_is_refused_unread(unread):
    run = b'<table:table-row table:number-rows-repeated="1000000">'
    data = edited(
        ods({(0, 0): "#N/A"}), "content.xml", lambda x: x.replace(b"<table:table-row>", run)
    )
    with pytest.raises(InputError, match=r"cell A1000000: .* only repeat"):
        card(data)


def test_an_error_in_an_ods_without_the_extension_is_named():
    marked = b'calcext:value-type="error"'
    data = ods(at([["Ada", "#DIV/0!"]]))
    plain = edited(data, "content.xml", lambda x: x.replace(marked, b'table:formula="of:=1/0"'))
    assert card(plain) == {1: ["Ada", "#DIV/0!"]}


def test_a_stated_size_of_rows_alone_is_read():
    data = edited(xlsx(at([["Ada", 3]])), SHEET, lambda xml: xml.replace(b"A1:B1", b"1:6"))
    assert card(data) == {1: ["Ada", "3"]}


def test_a_binary_workbook_is_refused_by_name():
    with pytest.raises(InputError, match=r"an \.xlsb workbook"):
        card(zipped({"xl/workbook.bin": b"\0"}))


@every_kind
def test_a_number_merged_across_is_not_copied(save):
    cells = at([["Ada", 3, 4], ["Bo", 13]])
    assert card(save(cells, [((1, 1), (1, 2))]))[2] == ["Bo", "13"]


ROWS = [["Name", "H1", "H2", "H3"], ["Ada", 3, 4, 2], ["Bo", 5, 1, 4], ["Cy", 2, 2, 2]]


def hiding_in_xlsx():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(at(ROWS))))
    book["Card"].row_dimensions[3].hidden = book["Card"].column_dimensions["C"].hidden = True
    return saved(book)


def hiding_in_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Card")
    for (row, column), value in at(ROWS).items():
        sheet.write(row, column, value)
    sheet.row(2).hidden = sheet.col(2).hidden = True
    return saved(book)


def hiding_in_ods():
    def hide(xml):
        columns = b'<table:table-column table:number-columns-repeated="2"/>'
        columns += b'<table:table-column table:visibility="collapse"/>'
        rows = xml.replace(b'"Card">', b'"Card">' + columns).split(b"<table:table-row>")
        rows[2] += b'<table:table-row table:visibility="filter">' + rows.pop(3)
        return b"<table:table-row>".join(rows)

    return edited(ods(at(ROWS)), "content.xml", hide)


@pytest.mark.parametrize("make", [hiding_in_xlsx, hiding_in_xls, hiding_in_ods])
def test_hidden_rows_and_columns_are_asked_about(make):
    column, row = said_of(report_of(make(), GOLF))
    assert likeliest(make(), GOLF).roster.values.shape == (3, 3)
    assert 'column "H2"' in column and 'row 3 ("Bo")' in row and "hidden" in column + row


def test_every_hidden_column_is_named():
    book = openpyxl.Workbook()
    for row in [["Name", "H1", "H2", "H3", "H4"], ["Ada", 3, 4, 2, 5], ["Bo", 5, 1, 3, 2]]:
        book.active.append(row)
    for letter in "CE":
        book.active.column_dimensions[letter].hidden = True
    (doubt,) = report_of(saved(book), GOLF).doubts
    assert doubt.choice.options == ("H2", "H4")
    assert ["--columns", "H1", "--columns", "H3"] in [way.flags() for way in doubt.remedies]


def with_prefixes(xml):
    return re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")


@pytest.mark.parametrize("written", [bytes, with_prefixes])
@pytest.mark.parametrize("stored", [b"<v />", b"<v>0</v>"])
def test_a_formula_that_was_never_calculated_is_asked_about(stored, written):
    def stale(xml):
        return written(re.sub(rb"</f><v.*?</c>", b"</f>%s</c> " % stored, xml))

    data = edited(xlsx(at(ROWS) | {(2, 2): "=1+1"}), SHEET, stale)
    assert "no stored value: C3." in report_of(data, GOLF).doubts[0].text


def test_so_is_one_in_an_xls_or_an_ods():
    def formula(xml):
        return re.sub(
            rb"<[^<]*77.*?</table:table-cell>", b'<table:table-cell table:formula="of:=1"/>', xml
        )

    in_ods = edited(ods(at(ROWS) | {(2, 2): 77}), "content.xml", formula)
    for data in (in_ods, xls(at(ROWS) | {(2, 2): xlwt.Formula("1+1")})):
        assert "no stored value: C3." in report_of(data, GOLF).doubts[0].text


def test_a_comment_does_not_hide_the_error_in_an_ods_cell():
    comment = b"<office:annotation><text:p>Look at this</text:p></office:annotation>"
    data = ods(at(ROWS) | {(2, 2): "#DIV/0!"})
    data = edited(
        data, "content.xml", lambda xml: xml.replace(b"<text:p>#", comment + b"<text:p>#")
    )
    assert 'cell C3: Found "#DIV/0!", which is the error' in str(report_of(data, GOLF).error)
