"""The tables of a golf answer."""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from ...arrays import Ints
from ...golf.curves import all_curves
from ...golf.effects import Counts, Outcome
from ...output import spreadsheet
from ...reader import Remedy, ask, pick
from ...work import Progress, unwatched
from ..names import NameIndex
from ..table import LastCaps, Names, Numbers, ResultTable, Texts
from .solution import GolfSolution

MOST_NAMED = 16  # tied players in one cell on a page


class Tied(Texts):
    """A column with several players in each cell."""

    def __init__(self, people: NameIndex, sets: list[Ints]) -> None:
        super().__init__([", ".join(pick(people.names, players)) for players in sets])
        self.people, self.sets = people, sets

    def shown(self, rows: Ints) -> list[str]:
        return [self.people.some(self.sets[row], MOST_NAMED, quote=False) for row in rows]

    def told_apart(self) -> Texts | None:
        if not self.people.whole.namesakes:
            return None
        return Texts([", ".join(pick(self.people.keys, players)) for players in self.sets])


def best(answer: GolfSolution) -> ResultTable:
    each = answer.for_each_player
    return ResultTable.of(
        {
            "player": Names(answer.people),
            "best_rank": Numbers(answer.judged()),
            "best_cap": Numbers(each(lambda division: division.solve().best_cap)),
            "best_until": LastCaps(each(lambda division: division.solve().best_until)),
            "uncapped_rank": Numbers(each(lambda division: division.solve().uncapped_rank)),
            **_ranked_within(answer, np.arange(len(answer.people))),
        }
    )


def standings(answer: GolfSolution) -> ResultTable:
    effects, group = answer.effects, answer.group
    capped = effects.at(answer.cap())
    columns = standings_columns(Names(answer.people), capped, effects.uncapped)
    if group is not None:
        columns["division"] = Texts(group.labels, group.member_of)
    return ResultTable.of(columns, effects.contests.in_rank_order(capped))


def standings_columns(players: Texts, capped: Outcome, uncapped: Outcome) -> dict[str, Numbers]:
    return {
        "rank": Numbers(capped.rank),
        "player": players,
        "total": Numbers(capped.total),
        "uncapped_rank": Numbers(uncapped.rank),
        "uncapped_total": Numbers(uncapped.total),
        "places_gained": Numbers(uncapped.rank - capped.rank),
    }


def winners(answer: GolfSolution) -> ResultTable:
    leads = [(each.rows, lead) for each in answer.divisions for lead in each.leads]
    sets = [rows[lead.players] for rows, lead in leads]
    return ResultTable.of(
        {
            "from_cap": Numbers(np.array([lead.from_cap for _, lead in leads])),
            "to_cap": LastCaps(np.array([lead.to_cap for _, lead in leads])),
            "winners": Tied(answer.people, sets),
            "players": Numbers(np.array(list(map(len, sets)))),
            **_ranked_within(answer, np.array([players[0] for players in sets])),
        }
    )


def caps(answer: GolfSolution) -> ResultTable:
    return counts_table(answer.effects.by_cap())


def counts_table(rows: list[Counts]) -> ResultTable:
    counts = np.array(rows, dtype=np.int64)
    return ResultTable.of({name: Numbers(counts[:, at]) for at, name in enumerate(Counts._fields)})


def trimmed(answer: GolfSolution) -> ResultTable:
    """List the holes on which the cap lowers one player's score."""
    player = answer.player()
    if player is None:
        first = Remedy("The first", choice=("player", answer.people.key(0)))
        raise ask("Whose trimmed holes do you want? Name a player.", first)
    division, at = answer.place_of(player)
    strokes = division.field.strokes[at].astype(np.int64)
    saved = division.field.saved_at(answer.cap(), at)
    columns = {
        "hole": Names(answer.items),
        "strokes": Numbers(strokes),
        "counts_as": Numbers(strokes - saved),
        "saved": Numbers(saved),
    }
    return ResultTable.of(columns, np.flatnonzero(saved))


def curves(answer: GolfSolution) -> ResultTable:
    return _steps(answer, *map(np.concatenate, zip(*_blocks(answer, unwatched), strict=True)))


def stream_curves(answer: GolfSolution, progress: Progress) -> Iterator[bytes]:
    """Write the CSV of `curves`, a block of players at a time."""
    tables = (_steps(answer, *block) for block in _blocks(answer, progress))
    first = next(tables)  # A refusal then comes before the header is written.
    names = list(spreadsheet.as_cells(answer.people.names))

    def cells(table: ResultTable) -> list[spreadsheet.Cells]:
        players, *others = table.columns.values()
        return [pick(names, players.values), *(each.writer()(table.order) for each in others)]

    return spreadsheet.write_csv(list(first.columns), map(cells, chain([first], tables)))


def _blocks(answer: GolfSolution, progress: Progress) -> Iterator[tuple[Ints, Ints, Ints, Ints]]:
    for division, share in zip(answer.divisions, answer.shares(progress), strict=True):
        for block in all_curves(division.field, share):
            yield division.rows[block.player], block.from_cap, block.to_cap, block.rank


def _steps(
    answer: GolfSolution, player: Ints, from_cap: Ints, to_cap: Ints, rank: Ints
) -> ResultTable:
    return ResultTable.of(
        {
            "player": Names(answer.people, player),
            "from_cap": Numbers(from_cap),
            "to_cap": LastCaps(to_cap),
            "rank": Numbers(rank),
            **_ranked_within(answer, player),
        }
    )


def _ranked_within(answer: GolfSolution, players: Ints) -> dict[str, Texts]:
    if answer.question.by is None or answer.group is None:
        return {}
    return {"division": Texts(answer.group.labels, answer.group.member_of[players])}


TABLES: dict[str, Callable[[GolfSolution], ResultTable]] = {
    "best": best,
    "standings": standings,
    "winners": winners,
    "caps": caps,
    "trimmed": trimmed,
    "curves": curves,
}
