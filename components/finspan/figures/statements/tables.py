"""Read a report's tables as statements."""

from dataclasses import dataclass, field

from finspan.figures.figure import Period, Statement
from finspan.figures.statements.columns import amount_columns
from finspan.figures.statements.concepts import Concepts
from finspan.figures.statements.identify import Identity, identify
from finspan.figures.statements.line import Scope
from finspan.figures.statements.outline import build_outline
from finspan.figures.statements.row import Row
from finspan.figures.statements.rows import read_rows
from finspan.figures.statements.sections import find_sections
from finspan.figures.statements.signs import presume_signs
from finspan.figures.statements.sums import Sum, work_out
from finspan.lang.de.lexicon import Lexicon
from finspan.reports.report import Report


@dataclass(frozen=True, slots=True)
class Sheet:
    """One side of a Bilanz, a GuV, or another table."""

    statement: Statement
    scope: Scope
    location: str
    root: Row
    sums: tuple[Sum, ...]


@dataclass(slots=True)
class _Draft:
    identity: Identity
    rows: list[Row]
    notes: list[str] = field(default_factory=list)

    @property
    def rank(self) -> tuple[object, ...]:
        precision = min(value.precision for row in self.rows for value in row.values.values())
        return *self.identity.evidence, -precision, len(self.rows)


def read_tables(
    report: Report, lexicon: Lexicon, fiscal_year: Period | None
) -> tuple[list[Sheet], list[str]]:
    """The sheets, and what could not be used. Tables without numbers are passed over."""
    sections = list(find_sections(report))
    if fiscal_year is None:
        cause = "the report names no balance sheet date"
        return [], list(dict.fromkeys(f"{one.table.location}: {cause}" for one in sections))
    drafts: list[_Draft] = []
    for identity in identify(report, sections):
        draft = _continued(drafts[-1], identity, lexicon, fiscal_year) if drafts else None
        drafts.append(draft or _draft(identity, lexicon, fiscal_year))
        if draft:
            del drafts[-2]
    usable = [draft for draft in drafts if any(row.values for row in draft.rows)]
    _demote_copies(usable)
    sheets = [_sheet(draft, lexicon) for draft in usable]
    notes = (f"{d.identity.section.table.location}: {note}" for d in drafts for note in d.notes)
    return sheets, list(dict.fromkeys(notes))


def _draft(identity: Identity, lexicon: Lexicon, fiscal_year: Period) -> _Draft:
    notes: list[str] = []
    section, statutory = identity.section, identity.statement != "other"
    columns = amount_columns(section, fiscal_year, statutory=statutory, notes=notes)
    if not columns:
        return _Draft(identity, [], notes)
    cell_notes: list[str] = []
    rows = read_rows(section, columns, Concepts(lexicon, identity.statement), cell_notes)
    if not any(row.values for row in rows) and not any(column.unit for column in columns):
        return _Draft(identity, [], ["no currency or unit is stated"])
    return _Draft(identity, rows, notes + cell_notes)


def _continued(
    before: _Draft, identity: Identity, lexicon: Lexicon, fiscal_year: Period
) -> _Draft | None:
    """A statement that goes on in the next table, after a page break or as "Ergebnisverwendung"."""
    statement, section = before.identity.statement, identity.section
    if (
        statement == "other"
        or identity.statement not in (statement, "other")
        or len(section.above) > 2
    ):
        return None
    if not section.header and len(section.body[0].texts) == len(
        before.identity.section.body[0].texts
    ):
        section.header = before.identity.section.header
        borrowed = True
    else:
        borrowed = False
    rest = _draft(Identity(section, statement, identity.scope), lexicon, fiscal_year)
    first = next((row for row in rest.rows if row.caption), None)
    last = next(
        (r for r in reversed(before.rows) if first and r.ordinal and r.level == first.level), None
    )
    if first and last and last.ordinal:
        repeated = (first.ordinal, first.caption) == (
            last.ordinal,
            last.caption,
        ) and last is before.rows[-1]
        if repeated or first.ordinal == last.ordinal + 1:
            rows = [row for row in rest.rows if not (repeated and row is first)]
            return _Draft(before.identity, before.rows + rows, before.notes + rest.notes)
    if borrowed:
        section.header = []
    return None


def _demote_copies(drafts: list[_Draft]) -> None:
    best: dict[object, _Draft] = {}
    statements = [draft for draft in drafts if draft.identity.statement != "other"]
    for draft in sorted(statements, key=lambda draft: draft.rank, reverse=True):
        if best.setdefault((draft.identity.scope, draft.identity.statement), draft) is not draft:
            draft.identity.statement = "other"


def _sheet(draft: _Draft, lexicon: Lexicon) -> Sheet:
    statement, location = draft.identity.statement, draft.identity.section.table.location
    concepts = Concepts(lexicon, statement)
    # The sums of other tables are a bonus, and their absence is not worth a note.
    notes = draft.notes if statement != "other" else []
    root = build_outline(draft.rows, concepts, location, draft.notes)
    concepts.assign(root)
    presume_signs(root, statement)
    sums = work_out(root, statement, notes)
    return Sheet(statement, draft.identity.scope or "single", location, root, tuple(sums))
