"""The tables of a season's answer."""

from collections.abc import Callable

import numpy as np

from ...arrays import Bools, Ints, by_first_appearance
from ...reader import identity, merged, pick
from ..golf.tables import counts_table, standings_columns
from ..names import NameIndex
from ..table import KEY, Names, Numbers, ResultTable, Texts
from .solution import SeasonSolution


def caps(answer: SeasonSolution) -> ResultTable:
    return counts_table(answer.effects.by_cap())


def winners(answer: SeasonSolution) -> ResultTable:
    """List the events and divisions in which the cap gives other players the lowest total."""
    effects, capped = answer.effects, answer.capped()
    changed = effects.new_winners(capped)

    def named(wins: Bools) -> Texts:
        names: dict[int, list[str]] = {contest: [] for contest in changed.tolist()}
        for card in np.flatnonzero(wins & np.isin(effects.contests.contest, changed)).tolist():
            names[int(effects.contests.contest[card])].append(answer.names[card])
        return Texts([", ".join(each) for each in names.values()])

    return ResultTable.of(
        {
            **_contest_of(answer, answer.first_cards[changed]),
            "uncapped_winners": named(effects.uncapped.wins),
            "winners": named(capped.wins),
        }
    )


def players(answer: SeasonSolution) -> ResultTable:
    """List the players from the most places gained over the season to the most lost."""
    present, player = np.unique(answer.player_of, return_inverse=True)
    uncapped, capped = answer.effects.uncapped, answer.capped()
    gain, saved = uncapped.rank - capped.rank, uncapped.total - capped.total
    columns = {
        "player": Names(answer.season.people, present),
        "cards": _sums(player, np.ones_like(gain)),
        "cards_trimmed": _sums(player, saved > 0),
        "strokes_saved": _sums(player, saved),
        "places_gained": _sums(player, np.maximum(gain, 0)),
        "places_lost": _sums(player, np.maximum(-gain, 0)),
        "net_places": _sums(player, gain),
    }
    return ResultTable.of(columns, np.argsort(-columns["net_places"].values, kind="stable"))


def holes(answer: SeasonSolution) -> ResultTable:
    """List the holes from the most often trimmed. Those of different courses stay apart."""
    courses, course_of_event = _courses(answer)
    names, name = merged([item for each in answer.counted for item in each.roster.items])
    course = np.repeat(course_of_event, [each.field.holes for each in answer.counted])
    firsts, hole = by_first_appearance(course * len(names) + name)
    over = [each.field.saved_at(answer.cap()) for each in answer.counted]
    columns: dict[str, Numbers] = {
        "hole": Names(NameIndex(names, "hole"), name[firsts]),
        "cards": _sums(hole, np.concatenate([np.full(e.shape[1], len(e)) for e in over])),
        "cards_trimmed": _sums(hole, np.concatenate([(each > 0).sum(axis=0) for each in over])),
        "strokes_saved": _sums(hole, np.concatenate([each.sum(axis=0) for each in over])),
    }
    if len(courses) > 1:
        columns["course"] = Texts(courses, course[firsts])
    order = np.lexsort((-columns["strokes_saved"].values, -columns["cards_trimmed"].values))
    return ResultTable(columns, order)


def _courses(answer: SeasonSolution) -> tuple[list[str], Ints]:
    """Name the courses, and give each event's. One with no name is known by its holes and par."""
    names: dict[object, str] = {}
    keys: list[object] = []
    for each, label in zip(answer.counted, answer.labels, strict=True):
        event, roster = each.event, each.event.roster
        keys.append(identity(roster.course) or (event.holes, each.par))
        names.setdefault(keys[-1], roster.course or f"as in {label}")
    positions = {key: at for at, key in enumerate(names)}
    return list(names.values()), np.array([positions[key] for key in keys])


def standings(answer: SeasonSolution) -> ResultTable:
    """List the cards of each event and division in rank order."""
    effects, capped = answer.effects, answer.capped()
    columns = standings_columns(Texts(answer.names), capped, effects.uncapped)
    columns |= _contest_of(answer, np.arange(len(answer.names)))
    keys = answer.season.people.keys
    if (
        pick(keys, answer.player_of) != answer.names
    ):  # A spreadsheet needs one text for each player.
        columns[f"player{KEY}"] = Texts(keys, answer.player_of)
    order = effects.contests.in_rank_order(capped)
    return ResultTable(columns, order[answer.cards_in_focus()[order]])


def events(answer: SeasonSolution) -> ResultTable:
    counted = [each.event for each in answer.counted]
    left_out = [answer.selection.cards_left_out(event) for event in counted]
    unfinished = [
        [name for name in names if name in event.unfinished]
        for event, names in zip(counted, left_out, strict=True)
    ]
    return ResultTable.of(
        {
            "event": Texts(answer.labels),
            "file": Texts([event.file.name for event in counted]),
            "contests": Numbers(np.bincount(answer.event_of[answer.first_cards])),
            "cards": Numbers(np.bincount(answer.event_of)),
            "holes": Numbers(np.array([each.field.holes for each in answer.counted])),
            "unfinished": Texts(list(map(", ".join, unfinished))),
            "left_out": Texts(list(map(", ".join, left_out))),
            "par": Texts([" ".join(map(str, each.par or ())) for each in answer.counted]),
        }
    )


def _contest_of(answer: SeasonSolution, cards: Ints) -> dict[str, Numbers]:
    columns: dict[str, Numbers] = {"event": Texts(answer.labels, answer.event_of[cards])}
    if answer.question.by is not None:
        columns["division"] = Texts(answer.divisions, answer.division_of[cards])
    return columns


def _sums(keys: Ints, amounts: Ints | Bools) -> Numbers:
    sums = np.zeros(int(keys.max()) + 1, dtype=np.int64)
    np.add.at(sums, keys, amounts.astype(np.int64))
    return Numbers(sums)


TABLES: dict[str, Callable[[SeasonSolution], ResultTable]] = {
    "caps": caps,
    "winners": winners,
    "players": players,
    "holes": holes,
    "standings": standings,
    "events": events,
}
