"""The season's rule controls: golf's own, the column of events, and a par for one file."""

from dataclasses import replace

from solvers.questions.season.events import Season
from solvers.reader import Role

from ..controls.subsets import choose_subset
from ..controls.widgets import as_options, more_panel, select, select_many, text_box
from ..golf.rules import choose_cap_rules, choose_division_column
from ..layout.frame import Frame
from ..layout.text import code
from ..state.work import SeasonState

NOT_EVENTS = (Role.VALUE, Role.NAME, Role.ITEM, Role.TOTAL)


def choose_rules(state: SeasonState, season: Season, frame: Frame) -> None:
    rosters = [event.roster for event in season.events]
    groups = dict.fromkeys(label for roster in rosters for label in roster.groups)
    with frame.rule:
        traits = (label for roster in rosters for label in roster.traits)
        choose_division_column(state, [*groups, *traits])
    if more := more_panel(frame.more, state):
        with more:
            _choose_event_column(state, season)
            choose_cap_rules(state, has_par=all(roster.par for roster in rosters))
            if season.events:
                choose_subset(state, season, groups)
                _choose_events(state, season)


def _choose_event_column(state: SeasonState, season: Season) -> None:
    roles = [role for role in Role if role not in NOT_EVENTS]
    plans = (plan for file in season.files for plan in file.report.plans)
    labels = [column.label for plan in plans for column in plan.columns_for(*roles)]
    shown = state.question.reading.each or ""

    def changed(column: str) -> None:
        reading = replace(state.question.reading, each=column or None)
        state.ask(replace(state.question, reading=reading))

    options = as_options(["", *labels, shown]) | {"": "File, sheet or date"}
    select("One event for each", "season-each", shown, changed, options)


def _choose_events(state: SeasonState, season: Season) -> None:
    options = as_options(state.question.without_events)
    options |= {e.full_name: e.dated_name for e in sorted(season.events, key=lambda e: e.date)}
    select_many(
        "Leave out these events",
        "season-without-events",
        state.question.without_events,
        lambda names: state.ask(replace(state.question, without_events=names)),
        options,
        placeholder="None",
        wrap=True,
    )


def choose_own_par(state: SeasonState, name: str) -> None:
    """Draw the box for the par of one file."""
    text_box(
        f"Par for {code(name)}, for all holes or for each",
        f"season-par-{name}",
        dict(state.question.pars).get(name, ""),
        lambda par: state.ask(state.question.with_par_of([name], par)),
        placeholder="Such as 3, or 3 4 3",
        width=480,
    )
