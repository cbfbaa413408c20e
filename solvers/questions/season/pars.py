"""The par of each event, and the question for the events that the files give none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...errors import counted, listed, quoted
from ...reader import Doubt, Remedy, Role, identity, written_pars
from .event import Event
from .remedies import giving_par

MOST_OFFERED = 3  # known pars that one question offers
MOST_LISTED = 12  # events that it names

Par = tuple[int, ...]


@dataclass(frozen=True)
class Night:
    """An event whose par is asked for."""

    name: str
    described: str
    known: tuple[tuple[str, str], ...]
    """Each par that is known for as many holes, as it is typed, and where it is from."""


@dataclass(frozen=True)
class ParDoubt(Doubt):
    """A page lets each of its nights be given a par of its own."""

    nights: tuple[Night, ...] = ()


def written_par(event: Event) -> Par | None:
    """Return an event's own par. A sheet with no Par row takes that of its course in its file."""
    roster, file = event.roster, event.file
    if roster.par or not roster.course or len(file.plans[event.title].rows_for(Role.PAR)):
        return roster.par
    course = identity(roster.course), roster.items
    pars = {
        r.par for r in file.events.values() if r.par and (identity(r.course), r.items) == course
    }
    return pars.pop() if len(pars) == 1 else None


def ask_for_par(
    lacking: Sequence[Event], fault: str, pars: Mapping[Event, Par], labels: Mapping[Event, str]
) -> ParDoubt:
    """Ask once for some events. `fault` is why a typed par does not fit them, if one was typed."""
    known = {" ".join(map(str, par)): labels[event] for event, par in reversed([*pars.items()])}
    nights = tuple(_night(event, labels[event], known) for event in lacking)
    names = tuple(night.name for night in nights)
    offers = Counter(offer for night in nights for offer in night.known)
    remedies: list[Remedy] = []
    for offer, _ in offers.most_common(MOST_OFFERED):
        fitting = tuple(night.name for night in nights if offer in night.known)
        label = f"Par is {offer[0]}, as in {offer[1]}{_on(fitting, names)}"
        remedies.append(giving_par(offer[0], fitting, label))
    three = giving_par("3", names, f"Par is 3 on every hole{_on(names, names)}")
    # One par for the whole season is the shortest answer, but it would replace any that is known.
    remedies.append(three if pars or fault else Remedy(three.label, choice=three.choice))
    if len(names) > 1:
        remedies.append(giving_par("3", names[:1], f"On {quoted(labels[lacking[0]])} alone"))
    which = listed([night.described for night in nights], MOST_LISTED, quote=False)
    why = fault or "The files do not say. Give one number for all holes, or one for each."
    return ParDoubt(f"What is par on {which}? {why}", tuple(remedies), nights=nights)


def _night(event: Event, label: str, of_others: Mapping[str, str]) -> Night:
    holes, plan = event.roster.items, event.file.plans.get(event.title)
    rows = written_pars(plan, holes) if plan else {}
    known = {par: f"{quoted(event.file.name)}, {place.lower()}" for par, place in rows.items()}
    known |= {
        par: quoted(name) for par, name in of_others.items() if len(par.split()) == len(holes)
    }
    course = f", {quoted(event.roster.course)}" if event.roster.course else ""
    described = f"{quoted(label)} ({counted(len(holes), 'hole')}{course})"
    return Night(event.full_name, described, tuple(known.items()))


def _on(some: Sequence[str], everything: Sequence[str]) -> str:
    if len(some) < len(everything):
        return f", on the {counted(len(some), 'event')} of that length"
    return f", on all {len(some)}" if len(some) > 1 else ""
