"""Bytes to text."""

import codecs
import logging
import re

from ...errors import InputError, quoted

# These are tried in order, unless a byte order mark names the encoding.
USUAL = ["utf-8", "windows-1252"]
SIGNATURES = {
    "a PDF document": re.compile(rb"%PDF-\d"),
    "a picture": re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP"),
    "a compressed archive": re.compile(rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ"),
}
# NUL is left out because some programs pad text with it.
CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
# Text has a smaller share of control characters than this, and random bytes have 0.08.
CONTROL_SHARE = 0.03
SAMPLE = 1 << 12
ADVICE = "Save the table as CSV or as .xlsx."

# The library logs a warning about bytes that it cannot read. Those are refused here.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    r"""Return the text, and the name of its encoding unless that is a form of Unicode.

    >>> decode(b"Zo\xc3\xab"), decode(b"Zo\xeb"), decode(b"\xa3ucja", "cp1250")
    (('Zoë', ''), ('Zoë', 'Windows-1252'), ('Łucja', 'Windows-1250'))
    """
    for kind, signature in SIGNATURES.items():
        if signature.match(data):
            raise InputError(f"This is {kind}, not text or a workbook. {ADVICE}")
    if encoding is not None:
        return _as_stated(data, encoding), _readable(encoding)
    text, name = (data.decode(), "") if data.isascii() else _as_detected(data)
    _refuse_binary(text[:SAMPLE])
    return text, name


def _as_detected(data: bytes) -> tuple[str, str]:
    # This library is slow to load, and plain ASCII does not need it.
    from bs4 import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=USUAL)
    text, encoding = found.unicode_markup, found.original_encoding or ""
    # Past these, the library guesses by looks or drops what it cannot read.
    trusted = encoding in (*USUAL, found.detector.sniffed_encoding)
    if text is not None and trusted and not (text and found.contains_replacement_characters):
        return text, _readable(encoding)
    _refuse_binary(data[:SAMPLE].decode("latin-1"))
    raise InputError(
        "This is not text in UTF-8, UTF-16 or Windows-1252. Which encoding is it in?",
    )


def _as_stated(data: bytes, encoding: str) -> str:
    try:
        codecs.lookup(encoding)  # Empty bytes would decode under any name.
        text = data.decode(encoding)
        text.encode()  # A few codecs let through halves of characters.
    except UnicodeError as error:
        start = error.start if isinstance(error, UnicodeDecodeError) else 0
        raise InputError(
            f"This is not text in {quoted(encoding)}. Which encoding is it in?",
            f"Line {_line_at(data[:start], encoding)}",
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding called {quoted(encoding)}. "
            "Usual ones are utf-8, windows-1250, windows-1251 and shift-jis.",
        ) from None
    return text.removeprefix("\ufeff")


def _line_at(before: bytes, encoding: str) -> int:
    """Return the line on which these bytes end. A few codecs cannot decode a part of a text."""
    try:
        return len((before.decode(encoding) + ".").splitlines())
    except UnicodeError:
        return 1


def _refuse_binary(sample: str) -> None:
    if len(CONTROL.findall(sample)) > max(2, CONTROL_SHARE * len(sample)):
        raise InputError(f"This is neither text nor a workbook. {ADVICE}")


def _readable(encoding: str) -> str:
    name = codecs.lookup(encoding).name.upper().replace("_", "-")
    if name.startswith("UTF") or name == "ASCII":
        return ""
    return re.sub("^CP(?=125)", "Windows-", name).replace("ISO8859", "ISO-8859")
