"""Made-up files for the walk: clean ones, ones that ask a question, and bad ones."""

from tests.files import as_bytes, workbook

SHEET = [["Name", "H1", "H2", "H3"], ["Ada", 3, 4, 2], ["Bo", 5, 1, 9], ["Cy", 2, 2, 6]]
VOTES = (
    "Name,Party,Parks,Roads,Pool,Tax / Søren,Red,yes,no,no,yes / Bo,Blue,yes,yes,no,absent / "
    "Cy,Red,yes,yes,yes,no / Di,Blue,no,yes,no,yes / Ed,Red,no,no,yes,yes"
)
CARDS = (
    "Name,Division,H1,H2,H3,H4 / Par,,3,3,4,3 / Ada,A,3,3,3,4 / Bo,A,1,1,9,2 / Cy,B,2,4,4,5 / "
    "Zoë,B,7,2,2,3"
)
BAD = {"empty.csv": "", "prose.txt": "just words / and more", "short.in": "3 2 / 1 0 / 1 2"}
ROLL_CALLS = {
    "votes.csv": VOTES,
    "more votes.csv": VOTES.replace("Søren,", "Al,Blue,no,no,no,no / Søren,") + " / Bo,Red,y,n,y,n",
    "recorded.csv": VOTES + " / Result,,Passed,Failed,Failed,Passed",
    "codes.csv": "Name,A,B,C / Ada,1,0.5,0 / Bo,1,1,0 / Cy,0,1,1 / Di,0,0,1",
    "across.csv": "Věc,Ada Ash,Bo Birch,Cy Cedar / Parky,y,y,n / Mosty,n,y,y / Daně,y,n,y",
    "long.csv": "member,bill,vote / Ada,A,y / Bo,A,y / Cy,A,n / Ada,B,n / Bo,B,y / Di,B,y / Bo,A,n",
    "judge.in": "5 3 / 1 0 0 / 1 1 0 / 1 1 1 / 0 0 1 / 0 1 1",
    **BAD,
}
SCORECARDS = {
    "night.csv": CARDS,
    "night (1).csv": CARDS.replace("Ada,A,3,3,3,4 / ", "") + " / Ada,A,3,3,3,4",
    "june.csv": "Name,Division,H1,H2,H3 / Ada,A,2,5,3 / Bo,A,4,4,1 / Ed,B,3,X,2 / Cy,B,8,2,2",
    "rounds.csv": "Name,Round,H1,H2 / Ada,1,3,4 / Bo,1,5,1 / Bo,2,9,2 / Ada,2,2,3",
    "half.csv": "Name,H1,H2 / Ada,3,2.5 / Bo,4,1 / Cy,2,2",
    "huge.csv": "Name,A,B / Ada,900080,900001 / Bo,900002,3",
    "sheets.xlsx": workbook(First=SHEET, Second=[*SHEET[:3], ["Di", 4, 4, 4]]),
    "judge.in": "3 2 / 2 7 / 4 4 / 3 5",
    **BAD,
}
CHECKED = {
    "test.in": ROLL_CALLS["judge.in"],
    "golf.in": SCORECARDS["judge.in"],
    "out": "1 2 2",
    **BAD,
}


def files_for(page):
    files = {"council": ROLL_CALLS, "contest": CHECKED}.get(page, SCORECARDS)
    return {name: as_bytes(content) for name, content in files.items()}
