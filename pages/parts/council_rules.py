"""The Council page's rule controls."""

import streamlit as st

from solvers import council, limits

from .choices import Changes

KEY = "council-rule"
CONTEST, MAJORITY, NUMBER = "Half, rounded down (contest)", "More yes than no", "A number"
FRACTIONS = {"Three fifths": (3, 5), "Two thirds": (2, 3)}


def counts_noes() -> bool:
    return bool(st.session_state.get(KEY) == MAJORITY)


def choose_rules(members: int, changes: Changes) -> council.Rules:
    """Fractions are of all the members, the two who sit out included."""
    st.subheader("Rules")
    rule = st.radio(
        "Yes votes needed",
        [CONTEST, *FRACTIONS, NUMBER, MAJORITY],
        key=KEY,
        persist_state="session",
        help="Fractions are of all members, the chair and deputy included. "
        "“More yes than no” counts only those who vote yes or no.",
    )
    if rule == CONTEST:
        return council.Rules()
    if rule == MAJORITY:
        changes.add("more yes than no among those voting", ["--majority-of-voting"], {KEY: CONTEST})
        return council.Rules(majority_of_voting=True)
    if rule == NUMBER:
        st.session_state.setdefault(f"{KEY}-number", members // 2 + 1)
        needed = st.number_input(
            "Number of yes votes", 1, limits.ROWS.most, key=f"{KEY}-number", persist_state="session"
        )
        reason = ""
    else:
        above, below = FRACTIONS[rule]
        needed, reason = max(1, -(-members * above // below)), f" ({rule.lower()})"
    changes.add(f"{needed:,} yes votes needed{reason}", ["--needed", str(needed)], {KEY: CONTEST})
    return council.Rules(needed)
