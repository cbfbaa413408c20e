"""`swingboard check`."""

from argparse import Namespace

from .. import limits
from ..errors import InputError, quoted
from ..problems import PROBLEMS
from ..questions.keywords import Keywords, reading_from
from .output import protect_inputs
from .solve import load
from .terminal import progress_bar, read_bytes, say, write


def run_check(options: Namespace) -> int:
    from ..contest.check import MOST_SHOWN, check, how_read
    from ..contest.statements import verdicts
    from ..reader import as_utf8

    problem = PROBLEMS[options.problem]
    if options.input == options.output == "-":
        raise InputError("Only one of INPUT and OUTPUT can be standard input.")
    protect_inputs(options, options.input, options.output)
    reading = reading_from(Keywords(vars(options)))
    roster = load(options.input, problem, reading, how_read, "check ").answerable()
    output = read_bytes(options.output)
    limits.BYTES.check(len(output))
    with progress_bar("Solving") as progress:
        verdict = check(problem, roster, as_utf8(output, problem)[0].decode(), progress)
    say("\n".join(verdicts(problem, roster.values)))
    lines = [verdict.message] + [
        f"Row {each.row}: found {quoted(each.found) if each.found else 'nothing'}, "
        f"expected {each.expected}: {each.proof}."
        for each in verdict.differences
    ]
    if len(verdict.differences) == MOST_SHOWN:
        lines.append(f"Only the first {MOST_SHOWN:,} are listed.")
    write((f"{line}\n".encode() for line in lines), options.output_file)
    return 0 if verdict.accepted else 1
