"""An input as it arrived: an uploaded file, pasted text or an example."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from solvers.examples import EXAMPLES
from solvers.problems import Problem
from solvers.questions.question import slug

MOST_PASTED = 1_000_000  # characters; the browser sends them again with every click
TOO_LONG = (
    f"The text was not used, since it is longer than {MOST_PASTED:,} characters. "
    "Save it as a file, and upload that."
)


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    origin: Literal["file", "renamed", "paste", "example"] = "file"
    is_visiting: bool = False
    """Whether another page sent it to this one."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def is_file(self) -> bool:
        return self.origin == "file"

    @property
    def file_name(self) -> str:
        """Return the name that a command uses. An example is downloaded under it."""
        if self.origin != "example":
            return self.name
        return slug(self.name) + (".csv" if b"," in self.data else ".txt")


@cache
def example(problem: Problem, name: str = "") -> Source:
    """Return an example by its name, or else the one that a page opens on."""
    name = name or next(iter(EXAMPLES[problem]))
    return Source(name, EXAMPLES[problem][name](), "example")


def pasted(text: str, name: str = "pasted.txt") -> Source:
    return Source(name, text.encode(errors="replace"), "paste")
