"""Compare what was extracted from a document with the values that it really states."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from finspan.tasks.prospectus.datapoint import Datapoint

_ANY_PAGE = 0

Answer = Mapping[str, Sequence[str | int]]
"""`values`: the spellings that count. `pages`, if given: it is to be found on each of them."""


@dataclass(frozen=True, slots=True)
class Tally:
    answers: int
    missed: tuple[str, ...]
    rows: int
    wrong: tuple[Datapoint, ...]


def tally(datapoints: Sequence[Datapoint], answers: Iterable[Answer]) -> Tally:
    """Spellings are compared without case, spaces and punctuation, unless between digits."""
    right: set[Datapoint] = set()
    count, missed = 0, []
    for answer in answers:
        spellings = {_bare(str(value)) for value in answer["values"]}
        alike = [each for each in datapoints if _bare(each.value) in spellings]
        for page in answer.get("pages") or [_ANY_PAGE]:
            found = [each for each in alike if page in (_ANY_PAGE, each.page)]
            right.update(found)
            count += 1
            if not found:
                missed.append(f"{answer['values'][0]}{f' (page {page})' if page else ''}")
    wrong = tuple(each for each in datapoints if each not in right)
    return Tally(count, tuple(missed), len(datapoints), wrong)


def format_tally(name: str, result: Tally) -> str:
    found, right = result.answers - len(result.missed), result.rows - len(result.wrong)
    lines = [f"  {name}: {found} of {result.answers} found, {right} of {result.rows} rows right"]
    wrong = dict.fromkeys(each.value for each in result.wrong)
    for kind, values in (("missed", result.missed), ("wrong", wrong)):
        if values:
            lines.append(f"    {kind}: {'; '.join(values)}")
    return "\n".join(lines)


def _bare(value: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+(?:\.\d+)?|\w", value.casefold()))
