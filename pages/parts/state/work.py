"""Everything that one user has loaded and chosen, on all the pages."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from solvers.problems import COUNCIL, GOLF, Problem
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.season.question import SeasonQuestion
from solvers.reader import Reading, Remedy

from .page import FileState, PageState, View
from .source import Source, example

CouncilState = FileState[CouncilQuestion]
GolfState = FileState[GolfQuestion]


@dataclass
class SeasonState(PageState[SeasonQuestion]):
    files: tuple[Source, ...] = ()
    """In the order of their upload. With none, the page shows a made-up season."""
    news: str = ""
    has_had_divisions: bool = False
    """Whether a column of divisions was ever in force. Until then, the page looks for one."""

    def sources(self) -> list[Source]:
        return list(self.files)


@dataclass
class Side:
    """A test's input, or a program's output."""

    label: str
    source: Source | None = None
    refusal: str = ""


@dataclass
class Check:
    input: Side = field(default_factory=lambda: Side("Input"))
    output: Side = field(default_factory=lambda: Side("Program's output"))
    reading: Reading = Reading()
    is_wanted: bool = False
    """Whether the two belong together, so that a verdict can be given."""

    def give(self, side: Side, source: Source | None, refusal: str = "") -> None:
        """Take a new input or output. Only two files that belong together need no Check."""
        side.refusal = refusal
        if refusal:
            return
        output, replaces_a_test = self.output.source, side is self.input and side.source is not None
        if side is self.input:
            self.reading = Reading()
            self.output.source = None if output and output.origin == "example" else output
        side.source = source
        are_files = all(each.source and each.source.is_file for each in (self.input, self.output))
        self.is_wanted = are_files and not replaces_a_test

    def ask_for_a_verdict(self) -> None:
        self.is_wanted = True

    def read_as(self, reading: Reading) -> None:
        self.reading = reading

    def follow(self, remedy: Remedy) -> None:
        self.reading = self.reading.changed_by(remedy.changes)


@dataclass(frozen=True)
class Recipe:
    """What to make a test from."""

    kind: str
    rows: int = 10
    columns: int = 5
    seed: int = 1


@dataclass
class ContestState:
    problem: str = COUNCIL.name
    view: View = field(default_factory=View)
    checks: dict[str, Check] = field(default_factory=dict)
    recipes: dict[str, Recipe] = field(default_factory=dict)

    def choose_problem(self, problem: str) -> None:
        self.problem = problem

    def move_check(self, problem: Problem) -> None:
        """Check the present input and output as another problem's."""
        self.checks[problem.name] = replace(self.checks.pop(self.problem), reading=Reading())
        self.problem = problem.name

    def sources(self) -> list[Source]:
        sides = (side for check in self.checks.values() for side in (check.input, check.output))
        return [side.source for side in sides if side.source]


@dataclass
class Work:
    council: CouncilState = field(
        default_factory=lambda: FileState("council", CouncilQuestion(), source=example(COUNCIL))
    )
    golf: GolfState = field(
        default_factory=lambda: FileState("golf", GolfQuestion(), source=example(GOLF))
    )
    season: SeasonState = field(default_factory=partial(SeasonState, "season", SeasonQuestion()))
    contest: ContestState = field(default_factory=ContestState)
    unplaced: tuple[Source, ...] = ()
    """The files that Home was given, until it is known which page they are for."""

    def receive(self, files: Iterable[Source] = ()) -> None:
        self.unplaced = tuple(files)

    def sources(self) -> list[Source]:
        pages = (self.council, self.golf, self.season, self.contest)
        return [*self.unplaced, *(source for page in pages for source in page.sources())]
