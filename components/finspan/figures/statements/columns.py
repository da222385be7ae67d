"""Find a section's amount columns, and the period and unit of each."""

from dataclasses import dataclass
from statistics import median

from finspan.figures.figure import Period
from finspan.figures.periods import WHENS, When, column_periods, names_period, when
from finspan.figures.statements.cells import Cell, looks_like_number
from finspan.figures.statements.headers import Unit, is_plain, unit_in
from finspan.figures.statements.sections import Section
from finspan.lang.de import captions
from finspan.reports.note import Note

# Two years of one statement are never this far apart, but euros and thousands are.
_SCALE_GAP = 200


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    when: When
    period: Period
    unit: Unit | None
    """None where only its cells or their captions state one."""
    decimals: int
    """What most of its numbers have."""
    number: int
    """As printed, counted from 1."""


def first_number_column(section: Section) -> int:
    return next(iter(_number_columns(section)), len(section.body[0].texts))


def caption_columns(section: Section) -> list[int]:
    """The columns left of the amounts, without note references."""
    headers = _headers(section)
    return [
        index
        for index in range(first_number_column(section))
        if index <= _main_caption_column(section) or not captions.NOTE_COLUMN.match(headers[index])
    ]


def amount_columns(
    section: Section, fiscal_year: Period, *, statutory: bool, notes: list[Note]
) -> list[Column]:
    """The columns of the fiscal year and the year before. What is left out goes to the notes."""
    headers, location = _headers(section), section.table.location
    numeric = [
        i for i in _number_columns(section) if not captions.DERIVED_COLUMN.search(headers[i])
    ]
    plain = [
        i for i in numeric if is_plain(headers[i]) and not _is_reference(section, i, headers[i])
    ]
    if any(map(captions.MOVEMENT.search, headers)):
        # The balances of a schedule may be gross amounts or depreciation.
        plain = [i for i in plain if captions.CARRYING_AMOUNT.search(headers[i])]
    periods = _periods(section, {i: headers[i] for i in plain}, fiscal_year, statutory)
    for role in WHENS:
        indices = [index for index, (its, _) in periods.items() if its == role]
        if len(indices) > 1 and _overlap(section, indices):
            periods = {index: found for index, found in periods.items() if index not in indices}
    if not periods:
        notes.append(Note("no_year_column", location))
        return []
    if left_out := [headers[i] for i in numeric if i not in periods and headers[i]]:
        notes.append(Note("columns_not_used", location, {"headers": "; ".join(left_out)}))
    if any(role == "current" and when(p, fiscal_year) != role for role, p in periods.values()):
        notes.append(Note("misdated_column", location, {"end": fiscal_year.end}))
    units = _units(section, {index: headers[index] for index in periods}, periods)
    if statutory and not any(units.values()) and all(_decimals(section, i) == 2 for i in periods):
        units = dict.fromkeys(periods, ("EUR", 0))
        if not any(cell.unit for index in periods for cell in _cells(section, index)):
            notes.append(Note("read_as_euros", location))
    columns = [
        Column(i, *periods[i], units[i], _decimals(section, i), section.column_numbers[i])
        for i in sorted(periods)
    ]
    if len({column.number for column in columns}) < len(columns):
        notes.append(Note("brackets_as_prior_year", location))
    return _without_wrong_scale(section, columns, notes) if statutory else columns


def _headers(section: Section) -> list[str]:
    """Each column's header rows, joined. A merged cell above covers the blanks after it."""
    parts: list[list[str]] = [[] for _ in section.body[0].texts]
    for position, row in enumerate(section.header):
        spanning = ""
        for index, text in enumerate(row):
            below = any(lower[index] for lower in section.header[position + 1 :])
            parts[index].append(text or (spanning if below else ""))
            if text and index:
                spanning = "" if captions.NOTE_COLUMN.match(text) else text
    return [" ".join(filter(None, texts)) for texts in parts]


def _main_caption_column(section: Section) -> int:
    columns = zip(*(row.texts for row in section.body), strict=True)
    lengths = [
        sum(len(text) for text in texts if any(map(str.islower, text)) or text.isupper())
        for texts in columns
    ]
    return next((i for i, length in enumerate(lengths) if 3 * length >= max(lengths)), 0)


