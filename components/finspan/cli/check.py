from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from finspan.cli import options
from finspan.cli.outputs import refuse_unwritable
from finspan.cli.terminal import COULD_NOT_RUN, DIFFERS, counted, tell
from finspan.errors import InputError

if TYPE_CHECKING:
    from finspan.batch.run import Result

_EXIT_CODES = {
    "differs": DIFFERS,
    "nothing differs": 0,
    "not checked": COULD_NOT_RUN,
    "failed": COULD_NOT_RUN,
}


def check(
    reports: options.Reports,
    xbrl: options.Xbrl = None,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="The work paper's folder. Several reports get a folder each in it.",
        ),
    ] = Path("workpaper"),
    previous: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="An earlier workbook or output folder whose entries carry over."
        ),
    ] = None,
    model: options.Model = None,
    lexicon: options.Lexicons = None,
    taxonomy: options.Taxonomies = None,
    gpu_id: options.GpuId = -1,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Check the prose against the statements, and write a work paper.

    Exits with 0 if nothing differs, 1 if something does, 2 if a report could not be checked.
    """
    from finspan.batch.jobs import WORK_PAPER, plan_jobs
    from finspan.batch.summary import SUMMARIES, write_summary
    from finspan.batch.tasks import Check
    from finspan.cli.running import Run, term_files
    from finspan.loading import find_pipelines

    planned = plan_jobs(reports, xbrl)
    several = bool(planned[0].folder)
    if previous and not previous.exists():
        raise InputError(previous, "no such file or folder")
    if previous and several and not previous.is_dir():
        raise InputError(previous, "is one workbook; for several reports, give the earlier folder")
    task = Check(
        **term_files(lexicon, taxonomy),
        pipelines=find_pipelines(model),
        gpu_id=gpu_id,
        output=output.absolute(),
        previous=previous and previous.absolute(),
    )
    run = Run(task, planned, jobs, scheduler)
    summaries = [output / name for name in SUMMARIES if several]
    papers = (output / job.folder / name for job in planned for name in WORK_PAPER)
    refuse_unwritable([*summaries, *papers], run.inputs)

    rows = [_show(result, output) for result in run.results(output / ".resume")]
    statuses = Counter(row["status"] for row in rows)
    if several:
        write_summary(rows, output)
        tally = ", ".join(f"{status}: {statuses[status]}" for status in _EXIT_CODES)
        print(f"{counted(len(rows), 'report')}; {tally}\nSummary: {summaries[0]}")
    raise typer.Exit(max(_EXIT_CODES[status] for status in statuses))


def _show(result: "Result", output: Path) -> dict[str, Any]:
    """Print a report's counts and differences, and return its row of the summary."""
    from finspan.audit.tables import printable
    from finspan.batch.summary import failed_row

    if result.outcome.error:
        return failed_row(result.job, result.outcome.error)
    row, *differences = result.outcome.records
    if row["reason"]:
        tell(row["reason"])
    print(printable("\n".join(_lines(row, differences, output))))
    return row


def _lines(
    row: Mapping[str, Any], differences: Sequence[Mapping[str, Any]], output: Path
) -> list[str]:
    lines = [
        f"{row['source']}: {row['status']}",
        f"  {counted(row['amounts'], 'amount')} in the prose: {row['agrees']} agree, "
        f"{row['differs']} differ, {row['uncertain']} uncertain, {row['unchecked']} unchecked",
        f"  {counted(row['other_checks'], 'other check')}: {row['other_differences']} differ",
    ]
    if row["not_read"]:
        lines.append(f"  {counted(row['not_read'], 'part')} not read, listed in the work paper")
    for finding in differences:
        stated = " ".join(filter(None, (finding["item"], finding["amount_text"])))
        lines += [f"  ≠ {stated} ({finding['location']})", f"    {finding['reason']}"]
    return [*lines, f"  Work paper: {output / row['workpaper']}"]
