"""Both problems solved by their definitions, in plain Python, for comparison.

Votes here are 1 for yes, -1 for no and 0 for anything else.
"""


def passing(votes, out, needed=None, majority_of_voting=False):
    """Whether each ordinance passes when the members in `out` do not vote."""
    voting = [row for member, row in enumerate(votes) if member not in out]
    columns = list(zip(*voting, strict=True))
    if majority_of_voting:
        return [column.count(1) > column.count(-1) for column in columns]
    if needed:
        return [column.count(1) >= needed for column in columns]
    return [column.count(1) > len(voting) / 2 for column in columns]


def by_deputy(votes, chair, **rule):
    return {
        deputy: sum(passing(votes, {chair, deputy}, **rule))
        for deputy in range(len(votes))
        if deputy != chair
    }


def council(votes, **rule):
    """(approved, earliest best deputy) for each chair."""
    options = [by_deputy(votes, chair, **rule) for chair in range(len(votes))]
    return [(max(each.values()), max(each, key=each.get)) for each in options]


def decisive(votes, member, **rule):
    before, after = passing(votes, set(), **rule), passing(votes, {member}, **rule)
    return sum(one != other for one, other in zip(before, after, strict=True))


def totals(scores, cap, par=None):
    par = par or [0] * len(scores[0])
    return [sum(min(s, p + cap) for s, p in zip(card, par, strict=True)) for card in scores]


def ranks(scores, cap, ties="worst", par=None):
    field = totals(scores, cap, par)
    if ties == "worst":
        return [sum(other <= total for other in field) for total in field]
    return [1 + sum(other < total for other in field) for total in field]


def standings(scores, beyond, ties="worst", min_cap=None, max_cap=None, par=None):
    """Everyone's rank at each cap considered, up to `beyond` where there is no highest."""
    lowest = (0 if par else 1) if min_cap is None else min_cap
    caps = range(lowest, (beyond if max_cap is None else max_cap) + 1)
    if ties == "best":
        caps = [cap for cap in caps if len(set(totals(scores, cap, par))) > 1] or caps
    return {cap: ranks(scores, cap, ties, par) for cap in caps}
