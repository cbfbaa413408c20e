import subprocess
import sys
from pathlib import Path

FORMATS = Path(__file__).parents[3] / "solvers" / "formats"


def test_applying_and_auditing_a_plan_need_none_of_the_guessing():
    modules = ["audit", *(f"apply.{path.stem}" for path in (FORMATS / "apply").glob("[a-z]*.py"))]
    script = "".join(f"import solvers.reader.{module}\n" for module in modules)
    script += "import sys; print(*(name for name in sys.modules if 'formats.' in name))"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=FORMATS.parents[1]
    )
    assert "formats.apply.votes" in done.stdout and "guess" not in done.stdout
