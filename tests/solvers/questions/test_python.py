import doctest
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pandas as pd
import pytest

from solvers import InputError, ask_council, ask_golf

ROOT = Path(__file__).parents[3]
CARD = pd.DataFrame({"Name": ["007", "=NA", "Zoë"], "H1": [3, 1, 2], "H2": [3, 9, 5]})


def test_a_path_bytes_and_a_frame_give_the_same_table(tmp_path):
    path = tmp_path / "card.csv"
    CARD.to_csv(path, index=False)
    frames = [CARD, CARD.set_index("Name"), CARD.convert_dtypes(), CARD.set_axis([7, 8, 9])]
    for source in [path, str(path), path.read_bytes(), *frames]:
        table = ask_golf(source, cap=4).table("standings")
        assert table[["player", "total"]].to_numpy().tolist() == [
            ["=NA", 5],
            ["007", 6],
            ["Zoë", 6],
        ]


def test_a_frame_without_labels_is_all_data():
    votes = pd.DataFrame([[1, 0, 0], [1, 1, 0], [1, 1, 1]])
    assert ask_council(votes).table()["approved"].tolist() == [3, 3, 2]
    assert ask_council(votes, needed=Fraction(2, 3)).table()["approved"].tolist() == [0, 0, 0]


def test_notes_hold_the_warnings():
    notes = ask_golf(CARD.assign(H2=[3, None, 5]), ties="best").notes
    assert "=NA" in notes[0] and "Caps skipped" in notes[-1]


@pytest.mark.parametrize(
    "keywords",
    [
        {"cap": "2"},
        {"cap": 1.5},
        {"ties": 1},
        {"only": [None]},
        {"group": 3},
        {"capp": 2},
        {"par": 2.5},
    ],
    ids=str,
)
def test_bad_keywords_are_input_errors(keywords):
    with pytest.raises(InputError):
        ask_golf(CARD, **keywords)


def test_bad_sources_and_names_are_input_errors():
    answer = ask_golf(CARD)
    for bad in (lambda: ask_golf(3), lambda: ask_golf("no-such-file"), lambda: answer.chart("x")):
        with pytest.raises(InputError):
            bad()
    with pytest.raises(InputError, match='"standings"'):
        answer.table("standing")


def test_the_solvers_alone_load_only_numpy():
    script = (
        "import sys; from solvers import council, golf;"
        "print({'altair', 'pandas', 'pyarrow', 'streamlit', 'solvers.reader'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"set()"


def test_the_manual_s_examples():
    assert doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False).failed == 0
