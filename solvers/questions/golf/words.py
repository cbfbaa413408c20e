"""A golf answer in sentences. Names in them are quoted."""

import numpy as np

from ... import golf
from ...errors import capitalised, counted, listed, quoted
from ...golf.caps import in_words
from ...golf.curves import curve_in
from .solution import GolfSolution

MOST_SPANS = 200
MOST_NAMED = 6


def at_the_cap(answer: GolfSolution) -> str:
    cap, first = answer.cap(), answer.divisions[0]
    if answer.question.cap is None:
        if len(answer.divisions) > 1:
            winners = np.concatenate([each.winners_at(cap) for each in answer.divisions])
            return f"With no cap, the divisions are won by {answer.people.some(winners, 4)}."
        total = counted(int(answer.totals_at(cap).min()), "stroke")
        return f"With no cap, {_win(answer, first.winners_at(cap))} with {total}."
    moved = int(np.count_nonzero(answer.ranks_at(cap) != answer.ranks_at(golf.ENDLESS)))
    places = f"the place of {counted(moved, 'player')}" if moved else "nobody's place"
    words = capitalised(answer.question.rules.cap_in_words(cap))
    return f"{words} changes {places}. {capitalised(_winners(answer, cap))}."


def _winners(answer: GolfSolution, cap: int) -> str:
    divisions = answer.divisions
    changed = [
        each
        for each in divisions
        if not np.array_equal(each.winners_at(cap), each.winners_at(golf.ENDLESS))
    ]
    if len(divisions) > 1:
        names = listed([each.label for each in changed], 3)
        return f"first place changes in {names}" if changed else "every division's winner stays"
    winners = divisions[0].winners_at(cap)
    if changed:
        return f"first place changes: {_win(answer, winners)}"
    return f"{_win(answer, winners)}, as with no cap"


def _win(answer: GolfSolution, winners: np.ndarray) -> str:
    people = answer.people
    if len(winners) == 1:
        return f"{people.some(winners)} wins"
    if len(winners) > MOST_NAMED:
        return f"{people.some(winners, MOST_NAMED)} tie for first"
    return f"{people.some(winners[:-1])} and {people.some(winners[-1:])} tie for first"


def outside_the_range(answer: GolfSolution) -> str:
    """Return a sentence if the cap in focus is not among the caps considered."""
    rules, cap = answer.question.rules, answer.question.cap
    if cap is None or rules.in_range(cap):
        return ""
    return f"This cap lies outside the range that you set, {rules.range_in_words()}."


def over_all_caps(answer: GolfSolution) -> str:
    gains, first = answer.gains(), int(np.count_nonzero(answer.judged() == 1))
    limited = answer.question.rules.range_in_words()
    caps = f"With caps {limited}" if limited else "Over all caps"
    reach = f"{caps}, {first:,} of {counted(len(gains), 'player')} can finish first"
    climber = int(gains.argmax())
    if gains[climber] <= 0:
        return f"{reach}, and nobody gains a place."
    division, at = answer.place_of(climber)
    result = division.solve()
    return (
        f"{reach}. {quoted(answer.people.label(climber))} gains most, from rank "
        f"{result.uncapped_rank[at]:,} to {result.best_rank[at]:,} at "
        f"{answer.question.rules.cap_in_words(int(result.best_cap[at]))}."
    )


def one_player(answer: GolfSolution, player: int) -> list[str]:
    division, at = answer.place_of(player)
    field, cap = division.field, answer.cap()
    curve = curve_in(field, at)
    best = curve.rank == curve.rank.min()
    starts, ends = curve.from_cap[best][:MOST_SPANS], curve.to_cap[best][:MOST_SPANS]
    spans = list(map(in_words, starts.tolist(), ends.tolist()))
    if more := int(best.sum()) - len(spans):
        spans.append(f"and {more:,} more")
    saved = field.saved_at(cap, at)
    sentences = [
        f"{quoted(answer.people.label(player))} ranks {curve.rank.min():,} at best, "
        f"{curve.rank.max():,} at worst and {field.ranks_at(golf.ENDLESS)[at]:,} with no cap.",
        f"Caps that give the best rank: {'; '.join(spans)}.",
    ]
    if answer.question.cap is not None:
        sentences.append(
            f"At {answer.question.rules.cap_in_words(cap)} they rank {field.ranks_at(cap)[at]:,}. "
            f"It trims {counted(int(np.count_nonzero(saved)), 'hole')} and saves "
            f"{counted(int(saved.sum()), 'stroke')}."
        )
    return sentences
