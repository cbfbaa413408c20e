"""The sections of the Council page."""

from functools import partial

import numpy as np
import streamlit as st

from solvers.answers import CouncilAnswer
from solvers.errors import counted, listed
from solvers.formats import export, judge
from solvers.formats.roster import Group, Roster

from . import council_charts as charts
from . import council_frames as frames
from .choices import Subset
from .downloads import download
from .memory import choose
from .tables import searchable_table
from .tabs import open_tab
from .text import code, markdown

MOST_BARS = 60
MOST_TALLIES = 40
MOST_IN_HEATMAP = 110
TABS_KEY, ONE_CHAIR = "council-tab", "One chair"


def choose_colours(roster: Roster, key: str) -> str:
    if not roster.groups:
        return ""
    return st.selectbox(
        "Colour by",
        [*roster.groups, ""],
        format_func=lambda title: title or "(nothing)",
        key=f"{key}-colour",
        persist_state="session",
    )


class CouncilView:
    def __init__(self, answer: CouncilAnswer, subset: Subset, group: Group | None) -> None:
        self.answer, self.chamber, self.group = answer, answer.chamber, group
        self.approved = answer.result.approved
        self.people, self.items, self.key = subset.people, subset.items, subset.people_token
        self.show_chair = partial(choose, f"{self.key}-chair", tabs_key=TABS_KEY, tab=ONE_CHAIR)
        self.best, self.worst = int(self.approved.max()), int(self.approved.min())
        self.everyone_votes = int(np.count_nonzero(self.chamber.margin >= 0))

    def headline(self) -> None:
        reaching = int(np.count_nonzero(self.approved == self.best))
        with st.container(horizontal=True, border=True, gap="medium", vertical_alignment="center"):
            st.metric(
                "Best result", f"{self.best:,} of {self.chamber.ordinances:,}", width="content"
            )
            st.metric("Worst result", f"{self.worst:,}", width="content")
            st.metric(
                "Chairs at the best", f"{reaching:,} of {len(self.people):,}", width="content"
            )
            st.metric("If nobody sits out", f"{self.everyone_votes:,}", width="content")

    def chart(self) -> None:
        if self.best == self.worst:
            st.info(
                f"**Every chair gets {self.best:,}.** {frames.why_all_equal(self.chamber)} "
                "These are the closest votes."
            )
            self._tallies(10)
        elif len(self.people) <= MOST_BARS:
            st.subheader("Approvals per chairperson", anchor=False)
            self._bars(np.argsort(-self.approved, kind="stable"))
        else:
            st.subheader("Approvals per chairperson: how many chairs get each result", anchor=False)
            frame = frames.chairs_per_result(self.approved, self.group)
            st.altair_chart(charts.chairs_per_result(frame, self.everyone_votes))
            picked = self.people.pick_many(
                "Compare members", f"{self.key}-compare", max_selections=MOST_BARS
            )
            with st.container():
                if len(picked):
                    self._bars(picked)
        st.caption("A high result is not power: it goes to members who seldom vote yes.")

    def downloads(self, stem: str) -> None:
        roster, result = self.answer.roster, self.answer.result
        with st.container(horizontal=True):
            download("Table (CSV)", f"{stem}.csv", lambda: export.council_csv(roster.names, result))
            download("Judge format", f"{stem}.txt", lambda: [judge.write_answers(result.approved)])

    def details(self) -> None:
        sections = {
            "Chairs": self._table,
            ONE_CHAIR: self._one_chair,
            "Ordinances": self._ordinances,
            "Chair by deputy": self._heatmap,
        }
        open_tab(TABS_KEY, sections)

    def _bars(self, rows: np.ndarray) -> None:
        key, show_chair = f"{self.key}-bars", self.show_chair

        def clicked() -> None:
            for point in st.session_state[key]["selection"].get(charts.CLICK, [])[:1]:
                show_chair(int(point["row"]))
                st.toast("This chair is explained below the chart.")

        frame = frames.chairs(self.answer, self.people, rows, self.group).assign(row=rows)
        st.altair_chart(charts.approvals(frame, self.everyone_votes), key=key, on_select=clicked)

    def _tallies(self, most: int) -> None:
        rows = frames.closest_first(self.chamber)[:most]
        rows = rows[np.argsort(-self.chamber.margin[rows], kind="stable")]
        st.altair_chart(charts.tallies(frames.ordinances(self.chamber, self.items, rows)))

    def _table(self) -> None:
        searchable_table(
            self.people,
            lambda rows: frames.chairs(self.answer, self.people, rows, self.group),
            f"{self.key}-table",
            on_click=self.show_chair,
        )

    def _one_chair(self) -> None:
        chair = self.people.pick_one("Chair", f"{self.key}-chair", int(self.approved.argmax()))
        by_deputy = self.chamber.approved_by_deputy(chair)
        best, deputy = int(self.approved[chair]), int(self.answer.result.deputy[chair])
        worst = int(by_deputy[by_deputy >= 0].min())
        equals = np.flatnonzero(by_deputy == best)[1:]
        st.markdown(
            f"- **Best deputy:** {code(self.people.label(deputy))}, with {best:,} approved.\n"
            f"- **Just as good:** {self._some(equals) or 'nobody'}.\n"
            f"- **Worst case:** {worst:,} approved, with "
            f"{self._some(np.flatnonzero(by_deputy == worst))}."
        )
        deputy = self.people.pick_one("Deputy", f"{self.key}-deputy-{chair}-{deputy}", deputy)
        if deputy == chair:
            st.info("A chair cannot be their own deputy. Pick another member.")
            return
        frame = frames.outcomes(self.chamber, self.items, chair, deputy)
        turned = int(frames.overturned(self.chamber, chair, deputy).sum())
        st.markdown(
            f"With {code(self.people.label(deputy))} as deputy, **{by_deputy[deputy]:,}** pass: "
            f"{int(self.chamber.safe.sum()):,} safe and "
            f"{by_deputy[deputy] - self.chamber.safe.sum():,} pivotal. Their sitting out changes "
            f"{counted(turned, 'outcome')}."
        )
        if len(frame):
            st.dataframe(frame, hide_index=True)

    def _some(self, members: np.ndarray) -> str:
        return markdown(listed(self.people.labels(members[:8]), total=len(members)))

    def _ordinances(self) -> None:
        chamber = self.chamber
        safe, pivotal = int(chamber.safe.sum()), int(chamber.pivotal.sum())
        st.markdown(
            f"**{safe:,} safe** (pass whichever two sit out), **{pivotal:,} pivotal** (it depends "
            f"on who they are) and **{chamber.ordinances - safe - pivotal:,} lost**."
        )
        self._tallies(MOST_TALLIES)
        if chamber.ordinances > MOST_TALLIES:
            st.caption(f"The chart shows the {MOST_TALLIES} closest votes.")
        searchable_table(
            self.items,
            lambda rows: frames.ordinances(chamber, self.items, rows),
            f"{self.key}-items",
        )

    def _heatmap(self) -> None:
        if len(self.people) > MOST_IN_HEATMAP:
            st.info(f"The heatmap shows up to {MOST_IN_HEATMAP} members. See One chair instead.")
        else:
            st.altair_chart(charts.heatmap(frames.pairs(self.chamber, self.people)))
