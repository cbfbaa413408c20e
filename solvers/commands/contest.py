"""`swingboard check` and `swingboard generate`."""

from argparse import Namespace
from pathlib import Path

from .. import limits
from ..contest.generate import generate
from ..errors import InputError, quoted
from ..formats import judge
from ..formats.reading import Reading
from ..formats.roster import numbered
from ..problems import PROBLEMS
from .solve import load
from .terminal import progress_bar, read_bytes, say, write


def run_check(options: Namespace) -> int:
    from ..contest.check import MOST_SHOWN, check
    from ..contest.statements import verdicts
    from ..formats.cells.text import decode

    problem = PROBLEMS[options.problem]
    if options.input == options.output == "-":
        raise InputError("Only one of INPUT and OUTPUT can be standard input.")
    roster = load(options.input, problem, Reading()).answerable()
    output = read_bytes(options.output)
    limits.BYTES.check(len(output))
    with progress_bar("Solving") as progress:
        verdict = check(problem, roster, decode(output), progress)
    say("\n".join(verdicts(problem, roster.values)))
    lines = [verdict.message] + [
        f"Row {each.row}: found {quoted(each.found) if each.found else 'nothing'}, "
        f"expected {each.expected}: {each.proof}."
        for each in verdict.differences
    ]
    if len(verdict.differences) == MOST_SHOWN:
        lines.append(f"Only the first {MOST_SHOWN:,} are listed.")
    write(f"{line}\n".encode() for line in lines)
    return 0 if verdict.accepted else 1


def run_generate(options: Namespace) -> int:
    from ..contest.check import right_answers
    from ..contest.statements import verdicts

    problem = PROBLEMS[options.problem]
    values = generate(problem, options.kind, options.rows, options.columns, options.seed)
    if options.answer:
        with progress_bar("Solving") as progress:
            answers, _ = right_answers(problem, numbered(values), progress)
        try:
            Path(options.answer).write_bytes(judge.write_answers(answers))
        except OSError as error:
            raise InputError(f"Cannot write {options.answer}: {error.strerror}.") from None
    say("\n".join(verdicts(problem, values)))
    write([judge.write_input(values)])
    return 0
