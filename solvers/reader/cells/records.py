"""JSON to a grid, with a row for each record under a header of their keys."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from ...errors import InputError
from ..model.grid import Grid, GridBuilder, Vocabulary
from ..model.spelling import is_numeric

SHEET = "JSON"
# Past this many cells, at least one in SPARSEST must be given.
FEW_CELLS, SPARSEST = 1_000_000, 20
NO_TABLE = (
    "This JSON cannot be read as a table. Expected a list of records, or an object that holds a "
    "record for each name, with plain values in each record."
)


def read_records(data: bytes) -> Grid:
    records = _records(_parsed(data))
    keys = list(
        dict.fromkeys(key for record in (max(records, key=len), *records) for key in record)
    )
    cells = len(records) * len(keys)
    if cells > max(FEW_CELLS, SPARSEST * sum(map(len, records))):
        raise InputError(
            f"This JSON is no table: its {len(records):,} records have {len(keys):,} different "
            "keys between them. Expected the same keys in each record."
        )
    rows = ([_text(record.get(key)) for key in keys] for record in records)
    builder = GridBuilder(SHEET, Vocabulary())
    builder.add_rows([(1, list(map(_text, keys)))])
    builder.add_rows(enumerate(rows, 2))
    return replace(builder.build(), is_json=True)


def _parsed(data: bytes) -> Any:
    """Numbers stay as they are written. An object is a tuple of pairs, so no key is lost."""
    try:
        return json.loads(data, parse_int=str, parse_float=str, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise InputError(f"This JSON is faulty: {error.msg}.", f"Line {error.lineno}") from None
    except RecursionError:
        raise InputError(NO_TABLE) from None


def _records(parsed: Any) -> list[dict[str, Any]]:
    """Return a record for each row."""
    records = parsed if isinstance(parsed, list) else [record for _, record in parsed]
    if not records or not all(isinstance(record, tuple) for record in records):
        raise InputError(NO_TABLE)
    if isinstance(parsed, tuple) and _are_columns(records):
        rows: dict[str, list[tuple[str, Any]]] = {}
        for heading, column in parsed:
            for row, value in column:
                rows.setdefault(row, []).append((heading, value))
        records = list(rows.values())
    elif isinstance(parsed, tuple):
        records = [(("", name), *record) for name, record in parsed]
    if any(len(dict(record)) < len(record) for record in records):
        raise InputError("A record in this JSON has the same key twice. Give each its own.")
    return list(map(dict, records))


def _are_columns(records: list[tuple[tuple[str, Any], ...]]) -> bool:
    """Return True for a data frame as pandas saves it: each column's cells, by row number.

    Holes and ordinances can be numbered too, but not from 0, and no person's record holds names.
    """
    first = dict(records[0])
    if not first or not all(map(str.isdecimal, first)):
        return False
    columns = [{_text(value) for _, value in record} for record in records]
    uses = Counter(text for column in columns for text in column)
    return "0" in first or any(
        len(column) > 2 and all(uses[text] == 1 and not is_numeric(text) for text in column)
        for column in columns
    )


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        raise InputError(NO_TABLE)
    return "" if value is None else str(value).encode(errors="replace").decode()
