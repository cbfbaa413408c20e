"""What each control of the walk must show, given the question that the server holds."""

import re

from solvers.golf import ENDLESS

RULES = {None: "A majority", "3/5": "Three fifths", "2/3": "Two thirds", "3/4": "Three quarters"}
SUBSETS = {
    "Leave out these (members|players)": "without",
    "Keep only these (members|players)": "only",
    "Leave out these (ordinances|holes)": "without_items",
    "Keep only these (ordinances|holes)": "only_items",
}
# These are the only choices that may be listed when another file has just arrived.
LASTING = {
    "More yes than no.*": "--majority-of-voting",
    "Yes from (.+?) .*needed": r"--needed=\1",
    "Ties share the better place": "--ties=best",
    "Ties share the worse place": "--ties=worst",
    "Caps are strokes over par": "--over-par",
}


def flags_of_rules(page, listed):
    """Return a flag for each listed rule. A new season also starts with its likely divisions."""
    known = LASTING | ({"Ranked within each (.+)": r"--by=\1"} if page == "season" else {})
    flags = []
    for phrase in listed:
        found = [m.expand(flag) for p, flag in known.items() if (m := re.fullmatch(p, phrase))]
        assert found, f"{phrase!r} came along from the last file."
        flags += found
    return flags


def disagreements(page, facts, controls):
    """Yield a sentence for each control that does not show what the question holds."""
    for control in controls:
        expected, shown = _expected(page, facts, control["label"]), control["value"]
        if expected is not None and not _agrees(expected, shown):
            yield f"{control['label']!r} shows {shown!r}, but the question holds {expected!r}"


def _agrees(expected, shown):
    if isinstance(expected, re.Pattern):
        return bool(expected.match(shown))
    if isinstance(expected, list):
        return expected == [_key(label) for label in shown]
    return expected in (shown, _key(shown))


def _key(label):
    """Return the key of a person or an item that has only a number."""
    numbered = re.fullmatch(r"(?:Member|Ordinance|Hole) (\d+)", str(label))
    return numbered[1] if numbered else label


def _person(key):
    return re.compile(f"(Member |Player )?{re.escape(key)}$")


def _text(number):
    return "" if number is None else str(number)


def _expected(page, facts, label):
    question = facts["question"]
    if page == "contest":
        recipe = facts["recipes"].get(question["problem"], {})
        sizes = {"Members": "rows", "Players": "rows", "Ordinances": "columns", "Holes": "columns"}
        field = (sizes | {"Seed": "seed"}).get(label)
        if label == "Problem":
            return {"council": "Council", "golf": "Miniature golf"}[question["problem"]]
        return str(recipe[field]) if field else None
    for pattern, field in SUBSETS.items():
        if re.fullmatch(pattern, label):
            keys = question["subset"][field]
            return _Names(keys)
    if label.startswith("Keep only this "):
        return [value for column, value in question["subset"]["groups"] if label.endswith(column)]
    own = _council(question) if page == "council" else _golf(question)
    return (own if page == "season" else own | _reading(question["reading"])).get(label)


class _Names(list):
    """Keys that equal their labels, or that are the numbers in them."""

    def __eq__(self, labels):
        pairs = zip(self, labels, strict=False)
        return len(self) == len(labels) and all(_person(key).match(each) for key, each in pairs)


def _council(question):
    rule = RULES.get(question["needed"], "A number")
    deputy = question["deputy"] or ("Nobody" if question["no_deputy"] else "Their best deputy")
    return {
        "Yes votes needed": re.compile("More yes" if question["majority_of_voting"] else rule),
        "Number of yes votes": question["needed"],
        "Chair": question["chair"] and _person(question["chair"]),
        "Deputy": _person(deputy),
    }


def _golf(question):
    """The page chooses any cap or player that the question leaves open."""
    rules, cap, player = question["rules"], question["cap"], question.get("player")
    unit = "over par" if rules["over_par"] else "on a hole"
    return {
        f"Cap, in strokes {unit}": {None: None, ENDLESS: "No cap"}.get(cap, f"{cap or 0:,}"),
        "Exact cap": {None: None, ENDLESS: ""}.get(cap, str(cap)),
        "Player": player and _person(player),
        "Rank players": f"Within each {question['by']}" if question["by"] else "All together",
        "Tied players share": re.compile("The worse" if rules["ties"] == "worst" else "The better"),
        "A cap counts": f"Strokes {unit}",
        "Par, for all holes or for each": rules["par"],
        "Lowest cap": _text(rules["min_cap"]),
        "Highest cap": _text(rules["max_cap"]),
        "One event for each": question["reading"]["each"] or "File, sheet or date",
        "Leave out these events": question.get("without_events"),
        "Event": question.get("event") or "All events",
        "Division": question.get("division") or "All divisions",
    }


def _reading(reading):
    layouts = {"rows": "A row", "columns": "A column", "long": "A row for each (vote|score)"}
    return {
        "Lines to count": ", ".join(reading["keep_rows"]),
        "Lines to leave out": ", ".join(reading["skip_rows"]),
        "Header row, or 0 for none": _text(reading["header_row"]) or None,
        "Layout": reading["layout"] and re.compile(layouts[reading["layout"]]),
        "Encoding": reading["encoding"] or "",
    }
