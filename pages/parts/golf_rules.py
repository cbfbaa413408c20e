"""The golf page's rule controls."""

import streamlit as st

from solvers import golf, limits
from solvers.answers import par_for
from solvers.formats.roster import Roster

from .choices import Changes
from .text import code


def choose_rules(roster: Roster, changes: Changes) -> golf.Rules:
    """Leagues publish T1 ties, so that switch is on the page; the rest are in the sidebar."""
    t1 = st.toggle(
        "Ties share the better place, as in T1", key="golf-ties", persist_state="session"
    )
    if t1:
        changes.add("ties share the better place", ["--ties", "best"], {"golf-ties": False})

    with st.sidebar:
        st.subheader("Caps")
        over_par = st.toggle("Cap at par plus k", key="golf-over-par", persist_state="session")
        typed = ""
        if over_par:
            typed = st.text_input(
                "Par: one for all holes, or one for each",
                key="golf-par",
                placeholder="As on the card" if roster.par else "Such as 3, or 3 4 3",
                persist_state="session",
            )
            flags = ["--par", ",".join(typed.replace(",", " ").split())] if typed.strip() else []
            undo = {"golf-over-par": False}
            par = code(typed) if flags else "as on the card"
            changes.add(
                f"caps are strokes over par ({par})", ["--over-par", *flags], undo, "over-par"
            )
        bounds = []
        for flag, title in (("min-cap", "Lowest"), ("max-cap", "Highest")):
            cap = st.number_input(
                f"{title} {'k' if over_par else 'cap'}",
                0,
                limits.HIGHEST_SCORE,
                None,
                key=f"golf-{flag}",
                placeholder="Any",
                persist_state="session",
            )
            bounds.append(cap)
            if cap is not None:
                phrase = f"{title.lower()} cap {cap:,}"
                changes.add(phrase, [f"--{flag}", str(cap)], {f"golf-{flag}": None})
    pars = par_for(roster, typed) if over_par else None
    return golf.Rules("best" if t1 else "worst", bounds[0], bounds[1], pars)
