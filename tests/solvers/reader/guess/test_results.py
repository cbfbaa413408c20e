"""A roll call's own record of what passed is kept beside the votes."""

import pytest

from solvers.problems import COUNCIL
from tests.files import report_of, rows_of

VOTES = [("Ada", [1, 0, 1]), ("Bo", [1, 0, 0]), ("Cy", [0, 1, 1])]
BODY = "Ada,yes,no,yes / Bo,yes,no,no / Cy,no,yes,yes"


def long_file(heading, results):
    rows = [
        f"{name},{bill},{'yes' if vote else 'no'},{result}"
        for name, votes in VOTES
        for bill, vote, result in zip("ABC", votes, results, strict=True)
    ]
    return " / ".join([f"name,bill,vote,{heading}", *rows])


@pytest.mark.parametrize(
    "text",
    [
        f"Name,A,B,C / {BODY} / Result,Passed,Failed,",
        f"Name,A,B,C / Result,Motion carried,Not adopted,Withdrawn / {BODY}",
        f"Name,A,B,C / {BODY} / Ausgang,angenommen,abgelehnt,",
        f"Name,A,B,C / {BODY} / Passed,yes,no,",
        "Bill,Outcome,Ada,Bo,Cy / A,Agreed to,y,y,n / B,Rejected,n,n,y / C,,y,n,y",
        "Bill,Ada,Bo,Cy,passed / A,y,y,n,1 / B,n,n,y,0 / C,y,n,y,",
        long_file("vote_result", ["pass", "fail", ""]),
        long_file("approved", ["true", "false", ""]),
    ],
)
def test_results_go_with_their_ordinances(text):
    report = report_of(text, COUNCIL)
    assert rows_of(report) == VOTES
    assert report.roster.details["recorded"] == ["passed", "failed", ""]


def test_a_row_of_results_that_the_user_skips_is_still_the_record():
    report = report_of(f"Name,A,B,C / {BODY} / Passed?,yes,no,yes", COUNCIL, skip_rows=("5",))
    assert report.roster.details["recorded"] == ["passed", "failed", "passed"]


@pytest.mark.parametrize(
    "text",
    [
        "Bill,Status,Ada,Bo,Cy / A,In review,y,y,n / B,Law,n,n,y / C,In review,y,n,y",
        long_file("amended", ["1", "0", "1"]),
    ],
)
def test_other_facts_are_no_results(text):
    assert "recorded" not in report_of(text, COUNCIL).answerable().details


def test_a_title_is_found_under_a_longer_heading():
    text = (
        "Bill id,bill_title,Date,Ada,Bo,Cy / 7,Parks,2030-01-02,y,y,n / "
        "8,Roads,2030-01-02 18:30,n,y,y"
    )
    assert report_of(text, COUNCIL).roster.details == {
        "title": ["Parks", "Roads"],
        "date": ["2030-01-02", "2030-01-02 18:30"],
    }


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Adopted as Ordinance No. 12", "passed"),
        ("Ordinance No. 12 adopted", "passed"),
        ("Passed (5 yes, 2 no)", "passed"),
        ("Failed (2 yes, 5 no)", "failed"),
        ("Did not pass", "failed"),
        ("No aprobado", "failed"),
        ("5 yes, 2 no: passed", ""),
        ("Not yet adopted", ""),
        ("Passed with no objection", ""),
    ],
)
def test_a_result_is_passed_or_failed_only_where_that_is_sure(text, meaning):
    report = report_of(f'Name,A,B,C / {BODY} / Result,Passed,Failed,"{text}"', COUNCIL)
    assert report.roster.details["recorded"] == ["passed", "failed", meaning]
