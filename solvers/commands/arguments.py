"""Every subcommand's arguments."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from ..problems import COUNCIL, GOLF, PROBLEMS, Problem
from . import contest, generate, solve

COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "council": solve.run_council,
    "golf": solve.run_golf,
    "check": contest.run_check,
    "generate": generate.run,
}


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="swingboard",
        description="Exact what-if answers for council votes and capped golf scores. With no "
        "command, starts the dashboard and passes options such as --server.port to Streamlit.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    council = command("council", "for each chair, the most ordinances that pass")
    _add_input(council, COUNCIL)
    rules = council.add_argument_group("rules").add_mutually_exclusive_group()
    rules.add_argument("--needed", type=int, metavar="N", help="yes votes needed to pass")
    rules.add_argument(
        "--majority-of-voting", action="store_true", help="more yes than no among those voting"
    )

    golf = command("golf", "for each player, the best rank that any cap gives")
    _add_input(golf, GOLF)
    add = golf.add_argument_group("rules").add_argument
    add("--ties", choices=["worst", "best"], default="worst", help="the place that ties share")
    add("--min-cap", type=int, metavar="N", help="the lowest cap to consider")
    add("--max-cap", type=int, metavar="N", help="the highest cap to consider")
    add("--over-par", action="store_true", help="a cap of k means par plus k, from k = 0")
    add("--par", default="", metavar="LIST", help="such as 3 or 3,4,3; implies --over-par")

    add = command("check", "compare a program's output with the right answers").add_argument
    add("problem", choices=PROBLEMS)
    add("input", metavar="INPUT", help="judge input, or - for standard input")
    add("output", metavar="OUTPUT", help="the program's output, or - for standard input")

    generate.add_arguments(command("generate", "write a seeded test, or a whole set of tests"))
    return parser


def _add_input(parser: ArgumentParser, problem: Problem) -> None:
    person, item, value = problem.person, problem.item, problem.value
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="judge input, CSV or .xlsx; standard input if left out",
    )
    add = parser.add_argument_group("output").add_mutually_exclusive_group().add_argument
    add("--csv", action="store_true", help="CSV for judge input too")
    if problem is GOLF:
        add("--one-line", action="store_true", help="judge answers on one line")
        add("--curves", action="store_true", help="every player's rank at every cap, as CSV")

    add = parser.add_argument_group("reading a table").add_argument
    add("--sheet", action="append", metavar="NAME", help="repeatable; joined by name")
    add("--header-row", type=int, metavar="N", help="counted from 1; 0 for no header")
    add("--layout", choices=["rows", "columns", "long"], help=f"where the {person}s are")
    add("--name", metavar="COL", help=f"the column of {person}s")
    add("--item", metavar="COL", help=f"the column of {item}s, unless they are columns")
    add("--value", metavar="COL", help=f"in a long file, the column of {value}s")
    add("--columns", action="append", metavar="COL|FIRST..LAST", help=f"the {value}s; repeatable")
    add(
        "--where",
        action="append",
        type=_condition,
        metavar="COL=VALUE",
        help="keep these rows; repeatable, and values of one column are alternatives",
    )
    add("--no-join", action="store_true", help="do not join rounds or sheets by name")
    add("--on-conflict", choices=["first", "last"], help="which of two differing rows counts")
    if problem is COUNCIL:
        add("--yes", action="append", metavar="VALUE", help="these alone are yes; repeatable")
        add("--no", action="append", metavar="VALUE", help="these alone are no; repeatable")
    else:
        parser.set_defaults(yes=None, no=None)


def _condition(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected COL=VALUE, not {text!r}")
    return column, value
