"""A golf answer in sentences. Names in them are quoted."""

import numpy as np

from ... import golf
from ...errors import counted, listed, quoted
from ...golf.caps import in_words
from ...golf.curves import curve_in
from .answer import GolfAnswer

MOST_SPANS = 200


def at_the_cap(answer: GolfAnswer) -> str:
    cap, first = answer.cap(), answer.divisions[0]
    if answer.question.cap is None:
        if len(answer.divisions) > 1:
            winners = np.concatenate([each.winners_at(cap) for each in answer.divisions])
            return f"With no cap, the divisions are won by {answer.people.some(winners, 4)}."
        total = counted(int(answer.totals_at(cap).min()), "stroke")
        return f"With no cap, {_win(answer, first.winners_at(cap))} with {total}."
    moved = int(np.count_nonzero(answer.ranks_at(cap) != answer.ranks_at(golf.ENDLESS)))
    moves = f"{counted(moved, 'player')} move{'s' * (moved == 1)}" if moved else "nobody moves"
    return f"At {answer.question.rules.cap_in_words(cap)}, {moves} and {_winners(answer, cap)}."


def _winners(answer: GolfAnswer, cap: int) -> str:
    divisions = answer.divisions
    changed = [
        each
        for each in divisions
        if not np.array_equal(each.winners_at(cap), each.winners_at(golf.ENDLESS))
    ]
    if len(divisions) > 1:
        names = listed([each.label for each in changed], 3)
        return f"the winner changes in {names}" if changed else "every division's winner stays"
    if changed:
        return f"the winner changes: {_win(answer, changed[0].winners_at(cap))}"
    return "the winner stays" if len(divisions[0].winners_at(cap)) == 1 else "the winners stay"


def _win(answer: GolfAnswer, winners: np.ndarray) -> str:
    if len(winners) == 1:
        return f"{answer.people.some(winners)} wins"
    if len(winners) > 3:
        return f"{counted(len(winners), 'player')} tie for first"
    return (
        f"{answer.people.some(winners[:-1])} and {answer.people.some(winners[-1:])} tie for first"
    )


def over_all_caps(answer: GolfAnswer) -> str:
    gains, first = answer.gains(), int(np.count_nonzero(answer.judged() == 1))
    reach = f"Over all caps, {first:,} of {counted(len(gains), 'player')} can finish first"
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


def one_player(answer: GolfAnswer, player: int) -> list[str]:
    division, at = answer.place_of(player)
    field, cap = division.field, answer.cap()
    curve = curve_in(field, at)
    best = curve.rank == curve.rank.min()
    starts, ends = curve.from_cap[best][:MOST_SPANS], curve.to_cap[best][:MOST_SPANS]
    spans = list(map(in_words, starts.tolist(), ends.tolist()))
    more = int(best.sum()) - len(spans)
    saved = field.saved_at(cap, at)
    sentences = [
        f"{quoted(answer.people.label(player))} ranks {curve.rank.min():,} at best, "
        f"{curve.rank.max():,} at worst and {field.ranks_at(golf.ENDLESS)[at]:,} with no cap.",
        f"Caps that give the best rank: {'; '.join(spans)}{f' and {more:,} more' * bool(more)}.",
    ]
    if answer.question.cap is not None:
        sentences.append(
            f"At {answer.question.rules.cap_in_words(cap)} they rank {field.ranks_at(cap)[at]:,}. "
            f"It trims {counted(int(np.count_nonzero(saved)), 'hole')} and saves "
            f"{counted(int(saved.sum()), 'stroke')}."
        )
    return sentences
