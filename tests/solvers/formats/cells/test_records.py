"""JSON records are read as a table."""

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
