"""A season's answer in sentences."""

from calendar import month_name
from collections.abc import Sized
from dataclasses import replace

from ...errors import capitalised, counted
from ...formats import Reading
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
    cards = sum(len(answer.cards_left_out(each.event)) for each in answer.counted)
    return f"Left out: {counted(cards, 'card')}." if cards else ""


def files_with_warnings(answer: SeasonSolution) -> list[str]:
    """Name the files whose reading warned of anything but unfinished cards."""
    files = (file for file in answer.season.files if file.events)
    return [f.name for f in files if any(note.unfinished == Reading() for note in f.report.remarks)]


def doubts(answer: SeasonSolution) -> list[str]:
    """Return a short phrase for each open doubt that bears on the numbers."""
    cases: list[tuple[str, str, Sized]] = [
        *((gap.noun, gap.fate, gap.names) for gap in answer.gaps()),
        ("event", "counted, though unlike the rest", answer.odd_events()),
        ("event", "left out as an older export of another", answer.replaced),
        ("file", "read with warnings", files_with_warnings(answer)),
    ]
    return [f"{counted(len(found), noun)} {fate}" for noun, fate, found in cases if found]


def rules_in_force(answer: SeasonSolution) -> list[str]:
    """Return the choices in short form, after what holds unless another choice is made."""
    question, usual = answer.question, []
    if question.by is None and answer.season.likely_division():
        usual.append("all players of an event are ranked together")
    if question.rules.ties == "best":
        usual.append("ties share the better place")
    return usual + in_short(question.settings())


def source(answer: SeasonSolution) -> str:
    """Count the events. Name their files if those are few, and their dates if all have one."""
    events = [each.event for each in answer.counted]
    files = list(dict.fromkeys(event.file.name for event in events))
    dates = sorted({event.date for event in events})
    within = f" in {' and '.join(files)}" if len(files) < 3 else ""
    when = f", {_day(dates[0])} to {_day(dates[-1])}" if dates[0] and len(dates) > 1 else ""
    return f"{counted(len(events), 'event')}{within}{when}"


def _day(iso: str) -> str:
    year, month, day = map(int, iso.split("-"))
    return f"{day} {month_name[month]} {year}"
