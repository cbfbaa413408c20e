"""Bytes to text."""

import charset_normalizer

from ...errors import InputError


def decode(data: bytes) -> str:
    # With more encodings to choose from, short Windows files come out garbled.
    match = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0
    ).best()
    if match is None:
        raise InputError(
            "This is not text in UTF-8, UTF-16 or Windows-1252, nor an .xlsx workbook. "
            "Save it as CSV or as .xlsx."
        )
    return str(match)
