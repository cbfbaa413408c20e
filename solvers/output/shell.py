"""A command as it is typed."""

import re
import shlex
from collections.abc import Sequence

BARE = re.compile(r"[\w./=+-][\w./:=+-]*")
SINGLE_QUOTES = set("'‘’‚‛")  # PowerShell takes each of these for an apostrophe
SPECIAL_IN_DOUBLE_QUOTES = set("$`\\!“”„")


def command_line(arguments: Sequence[str]) -> tuple[str, bool]:
    """Return the line for a POSIX shell, and whether PowerShell reads it in the same way.

    >>> command_line(["golf", "my card.csv", "--only", "O'Dell", "--par", "3,4"])
    ('swingboard golf \\'my card.csv\\' --only "O\\'Dell" --par \\'3,4\\'', True)
    """
    words = [_for_both(argument) for argument in arguments]
    typed = [word or shlex.quote(raw) for word, raw in zip(words, arguments, strict=True)]
    return " ".join(["swingboard", *typed]), all(words)


def as_path(name: str) -> str:
    """Return a file's name so that a command does not take it for a flag."""
    return f"./{name}" if name.startswith("-") else name


def _for_both(argument: str) -> str | None:
    if BARE.fullmatch(argument):
        return argument
    # Windows PowerShell drops empty arguments, and garbles these on the way to a program.
    if not argument or '"' in argument or argument.endswith("\\"):
        return None
    if SINGLE_QUOTES.isdisjoint(argument):
        return f"'{argument}'"
    return f'"{argument}"' if SPECIAL_IN_DOUBLE_QUOTES.isdisjoint(argument) else None
