"""Gives a role to the columns beside the values: names, groups, par, titles and dates."""

from ....arrays import by_first_appearance
from ....problems import GOLF
from ...model.plan import ASKED_FOR, LABELLED_PAR, Basis, Role, Use
from ...model.roster import MOST_GROUPS
from ...model.spelling import DATE, ERROR
from ...model.table import Column
from ..council.results import find_results
from ..draft import Draft
from ..rules import left_out, left_out_by_label, left_out_in_doubt
from ..words import headings

DAY_OF_THE_VOTE = frozenset({"action", "vote", "meeting"})
COURSE_NAME = headings.COURSE | {"name"}


def describe_the_rest(draft: Draft) -> None:
    """Give the remaining roles. It runs after a question too, to show what is known so far."""
    table, asked = draft.table, draft.asked
    _mark(draft, Role.NAME, draft.name, draft.problem.person, was_asked=bool(asked.name))
    _mark(draft, Role.ITEM, draft.item, draft.problem.item, was_asked=bool(asked.item))
    if draft.each_column:
        draft.use_columns(
            draft.each_column.parts or [draft.each_column],
            Use(Role.ROUND, Basis.ASKED, "each value is an event"),
        )
    if draft.problem is GOLF:
        courses = [c for c in table.columns if headings.is_about(c.heading, COURSE_NAME)]
        draft.course_columns = tuple(c.label for c in courses if _names_a_course(c))
    elif draft.values:
        find_results(draft)
    rest = [column for column in table.columns if column.index not in draft.columns]
    if draft.layout in ("columns", "long") and draft.problem is not GOLF:
        _find_details(draft, rest)
    for column in rest:
        if column.index not in draft.columns and (use := _use(draft, column)):
            draft.columns[column.index] = use
    for column in filter(None, (table.find(label) for label, _ in asked.where)):
        draft.columns.setdefault(column.index, Use(Role.ROUND, Basis.ASKED, "you filter by it"))


def _names_a_course(column: Column) -> bool:
    return headings.has_word(column.heading, headings.COURSE) and not column.numeric


def _mark(draft: Draft, role: Role, label: str, noun: str, *, was_asked: bool) -> None:
    """Give a role to the column of this label, or to both columns that the label joins."""
    use = Use(role, Basis.CELLS, f"it tells the {noun}s apart")
    whole = [column for column in draft.table.columns if column.label == label]
    parts = filter(None, map(draft.table.find, filter(None, label.split(" + "))))
    draft.use_columns(whole or parts, Use(role, Basis.ASKED, ASKED_FOR) if was_asked else use)


def _use(draft: Draft, column: Column) -> Use | None:
    if column.share(ERROR.match) > 0.5:
        return left_out_in_doubt("it holds errors")
    if not column.filled:
        return Use(Role.LEFT_OUT, Basis.CELLS, "it is empty")
    if draft.layout == "long" and draft.problem is GOLF:
        if headings.tokens(column.heading) in (("par",), ("hole", "par")):
            return LABELLED_PAR
        if headings.is_about(column.heading, headings.TOTAL):
            return Use(Role.TOTAL, Basis.BOTH, "it is labelled as a total", covers=())
    if draft.layout == "columns":
        return None
    return _as_group(draft, column)


def _as_group(draft: Draft, column: Column) -> Use | None:
    if headings.is_about(column.heading, headings.GROUP):
        return left_out_by_label("it sorts people into groups", Role.GROUP)
    few = 1 < column.distinct <= min(MOST_GROUPS, len(column.codes) / 2)
    if not few or column.numeric or headings.has_word(column.heading, headings.STANDING):
        return None
    name = draft.table.find(draft.name) if draft.layout == "long" else None
    if name and not column.goes_with(*by_first_appearance(name.codes)):
        return None
    return Use(Role.GROUP, Basis.CELLS, "a few words repeat in it, as the names of groups do")


def _holds_titles(column: Column) -> bool:
    """Return True for `bill_title`, but not for a member's `job title`."""
    heading = column.heading
    about_ordinances = headings.is_about(heading, headings.SUBJECT | headings.ORDINANCE)
    return about_ordinances and headings.has_word(heading, headings.SUBJECT) and column.distinct > 1


def _find_details(draft: Draft, columns: list[Column]) -> None:
    """Find the columns with the title and the date of each ordinance."""
    titles = [c for c in columns if c.filled and headings.is_about(c.heading, headings.SUBJECT)]
    titles = titles or [c for c in columns if _holds_titles(c)]
    if titles:
        draft.columns[titles[0].index] = left_out(
            "it holds titles", label_agrees=True, role=Role.TITLE
        )
    dated = [column for column in columns if column.share(DATE.match) > 0.8]
    of_the_vote = [c for c in dated if headings.has_word(c.heading, DAY_OF_THE_VOTE)]
    plain = [column for column in dated if len(headings.tokens(column.heading)) < 2]
    if found := of_the_vote or plain or (dated if len(dated) == 1 else []):
        draft.columns[found[0].index] = left_out(
            "it holds dates", label_agrees=True, role=Role.DATE
        )
