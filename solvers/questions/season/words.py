"""A season's answer in sentences."""

from calendar import month_name
from dataclasses import replace

from ...errors import capitalised, counted
from ...golf.effects import Counts
from ..setting import in_short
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
    losing = f"and a winner is beaten in {unseated:,} of {rankings}"
    return f"{losing}, and is joined in a tie in {joined:,} more" if joined else losing


def lowest_caps(answer: SeasonSolution) -> str:
    """Say from which cap up no winner changes, and name the lowest cap that changes none."""
    effects, rules = answer.effects, answer.question.rules
    safe, lasting = effects.lowest_safe_cap(), effects.lowest_lasting_cap()
    tried = f" {rules.range_in_words()}".rstrip()
    if safe is None:
        return f"Every cap{tried} changes a winner."
    if lasting == effects.first:
        return f"None of the caps{tried} changes a winner."
    lowest = f"The lowest cap{tried} that changes no winner is {rules.in_strokes(safe)}."
    if lasting is None:
        return f"{capitalised(rules.cap_in_words(effects.last))} changes a winner. {lowest}"
    upwards = f"of {rules.in_strokes(lasting)} or more"
    if rules.max_cap is not None:
        upwards = replace(rules, min_cap=lasting).range_in_words()
    higher = f"No cap {upwards} changes a winner, but {rules.cap_in_words(lasting - 1)} does."
    return higher if safe == lasting else f"{higher} {lowest}"


def left_out(answer: SeasonSolution) -> str:
    """Count the cards that the table of events names as left out. It is empty for none."""
    cards = sum(len(answer.selection.cards_left_out(each.event)) for each in answer.counted)
    return f"{counted(cards, 'card')} left out" if cards else ""


def rules_in_force(answer: SeasonSolution) -> list[str]:
    """Return the choices, the cards left out, and what holds unless another choice is made."""
    question, usual = answer.question, []
    if question.by is None and answer.season.likely_division():
        usual.append("all players of an event are ranked together")
    if question.rules.ties == "best":
        usual.append("ties share the better place")
    phrases = [*in_short(question.settings()), left_out(answer), *usual]
    return list(dict.fromkeys(filter(None, phrases)))


def source(answer: SeasonSolution) -> str:
    """Count the events. Give their dates if all have one, or else their files if those are few."""
    events = [each.event for each in answer.counted]
    dates = sorted({event.date for event in events})
    if dates[0] and len(dates) > 1:
        return f"{counted(len(events), 'event')}, {_day(dates[0])} to {_day(dates[-1])}"
    files = list(dict.fromkeys(event.file.name for event in events))
    within = " and ".join(files) if len(files) < 3 else counted(len(files), "file")
    return f"{counted(len(events), 'event')} in {within}"


def _day(iso: str) -> str:
    year, month, day = map(int, iso.split("-"))
    return f"{day} {month_name[month]} {year}"
