"""Controls that show the reading in force, and override any guess in it."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any

import streamlit as st

from solvers import limits
from solvers.problems import COUNCIL
from solvers.reader import FLAGS, SEPARATORS, Column, Plan, Reading, Report, Role, Table, Vote

from ..controls.widgets import (
    Changed,
    Value,
    as_options,
    cap_box,
    number_box,
    select,
    select_many,
    text_area,
    text_box,
    toggle,
)
from ..layout.text import code
from ..state.page import View
from .notes import PICKUP

Edit = Callable[[Callable[[Reading], Reading]], None]
"""It applies a change to whatever the reading is by then."""

MOST_OPTIONS, MOST_TAGS = 2000, 100
ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "shift-jis", "gbk"]
FILTER_BY = "filter-by"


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
                self._words(Vote.YES, lambda r, words: replace(r, yes=words))
                self._words(Vote.NO, lambda r, words: replace(r, no=words))
        self._repeats()

    def encoding(self) -> None:
        book, asked = self.report.book, self.asked.encoding
        select(
            "Encoding",
            f"{self.name}-encoding",
            asked,
            self._on(lambda r, name: replace(r, encoding=name)),
            as_options([*ENCODINGS, asked or ENCODINGS[0]]),
            placeholder=(book.encoding or "Unicode") if book else "Choose or type one",
            accept_new_options=True,
            width=180,
        )

    def _on(self, change: Callable[[Reading, Value], Reading]) -> Changed[Value]:
        """Return the callback of a control whose value changes the reading in this way."""
        return lambda value: self.edit(lambda asked: asked.revised(change(asked, value)))

    def _options(self, field: str) -> dict[Any, str]:
        """Return the values of a field that has only a few, each with its phrase."""
        nouns = asdict(self.problem)
        return {
            k: phrase.format(**nouns).capitalize() for k, phrase in FLAGS[field].choices.items()
        }

    def _file(self) -> None:
        book = self.report.book
        assert book is not None
        if book.separator:
            names = {character: name.capitalize() for name, character in SEPARATORS.items()}
            names.setdefault(book.separator, book.separator.strip() or "Space")
            changed: Changed[str] = self._on(lambda r, mark: replace(r, separator=mark))
            select("Separator", f"{self.name}-separator", book.separator, changed, names, width=140)
            self.encoding()
        sheets = {
            grid.sheet: f"{grid.sheet} (hidden)" if grid.hidden else grid.sheet
            for grid in book.grids
            if len(grid.codes)
        }
        if len(sheets) > 1:
            shown = [plan.table.grid.sheet for plan in self.report.plans]
            chosen: Changed[tuple[str, ...]] = self._on(lambda r, names: replace(r, sheets=names))
            select_many("Sheets", f"{self.name}-sheets", shown, chosen, sheets)

    def _shape(self, plan: Plan) -> None:
        problem, name, asked = self.problem, self.name, self.asked
        number_box(
            "Header row, or 0 for none",
            f"{name}-header",
            plan.table.header_row if asked.header_row is None else asked.header_row,
            self._on(lambda r, line: replace(r, header_row=line)),
            (0, limits.ROWS.most),
            width=180,
        )
        select(
            "Layout",
            f"{name}-layout",
            asked.layout or plan.layout,
            self._on(lambda r, layout: replace(r, layout=layout)),
            self._options("layout"),
            width=230,
        )
        if plan.layout in ("rows", "long"):
            shown = plan.name or asked.name
            self._column_of(problem.person, shown, plan, lambda r, v: replace(r, name=v))
        if plan.layout in ("columns", "long"):
            shown = plan.item or asked.item
            self._column_of(problem.item, shown, plan, lambda r, v: replace(r, item=v))
        if plan.layout == "long":
            shown = plan.value or asked.value
            self._column_of(problem.value, shown, plan, lambda r, v: replace(r, value=v))

    def _column_of(
        self, noun: str, shown: str | None, plan: Plan, change: Callable[[Reading, str], Reading]
    ) -> None:
        labels = [column.label for column in plan.table.columns]
        options = as_options(["", *labels, shown or ""]) | {"": "None"}
        label, name = f"Column of {noun}s", f"{self.name}-{noun}"
        select(label, name, shown or "", self._on(change), options, width=190)

    def _value_columns(self, plan: Plan) -> None:
        table, scope, values = plan.table, plan.table.scope, plan.columns_for(Role.VALUE)
        title, name = f"Columns of {self.problem.value}s", f"{self.name}-columns-{table.grid.sheet}"
        if table.scope.prefix:
            title += f" on {code(table.grid.sheet)}"
        if len(table.columns) > MOST_TAGS:
            typed: Changed[str] = self._on(
                lambda r, text: replace(r, columns=scope.columns(text.splitlines()))
            )
            label = f"{title}: a heading or FIRST..LAST on each line"
            text_area(label, name, "\n".join(table.shorthand(values)), typed)
            return
        labels, view = [column.label for column in table.columns], self.view

        def chosen(asked: Reading, picked: tuple[str, ...]) -> Reading:
            view.pick_options(name, picked)
            return replace(asked, columns=scope.columns([e for e in labels if e in picked]))

        # A box that was emptied stays empty, so that the user can start afresh.
        is_emptied = view.options.get(name) == () and not plan.columns_were_chosen
        shown = [] if is_emptied else [column.label for column in values]
        select_many(
            title, name, shown, self._on(chosen), as_options(labels), placeholder="As guessed"
        )

    def _rows(self) -> None:
        box = partial(text_box, placeholder="Such as 5, 9..12", width=180)
        keep: Changed[str] = self._on(lambda r, text: replace(r, keep_rows=_spans(text)))
        skip: Changed[str] = self._on(lambda r, text: replace(r, skip_rows=_spans(text)))
        box("Lines to count", f"{self.name}-keep", ", ".join(self.asked.keep_rows), keep)
        box("Lines to leave out", f"{self.name}-skip", ", ".join(self.asked.skip_rows), skip)

    def _filters(self, whole: Table) -> None:
        labels = as_options(column.label for column in whole.columns)
        extra = self.view.selected.get(FILTER_BY)
        extra, changed = extra if extra in labels else None, partial(self.view.select, FILTER_BY)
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
            self._on(partial(_with_filter, label)),
            as_options([*column.texts()[:MOST_OPTIONS], *blank, *kept]),
            accept_new_options=column.distinct > MOST_OPTIONS,
        )

    def _words(self, meaning: Vote, change: Callable[[Reading, tuple[str, ...]], Reading]) -> None:
        words = [w for w in self.report.vote_words if meaning is Vote.YES or w.meaning != Vote.YES]
        select_many(
            f"Counts as {meaning.value}",
            f"{self.name}-{meaning.value}",
            [word.text for word in words if word.meaning is meaning],
            self._on(change),
            {word.text: f"{word.text or '(blank)'} × {word.count:,}" for word in words},
            placeholder="Nothing",
        )

    def _repeats(self) -> None:
        asked, name = self.asked, self.name
        if asked.no_join or self.report.rounds > 1:
            label = "Take every row as it is, without joining rounds by name"
            toggle(
                label, f"{name}-apart", asked.no_join, self._on(lambda r, v: replace(r, no_join=v))
            )
        if asked.pickup is not None:
            changed: Changed[int | None] = self._on(lambda r, strokes: replace(r, pickup=strokes))
            cap_box(PICKUP, f"{name}-pickup", asked.pickup, changed, 1, width=260)


def _with_filter(label: str, asked: Reading, values: tuple[str, ...]) -> Reading:
    others = [pair for pair in asked.where if pair[0] != label]
    return replace(asked, where=(*others, *((label, value) for value in values)))


def _spans(text: str) -> tuple[str, ...]:
    """Split what people type, such as `5 7`, `5, 7` and `9-12`. A sheet's name may hold spaces."""
    text = re.sub(r"(?<=\d)\s*(?:-|–|\.\.)\s*(?=\d+\s*(?:[,; ]|$))", "..", text)
    parts = re.split(r"[,;]" if "!" in text else r"[,;\s]", text)
    return tuple(filter(None, map(str.strip, parts)))
