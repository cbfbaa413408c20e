"""Voteview's files, which are known by their column `cast_code`."""

from collections.abc import Sequence

from ....errors import listed
from ...model.notes import Remark
from ...model.plan import Vote
from ...model.roster import pick
from ...model.spelling import number, spelling
from ...model.table import Column
from ..draft import Draft
from ..rules import left_out
from ..words import headings

# 2 and 3 are paired and announced yeas, 4 and 5 the same for nays, and 7 to 9 are not voting.
CAST_CODES = {str(code): Vote.NEITHER for code in range(10)} | {"1": Vote.YES, "6": Vote.NO}
PRESIDENTS = range(99_850, 100_000)  # ICPSR numbers


def are_cast_codes(columns: Sequence[Column]) -> bool:
    return all("".join(headings.tokens(column.heading)) == "castcode" for column in columns)


def read_voteview(draft: Draft) -> None:
    """Leave out the rows of those who were no members at the time, and of the Presidents."""
    if draft.layout != "long" or not are_cast_codes(draft.values):
        return
    absent = draft.values[0].matches(lambda text: spelling(text) == "0")
    use = left_out("code 0 means not a member", label_agrees=True)
    draft.use_rows([(draft.table.rows[absent], use)])
    table = draft.table
    for column in (c for c in table.columns if headings.tokens(c.heading) == ("icpsr",)):
        marks = column.matches(lambda text: int(number(text) or 0) in PRESIDENTS)
        marks &= ~draft.kept[table.rows]
        name = table.column(draft.name)
        draft.presidents = tuple(dict.fromkeys(pick(name.shown, name.codes[marks])))
        if draft.presidents:
            use = left_out("a President has no vote", label_agrees=True)
            draft.use_rows([(table.rows[marks], use)])
            text = f"Presidents have no vote, so are left out: {listed(draft.presidents)}."
            draft.notes.append(Remark(text, place=table.place))
