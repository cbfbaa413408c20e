"""Small made-up files, and the shortest way to read one."""

import csv
import io

import openpyxl

from solvers.reader import Reading, open_file, read_document


def as_bytes(content):
    """In text, ` / ` stands for a line break."""
    return content.replace(" / ", "\n").encode() if isinstance(content, str) else content


def report_of(content, problem, reading=None, **asked):
    reading = reading or Reading(**asked)
    return read_document(open_file(as_bytes(content), problem, reading), problem, reading)


def likeliest(content, problem, **asked):
    """Return the report after taking the first answer to every question."""
    report = report_of(content, problem, **asked)
    for _ in range(5):
        if report.doubts and report.doubts[0].remedies:
            changes = report.doubts[0].remedies[0].changes
            report = report_of(content, problem, report.asked.changed_by(changes))
    return report


def first_flag(report):
    """Return the flag that starts the first answer to a report's first question."""
    assert report.roster is None
    return report.doubts[0].remedies[0].flags()[0]


def rows_of(report):
    roster = report.answerable()
    return list(zip(roster.names, roster.values.tolist(), strict=True))


def said_of(report):
    """Return the remarks, or else the questions or the fault, as the command words them."""
    return [note.with_flags() for note in report.notes]


def delimited(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def grid_rows(grid):
    """Each row's cells as written, by its line."""
    return {
        int(line): grid.texts(row)[:length]
        for row, (line, length) in enumerate(zip(grid.lines, grid.lengths, strict=True))
    }
