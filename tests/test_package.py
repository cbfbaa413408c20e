"""The package as a whole: its imports run one way, and the wheel holds all of it."""

import ast
import tomllib
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = [
    path.relative_to(ROOT)
    for folder in ("pages", "solvers")
    for path in (ROOT / folder).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def module_name(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def import_graph(sources):
    """Map each module to the modules that it names in an import, wherever that import stands."""
    modules = {module_name(path) for path in sources}
    return {
        module_name(path): set(imported_names(path, source, modules)) & modules
        for path, source in sources.items()
    }


def imported_names(path, source, modules):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), ".".join(path.parent.parts))
            for alias in node.names:
                submodule = f"{base}.{alias.name}"
                yield submodule if submodule in modules else base


def folder_graph(graph):
    """Map each part at the top of `solvers` to the other parts that its modules import."""
    folders = {}
    for module, imported in graph.items():
        own = top_of(module)
        folders.setdefault(own, set()).update({top_of(name) for name in imported} - {own})
    return folders


def top_of(module):
    parts = module.split(".")
    return ".".join(parts[:2]) if parts[0] == "solvers" else parts[0]


def cycle_in(graph):
    """Return one cycle, in which each name imports the next, or an empty list."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


@pytest.fixture(scope="module")
def graph():
    paths = [Path("app.py"), *(path for path in FILES if path.suffix == ".py")]
    return import_graph({path: (ROOT / path).read_text("utf-8") for path in paths})


def test_no_modules_import_each_other(graph):
    assert "solvers.commands.arguments" in graph["solvers.cli"]
    assert " imports ".join(cycle_in(graph)) == ""


def test_no_folders_of_solvers_import_each_other(graph):
    folders = folder_graph(graph)
    assert "solvers.contest" in folders["solvers.examples"]
    assert " imports ".join(cycle_in(folders)) == ""


def test_nothing_outside_the_reader_imports_past_its_door(graph):
    outside = (name for name in graph if not name.startswith("solvers.reader"))
    used = {each for name in outside for each in graph[name] if each.startswith("solvers.reader")}
    assert used == {"solvers.reader"}


@pytest.mark.parametrize(
    ("step", "below"),
    [
        ("model", []),
        ("cells", ["model"]),
        ("apply", ["model"]),
        ("guess", ["model"]),
        ("advice", ["model", "guess"]),
    ],
)
def test_a_step_of_the_reader_imports_only_those_below_it(graph, step, below):
    imported = set().union(*(graph[name] for name in graph if f"reader.{step}." in name))
    steps = {name.split(".")[2] for name in imported if name.startswith("solvers.reader.")}
    assert steps - {step} == set(below)


@pytest.mark.parametrize(
    "source",
    [
        "import top.first",
        "from top.first import thing",
        "from . import first",
        "def late():\n    from .first import thing",
        "if TYPE_CHECKING:\n    from .first import Thing",
    ],
)
def test_a_cycle_is_seen_however_it_is_written(source):
    sources = {Path("top/first.py"): "from .second import other", Path("top/second.py"): source}
    assert set(cycle_in(import_graph(sources))) == {"top.first", "top.second"}


def test_every_folder_of_modules_is_a_listed_package():
    folders = {path.parent for path in FILES if path.suffix == ".py"}
    packages = {".".join(("swingboard", *folder.parts)) for folder in folders}
    assert set(SETUPTOOLS["packages"]) == {"swingboard", *packages}


def test_every_data_file_is_listed_and_every_pattern_finds_one():
    listed = set()
    for package, patterns in SETUPTOOLS["package-data"].items():
        for pattern in patterns:
            found = list(ROOT.joinpath(*package.split(".")[1:]).glob(pattern))
            assert found, f"{package} has no {pattern}"
            listed.update(path.relative_to(ROOT) for path in found)
    assert {path for path in FILES if path.suffix != ".py"} - listed == set()
