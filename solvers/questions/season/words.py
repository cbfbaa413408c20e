"""A season's answer in sentences, and the three measures of its chart."""

from ...errors import capitalised, counted
from ...golf.effects import Counts
from .solution import SeasonSolution


def ranking_noun(answer: SeasonSolution) -> str:
    """Return the word for a set of cards that are ranked against each other."""
    return "event" if answer.question.by is None else "leaderboard"


def headline(answer: SeasonSolution) -> str:
    counts, cards = answer.counts(), counted(len(answer.names), "card")
    cap = capitalised(answer.question.rules.cap_in_words(counts.cap))
    if not counts.cards_trimmed:
        return f"{cap} trims none of {cards}, so it changes nothing."
    moved = "No card changes place"
    if counts.places_changed:
        verb = "changes" if counts.places_changed == 1 else "change"
        moved = f"{counted(counts.places_changed, 'card')} {verb} place"
    return f"{cap} trims {counts.cards_trimmed:,} of {cards}. {moved}, {_winners(answer, counts)}."


def _winners(answer: SeasonSolution, counts: Counts) -> str:
    rankings = counted(answer.effects.contests.count, ranking_noun(answer))
    unseated, joined = counts.winners_unseated, counts.winners_changed - counts.winners_unseated
    if not counts.winners_changed:
        return f"and no winner changes in {rankings}"
    if not unseated:
        return f"and a winner is joined in a tie in {joined:,} of {rankings}"
    losing = f"and a winner loses first place in {unseated:,} of {rankings}"
    return f"{losing}, and is joined in a tie in {joined:,} more" if joined else losing


def lowest_caps(answer: SeasonSolution) -> str:
    """Say from which cap up no winner changes, and name any lower cap that changes none."""
    effects, rules = answer.effects, answer.question.rules
    safe, lasting = effects.lowest_safe_cap(), effects.lowest_lasting_cap()
    within = " in this range" if rules.range_in_words() else ""
    if safe is None:
        return f"Every cap{within} changes some winner."
    lowest = f"The lowest cap{within} that changes no winner is {rules.in_strokes(safe)}"
    if lasting is None:
        return f"{lowest}, but some higher ones do."
    if lasting == safe:
        return f"{lowest}, and no higher one does."
    return (
        f"From {rules.cap_in_words(lasting)} up, no cap{within} changes a winner. "
        f"Nor does {rules.in_strokes(safe)}, but some caps between the two do."
    )


def rules_in_force(answer: SeasonSolution) -> list[str]:
    question = answer.question
    phrases = [each.phrase for each in question.settings()]
    if question.by is None:
        phrases.insert(0, "all players of an event are ranked together")
    if question.rules.ties == "best":
        phrases.append("ties share the better place")
    return phrases


def source(answer: SeasonSolution) -> str:
    """Name the events, or the first and the last of many."""
    names = [each.event.name for each in answer.counted]
    if len(names) < 3:
        return " and ".join(names)
    return f"{len(names):,} events, {names[0]} to {names[-1]}"


def measures(answer: SeasonSolution, rows: list[Counts]) -> dict[str, tuple[list[int], int]]:
    """Return each measure's count in these rows, and the whole of which that is a share."""
    cards, rankings = len(answer.names), answer.effects.contests.count
    winners = f"{capitalised(ranking_noun(answer))}s with other winners"
    return {
        "Cards trimmed": ([row.cards_trimmed for row in rows], cards),
        "Cards that change place": ([row.places_changed for row in rows], cards),
        winners: ([row.winners_changed for row in rows], rankings),
    }


def share_title(answer: SeasonSolution) -> str:
    return f"Percent of cards or {ranking_noun(answer)}s"
