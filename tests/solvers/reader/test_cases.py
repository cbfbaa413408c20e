"""Awkward tables through the command, and every note's remedies on them.

A case's `must` is the least that will do:
- right: the right answer, with no question;
- asked: that, or a question or refusal that names a `cause`.
"""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from solvers.commands.arguments import build_parser
from solvers.problems import PROBLEMS
from solvers.questions.council.question import council_question
from solvers.questions.golf.question import golf_question
from solvers.questions.keywords import Keywords
from solvers.reader.model.plan import Role
from tests.files import csv_rows, report_of

FOLDER = Path(__file__).parents[2] / "cases"
CASES = tomllib.loads((FOLDER / "tables.toml").read_text("utf-8"))
ANSWERS = {"council": ["approved"], "golf": ["best_rank", "best_cap", "uncapped_rank"]}
OUTCOMES = ["right", "asked", "wrong"]


def data_of(case):
    return (FOLDER / case["file"]).read_bytes() if "file" in case else case["text"].encode()


def is_right(case, output):
    header, *rows = csv_rows(output)
    found = {name: [row[header.index(name)] for row in rows] for name in ANSWERS[case["problem"]]}
    shown = all(name in output.decode() for name in case.get("shows", []))
    return shown and found == {name: list(map(str, case.get(name, []))) for name in found}


def outcome(case, status, output, said):
    def has_cause(text):
        return any(cause.casefold() in text.casefold() for cause in case.get("cause", [": --"]))

    if status:
        return "asked" if status == 2 and not output and has_cause(said) else "wrong"
    return "right" if is_right(case, output) else "wrong"


@pytest.mark.parametrize("name", CASES)
def test_no_table_is_misread(run, name):
    case = CASES[name]
    found = outcome(case, *run(case["problem"], *case.get("flags", []), stdin=data_of(case)))
    assert OUTCOMES.index(found) <= OUTCOMES.index(case["must"])


def report_for(case, flags=()):
    options = build_parser().parse_args([case["problem"], *case.get("flags", []), *flags])
    question = council_question if case["problem"] == "council" else golf_question
    reading = question(Keywords(vars(options))).reading
    return report_of(data_of(case), PROBLEMS[case["problem"]], reading)


READABLE = [name for name in CASES if name not in ("json", "xml")]  # Those have no cells.


@pytest.mark.parametrize("name", READABLE)
def test_every_row_has_one_use(name):
    for plan in report_for(CASES[name]).plans:
        grid = plan.table.grid
        others = plan.rows_for(*(role for role in Role if role is not Role.VALUE))
        assert sorted([*plan.table.rows, *others]) == list(range(len(grid.codes)))
        assert all(use.why for use in [*plan.columns.values(), *(use for _, use in plan.rows)])


@pytest.mark.parametrize("name", READABLE)
def test_the_summary_accounts_for_every_column(name):
    report = report_for(CASES[name])
    for plan in report.plans if report.roster else []:
        for column in plan.table.columns:
            is_counted = column in plan.columns_for(Role.VALUE)
            assert is_counted or column.named.removeprefix("column ") in report.summary
        if plan.layout == "rows":
            played = [column.label for column in plan.columns_for(Role.VALUE) if column.filled]
            assert len(played) == len(report.roster.items)


def answers_after_remedies(run, case, flags=(), depth=3):
    """Yield every output that the questions, as the command words them, can lead to."""
    status, output, said = run(case["problem"], *case.get("flags", []), *flags, stdin=data_of(case))
    if status == 0:
        yield output
    elif depth:
        for offer in re.findall(r": (--.*?)(?: \| |\]$)", said, re.MULTILINE):
            yield from answers_after_remedies(run, case, [*flags, *shlex.split(offer)], depth - 1)


@pytest.mark.parametrize(
    "name",
    [name for name, case in CASES.items() if {"approved", "best_rank"} & case.keys()],
)
@pytest.mark.slow
def test_following_the_remedies_leads_to_the_right_answer(run, name):
    case = CASES[name]
    assert any(is_right(case, output) for output in answers_after_remedies(run, case))
