"""JSON records are read as a table."""

import json

import pandas as pd
import pytest

from solvers import InputError
from solvers.problems import COUNCIL, GOLF
from tests.files import first_flag, likeliest, report_of, rows_of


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
    report = likeliest('{"Ada": {"H1": 3, "H2": 4}, "Ada": {"H1": 5, "H2": 1}}', GOLF)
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
def test_whether_the_keys_of_a_frame_are_the_people_is_asked(names, holes):
    cards = list(zip(names, [[3, 4, 2], [5, 1, 3], [2, 2, 4]], strict=True))
    text = pd.DataFrame(holes | dict(cards)).to_json()
    offered = [remedy.flags() for remedy in report_of(text, GOLF).doubts[0].remedies]
    assert ["--layout", "columns"] in offered
    assert rows_of(report_of(text, GOLF, layout="columns")) == cards


def test_full_names_down_a_frame_are_likelier_to_be_the_people():
    frame = pd.DataFrame({"": ["Ada Ash", "Bo Birch"], "Mill": [3, 5], "Pond": [4, 1]})
    assert rows_of(likeliest(frame.to_json(), GOLF)) == [("Ada Ash", [3, 4]), ("Bo Birch", [5, 1])]


def test_numbered_keys_are_holes_but_may_be_the_rows_of_a_frame_of_votes():
    text = '{"Ada": {"1": 3, "2": 4, "3": 6}, "Bo": {"1": 5, "2": 1, "3": 2}}'
    assert rows_of(report_of(text, GOLF)) == [("Ada", [3, 4, 6]), ("Bo", [5, 1, 2])]
    votes = pd.DataFrame({"Tax": [*"yny"], "Parks": [*"nny"], "Port": [*"yyn"]}, [1, 2, 3])
    assert first_flag(report_of(votes.to_json(), COUNCIL)) == "--layout"


@pytest.mark.parametrize("lacking", [("h2", ""), ("h3", "h2")])
def test_holes_are_in_order_whichever_the_first_records_lack(lacking):
    cards = [{"name": name, "h1": 1, "h2": 2, "h3": 3} for name in ("Ada", "Bo", "Cy", "Di", "Ed")]
    for card, hole in zip(cards, lacking, strict=False):
        card.pop(hole, None)
    assert rows_of(report_of(json.dumps(cards), GOLF))[-1] == ("Ed", [1, 2, 3])


def test_half_an_emoji_in_a_key_is_replaced(run):
    status, output, said = run("golf", stdin=rb'[{"name": "Ada", "H1 \ud83d": 3, "H2 b": 4}]')
    assert (status, b"Ada" in output, '"H1 ?"' in said) == (0, True, True)


def test_records_that_share_no_keys_are_refused():
    text = json.dumps([{f"key{at}": 1} for at in range(10_000)])
    with pytest.raises(InputError, match="10,000 records have 10,000 different keys"):
        report_of(text, GOLF)
