"""The sections of the season page."""

from dataclasses import replace
from functools import partial

import streamlit as st

from solvers import InputError
from solvers.errors import counted, quoted
from solvers.formats import Remedy
from solvers.questions.season import words
from solvers.questions.season.answer import SeasonAnswer
from solvers.questions.season.events import Season
from solvers.questions.season.question import REPORT, SeasonQuestion
from solvers.questions.season.solution import ParFault, odd_event_note, undecided
from solvers.work import Progress

from ..cache import cached
from ..charts import draw
from ..controls import as_options, select
from ..downloads import Outputs
from ..frame import Frame, chart_height, show_dropped, show_in_force
from ..golf.cap import choose_cap
from ..input.notes import show_notes
from ..progress import cached_work
from ..tables import show_table
from ..tabs import show_tabs
from ..text import markdown, say, show_error
from ..work import SeasonState
from .files import offer_files, show_files
from .rules import choose_own_par

MOST_NOTES = 3  # of each kind, above the headline
ALL = "\0all"  # No name holds this character.


def answered(state: SeasonState, season: Season, frame: Frame) -> SeasonAnswer | None:
    """Return the solved answer, with nothing in focus, or else say why there is none."""
    question = _in_force(state, season).unfocused()
    with frame.banner:
        show_in_force(state)
    with frame.notices:
        waiting = [odd_event_note(season, each) for each in undecided(season, state.question)]
        notes = [replace(n, text=f"{n.text} It is not counted until you decide.") for n in waiting]
        show_notes(notes[:MOST_NOTES], partial(_decide, state), "season-odd", state.view)
        try:
            answer = _solved(question, season) if season.events else None
        except InputError as error:
            answer = None
            show_error(error)
            if isinstance(error, ParFault):
                choose_own_par(state, error.event, "fault")
        if answer:
            _drop_missing_leaderboard(state, answer)
            show_notes(answer.warnings[:MOST_NOTES], state.follow, "season-copy", state.view)
            if cautions := answer.cautions():
                st.warning(markdown("  \n".join(cautions)))
        show_dropped(state)
    return answer


def _in_force(state: SeasonState, season: Season) -> SeasonQuestion:
    """Return the question without the events that wait for a decision, or files not read yet."""
    question, unread = state.question, [file.name for file in season.files if file.report.error]
    waiting = tuple(event.name for event in undecided(season, question))
    pars = tuple(entry for entry in question.pars if entry[0] not in unread)
    return replace(question, without_events=question.without_events + waiting, pars=pars)


def _solved(question: SeasonQuestion, season: Season) -> SeasonAnswer:
    def solve(progress: Progress) -> SeasonAnswer:
        return SeasonAnswer(question, season).solve(progress)

    return cached_work("season-answer", (question, season), "Solving", solve)


def _decide(state: SeasonState, remedy: Remedy) -> None:
    state.follow(remedy)
    state.forget_suggestions("cap")


def _drop_missing_leaderboard(state: SeasonState, answer: SeasonAnswer) -> None:
    known = {"event": _event_names(answer), "division": _division_names(answer)}
    for kind, names in known.items():
        if (name := getattr(state.question, kind)) is not None and name not in names:
            state.let_go(kind, f"the {kind} {quoted(name)}")


def _event_names(answer: SeasonAnswer) -> list[str]:
    return [each.event.name for each in answer.counted]


def _division_names(answer: SeasonAnswer) -> list[str]:
    return list(filter(None, answer.divisions))


class SeasonView:
    def __init__(self, state: SeasonState, solved: SeasonAnswer) -> None:
        self.state, self.solved, self.season = state, solved, solved.season
        state.suggest("cap", solved.advised_cap)
        self.answer = solved.focused(_in_force(state, self.season))
        self.outputs = Outputs("season", state.view)
        self.files = [file.name for file in self.season.files if not file.report.error]

    def headline(self) -> None:
        answer = self.answer
        with st.container(horizontal=True, vertical_alignment="center"):
            say(words.headline(answer), large=True)
            self._offer_summary()
        sentences = [words.lowest_caps(answer)]
        if left_out := sum(len(each.event.left_out) for each in answer.counted):
            sentences.append(f"Left out: {counted(left_out, 'card')}.")
        if warned := sum(bool(file.report.notes) for file in self.season.files if file.events):
            sentences.append(f"The Files tab has warnings on {counted(warned, 'file')}.")
        say(" ".join(sentences))

    def choose_cap(self) -> None:
        effects = self.solved.effects
        caps = [*effects.caps, self.solved.advised_cap()]
        choose_cap(self.state, caps, has_gaps=bool(effects.remarks()))

    def chart(self) -> None:
        notes = len(self.answer.cautions()) + len(undecided(self.season, self.state.question))
        draw(replace(self.answer.figure(), height=chart_height(notes)))

    def details(self) -> None:
        sections = {
            "Every cap": self._caps,
            "Players and holes": self._players_and_holes,
            "Standings": self._standings,
            "Files": self._files,
        }
        show_tabs("season", self.state.view, sections)
        self.outputs.repeat_this(partial(offer_files, self.state))

    def _offer_summary(self) -> None:
        answer, question = self.answer, self.answer.question
        # The summary names the files that are not read yet, at which the command would stop.
        is_whole = len(self.files) == len(self.season.files)
        self.outputs.offer(
            "Summary for the league",
            question.name_for(REPORT),
            lambda _: [answer.report().encode(errors="replace")],
            question.command(self.files, REPORT) if is_whole else None,
            type="primary",
        )

    def _table(self, name: str, label: str, about: str = "") -> None:
        answer, question = self.answer, self.answer.question
        table = cached(f"season-table-{name}", (self.solved, question), lambda: answer.rows(name))
        if about:
            st.markdown(about)

        def download(sort: str) -> None:
            build, command = (
                partial(answer.output, name, sort),
                question.command(self.files, name, sort),
            )
            self.outputs.offer(label, question.name_for(name), build, command)

        show_table(f"season-{name}", table, self.state.view, download)

    def _at_the_cap(self) -> str:
        return self.state.question.rules.cap_in_words(self.answer.cap())

    def _caps(self) -> None:
        self._table("caps", "Caps (CSV)", " ".join(self.answer.remarks()))
        if self.answer.counts().winners_changed:
            st.subheader(f"Winners that change under {self._at_the_cap()}", anchor=False)
            self._table("winners", "Winners (CSV)")

    def _players_and_holes(self) -> None:
        cap = self._at_the_cap()
        about = f"Under {cap}, from the most places gained over the season to the most lost."
        self._table("players", "Players (CSV)", about)
        st.subheader("Holes", anchor=False)
        about = f"Under {cap}, from the most often trimmed. Each course has its own holes."
        self._table("holes", "Holes (CSV)", about)

    def _standings(self) -> None:
        with st.container(horizontal=True):
            self._choose("event", _event_names(self.solved))
            if divisions := _division_names(self.solved):
                self._choose("division", divisions)
        self._table("standings", "Standings (CSV)")

    def _choose(self, field: str, names: list[str]) -> None:
        state = self.state
        select(
            field.capitalize(),
            f"season-{field}",
            getattr(state.question, field) or ALL,
            lambda name: state.change(**{field: None if name == ALL else name}),
            {ALL: f"All {field}s", **as_options(names)},
            width=360,
        )

    def _files(self) -> None:
        self._table("events", "Events (CSV)")
        show_files(self.state, self.season)
