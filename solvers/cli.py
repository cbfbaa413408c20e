"""The `swingboard` command: picks between the dashboard and the subcommands."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .commands.output import check_outputs
from .commands.terminal import say, write
from .errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    """Return 0 when done, 1 when a checked output is wrong, and 2 for bad input or a question."""
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except InputError as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["--version"]:
        from importlib.metadata import version

        write([f"swingboard {version('swingboard')}\n".encode()])
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        return _start_dashboard(arguments)

    with _garbage_collector_paused():
        from .commands.arguments import COMMANDS, build_parser

        options = build_parser().parse_args(arguments)
    check_outputs(options, arguments)
    return COMMANDS[options.command](options)


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """Keep the garbage collector away from the modules that are imported in this block.

    They are never garbage, and searching them, now and at exit, slows the answer to a small input.
    """
    if "numpy" in sys.modules:  # Another program has called `main`, and the collector is its own.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _start_dashboard(options: list[str]) -> int:
    """Run Streamlit. It reads its settings from beside app.py, whatever the current folder is."""
    from pathlib import Path
    from runpy import run_module

    app = Path(__file__).resolve().parents[1] / "app.py"
    sys.argv = ["streamlit", "run", str(app), *options]
    run_module("streamlit", run_name="__main__")  # This is `python -m streamlit`.
    return 0
