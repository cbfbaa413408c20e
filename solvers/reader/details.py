"""The names of the door that only a table needs. Judge input starts sooner without them."""

from .apply.events import entrants, split_events
from .apply.par import written_pars
from .guess.doubting import in_question
from .guess.words.headings import hole_number
from .model.grid import column_letters
from .model.plan import UNUSED, Basis, Plan, Role, Use, Vote
from .model.slices import USUAL_STROKES
from .model.spelling import Labels, identities, identity, merged, unaccented
from .model.table import Column, Table

__all__ = [
    "UNUSED", "USUAL_STROKES", "Basis", "Column", "Labels", "Plan", "Role", "Table", "Use", "Vote",
    "column_letters", "entrants", "hole_number", "identities", "identity", "in_question", "merged",
    "split_events", "unaccented", "written_pars",
]  # fmt: skip
