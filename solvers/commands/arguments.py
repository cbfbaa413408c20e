"""The parser that picks a subcommand. Each subcommand adds its own arguments."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ..problems import PROBLEMS
from . import contest, generate, season, solve
from .flags import Parser, add_reading
from .output import add_output_option

COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "council": solve.run_council,
    "golf": solve.run_golf,
    "season": season.run,
    "check": contest.run_check,
    "generate": generate.run,
}


def build_parser() -> ArgumentParser:
    parser = Parser(
        prog="swingboard",
        description="Exact what-if answers for council votes and capped golf scores. With no "
        "command, starts the dashboard and passes options such as --server.port to Streamlit.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, about: str) -> ArgumentParser:
        own = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        if name != "generate":  # Its options follow the name of the problem.
            add_output_option(own)
        return own

    solve.add_council_arguments(command("council", "for each chair, the most ordinances that pass"))
    solve.add_golf_arguments(command("golf", "for each player, the best rank that any cap gives"))

    season.add_arguments(command("season", "what each cap would have changed over many events"))

    check = command("check", "compare a program's output with the right answers")
    add = check.add_argument
    add("problem", choices=PROBLEMS)
    add("input", metavar="INPUT", help="judge input, or - for standard input")
    add("output", metavar="OUTPUT", help="the program's output, or - for standard input")
    add_reading(check, None)

    generate.add_arguments(command("generate", "write a seeded test, or a whole set of tests"))
    return parser
