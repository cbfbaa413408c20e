"""`swingboard generate`. The generators load only when it runs, so other commands start sooner."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..contest.kinds import LABELS, MIXED
from ..errors import InputError
from ..problems import PROBLEMS, Problem
from .folder import holds_other, save
from .output import add_output_option
from .terminal import progress_bar, say, write

ROWS, COLUMNS, SEED = 10, 5, 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "For every option, see `swingboard generate council --help`, or golf."
    problems = parser.add_subparsers(dest="problem", required=True)
    for problem in PROBLEMS.values():
        about = (
            f"by default one test of kind {_default_kind(problem)}, "
            f"with {problem.size(ROWS, COLUMNS)} and seed {SEED}"
        )
        _add_options(problems.add_parser(problem.name, help=about, allow_abbrev=False), problem)


def _add_options(parser: ArgumentParser, problem: Problem) -> None:
    """Add the options. Only the seed has a default here, so `run` can tell which were given."""
    about = f"the same seed gives the same bytes (default: {SEED})"
    parser.add_argument("--seed", type=int, default=SEED, metavar="S", help=about)
    add_output_option(parser)

    add = parser.add_argument_group("one test, on standard output").add_argument
    labels = {**LABELS[problem], MIXED: "The seed also picks the kind and a small size"}
    kinds = "; ".join(f"{name}: {label.lower()}" for name, label in labels.items())
    add("--kind", choices=labels, help=f"{kinds} (default: {_default_kind(problem)})")
    people, items = f"{problem.person}s", f"{problem.item}s"
    add(f"--{people}", dest="rows", type=int, metavar="N", help=f"rows (default: {ROWS})")
    add(f"--{items}", dest="columns", type=int, metavar="M", help=f"columns (default: {COLUMNS})")
    add("--answer", metavar="FILE", help="also write the right output to this file")

    add = parser.add_argument_group("a whole set").add_argument
    about = "write a problem package with tests and answers in DIR; overwrites nothing"
    add("--set", dest="folder", metavar="DIR", help=about)


def _default_kind(problem: Problem) -> str:
    return next(iter(LABELS[problem]))


def run(options: Namespace) -> int:
    problem = PROBLEMS[options.problem]
    sizes = {f"--{problem.person}s": options.rows, f"--{problem.item}s": options.columns}
    if options.folder is not None:
        others = {"--kind": options.kind, **sizes, "--answer": options.answer}
        others["--output"] = options.output_file
        _refuse(others, "--set, which chooses its own tests and files")
        _write_set(problem, options.folder, options.seed)
        return 0
    if options.kind == MIXED:
        _refuse(sizes, f"--kind {MIXED}, where the seed picks the size")
    _write_test(problem, options)
    return 0


def _refuse(flags: dict[str, object], reason: str) -> None:
    """Raise an error if any of these flags was given."""
    if given := [flag for flag, value in flags.items() if value is not None]:
        raise InputError(f"Leave out {' and '.join(given)} with {reason}.")


def _write_set(problem: Problem, folder: str, seed: int) -> None:
    from ..contest.extras import extra_files, is_package_name
    from ..contest.sets import GUIDE, set_files

    if not folder:
        raise InputError("--set needs the name of a folder.")
    with progress_bar("Making tests") as progress:
        files = set_files(problem, seed, progress)
    extras = extra_files(problem)
    if holds_other(extras, Path(folder)):
        say("The folder is already a problem package of its own, so it gets only the tests.")
        files = {name: content for name, content in files.items() if name not in extras}
    save(files, Path(folder))
    tests = sum(name.endswith(".in") for name in files)
    say(f"{tests} tests are in {Path(folder, 'data')}. {Path(folder, GUIDE)} describes each.")
    if not is_package_name(Path(folder).resolve().name):
        say("To load it as a problem package, name the folder with only a to z and 0 to 9.")


def _write_test(problem: Problem, options: Namespace) -> None:
    from ..contest.generate import generate
    from ..contest.mixed import mixed
    from ..contest.sets import answer_file
    from ..contest.statements import verdicts
    from ..output import judge_text

    if options.kind == MIXED:
        name, values = mixed(problem, options.seed)
        say(f"Seed {options.seed} picks {name}: {problem.size(*values.shape)}.")
    else:
        rows = ROWS if options.rows is None else options.rows
        columns = COLUMNS if options.columns is None else options.columns
        kind = options.kind or _default_kind(problem)
        values = generate(problem, kind, rows, columns, options.seed)
    if options.answer:
        with progress_bar("Solving") as progress:
            write([answer_file(problem, values, progress)], options.answer)
    say("\n".join(verdicts(problem, values)))
    write([judge_text.write_input(values)], options.output_file)
