"""Controls that show the reading in force, and override any guess in it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.formats import Reading, Report
from solvers.formats.plan import Plan, Role, Vote
from solvers.formats.reading import SEPARATORS
from solvers.formats.table import Column, Table
from solvers.problems import COUNCIL

from ..controls import (
    as_options,
    cap_box,
    number_box,
    select,
    select_many,
    text_area,
    text_box,
    toggle,
)
from ..state import View
from ..text import code

Edit = Callable[[Callable[[Reading], Reading]], None]
"""It applies a change to whatever the reading is by then."""

MOST_OPTIONS, MOST_TAGS = 2000, 100
ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "shift-jis", "gbk"]
# Columns that were chosen for one layout or header mean nothing in another.
NO_ROLES: dict[str, Any] = {"name": None, "item": None, "value": None, "columns": ()}
NO_HEADER: dict[str, Any] = {"header_row": None, "where": (), **NO_ROLES}


class ReadingControls:
    def __init__(self, report: Report, edit: Edit, name: str, view: View) -> None:
        self.report, self.asked, self.problem = report, report.asked, report.problem
        self.edit, self.name, self.view = edit, name, view

    def for_table(self) -> None:
        plans = self.report.plans
        with st.container(horizontal=True, vertical_alignment="bottom"):
            self._file()
            if plans:
                self._shape(plans[0])
        for plan in plans:
            if plan.layout in ("rows", "columns"):
                self._value_columns(plan)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            self._rows()
            if plans:
                self._filters(plans[0].before_filter)
        if self.problem is COUNCIL and self.report.vote_words:
            with st.container(horizontal=True):
                self._words(Vote.YES)
                self._words(Vote.NO)
        self._repeats()

    def encoding(self) -> None:
        book, asked = self.report.book, self.asked.encoding
        select(
            "Encoding",
            f"{self.name}-encoding",
            asked,
            self._setting("encoding"),
            as_options([*ENCODINGS, asked or ENCODINGS[0]]),
            placeholder=(book.encoding or "Unicode") if book else "Choose or type one",
            accept_new_options=True,
            width=180,
        )

    def _setting(
        self, field: str, convert: Callable[[Any], Any] | None = None, **reset: Any
    ) -> Callable[[Any], None]:
        """Return the callback that sets one field of the reading, and resets some others."""
        return partial(_set, self.edit, field, convert, reset)

    def _file(self) -> None:
        book = self.report.book
        assert book is not None
        if book.separator:
            names = {character: name.capitalize() for name, character in SEPARATORS.items()}
            names.setdefault(book.separator, book.separator.strip() or "Space")
            changed = self._setting("separator", **NO_HEADER)
            select("Separator", f"{self.name}-separator", book.separator, changed, names, width=140)
            self.encoding()
        sheets = {
            grid.sheet: f"{grid.sheet} (hidden)" if grid.hidden else grid.sheet
            for grid in book.grids
            if len(grid.codes)
        }
        if len(sheets) > 1:
            shown = [plan.table.grid.sheet for plan in self.report.plans]
            changed = self._setting("sheets", keep_rows=(), skip_rows=(), **NO_HEADER)
            select_many("Sheets", f"{self.name}-sheets", shown, changed, sheets)

    def _shape(self, plan: Plan) -> None:
        problem, name, asked = self.problem, self.name, self.asked
        header = plan.table.header_row if asked.header_row is None else asked.header_row
        changed = self._setting("header_row", where=(), **NO_ROLES)
        label = "Header row, or 0 for none"
        number_box(label, f"{name}-header", header, changed, (0, limits.ROWS.most), width=180)
        layouts = {
            "rows": f"A row for each {problem.person}",
            "columns": f"A column for each {problem.person}",
            "long": f"A row for each {problem.value}",
        }
        changed, layout = self._setting("layout", **NO_ROLES), asked.layout or plan.layout
        select("Layout", f"{name}-layout", layout, changed, layouts, width=230)
        nouns = {"name": problem.person, "item": problem.item, "value": problem.value}
        roles = {"long": list(nouns), "columns": ["item"], "rows": ["name"]}
        labels = [column.label for column in plan.table.columns]
        for role in roles.get(plan.layout or "", []):
            shown = getattr(plan, role) or getattr(asked, role) or ""
            options = as_options(["", *labels, shown]) | {"": "None"}
            changed = self._setting(role)
            select(
                f"Column of {nouns[role]}s", f"{name}-{role}", shown, changed, options, width=190
            )

    def _value_columns(self, plan: Plan) -> None:
        table, scope, values = plan.table, plan.table.scope, plan.columns_for(Role.VALUE)
        title, name = f"Columns of {self.problem.value}s", f"{self.name}-columns-{table.grid.sheet}"
        if table.scope.prefix:
            title += f" on {code(table.grid.sheet)}"
        if len(table.columns) > MOST_TAGS:
            changed = self._setting("columns", lambda text: scope.columns(text.splitlines()))
            label = f"{title}: a heading or FIRST..LAST on each line"
            text_area(label, name, "\n".join(table.shorthand(values)), changed)
            return
        labels, view = [column.label for column in table.columns], self.view

        def chosen(picked: tuple[str, ...]) -> tuple[str, ...]:
            view.pick_options(name, picked)
            return scope.columns([label for label in labels if label in picked])

        # A box that was emptied stays empty, so that the user can start afresh.
        is_emptied = view.options.get(name) == () and not plan.columns_were_chosen
        shown = [] if is_emptied else [column.label for column in values]
        changed = self._setting("columns", chosen)
        select_many(title, name, shown, changed, as_options(labels), placeholder="As guessed")

    def _rows(self) -> None:
        for field, label in (("keep_rows", "Lines to count"), ("skip_rows", "Lines to leave out")):
            shown, changed = ", ".join(getattr(self.asked, field)), self._setting(field, _spans)
            name = f"{self.name}-{field}"
            text_box(label, name, shown, changed, placeholder="Such as 5, 9..12", width=180)

    def _filters(self, whole: Table) -> None:
        labels = as_options(column.label for column in whole.columns)
        extra = self.view.filter_column if self.view.filter_column in labels else None
        changed = partial(setattr, self.view, "filter_column")
        name = f"{self.name}-filter-by"
        select("Filter rows by", name, extra, changed, labels, placeholder="A column", width=190)
        for label in dict.fromkeys(
            filter(None, [*(label for label, _ in self.asked.where), extra])
        ):
            if column := whole.find(label):
                self._filter(label, column)

    def _filter(self, label: str, column: Column) -> None:
        kept = [value for each, value in self.asked.where if each == label]
        blank = [""] if column.filled < len(column.codes) else []
        select_many(
            f"Keep rows where {code(label)} is",
            f"{self.name}-where-{label}",
            kept,
            partial(_set_filter, self.edit, label),
            as_options([*column.texts()[:MOST_OPTIONS], *blank, *kept]),
            accept_new_options=column.distinct > MOST_OPTIONS,
        )

    def _words(self, meaning: Vote) -> None:
        words = [w for w in self.report.vote_words if meaning is Vote.YES or w.meaning != Vote.YES]
        select_many(
            f"Counts as {meaning.value}",
            f"{self.name}-{meaning.value}",
            [word.text for word in words if word.meaning is meaning],
            self._setting(meaning.value),
            {word.text: f"{word.text or '(blank)'} × {word.count:,}" for word in words},
            placeholder="Nothing",
        )

    def _repeats(self) -> None:
        asked, name, report = self.asked, self.name, self.report
        if asked.no_join or report.rounds > 1:
            label = "Take every row as it is, without joining rounds by name"
            toggle(label, f"{name}-no-join", asked.no_join, self._setting("no_join"))
        if asked.on_conflict:
            options = {
                "first": "The first counts",
                "last": "The last counts",
                "two-people": f"They are two {self.problem.person}s",
                "two-items": f"They are two {self.problem.item}s",
            }
            label, changed = "Where a row is repeated", self._setting("on_conflict")
            select(label, f"{name}-conflict", asked.on_conflict, changed, options, width=260)
        if asked.pickup is not None:
            label, changed = "Strokes for a picked-up hole", self._setting("pickup")
            cap_box(label, f"{name}-pickup", asked.pickup, changed, 1, width=260)


def _set(
    edit: Edit, field: str, convert: Callable[[Any], Any] | None, reset: dict[str, Any], value: Any
) -> None:
    changes = reset | {field: convert(value) if convert else value}
    edit(lambda asked: replace(asked, **changes))


def _set_filter(edit: Edit, label: str, values: tuple[str, ...]) -> None:
    def change(asked: Reading) -> Reading:
        others = [pair for pair in asked.where if pair[0] != label]
        return replace(asked, where=(*others, *((label, value) for value in values)))

    edit(change)


def _spans(text: str) -> tuple[str, ...]:
    """Split what people type, such as `5 7`, `5, 7` and `9-12`. A sheet's name may hold spaces."""
    text = re.sub(r"(?<=\d)\s*(?:-|–|\.\.)\s*(?=\d+\s*(?:[,; ]|$))", "..", text)
    parts = re.split(r"[,;]" if "!" in text else r"[,;\s]", text)
    return tuple(filter(None, map(str.strip, parts)))
