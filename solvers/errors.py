"""The one exception for bad input, and the phrases that messages share."""

from collections.abc import Sequence


class InputError(ValueError):
    """Input that cannot be answered, with the line or cell where that shows."""

    def __init__(self, message: str, place: str = "") -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.place = place


class NoData(InputError):
    """A file or a sheet that holds no votes or scores at all. A season passes over it."""


class TooLarge(InputError):
    """Input past a limit. No other reading of it is tried, so that it is refused quickly."""


def quoted(text: str) -> str:
    """Return users' text for a message: short, on one line and without control characters.

    Straight quotation marks in a message enclose users' text and nothing else. The pages rely on
    that to keep it from being read as Markdown.
    """
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    shown = shown.replace('"', "”")
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(noun, count)}"


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def capitalised(text: str) -> str:
    """Return a text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def listed(texts: Sequence[str], most: int = 8, *, quote: bool = True, total: int = 0) -> str:
    """List the first few texts, and say how many more there are of `total`, or of all given."""
    shown = [quoted(text) if quote else text for text in texts[:most]]
    more = (total or len(texts)) - len(shown)
    return ", ".join(shown) + (f" and {more:,} more" if more else "")
