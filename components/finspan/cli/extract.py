import sys
from typing import Annotated, Literal

import typer

from finspan.cli import options
from finspan.cli.outputs import format_of

Format = Literal["table", "jsonl", "csv", "csv-de", "xlsx"]
_BY_SUFFIX: dict[str, Format] = {".csv": "csv", ".xlsx": "xlsx"}


def extract(
    reports: options.Reports,
    output: options.Output = None,
    format: Annotated[
        Format | None,
        typer.Option(
            "--format", "-f", help="Default: by the suffix of -o; table on a terminal; else jsonl."
        ),
    ] = None,
    model: options.Model = None,
    lexicon: options.Lexicons = None,
    taxonomy: options.Taxonomies = None,
    gpu_id: options.GpuId = -1,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """List each amount of the prose with its item and role.

    With the pipeline of that task as --model: analyst ratings, or a prospectus's datapoints.
    """
    if format == "xlsx" and output is None:
        raise typer.BadParameter("xlsx needs a file: give -o", param_hint="--format")

    from finspan.audit.tables import write_records
    from finspan.batch.jobs import plan_jobs
    from finspan.batch.tasks import Extract
    from finspan.cli.running import Run, term_files
    from finspan.loading import find_pipelines

    on_terminal = output is None and sys.stdout.isatty()
    chosen = format or format_of(output, _BY_SUFFIX, "table" if on_terminal else "jsonl")
    planned = plan_jobs(reports)
    task = Extract(**term_files(lexicon, taxonomy), pipelines=find_pipelines(model), gpu_id=gpu_id)
    run = Run(task, planned, jobs, scheduler)
    run.write(lambda records, path: write_records(records, chosen, path), output)
