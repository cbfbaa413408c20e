"""One run of a page, from the user's changes to the end of the screen."""

from collections.abc import Callable
from contextlib import suppress

from ..controls.changes import apply_changes, forget_undrawn
from ..layout.look import set_look
from ..layout.text import PageStopped, stopping_on_bad_input
from ..state.cache import settle_memory
from ..state.session import session, show_address


def run_page(draw: Callable[[], None]) -> None:
    apply_changes()
    settle_memory()
    set_look(session().token)
    show_address()
    with suppress(PageStopped), stopping_on_bad_input():
        draw()
    forget_undrawn()
