"""Everything in Swingboard that runs without Streamlit. docs/python.md names the public parts."""

from typing import TYPE_CHECKING

from .errors import InputError

if TYPE_CHECKING:
    from .questions.python import ask_council, ask_golf, ask_season

__all__ = ["InputError", "ask_council", "ask_golf", "ask_season"]


def __getattr__(name: str) -> object:
    """The `ask_` functions bring the readers with them, so they load on first use."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .questions import python

    return getattr(python, name)
