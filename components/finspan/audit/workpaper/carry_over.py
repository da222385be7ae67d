"""Decide which of a reviewer's entries still apply to the findings of a new run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from finspan.audit.workpaper.entries import Entry, Reviewed, Row
from finspan.audit.workpaper.identity import match_ids


@dataclass(frozen=True, slots=True)
class Carried:
    entries: dict[str, dict[str, Entry]]
    """By the new finding's id, then by the column's header."""
    set_aside: tuple[Row, ...]
    headers: tuple[str, ...]


def carry_over(workbooks: Sequence[Reviewed], ids: Sequence[str]) -> Carried:
    """Where two workbooks contradict each other, the first holds and the other is set aside."""
    entries: dict[str, dict[str, Entry]] = {id_: {} for id_ in ids}
    set_aside: list[Row] = []
    headers: list[str] = []
    for workbook in workbooks:
        matches = match_ids((row.id for row in workbook.rows), ids)
        # A finding that went and has come back gets its entries again.
        returned = set(ids) - set(matches.values())
        revived = match_ids((row.id for row in workbook.set_aside), returned)
        headers += workbook.headers
        for rows, new_ids in ((workbook.rows, matches), (workbook.set_aside, revived)):
            for row in rows:
                headers += row.entries
                if row.id in new_ids and _fits(row.entries, entries[new_ids[row.id]]):
                    entries[new_ids[row.id]].update(row.entries)
                elif (row.entries or not row.id) and not any(_same(row, r) for r in set_aside):
                    set_aside.append(
                        replace(row, finding={"set_aside": date.today(), **row.finding})
                    )
    return Carried(entries, tuple(set_aside), tuple(dict.fromkeys(headers)))


def _fits(entries: dict[str, Entry], present: dict[str, Entry]) -> bool:
    return all(
        entries[header].value == present[header].value for header in entries.keys() & present
    )


def _same(row: Row, other: Row) -> bool:
    if (row.id, row.entries.keys()) != (other.id, other.entries.keys()):
        return False
    is_same_finding = bool(row.id) or row.finding.items() <= other.finding.items()
    return is_same_finding and _fits(row.entries, other.entries)
