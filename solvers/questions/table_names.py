"""The tables of each question, with the main one first.

Each is made by its entry in `TABLES`, in the question's `tables.py`. Beside its name stand the
fields of the question's focus that it is about.
"""

TableNames = dict[str, tuple[str, ...]]

CURVES = "curves"

COUNCIL_TABLES: TableNames = {
    "chairs": (),
    "ordinances": (),
    "pair": ("chair", "deputy", "no_deputy"),
    "decisive": (),
    "pairs": (),
}
GOLF_TABLES: TableNames = {
    "best": (),
    "standings": ("cap",),
    "winners": (),
    "caps": (),
    "trimmed": ("player", "cap"),
    CURVES: (),
}
SEASON_TABLES: TableNames = {
    "caps": (),
    "winners": ("cap",),
    "players": ("cap",),
    "holes": ("cap",),
    "standings": ("cap", "event", "division"),
    "events": (),
}
