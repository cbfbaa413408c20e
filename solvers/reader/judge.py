"""The judge format: a size, then that many whole numbers, separated by any whitespace."""

import io
import re
from collections.abc import Iterator
from itertools import islice

import numpy as np

from .. import limits
from ..arrays import Ints
from ..errors import InputError, counted, quoted
from ..problems import COUNCIL, GOLF, Problem
from ..work import Progress, unwatched

BLANKS = b" \t\r\v\f"
PLAIN = b"0123456789\n" + BLANKS
SIZE = re.compile(rb"\s*(\d{1,18})\s+(\d{1,18})(?!\S)")
# Spaces that text copied from a web page brings along, in UTF-8.
WIDE_SPACE = re.compile(rb"\xc2\xa0|\xe2\x80[\x80-\x8a\xaf]|\xe3\x80\x80")
CHUNK = 1 << 19
SAMPLE = 1 << 16  # bytes that are enough to tell judge input from a table


def is_plain(data: bytes) -> bool:
    """Digits and whitespace alone, so that there is no text to decode."""
    return not any(
        data[start : start + CHUNK].translate(None, PLAIN) for start in range(0, len(data), CHUNK)
    )


def is_judge(data: bytes, problem: Problem) -> bool:
    """Whether UTF-8 content is meant as judge input, right or wrong, rather than as a table."""
    head = WIDE_SPACE.sub(b" ", data[:SAMPLE])
    lines = [line for line in head.splitlines() if line.strip()]
    if len(data) > SAMPLE:
        # The sample may have cut its last line short.
        lines = lines[:-1] or lines
    if not lines:
        return False
    first = lines[0].split()
    sized = len(first) == 2 and all(re.fullmatch(rb"[-+]?[\d.]+", token) for token in first)
    if sized and b"\t" not in lines[0].strip():
        return True
    if re.search(rb"[^\d\s.+-]", head):
        return False
    return _numbers_are_judge(data, lines, SIZE.match(head), problem, sized)


def _numbers_are_judge(
    data: bytes, lines: list[bytes], size: re.Match[bytes] | None, problem: Problem, sized: bool
) -> bool:
    """Cells pasted from a spreadsheet have tabs between them, or are one column."""
    rows, columns = (int(size[1]), int(size[2])) if size else (0, 0)
    widths = {line.count(b"\t") + 1 for line in lines}
    if b"\t" not in lines[0]:
        return any(len(line.split()) > 1 for line in lines) or rows >= problem.fewest
    if len(lines) > 1 and len(widths) == 1:
        return widths == {2} and columns == 2 and rows >= problem.fewest
    return sized or len(data.split(None, rows * columns % 2**31 + 2)) == rows * columns + 2


def problem_by_values(data: bytes) -> Problem | None:
    """Only a vote can be 0, and only a score can be above 1. The commoner of the two decides."""
    head = WIDE_SPACE.sub(b" ", data[:SAMPLE])
    if size := SIZE.match(head):
        tokens = head[size.end() :].split()[: int(size[1]) * int(size[2])]
        votes = tokens.count(b"0")
        scores = sum(map(bytes.isdigit, tokens)) - votes - tokens.count(b"1")
        if votes != scores:
            return COUNCIL if votes > scores else GOLF
    return None


def has_spaces(data: bytes) -> bool:
    """Return True if spaces stand between numbers, where a spreadsheet would paste tabs."""
    return bool(re.search(rb"\d +\d", WIDE_SPACE.sub(b" ", data[:SAMPLE])))


def as_spaced_table(data: bytes) -> bytes:
    r"""Return judge input as rows with spaces between their cells, each on its own line still.

    A first line that gives the size of the rest is not a row, so it is left blank.

    >>> as_spaced_table(b"2 2\n3\t4\n5 6\n"), as_spaced_table(b"3 4\n5 6\n")
    (b'\n3 4\n5 6\n', b'3 4\n5 6\n')
    """
    data = WIDE_SPACE.sub(b" ", data).replace(b"\t", b" ")
    size = SIZE.match(data)
    if size and _one_line_a_row(data, int(size[1])):
        last_row = data.rstrip()[-CHUNK:].splitlines()[-1]
        if len(last_row.split()) == int(size[2]):
            return re.sub(rb"\d| ", b"", size[0]) + data[size.end() :]
    return data


def _sizes(data: bytes, problem: Problem) -> tuple[int, int, int]:
    """Return the numbers of rows and columns, and the position where the values start."""
    size = SIZE.match(data)
    start = len(data[:CHUNK]) - len(data[:CHUNK].lstrip())
    place = f"Line {len((data[:start] + b'.').splitlines())}"
    if size is None:
        raise InputError(
            f"Found {_shown(data[start : start + 200].splitlines()[0])}; expected two whole "
            f"numbers: how many {problem.person}s and how many {problem.item}s.",
            place,
        )
    rows, columns = int(size[1]), int(size[2])
    if rows < problem.fewest or columns < 1:
        raise InputError(
            f"Found {problem.size(rows, columns)}; expected at least {problem.smallest}.", place
        )
    limits.check_shape(rows, columns, place)
    return rows, columns, size.end()


