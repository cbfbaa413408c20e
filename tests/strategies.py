"""Tiny cases, full of ties and duplicates."""

from hypothesis import strategies as st


@st.composite
def tables(draw, cells, fewest, most_rows=8, most_columns=6):
    width = draw(st.integers(1, most_columns))
    rows = draw(
        st.lists(
            st.lists(cells, min_size=width, max_size=width), min_size=fewest, max_size=most_rows
        )
    )
    return rows + draw(st.lists(st.sampled_from(rows), max_size=2))


def roll_calls():
    return tables(st.sampled_from([1, 1, -1, 0]), 3)


def scorecards():
    return st.sampled_from([2, 5, 30]).flatmap(lambda top: tables(st.integers(1, top), 1))


def council_rules():
    return st.one_of(
        st.just({}),
        st.just({"majority_of_voting": True}),
        st.integers(1, 9).map(lambda needed: {"needed": needed}),
    )


@st.composite
def golf_rules(draw, holes):
    par = draw(st.none() | st.tuples(*[st.integers(1, 6)] * holes))
    lowest = draw(st.none() | st.integers(0 if par else 1, 12))
    highest = draw(st.none() | st.integers(lowest or 1, 34))
    ties = draw(st.sampled_from(["worst", "best"]))
    return {"ties": ties, "min_cap": lowest, "max_cap": highest, "par": par}
