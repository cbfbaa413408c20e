"""The `swingboard` command: picks between the dashboard and the subcommands."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .commands.arguments import COMMANDS, build_parser
from .commands.terminal import say
from .errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits 0 when done, 1 when a checked output is wrong, and 2 for bad input or a question."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        return _start_dashboard(arguments)
    options = build_parser().parse_args(arguments)
    try:
        return COMMANDS[options.command](options)
    except InputError as error:
        say(str(error))
        return 2
    except BrokenPipeError:  # as with `| head`; the second flush at exit must not fail too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130


def _start_dashboard(streamlit_options: list[str]) -> int:
    """Streamlit reads its settings from beside app.py, so the current folder does not matter."""
    from streamlit.web.cli import main as streamlit

    app = Path(__file__).resolve().parents[1] / "app.py"
    return streamlit(["run", str(app), *streamlit_options], prog_name="streamlit")
