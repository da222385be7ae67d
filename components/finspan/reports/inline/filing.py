"""The tags of an inline XBRL report as they are written. `figures` gives them their values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Place = Literal["table", "prose", "hidden"]
Statement = Literal["assets", "equity_and_liabilities", "income_statement", "other"]


class Name(NamedTuple):
    namespace: str | None
    prefix: str
    local: str

    def __str__(self) -> str:
        return f"{self.prefix}:{self.local}" if self.prefix else self.local


@dataclass(frozen=True, slots=True)
class InlineFact:
    id: str
    name: Name
    text: str
    format: Name | None
    attributes: Mapping[str, str]
    tuples: tuple[tuple[Name, int], ...] = ()
    """Each tuple that holds it, outermost first, with its position among its like."""


@dataclass(frozen=True, slots=True)
class Position:
    """Where a fact is printed."""

    place: Place
    location: str | None = None
    caption: str | None = None
    parents: tuple[str, ...] = ()
    statement: Statement = "other"


@dataclass(frozen=True, slots=True)
class Filing:
    numbers: tuple[InlineFact, ...]
    cover: Mapping[str, InlineFact]
    """The facts that say whose report it is and for which period, by local name."""
    positions: Mapping[str, Position]
    """By fact id. A hidden fact has none."""
    resources: tuple[bytes, ...]
    """The XML of the contexts and units. Unlike a tree, it can be sent to another process."""
    taxonomy: Mapping[str, bytes]
    """The schemas and linkbases that came with the report, by path."""
