from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from finspan.cli import options
from finspan.cli.outputs import output_file, write_text
from finspan.cli.terminal import tell

if TYPE_CHECKING:
    from finspan.tasks.roles.table import RoleTable


def rank(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Rows in FEIII's format (CSV or XLSX), or a filing."),
    ],
    output: options.Output = None,
    model: Annotated[
        Path | None,
        typer.Option(
            "--model", "-m", metavar="PATH", help="The ranker. Default: training/roles/model-best."
        ),
    ] = None,
    sort: Annotated[
        bool, typer.Option("--sort", help="Order the rows by role, the most relevant first.")
    ] = False,
) -> None:
    """Score mentions of entities in roles by relevance, as CSV or with -o *.xlsx."""
    from finspan.tasks.roles.folder import find_ranker
    from finspan.tasks.roles.rank import rank as rank_rows

    output = output_file(output, [file, find_ranker(model)])
    table = rank_rows(file, model=model)
    table = table.by_rank() if sort else table
    for note in table.notes:
        tell(note)
    if output and output.suffix.lower() == ".xlsx":
        _write_workbook(table, output)
    else:
        write_text([table.to_csv()], output)


def _write_workbook(table: "RoleTable", path: Path) -> None:
    """By position, since a user's columns may share a name or have none."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    from finspan.audit.tables import set_cell
    from finspan.files import atomic_path
    from finspan.tasks.roles.table import SCORE

    workbook, scores = Workbook(write_only=True), table.names.index(SCORE)
    sheet = workbook.create_sheet("finspan")
    sheet.freeze_panes = "A2"
    rows = (
        [float(cell) if cell and at == scores else cell or None for at, cell in enumerate(row)]
        for row in table.rows
    )
    for row in (table.header, *rows):
        sheet.append([set_cell(WriteOnlyCell(sheet), cell) for cell in row])
    with atomic_path(path) as temporary:
        workbook.save(temporary)
