"""One run of a page, from the user's changes to the end of the screen."""

from collections.abc import Callable
from contextlib import suppress

from .cache import settle_memory
from .changes import apply_changes, forget_undrawn
from .look import set_look
from .session import session, show_address
from .text import PageStopped, stopping_on_bad_input


def run_page(draw: Callable[[], None]) -> None:
    apply_changes()
    settle_memory()
    set_look(session().token)
    show_address()
    with suppress(PageStopped), stopping_on_bad_input():
        draw()
    forget_undrawn()
