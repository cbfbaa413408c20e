"""Every subcommand's arguments."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from ..problems import COUNCIL, GOLF, PROBLEMS, Problem
from . import contest, generate, solve
from .terminal import write

COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "council": solve.run_council,
    "golf": solve.run_golf,
    "check": contest.run_check,
    "generate": generate.run,
}


class Parser(ArgumentParser):
    def print_help(self, file: object = None) -> None:
        """ArgumentParser would hide a failure to write it."""
        write([self.format_help().encode()])


def build_parser() -> ArgumentParser:
    parser = Parser(
        prog="swingboard",
        description="Exact what-if answers for council votes and capped golf scores. With no "
        "command, starts the dashboard and passes options such as --server.port to Streamlit.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    _add_council(command("council", "for each chair, the most ordinances that pass"))
    _add_golf(command("golf", "for each player, the best rank that any cap gives"))

    add = command("check", "compare a program's output with the right answers").add_argument
    add("problem", choices=PROBLEMS)
    add("input", metavar="INPUT", help="judge input, or - for standard input")
    add("output", metavar="OUTPUT", help="the program's output, or - for standard input")

    generate.add_arguments(command("generate", "write a seeded test, or a whole set of tests"))
    return parser


def _add_council(parser: ArgumentParser) -> None:
    add = _add_output(parser, COUNCIL, "chairs (the default), ordinances or pair")
    add("--chair", metavar="NAME", help="the chair in the pair table; by default the best")
    add("--deputy", metavar="NAME", help="the deputy in the pair table; by default the best")
    add = parser.add_argument_group("rules").add_mutually_exclusive_group().add_argument
    add("--needed", metavar="N", help="yes votes needed, or a share of all members such as 2/3")
    add("--majority-of-voting", action="store_true", help="more yes than no among those voting")
    add_subset(parser, COUNCIL)
    add_reading(parser, COUNCIL)


def _add_golf(parser: ArgumentParser) -> None:
    add = _add_output(parser, GOLF, "best (the default), standings, winners, trimmed or curves")
    add("--cap", type=int, metavar="N", help="the cap in standings and trimmed; by default none")
    add("--player", metavar="NAME", help="the player in the trimmed table")
    add = add_cap_rules(parser)
    add("--min-cap", type=int, metavar="N", help="the lowest cap to consider")
    add("--max-cap", type=int, metavar="N", help="the highest cap to consider")
    add_subset(parser, GOLF)
    add_reading(parser, GOLF)


def _add_output(parser: ArgumentParser, problem: Problem, tables: str) -> Callable[..., Action]:
    about = "judge input, a table or a workbook; standard input if left out"
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help=about)
    output = parser.add_argument_group("output")
    add = output.add_mutually_exclusive_group().add_argument
    add("--csv", action="store_true", help="CSV for judge input too")
    add("--judge", action="store_true", help="judge answers for a table too")
    if problem is GOLF:
        add("--one-line", action="store_true", help="judge answers on one line")
        add("--curves", action="store_true", help="every player's rank at every cap, as CSV")
    output.add_argument("--table", metavar="NAME", help=f"the table to write as CSV: {tables}")
    output.add_argument("--sort", metavar="COL[:desc]", help="order the table by this column")
    return output.add_argument


def add_cap_rules(parser: ArgumentParser, ties: str = "worst") -> Callable[..., Action]:
    add = parser.add_argument_group("rules").add_argument
    add("--by", metavar="COL", help="rank within each value of this column, such as division")
    add("--ties", choices=["worst", "best"], help=f"the place that ties share; {ties} by default")
    add("--over-par", action="store_true", help="a cap of k means par plus k, from k = 0")
    add("--par", metavar="LIST", help="such as 3 or 3,4,3; implies --over-par")
    return add


def add_subset(parser: ArgumentParser, problem: Problem) -> None:
    person, item = problem.person, problem.item
    add = partial(
        parser.add_argument_group("subsets, all repeatable").add_argument, action="append"
    )
    add("--only", metavar="NAME", help=f"keep this {person}")
    add("--without", metavar="NAME", help=f"leave this {person} out")
    add("--only-item", metavar="NAME", help=f"keep this {item}")
    add("--without-item", metavar="NAME", help=f"leave this {item} out")
    add("--group", metavar="COL=VALUE", help=f"keep the {person}s with this value")


def add_reading(parser: ArgumentParser, problem: Problem) -> None:
    person, item, value = problem.person, problem.item, problem.value
    add = parser.add_argument_group("reading a table").add_argument
    repeatable = partial(add, action="append")
    repeatable("--sheet", metavar="NAME", help="repeatable; joined by name")
    add("--header-row", type=int, metavar="N", help="counted from 1; 0 for no header")
    add("--layout", choices=["rows", "columns", "long"], help=f"where the {person}s are")
    add("--name", metavar="COL", help=f"the column of {person}s")
    add("--item", metavar="COL", help=f"the column of {item}s, unless they are columns")
    add("--value", metavar="COL", help=f"in a long file, the column of {value}s")
    repeatable("--columns", metavar="COL|FIRST..LAST", help=f"the {value}s; repeatable")
    about = "keep these rows; repeatable, and values of one column are alternatives"
    repeatable("--where", metavar="COL=VALUE", help=about)
    repeatable("--keep-row", metavar="LINE|FIRST..LAST", help="count these lines; repeatable")
    repeatable("--skip-row", metavar="LINE|FIRST..LAST", help="leave these lines out; repeatable")
    add("--no-join", action="store_true", help="do not join rounds or sheets by name")
    add("--on-conflict", choices=["first", "last"], help="which of two differing rows counts")
    if problem is COUNCIL:
        repeatable("--yes", metavar="VALUE", help="these alone are yes; repeatable")
        repeatable("--no", metavar="VALUE", help="these alone are no; repeatable")
    add("--separator", metavar="CHAR", help="one character, or comma, semicolon, tab or pipe")
    add("--encoding", metavar="NAME", help="such as utf-8 or windows-1250")
