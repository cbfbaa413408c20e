"""A whole set of tests with their answers, as an ICPC problem package."""

import io
import zipfile
from collections.abc import Iterator

from ..arrays import Ints
from ..output import judge_text
from ..problems import COUNCIL, Problem
from ..reader import numbered, parse_judge
from ..work import Progress, unwatched
from .check import right_answers
from .extras import extra_files
from .recipes import recipes
from .statements import ORIGINALS

GUIDE = "tests.txt"
# The most members and ordinances in each of Council's subtasks but the last, which takes any test.
MOST_MEMBERS, MOST_ORDINANCES = (300, 3_000), (2, 10, 14, 17)


def set_files(problem: Problem, seed: int, progress: Progress = unwatched) -> dict[str, bytes]:
    """Return the content of each file, by its path inside the set."""
    files, lines = {}, []
    for name, purpose, values in _tests(problem, seed, progress):
        files[f"data/{name}.in"] = judge_text.write_input(values)
        files[f"data/{name}.ans"] = answer_file(problem, values)
        lines += ["", f"{name} ({problem.size(*values.shape)})", f"  {purpose}."]
        if problem is COUNCIL:
            lines.append(f"  Subtasks: {', '.join([*_subtasks(*values.shape), 'full'])}")
    heading = [
        f"Made by: swingboard generate {problem.name} --set DIR --seed {seed}",
        "Each test under data/ has an input (.in) and its right output (.ans).",
    ]
    return {GUIDE: "\n".join([*heading, *lines, ""]).encode(), **files, **extra_files(problem)}


def set_zip(problem: Problem, seed: int, progress: Progress = unwatched) -> bytes:
    """Return the files as one zip, uncompressed because builds of zlib differ in their bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in set_files(problem, seed, progress).items():
            entry = zipfile.ZipInfo(name)  # Its date is a fixed one, in 1980.
            # Every entry is marked as a plain Unix file, on any system.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content)
    return file.getvalue()


def answer_file(problem: Problem, values: Ints, progress: Progress = unwatched) -> bytes:
    return judge_text.write_answers(right_answers(problem, numbered(values), progress)[0])


def _tests(problem: Problem, seed: int, progress: Progress) -> Iterator[tuple[str, str, Ints]]:
    """Yield each test's name, purpose and values, and report progress after the caller's work."""
    statement = ORIGINALS[problem]
    for number, title in enumerate(statement.samples, 1):
        yield f"sample/{number}", title, parse_judge(statement.sample(title), problem)
    secret = recipes(problem)
    done, total = 0, sum(recipe.cells for recipe in secret)
    for number, recipe in enumerate(secret, 1):
        yield f"secret/{number:02}-{recipe.name}", recipe.purpose, recipe.make(seed)
        done += recipe.cells
        progress(done / total)


def _subtasks(members: int, ordinances: int) -> list[str]:
    by_members = [f"N <= {most}" for most in MOST_MEMBERS if members <= most]
    return by_members + [f"M <= {most}" for most in MOST_ORDINANCES if ordinances <= most]
