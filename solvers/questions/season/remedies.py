"""Remedies that concern some of a season's files or events, and not the others."""

from dataclasses import dataclass

from ...output.shell import as_path
from ...reader import Remedy, flag_with

WITHOUT_EVENT, KEEP_EVENT = "without_event", "keep_event"


@dataclass(frozen=True)
class ForEach(Remedy):
    """A reading for one file, or a par for each of some events."""

    names: tuple[str, ...] = ()

    def flags(self) -> list[str]:
        own = super().flags()
        return [flag for name in self.names for flag in [*flag_with("--for", as_path(name)), *own]]

    def keywords(self) -> dict[str, object]:
        return {"per_file": dict.fromkeys(self.names, super().keywords())}


def giving_par(par: str, names: tuple[str, ...], label: str = "") -> ForEach:
    return ForEach(label, choice=("par", par), names=names)
