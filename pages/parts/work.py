"""Everything that one user has loaded and chosen, on all the pages."""

from dataclasses import dataclass, field

from solvers.formats import Reading, Remedy
from solvers.problems import COUNCIL
from solvers.questions.council.question import CouncilQuestion
from solvers.questions.golf.question import GolfQuestion
from solvers.questions.season.question import SeasonQuestion

from .source import Source
from .state import FileState, PageState, View


@dataclass
class CouncilState(FileState[CouncilQuestion]):
    colour_by: str | None = None
    """The column that colours the chart. None is the likeliest, and the empty text is none."""


@dataclass
class GolfState(FileState[GolfQuestion]):
    division: str | None = None
    """The division in the chart. None is that of the player in focus."""


@dataclass
class SeasonState(PageState[SeasonQuestion]):
    files: tuple[Source, ...] = ()
    """In the order of their upload. With none, the page shows a made-up season."""
    news: str = ""
    open_file: str | None = None
    fitted_to: int = 0
    """A hash of the files and readings that the question was last fitted to."""

    def sources(self) -> list[Source]:
        return list(self.files)


@dataclass
class Check:
    """A test's input and a program's output for it."""

    input: Source
    output: Source
    reading: Reading = Reading()
    refusal: str = ""
    is_wanted: bool = True
    """Whether the two belong together, so that a verdict can be given."""

    def give(self, side: str, source: Source) -> None:
        """Take a new input or output. Unless both are files, the verdict waits to be asked for."""
        if side == "input":
            self.input, self.reading = source, Reading()
        else:
            self.output = source
        self.refusal, self.is_wanted = "", self.input.is_file and self.output.is_file

    def follow(self, remedy: Remedy) -> None:
        self.reading = self.reading.changed_by(remedy.changes)


@dataclass
class GeneratorChoices:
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
    recipes: dict[str, GeneratorChoices] = field(default_factory=dict)

    def sources(self) -> list[Source]:
        return [side for check in self.checks.values() for side in (check.input, check.output)]


@dataclass
class Work:
    council: CouncilState = field(
        default_factory=lambda: CouncilState("council", CouncilQuestion())
    )
    golf: GolfState = field(default_factory=lambda: GolfState("golf", GolfQuestion()))
    season: SeasonState = field(default_factory=lambda: SeasonState("season", SeasonQuestion()))
    contest: ContestState = field(default_factory=ContestState)

    def sources(self) -> list[Source]:
        pages = (self.council, self.golf, self.season, self.contest)
        return [source for page in pages for source in page.sources()]
