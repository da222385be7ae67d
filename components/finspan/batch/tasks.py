"""What `extract`, `annotate` and `check` do with one report, in whichever process."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from finspan import api
from finspan.audit.workpaper.texts import format_note, load_texts
from finspan.batch.jobs import WORK_PAPER, Job
from finspan.batch.summary import summary_row
from finspan.corpora.jsonl import to_record
from finspan.errors import InputError, PipelineError
from finspan.files import remove_drafts
from finspan.loading import no_default, pipeline_folder
from finspan.reports.read import read_report
from finspan.reports.report import Report
from finspan.supervision.options import AnnotatorOptions


@dataclass(frozen=True, slots=True)
class Outcome:
    records: tuple[dict[str, Any], ...] = ()
    notes: tuple[str, ...] = ()
    """What the user should know, though the report was read."""
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Task(ABC):
    """Its fields are all that a result depends on, apart from the job. Paths are absolute."""

    lexicon: tuple[Path, ...] = ()
    taxonomy: tuple[Path, ...] = ()

    reports_per_worker: ClassVar[int] = 16
    """With fewer, starting a worker takes longer than its share of the work."""
    bytes_per_worker: ClassVar[int] = 200 << 20

    def __call__(self, job: Job) -> Outcome:
        """Whatever goes wrong with a report costs that report only."""
        try:
            return self.run(job)
        except PipelineError:
            raise
        except InputError as error:
            if error.source == str(job.report):
                return Outcome(error=f"{job.source}: {error.cause}")
            if job.xbrl and error.source == str(job.xbrl):
                return Outcome(error=f"{job.source}: {job.xbrl.name}: {error.cause}")
            return Outcome(error=f"{job.source}: {error}")
        except Exception as error:
            return Outcome(error=str(InputError(job.source, f"finspan failed on it: {error!r}")))

    @abstractmethod
    def run(self, job: Job) -> Outcome: ...

    def shared_inputs(self) -> list[Path]:
        return [*self.lexicon, *self.taxonomy]

    def other_files(self, job: Job) -> list[Path]:
        """Files apart from the report's own that must stay as they are for its result to hold."""
        return []


@dataclass(frozen=True, kw_only=True)
class Annotate(Task):
    options: AnnotatorOptions

    def run(self, job: Job) -> Outcome:
        annotations = api.annotate(
            job.report, job.xbrl, lexicon=self.lexicon, taxonomy=self.taxonomy, options=self.options
        )
        records = tuple(to_record(replace(each, source=job.name)) for each in annotations)
        note = f"{job.source}: no sentence names a line of the statements with its figure"
        return Outcome(records, () if records else (note,))

    def shared_inputs(self) -> list[Path]:
        uses_vectors = self.options.similarity == "vectors"
        vectors = [pipeline_folder(self.options.vectors_model)] if uses_vectors else []
        return [*super().shared_inputs(), *vectors]


@dataclass(frozen=True, kw_only=True)
class PipelineTask(Task):
    pipelines: Mapping[str, str]
    """By a report's language."""
    gpu_id: int = -1

    reports_per_worker = 12
    bytes_per_worker = 1 << 30

    def shared_inputs(self) -> list[Path]:
        return [
            *super().shared_inputs(),
            *map(pipeline_folder, dict.fromkeys(self.pipelines.values())),
        ]

    def settings(self, report: Report) -> dict[str, Any]:
        if report.language not in self.pipelines:
            raise InputError(report.path, no_default(report.language))
        shared = {name: getattr(self, name) for name in ("gpu_id", "lexicon", "taxonomy")}
        return shared | {"model": self.pipelines[report.language]}


@dataclass(frozen=True, kw_only=True)
class Extract(PipelineTask):
    def run(self, job: Job) -> Outcome:
        report = read_report(job.report)
        facts = api.extract(report, **self.settings(report))
        notes = [] if facts else [f"{job.source}: nothing to extract was found in its prose"]
        if report.unread:
            more = f" and {len(report.unread) - 1} more" if report.unread[1:] else ""
            first = format_note(report.unread[0], load_texts("en"))
            notes.append(f"{job.source}: not read: {first}{more}")
        records = tuple(replace(fact, source=job.source).to_record() for fact in facts)
        return Outcome(records, tuple(notes))


@dataclass(frozen=True, kw_only=True)
class Check(PipelineTask):
    output: Path
    previous: Path | None = None

    def run(self, job: Job) -> Outcome:
        """The records are the report's row of the summary, then each finding that differs."""
        report, previous, notes = read_report(job.report), self._previous(job), []
        if previous and job.folder and not previous.exists():
            notes.append(f"{job.source}: nothing to carry over, as there is no {previous}")
            previous = None
        if previous:
            _require_workbook(previous, report.language)
        review = api.check(report, job.xbrl, **self.settings(report))
        findings = tuple(
            replace(f, fact=replace(f.fact, source=job.source)) for f in review.findings
        )
        review = replace(review, findings=findings)
        for name in WORK_PAPER:
            remove_drafts(self.output / job.folder / name)
        api.write_workpaper(review, self.output / job.folder, previous=previous)
        differences = (finding.to_record() for finding in findings if finding.verdict == "differs")
        return Outcome((summary_row(job, review), *differences), tuple(notes))

    def other_files(self, job: Job) -> list[Path]:
        previous = self._previous(job)
        written = [self.output / job.folder / name for name in WORK_PAPER]
        return [*written, previous] if previous else written

    def _previous(self, job: Job) -> Path | None:
        if self.previous and self.previous.is_dir():
            return self.previous / job.folder / "workpaper.xlsx"
        return self.previous


def _require_workbook(path: Path, language: str) -> None:
    """So that a wrong file is refused before the pipeline loads."""
    from finspan.audit.workpaper.entries import read_entries

    read_entries(path, load_texts(language))
