"""The files that an ICPC problem package needs beside its tests."""

import re
from pathlib import Path

from ..problems import Problem
from .statements import ORIGINALS

SOURCES = Path(__file__).with_name("package")


def extra_files(problem: Problem) -> dict[str, bytes]:
    """Return the settings, statement, input validator and solution, by their paths in a set."""
    sources = {
        "problem.yaml": SOURCES / problem.name / "problem.yaml",
        "problem_statement/problem.en.tex": SOURCES / problem.name / "problem.tex",
        "submissions/accepted/solution.cpp": SOURCES / problem.name / "solution.cpp",
        "input_validators/validate/validate.cpp": SOURCES / "validate.cpp",
    }
    # Reading them as text gives the same bytes whichever line endings a checkout has.
    texts = {name: path.read_text("utf-8") for name, path in sources.items()}
    texts["input_validators/validate/ranges.h"] = _ranges(problem)
    return {name: text.encode() for name, text in texts.items()}


def is_package_name(name: str) -> bool:
    """Say whether judges take a folder of this name, which becomes the problem's short name."""
    return re.fullmatch("[a-z0-9]+", name) is not None


def _ranges(problem: Problem) -> str:
    """Write the statement's limits as the header that the validator includes."""
    statement = ORIGINALS[problem]
    ranges = {
        "ROWS": (statement.rows[0], statement.rows[-1]),
        "COLUMNS": (statement.columns[0], statement.columns[-1]),
        "VALUES": (problem.lowest, problem.highest),
    }
    lines = [f"// The limits of {statement.title}.", "struct Range { long long lowest, highest; };"]
    lines += [f"const Range {name} = {{{low}, {high}}};" for name, (low, high) in ranges.items()]
    return "\n".join([*lines, ""])
