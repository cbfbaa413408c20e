"""The list of choices in force, fitting a question to a roster, and the offer to a new file."""

from dataclasses import fields, replace

import pytest

from solvers.commands.arguments import build_parser
from solvers.problems import GOLF
from solvers.questions.council.question import CouncilQuestion, council_question
from solvers.questions.fitting import as_before, fitted
from solvers.questions.golf.question import GolfQuestion, golf_question
from solvers.questions.golf.rules import CapRules
from solvers.questions.keywords import Keywords
from solvers.questions.season.question import SeasonQuestion, season_question
from solvers.questions.setting import in_short
from solvers.questions.subset import IndexedRoster, Subset
from solvers.reader import Reading
from tests.files import report_of

CARD = "Name,Division,H1,H2 / Ada,Open,3,3 / Bo,Open,1,2 / Cy,Junior,4,4 / Di,Junior,2,5"
PICKED_UP = CARD.replace("1,2", "1,X")
SHARED = Reading(
    encoding="utf-8",
    separator=";",
    header_row=0,
    layout="long",
    name="Who",
    item="",
    value="What",
    on_conflict="last",
    sheets=("May", "June"),
    columns=("A..C",),
    keep_rows=("4",),
    skip_rows=("7", "9..12"),
    where=(("Round", "1"), ("Round", "2"), ("a=b", "c")),
    same_person=("Al=Ada", "(none)"),
    no_join=True,
)
SUBSET = Subset(("Ada", "Bo"), ("Cy",), ("A", "B", "C", "D"), ("E",), (("Party", "Red"),))
RULES = CapRules("best", 2, 5, True, "3,4")
QUESTIONS = [
    CouncilQuestion(replace(SHARED, yes=("0",), no=()), SUBSET, needed="2/3"),
    CouncilQuestion(majority_of_voting=True),
    GolfQuestion(replace(SHARED, pickup=8), SUBSET, RULES, by="Division"),
    SeasonQuestion(
        Reading(each="Date"),
        SUBSET,
        replace(RULES, ties="worst"),
        by="Division",
        per_file=(("a.csv", Reading(pickup=8, skip_rows=("3",))),),
        pars=(("b.csv", "3"),),
        without_events=("c.csv", "d.csv"),
        keep_events=("e.csv",),
    ),
]


def phrases(question):
    return [each.phrase.replace('"', "") for each in question.settings()]


def from_its_command(question):
    options = build_parser().parse_args(question.command(["a.csv"], question.main_table()))
    given = Keywords(vars(options))
    if options.command == "season":
        return season_question(given, [(e.file, Keywords(vars(e))) for e in options.per_file])
    return (council_question if options.command == "council" else golf_question)(given)


def test_the_questions_here_use_every_reading_flag():
    used = {name for question in QUESTIONS for name in question.reading.said()}
    assert used == {each.name for each in fields(Reading)}


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_listed_flags_ask_the_whole_question(question):
    if question.reading.separator:  # The command names it, and "(none)" stands for no value.
        nothing = question.reading.no == () and ("(none)",)
        reading = replace(question.reading, separator="semicolon", no=nothing or None)
        assert from_its_command(question) == replace(question, reading=reading)
    else:
        assert from_its_command(question) == question


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("end", [0, -1])
def test_undoing_every_choice_gives_the_bare_question(question, end):
    while settings := question.settings():
        question = settings[end].undone
        assert settings[end].phrase not in [each.phrase for each in question.settings()]
    assert question == type(question)()


def test_each_choice_is_listed_with_its_value():
    assert phrases(CouncilQuestion(Reading(yes=("0",), skip_rows=("5", "7")))) == [
        "line 5 left out",
        "line 7 left out",
        "a yes is 0",
    ]
    assert phrases(QUESTIONS[-1])[-7:] == [
        "one event for each Date",
        "c.csv left out",
        "d.csv left out",
        "e.csv counted",
        "par is 3 in b.csv",
        "a hole marked X counts as 8 in a.csv",
        "line 3 left out in a.csv",
    ]


def test_an_undo_takes_only_its_own_choice_and_what_has_no_meaning_without_it():
    question = GolfQuestion(Reading(layout="columns", item="Hole", skip_rows=("5", "7")))
    layout, _, five, _ = question.settings()
    assert five.undone.reading == Reading(layout="columns", item="Hole", skip_rows=("7",))
    assert layout.undone.reading == Reading(skip_rows=("5", "7"))


def test_the_short_form_keeps_what_is_left_out_and_drops_how_a_file_is_read():
    question = GolfQuestion(Reading(layout="columns", item="Hole", skip_rows=("5",)))
    assert in_short(question.settings()) == ['line "5" left out']


def test_only_the_rules_go_on_to_another_file():
    council, _, golf, season = (question.afresh() for question in QUESTIONS)
    assert council == CouncilQuestion(needed="2/3")
    assert golf == GolfQuestion(rules=CapRules("best", over_par=True))
    assert season == SeasonQuestion(rules=CapRules("worst", over_par=True))


def whole(content, reading=None):
    roster = report_of(content, GOLF, reading).roster
    return roster and IndexedRoster.of(roster, GOLF)


def test_fitting_drops_and_names_what_is_not_there():
    subset = Subset(without=("ada", "Zed"), groups=(("Division", "Open"), ("Club", "A")))
    question = GolfQuestion(subset=subset, by="Club", cap=4, player="Cy")
    fit, dropped = fitted(question, whole(CARD))
    assert fit == GolfQuestion(subset=Subset((), ("Ada",), groups=subset.groups[:1]), cap=4)
    assert dropped == [
        'only "Club" "A"',
        'without player "Zed"',
        'ranked within each "Club"',
        'player "Cy"',
    ]
    assert fitted(fit, whole(CARD)) == (fit, [])


@pytest.mark.parametrize(
    ("last", "content", "offered"),
    [
        (
            GolfQuestion(Reading(pickup=8, skip_rows=("2",))),
            PICKED_UP,
            ["a hole marked X counts as 8"],
        ),
        (GolfQuestion(Reading(pickup=8)), CARD, []),
        (GolfQuestion(Reading(columns=("H7",)), Subset(only=("Cy",))), CARD, ["only player Cy"]),
        (GolfQuestion(subset=Subset(without=("1",))), "2 1 / 3 / 4", []),
        (GolfQuestion(subset=Subset(without=("Bo (#2)",))), "Name,H1 / Bo,3 / Bo,4 / Cy,2", []),
        (GolfQuestion(rules=CapRules(max_cap=9), cap=3, player="Ada"), CARD, []),
    ],
)
def test_the_offer_holds_only_what_needs_no_guess_and_changes_something(last, content, offered):
    assert phrases(as_before(GolfQuestion(), last, lambda asked: whole(content, asked))) == offered
