"""The groups of flags that several subcommands share."""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from typing import Any

from ..problems import PROBLEMS, Problem
from ..questions.table_names import TableNames
from ..reader import FLAGS
from .terminal import write


class Parser(ArgumentParser):
    def print_help(self, file: object = None) -> None:
        """Write the help, and report a failure to write it, which ArgumentParser would hide."""
        write([self.format_help().encode()])


def add_table(add: Callable[..., object], tables: TableNames) -> None:
    main, *others = tables
    names = f"{main} (the default), {', '.join(others)}"
    add("--table", metavar="NAME", help=f"the table to write as CSV: {names}")
    add("--sort", metavar="COL[:desc]", help="order the table by this column")


def add_cap_rules(parser: ArgumentParser, ties: str = "worst") -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--by", metavar="COL", help="rank within each value of this column, such as division")
    add("--ties", choices=["worst", "best"], help=f"the place that ties share; {ties} by default")
    add("--over-par", action="store_true", help="caps are strokes over par, from 0")
    add("--par", metavar="LIST", help="such as 3 or 3,4,3; implies --over-par")
    add("--min-cap", type=int, metavar="N", help="the lowest cap to consider")
    add("--max-cap", type=int, metavar="N", help="the highest cap to consider")


def add_subset(parser: ArgumentParser, problem: Problem) -> Callable[..., object]:
    """Add the flags for a subset, and return the function that adds more to their group."""
    person, item = problem.person, problem.item
    add = partial(
        parser.add_argument_group("subsets, all repeatable").add_argument, action="append"
    )
    add("--only", metavar="NAME", help=f"keep this {person}")
    add("--without", metavar="NAME", help=f"leave this {person} out")
    add("--only-item", metavar="NAME", help=f"keep this {item}")
    add("--without-item", metavar="NAME", help=f"leave this {item} out")
    add("--group", metavar="COL=VALUE", help=f"keep the {person}s with this value")
    return add


def add_reading(
    parser: ArgumentParser, problem: Problem | None, *, in_a_season: bool = False
) -> None:
    """Add the flags that say how to read a table. With no problem, add those of both."""
    problems = [problem] if problem else list(PROBLEMS.values())
    nouns = {"person": "person", "item": "item", "value": "value"}
    if problem:
        nouns = {noun: getattr(problem, noun) for noun in nouns}
    wanted = [None, *(each.name for each in problems)]
    if in_a_season:
        wanted.append("season")
    actions: dict[str, dict[str, Any]] = {
        "text": {},
        "whole": {"type": int},
        "texts": {"action": "append"},
        "conditions": {"action": "append"},
    }
    add = parser.add_argument_group("reading a table").add_argument
    for flag in FLAGS.values():
        if flag.only not in wanted:
            continue
        about = flag.help.format(**nouns)
        if flag.kind == "switch":
            add(flag.name, action="store_true", help=about)
        else:
            choices = flag.choices or None
            add(flag.name, metavar=flag.metavar, choices=choices, help=about, **actions[flag.kind])