def _number_columns(section: Section) -> list[int]:
    headers = _headers(section)
    found = []
    for index in range(_main_caption_column(section) + 1, len(headers)):
        filled = [row for row in section.body if row.texts[index]]
        numbers = sum(
            bool(row.cells[index]) or looks_like_number(row.texts[index]) for row in filled
        )
        if filled and 2 * numbers >= len(filled) and not captions.NOTE_COLUMN.match(headers[index]):
            found.append(index)
    return found


def _is_reference(section: Section, index: int, header: str) -> bool:
    """Note numbers without a header: "(1)", "(2)", "4.1"."""
    cells = _cells(section, index)
    return not header and all(abs(c.number) < 100 and not c.decimals and not c.unit for c in cells)


def _periods(
    section: Section, headers: dict[int, str], fiscal_year: Period, statutory: bool
) -> dict[int, tuple[When, Period]]:
    dated = [index for index, header in headers.items() if names_period(header)]
    named = column_periods([headers[index] for index in dated], fiscal_year, statutory=statutory)
    found = dict(zip(dated, named, strict=True))
    roles = {period[0] for period in named if period}
    undated = [index for index in headers if index not in found]
    if statutory and "current" not in roles and (roles or not dated):
        # The title dates the fiscal year, so often only the prior year's column is dated.
        found |= dict.fromkeys(undated, ("current", fiscal_year))
        if (
            len(undated) == 3
            and dated
            and _filled(section, undated[2]) == _filled(section, undated[0])
        ):
            found[undated[2]] = found[dated[0]]
    elif roles == {"prior"} and len(headers) == 2 and undated:
        found[undated[0]] = "current", fiscal_year
    elif statutory and dated:
        # Inner and outer columns share one date, printed above the first or above the last.
        for index in undated:
            before, after = [i for i in dated if i < index], [i for i in dated if i > index]
            leads = min(headers) in dated
            found[index] = found[before[-1] if before and (leads or not after) else after[0]]
    return {index: period for index, period in found.items() if period}


def _overlap(section: Section, indices: list[int]) -> bool:
    """Inner and outer columns take turns; the columns of two companies or segments do not."""
    filled = [_filled(section, index) for index in indices]
    rows = set.union(*filled)
    return 2 * sum(sum(row in column for column in filled) > 1 for row in rows) > len(rows)


def _units(
    section: Section, headers: dict[int, str], periods: dict[int, tuple[When, Period]]
) -> dict[int, Unit | None]:
    own = {index: unit for index, header in headers.items() if (unit := unit_in(header))}
    corner = [text for row in section.header for text in row[: min(headers)]]
    around = (*corner, *section.titles, *section.above, *section.table.headings[::-1][:2])
    stated = (match[1] for text in around if (match := captions.STATED_UNIT.search(text)))
    shared = unit_in(next(stated, ""))

    def borrowed(index: int) -> Unit | None:
        same_year = (unit for i, unit in own.items() if periods[i][0] == periods[index][0])
        alike = (
            unit for i, unit in own.items() if _decimals(section, i) == _decimals(section, index)
        )
        return next(same_year, None) or shared or next(alike, None)

    return {index: own.get(index) or borrowed(index) for index in headers}


def _without_wrong_scale(
    section: Section, columns: list[Column], notes: list[Note]
) -> list[Column]:
    """Drops a year whose header says euros above what can only be thousands."""
    sizes = {}
    for role in WHENS:
        values = [
            abs(cell.number).scaleb(column.unit[1])
            for column in columns
            if column.when == role and column.unit
            for cell in _cells(section, column.index)
            if cell.number
        ]
        if values:
            sizes[role] = median(values)
    if len(sizes) < 2 or len({column.decimals for column in columns}) == 1:
        return columns
    if max(sizes.values()) < _SCALE_GAP * min(sizes.values()):
        return columns
    doubtful = min(columns, key=lambda column: column.decimals).when
    notes.append(Note("wrong_unit", section.table.location, {"role": doubtful}))
    return [column for column in columns if column.when != doubtful]


def _cells(section: Section, index: int) -> list[Cell]:
    return [cell for row in section.body if (cell := row.cells[index]) and not cell.dash]


def _filled(section: Section, index: int) -> set[int]:
    return {row.number for row in section.body if row.cells[index]}


def _decimals(section: Section, index: int) -> int:
    decimals = sorted(cell.decimals for cell in _cells(section, index))
    return decimals[len(decimals) // 2] if decimals else 0
