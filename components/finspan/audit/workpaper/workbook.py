"""The work paper as a workbook, with columns for the reviewer."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.workbook import Workbook
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from finspan.audit.finding import VERDICTS, Finding
from finspan.audit.review import Review
from finspan.audit.tables import MONEY_FORMAT, set_cell
from finspan.audit.workpaper.carry_over import Carried
from finspan.audit.workpaper.entries import FORMAT_VERSION, ID_HEADER, Row
from finspan.audit.workpaper.summary import SYMBOLS, by_urgency, summarize
from finspan.audit.workpaper.texts import Texts, format_location

# Column widths, left and right of the reviewer's columns.
_LEFT = {
    "number": 7, "verdict": 14, "item": 28, "value": 17, "currency": 11, "reference": 17,
    "difference": 16, "reason": 46, "sentence": 60,
}  # fmt: skip
_RIGHT = {
    "location": 34, "kind": 22, "role": 15, "reference_source": 40, "tolerance": 13, "cause": 20,
}  # fmt: skip
_MONEY = ("value", "reference", "difference", "tolerance")
_ENTRY_WIDTH, _COMMENT_WIDTH, _ID_WIDTH = 16, 40, 32
_LINE_HEIGHT, _MAX_LINES = 15, 12
# Font and fill colours.
_STYLES = {
    "plain": ("1C2733", None),
    "header": ("FFFFFF", "1F3447"),
    "entry": ("1C2733", "FFFCEB"),
    "differs": ("A51D1D", "FCE4E1"),
    "uncertain": ("7A4B00", "FDF0CF"),
    "unchecked": ("56616D", None),
    "agrees": ("17633A", "E2F3E8"),
}


def build_workbook(
    review: Review, ids: Sequence[str], carried: Carried, texts: Texts, *, copy: str | None
) -> Workbook:
    """`copy` names the kept copy of the workbook that this one replaces."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "finspan"
    _add_styles(workbook)
    names = texts["workbook"]
    headers = list(dict.fromkeys((*texts["sign_off"].values(), *carried.headers)))
    rows = [
        Row(ids[number - 1], _cells(number, finding, texts), carried.entries[ids[number - 1]])
        for number, finding in by_urgency(review)
    ]
    _fill_rows(workbook.create_sheet(names["findings"]), rows, _LEFT, headers, texts)
    _fill_overview(workbook.create_sheet(names["overview"]), review, texts, copy)
    if carried.set_aside:
        sheet = workbook.create_sheet(names["earlier"])
        _fill_rows(sheet, carried.set_aside, {"set_aside": 14, **_LEFT}, headers, texts)
    return workbook


def _add_styles(workbook: Workbook) -> None:
    rule = Side(style="thin", color="D9DEE4")
    for name, (ink, fill) in _STYLES.items():
        style = NamedStyle(
            f"finspan {name}",
            font=Font(name="Calibri", size=11, color=ink, bold=name in ("header", "differs")),
            fill=PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            border=Border(bottom=rule, right=rule),
            alignment=Alignment(vertical="top", wrap_text=True),
        )
        workbook.add_named_style(style)


def _verdict_label(verdict: Any, texts: Texts) -> str:
    return f"{SYMBOLS[verdict]} {texts['verdict'][verdict]}"


def _cells(number: int, finding: Finding, texts: Texts) -> dict[str, Any]:
    return {
        **finding.to_record(),
        "number": number,
        "verdict": _verdict_label(finding.verdict, texts),
        "kind": texts["kind"][finding.kind],
        "role": texts["role"][finding.fact.role],
        "cause": finding.cause and texts["cause"][finding.cause],
        "location": format_location(finding.fact.location, texts),
        "reference_source": format_location(finding.reference_source, texts),
        "value": finding.fact.value,
        "reference": finding.reference,
        "difference": finding.difference,
        "tolerance": finding.tolerance,
    }


def _put(sheet: Worksheet, row: int, column: int, value: Any, style: str = "plain") -> Any:
    cell: Any = sheet.cell(row, column)
    cell.style = f"finspan {style}"
    return set_cell(cell, value)


