"""Text is decoded as stated or as usual, and what is no table is refused."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.problems import GOLF
from solvers.reader.cells.text import decode
from solvers.reader.document import open_document
from tests.files import grid_rows, report_of


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"])) | st.sampled_from(["Иван", "✓"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_unicode_is_never_garbled(name, encoding):
    text = f"Name,1\n{name},3\n"
    assert decode(text.encode(encoding)) == (text, "")


@pytest.mark.parametrize(
    ("name", "codec", "stated", "shown"),
    [
        ("Zoë", "cp1252", None, "windows-1252"),
        ("Łucja", "cp1250", "CP1250", "cp1250"),
        ("Zoë", "latin-1", "latin1", "latin1"),
        ("山田", "shift_jis", "sjis", "sjis"),
        ("Иван", "utf-16-be", "utf-16-be", ""),
    ],
)
def test_the_book_names_an_encoding_that_is_not_unicode(name, codec, stated, shown):
    book = open_document(f"{name},3".encode(codec), GOLF, encoding=stated)
    assert (grid_rows(book.grids[0]), book.encoding) == ({1: [name, "3"]}, shown)


@pytest.mark.parametrize("stated", ["utf-8", "klingon", "base64"])
def test_a_stated_encoding_is_used_or_refused(stated):
    with pytest.raises(InputError, match=f'not text in "{stated}"'):
        open_document(b"Ada,3\nZo\xeb,4", GOLF, encoding=stated)


def test_an_encoding_that_was_not_stated_is_remarked_on():
    data = "Name,H1\nZoë,3\n".encode("cp1252")
    assert "windows-1252" in report_of(data, GOLF).remarks[0].text
    assert report_of(data, GOLF, encoding="cp1252").remarks == ()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.4\nstream\n" + random.Random(1).randbytes(3000), "no table"),
        ((Path(__file__).parents[4] / "docs" / "golf.png").read_bytes(), "no table"),
        (b"\xef\xbb\xbf", "no table"),
        (b'[\n{"name": "Ada", "scores": [3]}\n]', "JSON"),
        (b'{"Ada": [3, 4]}\n{"Bo": [4, 4]}', "JSON"),
        (b"[[3, 4], [4, 4]]", "JSON"),
        (b'["Ada", "Bo"]', "JSON"),
        ('<?xml version="1.0"?>\n<a/>'.encode("utf-16"), "an XML"),
        (b"<card>\n<player>Ada</player></card>", "an XML"),
        (b"<!DOCTYPE html><p>Ada", "an HTML"),
        (b"<table>\n<tr><td>3", "an HTML"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_table_is_named(data, message):
    with pytest.raises(InputError, match=message):
        open_document(data, GOLF)


@pytest.mark.parametrize("first", ["[Draft]", "[1]", "<name>", "<table>", "{id}", "<b>Name</b>"])
def test_brackets_may_start_a_table(first):
    book = open_document(f"{first},H1\nAda,3".encode(), GOLF)
    assert grid_rows(book.grids[0])[1] == [first, "H1"]
