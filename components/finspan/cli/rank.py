from pathlib import Path
from typing import Annotated

import typer

from finspan.cli import options
from finspan.cli.outputs import output_file, write_text
from finspan.cli.terminal import tell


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
    from finspan.audit.tables import write_workbook
    from finspan.tasks.roles.folder import find_ranker
    from finspan.tasks.roles.rank import rank as rank_rows

    output = output_file(output, [file, find_ranker(model)])
    table = rank_rows(file, model=model)
    table = table.by_rank() if sort else table
    for note in table.notes:
        tell(note)
    if output and output.suffix.lower() == ".xlsx":
        write_workbook(table.header, table.sheet_rows(), output)
    else:
        write_text([table.to_csv()], output)
