"""Run a task on a command's reports, with progress, messages and a way to resume."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import typer

from finspan.batch.jobs import Job
from finspan.batch.journal import Journal
from finspan.batch.run import Result, run_jobs
from finspan.batch.tasks import Task
from finspan.cli.outputs import output_file
from finspan.cli.terminal import COULD_NOT_RUN, tell
from finspan.loading import check_terms
from finspan.progress import progress, progress_hidden

Writer = Callable[[Iterator[dict[str, Any]], Path | None], None]


def term_files(lexicon: list[Path] | None, taxonomy: list[Path] | None) -> dict[str, Any]:
    """As a task takes them. They are read here, so that a fault is told once and at once."""
    files = {"lexicon": lexicon or (), "taxonomy": taxonomy or ()}
    absolute = {name: tuple(map(Path.absolute, paths)) for name, paths in files.items()}
    check_terms(absolute["lexicon"], absolute["taxonomy"])
    return absolute


@dataclass
class Run:
    task: Task
    jobs: Sequence[Job]
    processes: int | None
    scheduler: str | None
    failures: int = field(default=0, init=False)

    @property
    def inputs(self) -> list[Path]:
        return [*self.task.shared_inputs(), *(path for job in self.jobs for path in job.inputs)]

    def results(self, journal_folder: Path | None) -> Iterator[Result]:
        several = len(self.jobs) > 1
        journal = Journal(journal_folder, self.task) if journal_folder and several else None
        results = run_jobs(
            self.task,
            self.jobs,
            processes=self.processes,
            scheduler=self.scheduler,
            journal=journal,
        )
        resumed = 0
        with closing(results), progress(results, "reports", len(self.jobs)) as counted:
            for result in counted:
                self.failures += bool(result.outcome.error)
                resumed += result.resumed
                with progress_hidden():
                    for message in filter(None, (*result.outcome.notes, result.outcome.error)):
                        tell(message)
                    yield result
                    sys.stdout.flush()
        if several:
            earlier = f", {resumed} of them in an earlier run" if resumed else ""
            failed = f"; {self.failures} failed, as listed above" if self.failures else ""
            total = len(self.jobs)
            tell(f"{total - self.failures}/{total} reports done{earlier}{failed}")

    def write(self, writer: Writer, output: Path | None) -> None:
        """Hand the writer the records of all reports, as they come."""
        output = output_file(output, self.inputs)
        if output is None or len(self.jobs) == 1:
            writer(self._records(None), output)
        else:
            # The draft lies with the journal, so that a killed run leaves nothing anywhere else.
            folder = output.with_name(f".{output.name}.resume")
            draft = folder / "draft" / output.name
            writer(self._records(folder), draft)
            draft.replace(output)
            shutil.rmtree(draft.parent if self.failures else folder)
        if self.failures:
            raise typer.Exit(COULD_NOT_RUN)

    def _records(self, journal_folder: Path | None) -> Iterator[dict[str, Any]]:
        for result in self.results(journal_folder):
            yield from result.outcome.records
        if self.failures == len(self.jobs):
            raise typer.Exit(COULD_NOT_RUN)  # From within the writer, so that it leaves no file.
