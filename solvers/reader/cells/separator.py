"""Which character separates the cells of a text."""

import re
from collections import Counter

from ...errors import InputError, quoted

# The one that is least likely inside a cell comes first, and wins a tie.
SEPARATORS = "\t;|,"
SAMPLE, SAMPLE_LINES = 1 << 16, 200
STATED = re.compile(rb'"?sep=([^"\r\n])"?[,;\t|]*(?=[\r\n])', re.IGNORECASE)
ENCLOSED = re.compile(r'(?<![^\t;|,\r\n]) *"(?:[^"]|"")*+" *(?![^\t;|,\r\n])')
ANY = re.compile(r"[\t;|,]")
# A mark with a space after it is more likely punctuation than a separator.
TIGHT = re.compile(r"\t|[;|,](?! )")
DECIMAL = re.compile(r"\s*[-+]?\d+,\d+\s*")


def find_separator(data: bytes, asked: str | None) -> tuple[str, bytes]:
    """Return the separator of UTF-8 text, and the text with any `sep=;` line left blank."""
    if asked is not None and (len(asked) != 1 or asked in '"\r\n\0'):
        raise InputError(
            f"{quoted(asked)} cannot separate cells. Give one character, such as a semicolon.",
        )
    stated = STATED.match(data)
    if stated and stated[1].isascii():
        return asked or stated[1].decode(), data[stated.end() :]
    return asked or _most_regular(data), data


def _most_regular(data: bytes) -> str:
    sample = data[:SAMPLE].decode(errors="ignore").replace("\0", "")
    lines = re.split(r"[\r\n]+", ENCLOSED.sub("x", sample))
    if len(data) > SAMPLE:
        # The sample may have cut its last line short.
        lines = lines[:-1] or lines
    lines = _without_prose(list(filter(ANY.search, lines))[:SAMPLE_LINES])
    present = [each for each in SEPARATORS if any(each in line for line in lines)] or [","]
    if len(present) == 1:
        return present[0]
    return max(present, key=lambda separator: _regularity(lines, separator))


def _without_prose(lines: list[str]) -> list[str]:
    """Titles and notes have only punctuation, and less of it than a row has separators."""
    counts = [_marks(line) for line in lines]
    usual = sorted(counts)[len(counts) // 2] if counts else 0
    return [
        line
        for line, count in zip(lines, counts, strict=True)
        if count >= usual or TIGHT.search(line)
    ]


def _regularity(lines: list[str], separator: str) -> tuple[float, ...]:
    """A greater value is a better table. Each figure only breaks a tie of those before it."""
    split = [line for line in lines if separator in line]
    # Weighed by their marks, a few rows count for more than several titles.
    covered = sum(_marks(line) + len(TIGHT.findall(line)) for line in split)
    unlike_prose = sum(separator in TIGHT.findall(line) for line in split)
    of_one_length = max(Counter(line.count(separator) for line in split).values())
    cells = separator.join(split).split(separator)
    whole = sum(not TIGHT.search(cell) or bool(DECIMAL.fullmatch(cell)) for cell in cells)
    return covered, whole == len(cells), unlike_prose, of_one_length, whole / len(cells)


def _marks(line: str) -> int:
    return sum(map(line.count, SEPARATORS))
