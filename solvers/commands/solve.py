"""`swingboard council` and `swingboard golf`."""

from argparse import Namespace

from .. import council, golf
from ..answers import answer_council, par_for, skipped_caps
from ..formats import export, judge
from ..formats.document import open_document
from ..formats.read import read
from ..formats.reading import Reading
from ..formats.roster import Roster
from ..golf.best import solve_field
from ..golf.curves import all_curves
from ..golf.field import Field
from ..problems import COUNCIL, GOLF, Problem
from .terminal import progress_bar, read_bytes, say, write


def run_council(options: Namespace) -> int:
    rules = council.Rules(options.needed, options.majority_of_voting)
    roster, is_table = load(options.file, COUNCIL, _reading(options))
    with progress_bar("Solving") as progress:
        result = answer_council(roster, rules, progress).result
    if is_table or options.csv:
        write(export.council_csv(roster.names, result))
    else:
        write([judge.write_answers(result.approved)])
    return 0


def run_golf(options: Namespace) -> int:
    roster, is_table = load(options.file, GOLF, _reading(options))
    par = par_for(roster, options.par) if options.over_par or options.par else None
    rules = golf.Rules(options.ties, options.min_cap, options.max_cap, par)
    field = Field(roster.values, rules)
    if options.curves:
        with progress_bar("Solving") as progress:
            write(export.curves_csv(roster.names, all_curves(field, progress)))
        _say_skipped(field)
        return 0
    with progress_bar("Solving") as progress:
        result = solve_field(field, progress)
    _say_skipped(field)
    if options.csv or (is_table and not options.one_line):
        write(export.golf_csv(roster.names, result))
    else:
        write([judge.write_answers(result.best_rank, options.one_line)])
    return 0


def _say_skipped(field: Field) -> None:
    if note := skipped_caps(field):
        say(note)


def load(path: str, problem: Problem, asked: Reading) -> tuple[Roster, bool]:
    """The roster, and whether it came from a table, in which case the user is told how."""
    as_table = asked.layout is not None or asked.header_row is not None
    with progress_bar("Reading") as progress:
        document = open_document(read_bytes(path), problem, progress, as_table=as_table)
    account = read(document, problem, asked)
    roster = account.answerable()
    if roster is not document:
        say(account.summary)
        for warning in account.warnings:
            say(f"Warning: {warning}")
    return roster, roster is not document


def _reading(options: Namespace) -> Reading:
    return Reading(
        sheets=tuple(options.sheet or ()),
        header_row=options.header_row,
        layout=options.layout,
        name=options.name,
        item=options.item,
        value=options.value,
        columns=tuple(options.columns or ()),
        where=tuple(options.where or ()),
        no_join=options.no_join,
        on_conflict=options.on_conflict,
        yes=options.yes and tuple(options.yes),
        no=options.no and tuple(options.no),
    )
