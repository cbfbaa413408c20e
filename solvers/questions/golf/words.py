"""A golf answer in sentences. Names in them are quoted.

To finish *first* is to have rank 1. Players who share the lowest total need not have it.
"""

import numpy as np

from ... import golf
from ...arrays import Ints
from ...errors import capitalised, counted, listed, quoted
from ...golf.caps import in_words
from ...golf.curves import curve_in
from ...golf.field import Field
from .solution import GolfSolution

MOST_SPANS = 12
MOST_NAMED = 3


def headline(answer: GolfSolution) -> str:
    """Say who can reach rank 1 and with which cap, and who only ties for first with no cap."""
    best, caps = answer.judged(), f"cap {answer.question.rules.range_in_words()}".strip()
    first = np.flatnonzero(best == 1)
    if not len(first):
        return f"At every {caps}, the lowest total is shared, so the best rank is {best.min():,}."
    where = " in their division" if len(answer.divisions) > 1 else ""
    who = f"{len(first):,} of {counted(len(best), 'player')} can finish first{where}"
    names = f": {_with_their_caps(answer, first)}" if len(first) <= MOST_NAMED else ""
    return f"With the right {caps}, {who}{names}.{_tied_winners(answer)}"


def _with_their_caps(answer: GolfSolution, players: Ints) -> str:
    """Name players who can finish first, each with no cap if that will do, or else the lowest."""
    phrases = []
    for player in players.tolist():
        division, at = answer.place_of(player)
        result = division.solve()
        wins_uncapped = (
            result.uncapped_rank[at] == 1 and division.field.caps.highest == golf.ENDLESS
        )
        cap = answer.question.rules.cap_in_words(
            None if wins_uncapped else int(result.best_cap[at])
        )
        phrases.append(f"{quoted(answer.people.label(player))} with {cap}")
    return " and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))


def _tied_winners(answer: GolfSolution) -> str:
    """Return a sentence about those who have the lowest total with no cap, but not rank 1."""
    tied = [each for each in answer.divisions if each.solve().uncapped_rank.min() > 1]
    if not tied:
        return ""
    if len(tied) > 1:
        labels = listed([each.label for each in tied], MOST_NAMED)
        return f" With no cap, the lowest total is shared in {labels}."
    where = f" in {quoted(tied[0].label)}" if len(answer.divisions) > 1 else ""
    winners = tied[0].winners_at(golf.ENDLESS)
    names = _names(answer, winners) if len(winners) <= MOST_NAMED else f"{len(winners):,} players"
    return f" With no cap, {names} share the lowest total{where}."


def over_all_caps(answer: GolfSolution) -> str:
    """Say how many players' best ranks beat their ranks with no cap, and whose by most."""
    gains = answer.gains()
    if gains.max() <= 0:
        return "Nobody can rank higher than with no cap."
    reach = (
        f"{counted(int(np.count_nonzero(gains > 0)), 'player')} can rank higher than with no cap"
    )
    climbers = np.flatnonzero(gains == gains.max())
    if len(climbers) > 1:
        places = counted(int(gains.max()), "place")
        return f"{reach}. {_names(answer, climbers)} gain most, {places} each."
    division, at = answer.place_of(int(climbers[0]))
    result = division.solve()
    return (
        f"{reach}. {_names(answer, climbers)} gains most, from rank "
        f"{result.uncapped_rank[at]:,} to {result.best_rank[at]:,} at "
        f"{answer.question.rules.cap_in_words(int(result.best_cap[at]))}."
    )


def at_the_cap(answer: GolfSolution) -> str:
    """Say what the cap in focus does."""
    cap = answer.cap()
    if answer.question.cap is None:
        return f"With no cap, {_leaders(answer, cap)}."
    moved = int(np.count_nonzero(answer.ranks_at(cap) != answer.ranks_at(golf.ENDLESS)))
    ranks = f"the rank of {counted(moved, 'player')}" if moved else "nobody's rank"
    effect = f"{capitalised(answer.question.rules.cap_in_words(cap))} changes {ranks}."
    changed = [
        each.label
        for each in answer.divisions
        if not np.array_equal(each.winners_at(cap), each.winners_at(golf.ENDLESS))
    ]
    if len(answer.divisions) > 1:
        where = listed(changed, MOST_NAMED) or "no division"
        return f"{effect} It changes who has the lowest total in {where}."
    if changed:
        return f"{effect} {_leaders(answer, cap)}; with no cap, {_leaders(answer, golf.ENDLESS)}."
    return f"{effect} {_leaders(answer, cap)}, as with no cap."


def _leaders(answer: GolfSolution, cap: int) -> str:
    leaders = np.concatenate([each.winners_at(cap) for each in answer.divisions])
    if len(answer.divisions) > 1:
        return f"{_names(answer, leaders)} have the lowest totals of their divisions"
    return f"{_names(answer, leaders)} {'has' if len(leaders) == 1 else 'share'} the lowest total"


def _names(answer: GolfSolution, players: Ints) -> str:
    if 1 < len(players) <= MOST_NAMED:
        return f"{answer.people.some(players[:-1])} and {answer.people.some(players[-1:])}"
    return answer.people.some(players, MOST_NAMED)


def outside_the_range(answer: GolfSolution) -> str:
    """Return a sentence if the cap in focus is not among the caps considered."""
    rules, cap = answer.question.rules, answer.question.cap
    if cap is None or rules.in_range(cap):
        return ""
    return f"This cap lies outside the range that you set, {rules.range_in_words()}."


def one_player(answer: GolfSolution, player: int) -> list[str]:
    division, at = answer.place_of(player)
    field, cap, rules = division.field, answer.cap(), answer.question.rules
    curve = curve_in(field, at)
    best = curve.rank == curve.rank.min()
    starts, ends = curve.from_cap[best][:MOST_SPANS], curve.to_cap[best][:MOST_SPANS]
    spans = list(map(in_words, starts.tolist(), ends.tolist()))
    limited = rules.range_in_words()
    if more := int(best.sum()) - len(spans):
        spans.append(f"and {counted(more, 'more range')}")
    saved = field.saved_at(cap, at)
    uncapped = f"and {field.ranks_at(golf.ENDLESS)[at]:,} with no cap"
    if _is_skipped(field, golf.ENDLESS):
        uncapped = "and the whole field ties with no cap"
    sentences = [
        f"{quoted(answer.people.label(player))} ranks {curve.rank.min():,} at best and "
        f"{curve.rank.max():,} at worst{limited and f' at caps {limited}'}, {uncapped}.",
        f"Caps that give the best rank: {'; '.join(spans)}.",
    ]
    if answer.question.cap is not None:
        outside = "" if rules.in_range(cap) else ", which is outside that range,"
        standing = f"they rank {field.ranks_at(cap)[at]:,}"
        if _is_skipped(field, cap):
            standing = "the whole field ties, so that cap is skipped"
        sentences.append(
            f"At {rules.cap_in_words(cap)}{outside} {standing}. "
            f"It trims {counted(int(np.count_nonzero(saved)), 'hole')} and saves "
            f"{counted(int(saved.sum()), 'stroke')}."
        )
    return sentences


def _is_skipped(field: Field, cap: int) -> bool:
    """Return True if everyone would share rank 1 at this cap, which therefore does not count."""
    return not field.always_tied and bool(field.ranks_at(cap).max() == 1) and field.players > 1
