"""Text that holds data without separators. JSON is recognised, and HTML and XML are refused."""

import re

from ...errors import InputError

# Each is strict enough to pass a table that starts with `[Draft]`, `<name>` or `{id}`.
KINDS = {
    "an HTML page": re.compile(
        rb"(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype\s+html|html|head|body|meta|table|div)[\s>]"
        rb"(?![,;|])",
        re.IGNORECASE | re.DOTALL,
    ),
    "an XML file": re.compile(
        rb"<\?xml\s|<!DOCTYPE\s|<[\w:.-]+(\s[^<>]*)?>\s*<[\w:.-]+[^<>]*(/>|>.*?</)", re.DOTALL
    ),
}
JSON = re.compile(
    rb'(\[\s*)*\{\s*"[^"\n]*"\s*:|\[\s*\[\s*["\d\[-]|\[\s*("[^"\n]*"|[\d.]+)\s*,'
    rb'(\s*("[^"\n]*"|[\d.]+)\s*,?)++\s*\]\s*\Z|(\[\s*\]|\{\s*\})\s*\Z'
)
SAMPLE = 1 << 16


def is_json(data: bytes) -> bool:
    return bool(JSON.match(data[:SAMPLE].lstrip()))


def refuse_markup(data: bytes) -> None:
    start = data[:SAMPLE].lstrip()
    for kind, pattern in KINDS.items():
        if pattern.match(start):
            raise InputError(
                f"This is {kind}, which cannot be read as a table. "
                "Export the table as CSV or as .xlsx, or copy its cells from a spreadsheet."
            )