def parse(data: bytes, problem: Problem, progress: Progress = unwatched) -> Ints:
    """Return the votes or scores in UTF-8 judge input."""
    if not data.isascii():
        data = WIDE_SPACE.sub(b" ", data)
    rows, columns, start = _sizes(data, problem)
    values: Ints = np.empty(rows * columns, dtype=np.uint8 if problem.highest < 256 else np.int32)
    filled, even = 0, True
    for chunk in _chunks(data, start):
        found, even_here = _numbers(chunk, columns)
        if found is None or filled + len(found) > len(values):
            raise _fault(data, problem, rows, columns)
        if len(found) and (found.min() < problem.lowest or found.max() > problem.highest):
            raise _fault(data, problem, rows, columns)
        values[filled : filled + len(found)] = found
        filled, even = filled + len(found), even and even_here
        if filled < len(values):
            progress(filled / len(values))
    # The right count on the right number of uneven lines is a slip, not a choice of whitespace.
    if filled < len(values) or (not even and _one_line_a_row(data, rows)):
        raise _fault(data, problem, rows, columns)
    return values.reshape(rows, columns)


def _chunks(data: bytes, start: int) -> Iterator[bytes]:
    """Whole lines, few enough at a time to stay in the processor's cache."""
    while start < len(data):
        stop = data.find(b"\n", start + CHUNK) + 1 or len(data)
        yield data[start:stop]
        start = stop


def _numbers(chunk: bytes, columns: int) -> tuple[Ints | None, bool]:
    """Return the numbers, or None if anything else is there, and whether each line is one row."""
    chunk = chunk.strip()
    solid = np.frombuffer(chunk, np.uint8) > ord(" ")
    # Numbers of one character each need no parsing.
    if not (solid[1:] & solid[:-1]).any():
        marks = np.frombuffer(chunk.translate(None, BLANKS) + b"\n", np.uint8)
        if len(marks) % (columns + 1) == 0 and (marks[columns :: columns + 1] == ord("\n")).all():
            digits = marks.reshape(-1, columns + 1)[:, :-1] - np.uint8(ord("0"))
            if digits.max() <= 9:
                return digits.ravel(), True
    if chunk.translate(None, PLAIN):
        return None, False
    even = all(len(line.split(None, columns)) in (0, columns) for line in chunk.splitlines())
    # A number too long for 64 bits is read as the largest there is, which is out of range.
    return np.fromstring(chunk, dtype=np.int64, sep=" "), even


def _lines(data: bytes) -> Iterator[tuple[int, str]]:
    lines = io.TextIOWrapper(io.BytesIO(data), "latin-1")
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def _one_line_a_row(data: bytes, rows: int) -> bool:
    lines = _lines(data)
    return len(next(lines)[1].split()) == 2 and sum(1 for _ in lines) == rows


def _fault(data: bytes, problem: Problem, rows: int, columns: int) -> InputError:
    """The first thing wrong, found line by line once the quick pass has failed."""
    noun, skip, count, number = problem.value, 2, 0, 1
    uneven = surplus = None
    good: set[bytes] = set()
    for number, line in _lines(data):
        tokens = line.encode("latin-1").split()
        tokens, skip = tokens[skip:], max(0, skip - len(tokens))
        for position, token in enumerate(() if good.issuperset(tokens) else tokens, 1):
            digits = token.lstrip(b"0") or b"0"
            if not (digits.isdigit() and len(digits) < 19) or not (
                problem.lowest <= int(digits) <= problem.highest
            ):
                return InputError(
                    f"Found {_shown(token)} as {noun} {position}; expected {problem.expected}.",
                    f"Line {number}",
                )
            if len(token) < 3:
                good.add(token)
        count += len(tokens)
        if count == rows * columns and _output_follows(data, number, problem, rows, columns):
            return InputError(
                "The input ends here, and what follows looks like its output. "
                "Give the input alone.",
                f"Line {number}",
            )
        if uneven is None and len(tokens) not in (0, columns):
            uneven = InputError(
                f"Found {counted(len(tokens), noun)}; expected {columns:,}, one for each "
                f"{problem.item} ({rows * columns:,} in all).",
                f"Line {number}",
            )
        if surplus is None and count > rows * columns:
            surplus = number
    return uneven or InputError(
        f"Found {counted(count // columns, 'row')} of {noun}s; expected {rows:,}, "
        f"one for each {problem.person}.",
        f"Line {surplus or number}",
    )


def _output_follows(data: bytes, last: int, problem: Problem, rows: int, columns: int) -> bool:
    """Return True if one possible answer for each row follows this line, under any heading."""
    after = (line.split() for number, line in _lines(data) if number > last)
    lines = list(islice(after, rows + 2))
    if lines and not lines[0][0].isdecimal():  # It may say "Sample Output 1".
        del lines[0]
    answers = [token for line in lines for token in line]
    possible = range(columns + 1) if problem is COUNCIL else range(1, rows + 1)
    is_complete = len(answers) == rows and len(lines) in (1, rows)
    return is_complete and set(answers) <= set(map(str, possible))


def _shown(token: bytes) -> str:
    return quoted(token.decode(errors="replace"))
