"""Bytes to text."""

import logging

from bs4 import UnicodeDammit

from ...errors import InputError, quoted

# These are tried in order, unless the user or a byte order mark names the encoding.
USUAL = ["utf-8", "windows-1252"]
NO_TABLE = "Found no table in this file. Save the table as CSV or as .xlsx."

# The library logs a warning about bytes that it cannot read. Those are refused here.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    r"""Return the text, and the name of its encoding unless that is a form of Unicode.

    >>> decode(b"Zo\xc3\xab"), decode(b"Zo\xeb"), decode(b"\xa3ucja", "cp1250")
    (('Zoë', ''), ('Zoë', 'windows-1252'), ('Łucja', 'cp1250'))
    """
    stated = [encoding] if encoding else []
    found = UnicodeDammit(data, known_definite_encodings=stated, user_encodings=USUAL)
    used = found.original_encoding or ""
    if found.unicode_markup is None or found.contains_replacement_characters:
        raise InputError(NO_TABLE)
    if encoding and used != found.find_codec(encoding):
        raise InputError(
            f"This is not text in {quoted(encoding)}. Usual encodings are utf-8, windows-1252, "
            "windows-1250, windows-1251 and shift-jis."
        )
    return found.unicode_markup, "" if used.startswith("utf") else used
