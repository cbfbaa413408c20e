import shutil
import subprocess

import numpy as np
import pytest

from solvers import InputError, ask_season
from solvers.output.shell import command_line
from solvers.questions.names import NameIndex
from solvers.questions.subset import find_groups
from solvers.reader.model.roster import Numbered

PEOPLE = NameIndex(["Søren", "Smith", "Łucja", "Smith", "Sorensen"], "player")


def test_searches_ignore_accents():
    assert PEOPLE.search("soren", 9) == [0, 4] and PEOPLE.search("LUC", 9) == [2]


def test_namesakes_are_told_apart_by_their_rows_in_the_whole_file():
    with pytest.raises(InputError, match=r'"Smith \(#2\)", "Smith \(#4\)"'):
        PEOPLE.index("Smith")
    later = PEOPLE.within(np.array([2, 3]))
    assert later.labels([0, 1]) == ["Łucja", "Smith (#4)"] and later.index("Smith (#4)") == 1
    assert later.find("Smith (#2)") is None and PEOPLE.find("Smith (#1)") is None


@pytest.mark.parametrize(
    ("typed", "position"),
    [("Júnior", 0), ("junior", 1), (" JÚNIOR ", 0), ("senior", 2), ("5.10", 4), ("Jûnior", None)],
)
def test_an_exact_match_comes_first_and_a_looser_one_only_if_it_is_the_only_one(typed, position):
    labels = ["Júnior", "Junior", "Sénior", "5.1", "5.10"]
    assert NameIndex(labels, "player").find(typed) == position
    files = {label: f"Name,H1\nAda,{at + 1}\n".encode() for at, label in enumerate(labels)}
    season = ask_season(files).season
    assert season.find(typed) is (None if position is None else season.events[position])
    if position is None:
        with pytest.raises(InputError, match='The nearest: "Júnior", "Junior"'):
            find_groups("Division", labels, [typed])
    else:
        assert find_groups("Division", labels, [typed]) == [position]


def test_an_unknown_name_offers_the_nearest():
    with pytest.raises(InputError, match='The nearest: "Łucja"'):
        PEOPLE.index("Lucia")


def test_numbers_count_rows_in_the_whole_file():
    members = NameIndex(Numbered(25), "member").within(np.arange(1, 25))
    assert members.labels(members.search("3", 9)) == ["Member 3"]
    assert members.index("Member 3") == members.index("3") == 1 and members.search("1", 9) == []


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("argument", "for_both"),
    [
        *(
            (each, True)
            for each in ["a b", "O'Dell", "3,4", "$x;`y`", "a\\=b=c", "@z", "#1", "Zoë"]
        ),
        *((each, False) for each in ['say "hi"', "it's $5", "d’Or's !", ""]),
    ],
)
def test_a_shell_reads_the_command_back(argument, for_both):
    line, claimed = command_line([argument])
    script = 'swingboard() { printf "%s|" "$@"; }; ' + line
    assert subprocess.check_output(["sh", "-c", script]).decode() == f"{argument}|"
    assert claimed == for_both
