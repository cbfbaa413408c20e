"""Controls that show the reading in force, and override any guess in it."""

import re
import weakref
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from solvers.formats import Reading, Report
from solvers.formats.plan import Plan, Role, Vote
from solvers.formats.reading import SEPARATORS
from solvers.problems import COUNCIL

from ..controls import control
from ..text import code

MOST_OPTIONS, MOST_TAGS = 2000, 100
ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "shift-jis", "gbk"]
# Columns chosen for one layout or header mean nothing in another.
NO_ROLES: dict[str, Any] = {"name": None, "item": None, "value": None, "columns": ()}
Changes = Callable[[Any], dict[str, Any]]


class ReadingControls:
    """Streamlit keeps callbacks for the whole session, so they never hold the file."""

    def __init__(self, report: Report, set_reading: Callable[[Reading], None], key: str) -> None:
        self.report, self.asked, self.problem = report, report.asked, report.problem
        self.set_reading, self.key = set_reading, key

    def for_table(self) -> None:
        plans = self.report.plans
        with st.container(horizontal=True, vertical_alignment="bottom"):
            self._file()
            if plans:
                self._shape(plans[0])
        for at, plan in enumerate(plans):
            if plan.layout in ("rows", "columns"):
                self._value_columns(plan, at)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            self._rows()
            if plans:
                self._filter(plans[0])
        if self.problem is COUNCIL and self.report.vote_words:
            with st.container(horizontal=True):
                self._words(Vote.YES)
                self._words(Vote.NO)
        self._repeats()

    def encoding(self) -> None:
        book, asked = self.report.book, self.asked.encoding
        self._control(
            st.selectbox,
            "Encoding",
            asked,
            lambda name: {"encoding": name},
            options=list(dict.fromkeys([*ENCODINGS, asked or ENCODINGS[0]])),
            index=None,
            placeholder=(book.encoding or "Unicode") if book else "Choose or type one",
            accept_new_options=True,
            width=180,
        )

    def _control(
        self,
        widget: Callable[..., Any],
        label: str,
        shown: object,
        changes: Changes,
        **options: Any,
    ) -> None:
        asked, set_reading = self.asked, self.set_reading
        key = f"{self.key}-{options.pop('name', label)}"
        control(
            widget,
            label,
            key,
            shown,
            lambda value: set_reading(replace(asked, **changes(value))),
            **options,
        )

    def _file(self) -> None:
        book = self.report.book
        assert book is not None
        afresh = {"header_row": None, **NO_ROLES}
        if book.separator:
            names = {character: name.capitalize() for name, character in SEPARATORS.items()}
            self._control(
                st.selectbox,
                "Separator",
                book.separator,
                lambda separator: {"separator": separator, **afresh},
                options=list(dict.fromkeys([*names, book.separator])),
                format_func=lambda character: names.get(character, character),
                width=140,
            )
            self.encoding()
        sheets = {g.sheet: g.sheet + " (hidden)" * g.hidden for g in book.grids if len(g.codes)}
        if len(sheets) > 1:
            self._control(
                st.multiselect,
                "Sheets",
                [plan.table.grid.sheet for plan in self.report.plans],
                lambda chosen: {
                    "sheets": tuple(chosen),
                    "keep_rows": (),
                    "skip_rows": (),
                    **afresh,
                },
                options=list(sheets),
                format_func=sheets.get,
            )

    def _shape(self, plan: Plan) -> None:
        problem = self.problem
        self._control(
            st.number_input,
            "Header row, or 0 for none",
            plan.table.header_row,
            lambda row: {"header_row": row, "where": (), **NO_ROLES},
            min_value=0,
            value=None,
            width=180,
        )
        layouts = {
            "rows": f"A row for each {problem.person}",
            "columns": f"A column for each {problem.person}",
            "long": f"A row for each {problem.value}",
        }
        self._control(
            st.selectbox,
            "Layout",
            plan.layout,
            lambda layout: {"layout": layout, **NO_ROLES},
            options=list(layouts),
            format_func=layouts.get,
            index=None,
            width=230,
        )
        nouns = {"name": problem.person, "item": problem.item, "value": problem.value}
        roles = {"long": list(nouns), "columns": ["item"], "rows": ["name"]}
        labels = [column.label for column in plan.table.columns]
        for role in roles.get(plan.layout or "", []):
            self._control(
                st.selectbox,
                f"Column of {nouns[role]}s",
                getattr(plan, role),
                lambda label, role=role: {role: label},  # type: ignore[misc]
                options=list(dict.fromkeys(["", *labels, getattr(plan, role)])),
                format_func=lambda label: label or "(none)",
                width=190,
            )

    def _value_columns(self, plan: Plan, at: int) -> None:
        table, values = plan.table, plan.columns_for(Role.VALUE)
        title = f"Columns of {self.problem.value}s"
        title += f" on {code(table.grid.sheet)}" * bool(table.scope.prefix)
        scope, name = table.scope, f"columns-{at}"
        if len(table.columns) > MOST_TAGS:

            def typed(text: str) -> dict[str, Any]:
                own = [scope.prefix + line.strip() for line in text.splitlines() if line.strip()]
                return {"columns": (*scope.other_columns, *own)}

            label = f"{title}: a heading or FIRST..LAST on each line"
            self._control(st.text_area, label, "\n".join(table.shorthand(values)), typed, name=name)
            return
        # An emptied box stays empty, so that the user can start afresh.
        emptied = st.session_state.get(f"{self.key}-{name}") == [] and not plan.columns_were_chosen
        held = weakref.proxy(table)
        self._control(
            st.multiselect,
            title,
            [] if emptied else [column.label for column in values],
            lambda picked: {"columns": held.choosing(held.spans(picked)).columns},
            name=name,
            options=[column.label for column in table.columns],
            placeholder="As guessed",
        )

    def _rows(self) -> None:
        for field, label in (("keep_rows", "Lines to count"), ("skip_rows", "Lines to leave out")):
            self._control(
                st.text_input,
                label,
                ", ".join(getattr(self.asked, field)),
                lambda text, field=field: {field: _spans(text)},  # type: ignore[misc]
                placeholder="Such as 5, 9..12",
                width=180,
            )

    def _filter(self, plan: Plan) -> None:
        where, whole = self.asked.where, plan.before_filter
        extra = st.selectbox(
            "Filter rows by",
            [column.label for column in whole.columns],
            index=None,
            key=f"{self.key}-filter-by",
            placeholder="Choose a column",
            width=190,
        )
        wanted = [whole.find(label) for label in [*(label for label, _ in where), extra] if label]
        for column in dict.fromkeys(filter(None, wanted)):
            kept = [value for label, value in where if whole.find(label) is column]
            rest = tuple(pair for pair in where if whole.find(pair[0]) is not column)
            blank = [""] * (column.filled < len(column.codes))
            self._control(
                st.multiselect,
                f"Keep rows where {code(column.label)} is",
                kept,
                lambda values, rest=rest, label=column.label: {  # type: ignore[misc]
                    "where": (*rest, *((label, value) for value in values))
                },
                options=list(dict.fromkeys([*column.texts()[:MOST_OPTIONS], *blank, *kept])),
                format_func=lambda value: value or "(blank)",
                accept_new_options=column.distinct > MOST_OPTIONS,
            )

    def _words(self, meaning: Vote) -> None:
        words = [w for w in self.report.vote_words if meaning is Vote.YES or w.meaning != Vote.YES]
        labels = {word.text: f"{word.text or '(blank)'} × {word.count:,}" for word in words}
        self._control(
            st.multiselect,
            f"Counts as {meaning.value}",
            [word.text for word in words if word.meaning is meaning],
            lambda chosen: {meaning.value: tuple(chosen)},
            options=list(labels),
            format_func=labels.get,
            placeholder="Nothing",
        )

    def _repeats(self) -> None:
        asked = self.asked
        if asked.no_join or len(self.report.plans) > 1 or any(p.rounds for p in self.report.plans):
            self._control(
                st.checkbox,
                "Take every row as it is, without joining rounds by name",
                asked.no_join,
                lambda ticked: {"no_join": ticked},
            )
        if asked.on_conflict:
            self._control(
                st.radio,
                "Of two rows that differ, count the",
                asked.on_conflict,
                lambda which: {"on_conflict": which},
                options=["first", "last"],
                horizontal=True,
            )


def _spans(text: str) -> tuple[str, ...]:
    """People type `5 7`, `5, 7` and `9-12`. A sheet's name may hold spaces."""
    text = re.sub(r"(?<=\d)\s*(?:-|–|\.\.)\s*(?=\d+\s*(?:[,; ]|$))", "..", text)
    parts = re.split(r"[,;]" if "!" in text else r"[,;\s]", text)
    return tuple(filter(None, map(str.strip, parts)))
