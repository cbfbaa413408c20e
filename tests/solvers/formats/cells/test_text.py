"""Text is decoded rightly or refused, and what is no table is refused by its name."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.formats.cells.text import decode
from solvers.formats.document import open_document
from solvers.problems import GOLF
from tests.files import grid_rows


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
        ("Zoë", "cp1252", None, "Windows-1252"),
        ("Łucja", "cp1250", "CP1250", "Windows-1250"),
        ("Zoë", "latin-1", "latin1", "ISO-8859-1"),
        ("山田", "shift_jis", "sjis", "SHIFT-JIS"),
        ("Иван", "utf-16-be", "utf-16-be", ""),
    ],
)
def test_the_book_names_an_encoding_that_is_not_unicode(name, codec, stated, shown):
    book = open_document(f"{name},3".encode(codec), GOLF, encoding=stated)
    assert (grid_rows(book.grids[0]), book.encoding) == ({1: [name, "3"]}, shown)


@pytest.mark.parametrize(
    ("data", "stated", "message"),
    [
        (b"Ada,3\nZo\xeb,4", "utf-8", 'Line 2: This is not text in "utf-8"'),
        (b"1 1\n3\n", "klingon", 'no encoding called "klingon"'),
        (b"Ada,3", "base64", "no encoding called"),
        (b"Ada,3", "", "no encoding called"),
        ("Šťastný,3\n".encode("cp1250"), None, "Which encoding"),
    ],
)
def test_there_is_no_silent_fallback(data, stated, message):
    with pytest.raises(InputError, match=message) as refusal:
        open_document(data, GOLF, encoding=stated)
    assert refusal.value.flag == "--encoding"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.4\n1 0 obj", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (random.Random(1).randbytes(3000), "neither text nor"),
        (bytes(range(128)), "neither text nor"),
        (b"\xef\xbb\xbf", "empty"),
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


def test_ascii_does_not_load_the_decoding_library():
    script = (
        "import sys; from solvers.formats.cells.text import decode;"
        "decode(b'Ada'); print('bs4' in sys.modules);"
        "decode('Zoë'.encode()); print('bs4' in sys.modules)"
    )
    root = Path(__file__).parents[4]
    output = subprocess.check_output([sys.executable, "-c", script], cwd=root)
    assert output.split() == [b"False", b"True"]
