"""“How your file was read”: a preview, and controls that edit the reading."""

import weakref
from contextlib import suppress
from typing import Any

import pandas as pd
import streamlit as st

from solvers import InputError
from solvers.formats.account import Account
from solvers.formats.detect.rounds import RoundQuestion
from solvers.formats.document import Document
from solvers.formats.reading import Reading
from solvers.formats.roster import Roster
from solvers.formats.table import Table
from solvers.formats.words import Vote
from solvers.problems import Problem

from .inbox import Source
from .reading_controls import Request
from .text import code, show_error

MOST_OPTIONS = 2000
MOST_TAGS = 100
PREVIEW_ROWS, PREVIEW_COLUMNS = 30, 100
# Columns chosen for one layout or header mean nothing in another.
NO_ROLES: dict[str, Any] = {"name": None, "item": None, "value": None, "columns": ()}


class ReadingPanel:
    def __init__(
        self, problem: Problem, source: Source, document: Document, account: Account
    ) -> None:
        self.problem, self.document, self.account = problem, document, account
        self.source, self.request = source, Request.of(problem, source)
        self.key, self.asked = self.request.key, self.request.asked
        self.question = account.error.flag if account.error else ""

    def draw(self, with_noes: bool) -> Any:
        """Gives the place for the matching command, or None while the panel is closed."""
        error, roster = self.account.error, self.account.roster
        needs_noes = with_noes and roster is not None and bool(roster.maybe_no)
        key = f"{self.key}-open"
        trouble = str(error or needs_noes or "")
        if trouble and st.session_state.get(f"{key}-for") != trouble:
            st.session_state[f"{key}-state"] = True
        st.session_state[f"{key}-for"] = trouble
        # Set on every run: with a new label, Streamlit takes the panel for a new widget.
        st.session_state[key] = st.session_state.get(f"{key}-state", False)

        status = self.account.summary
        if error:
            status = "one question first" if error.flag else "something needs changing"
        origin = "example " * self.source.is_example + code(self.source.name)
        panel = st.expander(
            f"**How your file was read:** {status} · {origin}",
            key=key,
            on_change=lambda: st.session_state.update({f"{key}-state": st.session_state[key]}),
        )
        if not panel.open:
            return None
        with panel:
            with st.container():
                if error:
                    show_error(error)
            if isinstance(self.document, Roster):
                st.caption("Judge format: the two sizes, then the rows. People count from 1.")
            else:
                self._controls(with_noes)
            st.caption("The same on the command line")
            return st.empty()

    def _controls(self, with_noes: bool) -> None:
        table = self.account.table
        if self.account.values:
            self.request.ticks(Vote.YES, self.account.values)
            if with_noes:
                self.request.ticks(Vote.NO, self.account.values)
        with st.container(horizontal=True):
            self._sheet_header_and_layout()
        if table is not None:
            self._filter(table)
            self._columns(table)
        self._repeats()
        if self.asked != Reading():
            st.button("Undo my changes", on_click=st.session_state.pop, args=(self.key, None))
        self._preview()

    def _sheet_header_and_layout(self) -> None:
        assert not isinstance(self.document, Roster)
        reading, problem = self.account.reading, self.problem
        sheets = [grid.sheet for grid in self.document.grids if grid.sheet and len(grid.codes)]
        if len(sheets) > 1:
            self.request.control(
                st.multiselect,
                "Sheets (`--sheet`)",
                "sheets",
                list(reading.sheets),
                lambda chosen: {"sheets": tuple(chosen), "header_row": None, **NO_ROLES},
                options=sheets,
            )
        self.request.control(
            st.number_input,
            "Header row, or 0 for none (`--header-row`)",
            "header",
            reading.header_row,
            lambda row: {"header_row": row, "where": (), **NO_ROLES},
            min_value=0,
            value=None,
        )
        layouts = {
            "rows": f"A row for each {problem.person}",
            "columns": f"A column for each {problem.person}",
            "long": f"A row for each {problem.value} (long)",
        }
        self.request.control(
            st.selectbox,
            "Layout (`--layout`)",
            "layout",
            None if self.question == "--layout" else reading.layout,
            lambda layout: {"layout": layout, **NO_ROLES},
            options=layouts,
            format_func=layouts.get,
            index=None,
        )

    def _columns(self, table: Table) -> None:
        reading, problem = self.account.reading, self.problem
        labels = [column.label for column in table.columns]
        nouns = {"name": problem.person, "item": problem.item, "value": problem.value}
        roles = {"long": list(nouns), "columns": ["item"]}.get(reading.layout or "", ["name"])
        with st.container(horizontal=True, vertical_alignment="bottom"):
            for role in roles:
                found = table.find(getattr(reading, role) or "")
                self.request.control(
                    st.selectbox,
                    f"Column of {nouns[role]}s (`--{role}`)",
                    role,
                    found.label if found else "",
                    lambda label, role=role: {role: label},  # type: ignore[misc]
                    options=list(dict.fromkeys(["", *labels, found.label if found else ""])),
                    format_func=lambda label: label or "(none)",
                )
            if reading.layout == "long" and self.question in ("--name", "--item", "--value"):
                shown = {role: getattr(reading, role) for role in roles}
                st.button(
                    "These columns are right",
                    on_click=self.request.ask,
                    kwargs=shown,
                    type="primary",
                )
        if reading.layout != "long":
            self._value_columns(table, labels)

    def _value_columns(self, table: Table, labels: list[str]) -> None:
        spans, title = self.account.reading.columns, f"Columns of {self.problem.value}s"
        if len(labels) > MOST_TAGS:
            self.request.control(
                st.text_area,
                f"{title}: a name or FIRST..LAST on each line (`--columns`)",
                "spans",
                "\n".join(spans),
                lambda text: {"columns": tuple(filter(None, map(str.strip, text.splitlines())))},
            )
            return
        # An emptied box stays empty, so that the user can start afresh.
        emptied = st.session_state.get(f"{self.key}-columns") == [] and not self.asked.columns
        held = weakref.proxy(table)  # the callback outlives the file
        chosen = set()
        with suppress(InputError):  # chosen on another sheet, and reported above
            chosen = {column.label for column in table.spans(() if emptied else spans)}
        self.request.control(
            st.multiselect,
            f"{title} (`--columns`)",
            "columns",
            [label for label in labels if label in chosen],
            lambda picked: {"columns": held.shorthand(held.spans(picked))},
            options=labels,
            placeholder="As detected",
        )

    def _filter(self, table: Table) -> None:
        where, error = self.asked.where, self.account.error
        wanted = [label for label, _ in where]
        wanted += [error.column] if isinstance(error, RoundQuestion) else []
        with st.container(horizontal=True):
            extra = st.selectbox(
                "Filter rows by (`--where`)",
                [column.label for column in table.columns],
                index=None,
                key=f"{self.key}-filter-by",
                placeholder="Choose a column",
            )
            for column in dict.fromkeys(table.find(label) for label in [*wanted, extra] if label):
                if column is None:
                    continue
                kept = [value for label, value in where if label == column.label]
                rest = tuple(pair for pair in where if pair[0] != column.label)
                blank = [""] * (column.filled < len(column.codes))
                self.request.control(
                    st.multiselect,
                    f"Keep rows where {code(column.label)} is",
                    f"where-{column.index}",
                    kept,
                    lambda values, rest=rest, label=column.label: {  # type: ignore[misc]
                        "where": (*rest, *((label, value) for value in values))
                    },
                    options=list(dict.fromkeys([*column.texts()[:MOST_OPTIONS], *blank, *kept])),
                    format_func=lambda value: value or "(blank)",
                    accept_new_options=column.distinct > MOST_OPTIONS,
                )

    def _repeats(self) -> None:
        asked = self.asked
        if (
            asked.no_join
            or asked.where
            or asked.sheets
            or self.question in ("--where", "--no-join")
        ):
            self.request.control(
                st.checkbox,
                "Take every row as it is, without joining rounds by name (`--no-join`)",
                "no-join",
                asked.no_join,
                lambda ticked: {"no_join": ticked},
            )
        if asked.on_conflict or self.question == "--on-conflict":
            self.request.control(
                st.radio,
                "Of two rows that differ, count the (`--on-conflict`)",
                "conflict",
                asked.on_conflict,
                lambda which: {"on_conflict": which},
                options=["first", "last"],
                index=None,
                horizontal=True,
            )

    def _preview(self) -> None:
        assert not isinstance(self.document, Roster)
        table = self.account.table
        grids = [table.grid] if table else [grid for grid in self.document.grids if len(grid.codes)]
        for grid in grids[:1]:
            rows = range(min(PREVIEW_ROWS, len(grid.codes)))
            cells = [[text[:80] for text in grid.texts(row)[:PREVIEW_COLUMNS]] for row in rows]
            frame = pd.DataFrame(cells, index=pd.Index(grid.lines[:PREVIEW_ROWS], name="Row"))
            st.caption(f"The first rows of {code(grid.sheet) if grid.sheet else 'the file'}")
            st.dataframe(frame.rename(columns=lambda at: str(at + 1)), height=215)
