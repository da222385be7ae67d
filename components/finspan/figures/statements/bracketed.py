"""Cells that hold both years, as in "11.893 (8.485)", become two columns."""

import re

from finspan.figures.periods import names_period
from finspan.figures.statements.cells import parse_cell
from finspan.figures.statements.headers import is_plain
from finspan.lang.de import captions, dates

Texts = tuple[str, ...]

_pair = re.compile(r"([^()]+?)\s*\(([^()]+)\)")


def with_prior_columns(rows: list[Texts]) -> tuple[list[Texts], tuple[int, ...]]:
    """The rows, and each column's number as printed. A period's own column rules the split out."""
    columns = list(zip(*rows, strict=True))
    splits = [_split(column) if index else None for index, column in enumerate(columns)]
    whole = (column for column, split in zip(columns[1:], splits[1:], strict=True) if not split)
    if not any(splits) or any(names_period(column[0]) for column in whole):
        return rows, tuple(range(1, len(columns) + 1))
    wider = [(i + 1, part) for i, split in enumerate(splits) for part in split or [columns[i]]]
    numbers, parts = zip(*wider, strict=True)
    return list(zip(*parts, strict=True)), numbers


def _split(column: Texts) -> list[Texts] | None:
    pairs = [_amounts(text) for text in column]
    first = next((index for index, pair in enumerate(pairs) if pair), 0)
    if not first or 2 * sum(map(bool, pairs)) <= sum(map(bool, column[first:])):
        return None
    # Rows above the first pair may have amounts for one year only.
    first = next((i for i, text in enumerate(column[:first]) if i and parse_cell(text)), first)
    header = [_headers(text) for text in column[:first]]
    if not any(names_period(prior) for _, prior in header):
        header[0] = header[0][0], f"{header[0][1]} {captions.PRIOR_COLUMN}".strip()
    body = [pair or (text, "") for text, pair in zip(column[first:], pairs[first:], strict=True)]
    return list(zip(*header, *body, strict=True))


def _amounts(text: str) -> tuple[str, str] | None:
    match = _pair.fullmatch(text)
    if match is None or all(map(dates.YEARS.fullmatch, match.groups())):
        return None
    current, prior = match[1], dates.PRIOR_YEAR.sub("", match[2]).strip(" .:")
    return (current, prior) if parse_cell(current) and parse_cell(prior) else None


def _headers(text: str) -> tuple[str, str]:
    """Other words stay above both columns, so that "Gesamt (davon besichert)" is never a year."""
    undated = dates.CURRENT_YEAR.sub("", dates.YEARS.sub("", dates.DATES.sub("", text)))
    aside = captions.ASIDE.search(text)
    period = aside[0].strip(" ()") if aside else ""
    if is_plain(period) and names_period(period):
        prior = f"{period} {captions.ASIDE.sub('', undated).strip()}"
        return captions.ASIDE.sub("", text), prior.strip()
    return text, undated.strip()
