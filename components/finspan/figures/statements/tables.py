"""Read a report's tables as statements."""

from dataclasses import dataclass, field, replace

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
from finspan.figures.statements.unnamed import name_breakdowns, name_subtotals
from finspan.lang.lexicon import Lexicon
from finspan.reports.note import Note
from finspan.reports.report import Report


@dataclass(frozen=True, slots=True)
class Sheet:
    """One side of a Bilanz, a GuV, or another table."""

    statement: Statement
    scope: Scope
    root: Row
    sums: tuple[Sum, ...]


@dataclass(eq=False, slots=True)
class _Draft:
    identity: Identity
    rows: list[Row]
    notes: list[Note] = field(default_factory=list)

    @property
    def rank(self) -> tuple[object, ...]:
        precision = min(value.precision for row in self.rows for value in row.values.values())
        return *self.identity.evidence, -precision, len(self.rows)


def read_tables(
    report: Report, lexicon: Lexicon, fiscal_year: Period | None
) -> tuple[list[Sheet], list[Note]]:
    """The sheets, and what could not be used. Tables without numbers are passed over."""
    sections = list(find_sections(report))
    if fiscal_year is None:
        return [], list(dict.fromkeys(Note("no_date", one.table.location) for one in sections))
    drafts: list[_Draft] = []
    for identity in identify(report, sections):
        if drafts and (longer := _continued(drafts[-1], identity, lexicon, fiscal_year)):
            drafts[-1] = longer
        else:
            drafts.append(_draft(identity, lexicon, fiscal_year))
    # A summary in the Lagebericht looks like a statement, so each scope keeps only its best.
    best = _best(drafts)
    for index, draft in enumerate(drafts):
        if draft.rows and draft.identity.statement != "other" and draft not in best:
            drafts[index] = _draft(replace(draft.identity, statement="other"), lexicon, fiscal_year)
    sheets = [_sheet(draft, lexicon) for draft in drafts if draft.rows]
    for side in (s for s in sheets if s.statement in ("assets", "equity_and_liabilities")):
        for table in (s for s in sheets if s.statement == "other" and s.scope == side.scope):
            name_breakdowns(side.root, table.root, Concepts(lexicon, side.statement))
    return sheets, list(dict.fromkeys(note for draft in drafts for note in draft.notes))


def _draft(identity: Identity, lexicon: Lexicon, fiscal_year: Period) -> _Draft:
    notes: list[Note] = []
    section, statutory = identity.section, identity.statement != "other"
    columns = amount_columns(section, fiscal_year, statutory=statutory, notes=notes)
    if not columns:
        return _Draft(identity, [], notes)
    cell_notes: list[Note] = []
    rows = read_rows(section, columns, Concepts(lexicon, identity.statement), cell_notes)
    if any(row.values for row in rows):
        return _Draft(identity, rows, notes + cell_notes)
    has_unit = any(column.unit for column in columns)
    return _Draft(
        identity, [], notes + cell_notes if has_unit else [Note("no_unit", section.table.location)]
    )


def _continued(
    before: _Draft, identity: Identity, lexicon: Lexicon, fiscal_year: Period
) -> _Draft | None:
    """A statement that goes on in the next table, after a page break or as "Ergebnisverwendung"."""
    statement, section = before.identity.statement, identity.section
    if statement == "other" or identity.statement not in (statement, "other"):
        return None
    earlier = before.identity.section
    if not section.header and len(section.body[0].texts) == len(earlier.body[0].texts):
        section = replace(section, header=earlier.header)
    rest = _draft(replace(before.identity, section=section), lexicon, fiscal_year)
    first = next((row for row in rest.rows if row.caption), None)
    if first is None or first.ordinal is None or len(section.above) > 2:
        return None
    last = next((row for row in reversed(before.rows) if row.level == first.level), None)
    if last is None or last.ordinal is None:
        return None
    repeated = last is before.rows[-1] and (first.ordinal, first.caption) == (
        last.ordinal,
        last.caption,
    )
    if not repeated and first.ordinal != last.ordinal + 1:
        return None
    rows = [row for row in rest.rows if not (repeated and row is first)]
    return _Draft(before.identity, before.rows + rows, before.notes + rest.notes)


def _best(drafts: list[_Draft]) -> set[_Draft]:
    best: dict[tuple[Scope | None, Statement], _Draft] = {}
    for draft in sorted((d for d in drafts if d.rows), key=lambda draft: draft.rank, reverse=True):
        best.setdefault((draft.identity.scope, draft.identity.statement), draft)
    return set(best.values())


def _sheet(draft: _Draft, lexicon: Lexicon) -> Sheet:
    statement, location = draft.identity.statement, draft.identity.section.table.location
    concepts = Concepts(lexicon, statement)
    # The sums of other tables are a bonus, and their absence is not worth a note.
    notes = draft.notes if statement != "other" else []
    root = build_outline(draft.rows, concepts, location, draft.notes)
    concepts.assign(root)
    presume_signs(root, statement)
    sums = work_out(root, statement, notes)
    if statement == "income_statement":
        name_subtotals(root, concepts)
    return Sheet(statement, draft.identity.scope or "single", root, tuple(sums))
