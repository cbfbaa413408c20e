"""JSON records are read as a table."""

import json

import pandas as pd
import pytest

from solvers import InputError
from solvers.problems import GOLF
from tests.files import report_of, rows_of


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "Ada", "H1": 3, "H2": 4.0}, {"H2": 1, "name": "007", "H1": "5", "note": null}]',
        '{"Ada": {"H1": 3, "H2": 4}, "007": {"H1": 5, "H2": 1}}',
    ],
)
def test_each_record_is_a_row(text):
    assert rows_of(report_of(text, GOLF)) == [("Ada", [3, 4]), ("007", [5, 1])]


def test_namesakes_are_both_kept():
    report = report_of('{"Ada": {"H1": 3, "H2": 4}, "Ada": {"H1": 5, "H2": 1}}', GOLF)
    assert rows_of(report) == [("Ada", [3, 4]), ("Ada", [5, 1])]


def test_faulty_json_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 2: This JSON is faulty"):
        report_of('[{"name": "Ada"},\n{"name" "Bo"}]', GOLF)


def test_a_codec_that_is_not_for_files_gives_one_clear_line():
    with pytest.raises(InputError, match='not text in "idna"'):
        report_of("Name,H1 / Ada,3 / Zoë,4", GOLF, encoding="idna")


@pytest.mark.parametrize("index", [[0, 1, 2], [7, 3, 5]])
def test_a_data_frame_is_read_as_it_was(index):
    frame = pd.DataFrame({"Who": ["Ada", "Bo", "Cy"], "1": [3, 5, 2], "2": [4, 1, 2]}, index)
    cards = rows_of(report_of(frame.to_json(), GOLF))
    assert cards == [("Ada", [3, 4]), ("Bo", [5, 1]), ("Cy", [2, 2])]


@pytest.mark.parametrize("names", [["Ada", "Bo", "Cy"], ["Ada Ash", "Bo Birch", "Cy Cole"]])
@pytest.mark.parametrize("holes", [{}, {"": ["Mill", "Pond", "Loop"]}, {"": [1, 2, 3]}])
def test_the_keys_of_a_frame_are_the_people_if_nothing_else_tells(names, holes):
    cards = list(zip(names, [[3, 4, 2], [5, 1, 3], [2, 2, 4]], strict=True))
    report = report_of(pd.DataFrame(holes | dict(cards)).to_json(), GOLF)
    assert rows_of(report) == cards
    (warning,) = report.notes
    assert "are read as players, but could be holes" in warning.text
    assert ["--layout", "rows"] in [remedy.flags() for remedy in warning.remedies]


def test_full_names_down_a_frame_are_the_people():
    frame = pd.DataFrame({"": ["Ada Ash", "Bo Birch"], "Mill": [3, 5], "Pond": [4, 1]})
    assert rows_of(report_of(frame.to_json(), GOLF)) == [("Ada Ash", [3, 4]), ("Bo Birch", [5, 1])]


def test_numbered_holes_are_no_rows_of_a_data_frame():
    text = '{"Ada": {"1": 3, "2": 4, "3": 6}, "Bo": {"1": 5, "2": 1, "3": 2}}'
    assert rows_of(report_of(text, GOLF)) == [("Ada", [3, 4, 6]), ("Bo", [5, 1, 2])]


def test_half_an_emoji_in_a_key_is_replaced(run):
    status, output, said = run("golf", stdin=rb'[{"name": "Ada", "H1 \ud83d": 3, "H2 b": 4}]')
    assert (status, b"Ada" in output, '"H1 ?"' in said) == (0, True, True)


def test_records_that_share_no_keys_are_refused():
    text = json.dumps([{f"key{at}": 1} for at in range(10_000)])
    with pytest.raises(InputError, match="10,000 records have 10,000 different keys"):
        report_of(text, GOLF)
