"""JSON to a grid, with a row for each record under a header of their keys."""

import json
from typing import Any

from ...errors import InputError
from .grid import Grid, GridBuilder, Vocabulary

SHEET = "JSON"
NO_TABLE = (
    "This JSON cannot be read as a table. Expected a list of records, or an object that holds a "
    "record for each name, with plain values in each record."
)


def read_records(data: bytes) -> Grid:
    records = _records(_parsed(data))
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = ([_text(record.get(key)) for key in keys] for record in records)
    builder = GridBuilder(SHEET, Vocabulary())
    builder.add_rows([(1, keys)])
    builder.add_rows(enumerate(rows, 2))
    return builder.build()


def _parsed(data: bytes) -> Any:
    """Numbers stay as they are written. An object is a tuple of pairs, so no key is lost."""
    try:
        return json.loads(data, parse_int=str, parse_float=str, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise InputError(f"This JSON is faulty: {error.msg}.", f"Line {error.lineno}") from None
    except RecursionError:
        raise InputError(NO_TABLE) from None


def _records(parsed: Any) -> list[dict[str, Any]]:
    records = parsed if isinstance(parsed, list) else [record for _, record in parsed]
    if not records or not all(isinstance(record, tuple) for record in records):
        raise InputError(NO_TABLE)
    if isinstance(parsed, tuple):
        records = [(("", name), *record) for name, record in parsed]
    if any(len(dict(record)) < len(record) for record in records):
        raise InputError("A record in this JSON has the same key twice. Give each its own.")
    return list(map(dict, records))


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        raise InputError(NO_TABLE)
    return "" if value is None else str(value).encode(errors="replace").decode()
