"""The tables of a season's answer."""

import numpy as np

from ...arrays import Bools, Ints
from ...formats.roster import pick
from ...formats.spelling import merged
from ..golf.tables import caps_table
from ..names import NameIndex
from ..table import Names, Numbers, ResultTable, Texts
from .answer import SeasonAnswer


def caps(answer: SeasonAnswer) -> ResultTable:
    return caps_table(answer.effects)


def winners(answer: SeasonAnswer) -> ResultTable:
    """The contests in which the cap gives other players the lowest total."""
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


def players(answer: SeasonAnswer) -> ResultTable:
    """From the most places gained over the season to the most lost."""
    names, player = answer.players
    uncapped, capped = answer.effects.uncapped, answer.capped()
    gain, saved = uncapped.rank - capped.rank, uncapped.total - capped.total
    columns = {
        "player": Names(NameIndex(names, "player")),
        "cards": _sums(player, np.ones_like(gain)),
        "cards_trimmed": _sums(player, saved > 0),
        "strokes_saved": _sums(player, saved),
        "places_gained": _sums(player, np.maximum(gain, 0)),
        "places_lost": _sums(player, np.maximum(-gain, 0)),
        "net_places": _sums(player, gain),
    }
    return ResultTable(columns, np.argsort(-columns["net_places"].values, kind="stable"))


def holes(answer: SeasonAnswer) -> ResultTable:
    """From the most often trimmed. Holes of one name are one hole, whatever the event."""
    names, hole = merged([name for event in answer.events for name in event.roster.items])
    over = [field.saved_at(answer.cap()) for field in answer.fields]
    columns = {
        "hole": Names(NameIndex(names, "hole")),
        "cards": _sums(hole, np.concatenate([np.full(e.shape[1], len(e)) for e in over])),
        "cards_trimmed": _sums(hole, np.concatenate([(each > 0).sum(axis=0) for each in over])),
        "strokes_saved": _sums(hole, np.concatenate([each.sum(axis=0) for each in over])),
    }
    order = np.lexsort((-columns["strokes_saved"].values, -columns["cards_trimmed"].values))
    return ResultTable(columns, order)


def standings(answer: SeasonAnswer) -> ResultTable:
    """Contest by contest, in rank order."""
    uncapped, capped = answer.effects.uncapped, answer.capped()
    columns = {
        "rank": Numbers(capped.rank),
        "player": Texts(answer.names),
        "total": Numbers(capped.total),
        "uncapped_rank": Numbers(uncapped.rank),
        "uncapped_total": Numbers(uncapped.total),
        "places_gained": Numbers(uncapped.rank - capped.rank),
        **_contest_of(answer, np.arange(len(answer.names))),
    }
    order = np.lexsort((capped.rank, answer.effects.contests.contest))
    return ResultTable(columns, order[answer.cards_in_focus()[order]])


def events(answer: SeasonAnswer) -> ResultTable:
    rosters = [event.roster for event in answer.events]
    return ResultTable.of(
        {
            "event": Texts([event.name for event in answer.events]),
            "file": Texts([event.file for event in answer.events]),
            "contests": Numbers(np.bincount(answer.event_of[answer.first_cards])),
            "cards": Numbers(np.bincount(answer.event_of)),
            "holes": Numbers(np.array([len(roster.items) for roster in rosters])),
            "unfinished": Texts([", ".join(roster.unfinished) for roster in rosters]),
        }
    )


def _contest_of(answer: SeasonAnswer, cards: Ints) -> dict[str, Numbers]:
    names = [event.name for event in answer.events]
    columns: dict[str, Numbers] = {"event": Texts(pick(names, answer.event_of[cards]))}
    if answer.question.by is not None:
        columns["division"] = Texts(answer.divisions, answer.division_of[cards])
    return columns


def _sums(keys: Ints, amounts: Ints | Bools) -> Numbers:
    sums = np.zeros(int(keys.max()) + 1, dtype=np.int64)
    np.add.at(sums, keys, amounts.astype(np.int64))
    return Numbers(sums)