def _fill_rows(
    sheet: Worksheet, rows: Sequence[Row], left: dict[str, int], headers: list[str], texts: Texts
) -> None:
    comment = texts["sign_off"]["comment"]
    # The id is last, so that the filter spans every column and sorting keeps rows whole.
    widths = {
        **{texts["column"][key]: width for key, width in left.items()},
        **{header: _COMMENT_WIDTH if header == comment else _ENTRY_WIDTH for header in headers},
        **{texts["column"][key]: width for key, width in _RIGHT.items()},
        ID_HEADER: _ID_WIDTH,
    }
    columns = {header: column for column, header in enumerate(widths, start=1)}
    for header, column in columns.items():
        _put(sheet, 1, column, header, "header")
        sheet.column_dimensions[get_column_letter(column)].width = widths[header]
    verdict_styles = {_verdict_label(verdict, texts): verdict for verdict in VERDICTS}
    for line, row in enumerate(rows, start=2):
        for key in (*left, *_RIGHT):
            value = row.finding.get(key)
            style = verdict_styles.get(value or "", "plain") if key == "verdict" else "plain"
            cell = _put(sheet, line, columns[texts["column"][key]], value, style)
            if key in _MONEY:
                cell.number_format = MONEY_FORMAT
            elif key == "set_aside":
                cell.number_format = "yyyy-mm-dd"
        for header in headers:
            entry = row.entries.get(header)
            cell = _put(sheet, line, columns[header], entry and entry.value, "entry")
            if entry:
                cell.number_format, cell.hyperlink = entry.number_format, entry.link
        _put(sheet, line, len(columns), row.id or None, "unchecked")
        shown = [(sheet.cell(line, columns[header]).value, widths[header]) for header in widths]
        _fit_height(sheet, line, shown[:-1])
    last = len(rows) + 1
    sheet.freeze_panes = "D2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{last}"
    status = get_column_letter(columns[texts["sign_off"]["status"]])
    choices = DataValidation(type="list", formula1=f'"{",".join(texts["workbook"]["statuses"])}"')
    choices.add(f"{status}2:{status}{max(last, 2)}")
    sheet.add_data_validation(choices)
    sheet.print_title_rows = "1:1"
    sheet.print_area = f"A1:{get_column_letter(len(left) + len(headers) + 1)}{last}"
    _fit_to_page(sheet)


def _fill_overview(sheet: Worksheet, review: Review, texts: Texts, copy: str | None) -> None:
    summary, head = summarize(review, texts), texts["head"]
    for letter, width in zip("ABCDEF", (28, 16, 16, 16, 16, 16), strict=True):
        sheet.column_dimensions[letter].width = width
    facts = [
        (texts["title"], f"{summary.conclusion} {summary.coverage}"),
        (head["company"], summary.company),
        (head["report"], summary.report),
        (head["period"], summary.period),
        (head["created"], summary.created),
        *((head["files"], f"{name}\n{digest}") for name, digest in review.file_hashes.items()),
        *((head["versions"], f"{name} {version}") for name, version in review.versions.items()),
        (head["rounding"], texts["rounding"]),
        (texts["workbook"]["format"], str(FORMAT_VERSION)),
        *([(texts["workbook"]["copy"], copy)] if copy else []),
    ]
    line = _put_facts(sheet, 1, facts) + 1
    labels = [_verdict_label(verdict, texts) for verdict in VERDICTS]
    for column, label in enumerate([texts["column"]["kind"], *labels, texts["total"]], start=1):
        _put(sheet, line, column, label, "header")
    counts = {texts["kind"][kind]: count for kind, count in summary.counts.items()}
    for name, count in {**counts, texts["all_checks"]: summary.totals}.items():
        line += 1
        for column, value in enumerate([name, *(count[v] for v in VERDICTS), count.total()], 1):
            _put(sheet, line, column, value)
    unread = summary.unread or (texts["all_read"],)
    _put_facts(sheet, line + 2, [(texts["unread"], what) for what in unread])
    _fit_to_page(sheet)


def _put_facts(sheet: Worksheet, first: int, facts: Sequence[tuple[str, str]]) -> int:
    """Returns the next free line."""
    for line, (label, text) in enumerate(facts, start=first):
        _put(sheet, line, 1, label, "header")
        _put(sheet, line, 2, text)
        sheet.merge_cells(f"B{line}:F{line}")
        _fit_height(sheet, line, [(text, 80)])
    return first + len(facts)


def _fit_height(sheet: Worksheet, line: int, values_and_widths: Sequence[tuple[Any, int]]) -> None:
    """Spreadsheet programs do not reliably make a row as high as its wrapped text."""
    lines = [
        sum(ceil(len(part) * 1.1 / width) for part in value.split("\n"))
        for value, width in values_and_widths
        if isinstance(value, str)
    ]
    sheet.row_dimensions[line].height = _LINE_HEIGHT * min(max([1, *lines]), _MAX_LINES) + 3


def _fit_to_page(sheet: Worksheet) -> None:
    sheet.page_margins.left = sheet.page_margins.right = 0.3
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.fitToPage = True
