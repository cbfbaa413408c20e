"""A season's answer in sentences, and the three measures of its chart."""

from ...errors import counted
from .answer import SeasonAnswer


def headline(answer: SeasonAnswer) -> str:
    counts, cards = answer.counts(), len(answer.names)
    cap = answer.question.rules.cap_in_words(counts.cap).capitalize()
    contests = counted(answer.effects.contests.count, "contest")
    if not counts.cards_trimmed:
        return f"{cap} trims none of {counted(cards, 'card')}, so it changes nothing in {contests}."
    places = counted(counts.places_changed, "place") if counts.places_changed else "no place"
    winners = "no winner in"
    if counts.winners_changed:
        winners = f"the winner in {counts.winners_changed:,} of"
    return (
        f"{cap} trims {counts.cards_trimmed:,} of {counted(cards, 'card')}, moves {places} and "
        f"changes {winners} {contests}."
    )


def lowest_safe_cap(answer: SeasonAnswer) -> str:
    if all(row.winners_changed for row in answer.effects.by_cap()):
        return "Every cap in the range changes some winner."
    listed = " listed" * bool(answer.remarks())
    words = answer.question.rules.cap_in_words(answer.effects.lowest_safe_cap()).removeprefix(
        "a cap of "
    )
    return f"The lowest cap{listed} that changes no winner is {words}."


def rules_in_force(answer: SeasonAnswer) -> list[str]:
    question = answer.question
    ties = ["ties share the better place"] * (question.rules.ties == "best")
    whole = ["each event ranked as one field"] * (question.by is None)
    return [*whole, *(each.phrase for each in question.settings()), *ties]


def measures(answer: SeasonAnswer) -> dict[str, tuple[list[int], int]]:
    """For each measure, its count at every cap listed, and what that is a share of."""
    rows, cards = answer.effects.by_cap(), len(answer.names)
    return {
        "Cards trimmed": ([row.cards_trimmed for row in rows], cards),
        "Cards that change place": ([row.places_changed for row in rows], cards),
        "Contests with another winner": (
            [row.winners_changed for row in rows],
            answer.effects.contests.count,
        ),
    }
