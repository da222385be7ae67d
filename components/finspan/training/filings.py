"""Gather labelled sentences from the English filings under `assets/`, split by company."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Literal

from finspan.corpora.annotation import Annotation
from finspan.corpora.fingerprints import resolve_labels
from finspan.corpora.formats import read_labelled
from finspan.data_files import read_toml
from finspan.errors import InputError
from finspan.figures.figures import load_figures
from finspan.figures.taxonomy import read_taxonomy
from finspan.lang.lexicon import Lexicon, load_lexicon
from finspan.reports.read import READERS, find_reports, read_report
from finspan.reports.report import Report
from finspan.supervision.annotator import annotate
from finspan.supervision.filing_variants import undated
from finspan.training.sources import Labels, Source

Part = Literal["train", "development", "test"]

_FOLDERS = ("sec", "public/en/sec")
_LINKBASES = "public/en/sec-labels"
_LABELS = "labels/sec"
_ONE_IN = 10
_HOW_TO_GET_FILINGS = (
    "holds no filing. Save 10-K or 10-Q main documents (.htm) from https://www.sec.gov/edgar/search"
    " or English ESEF packages (.zip) from https://filings.xbrl.org there, or fetch 23 public"
    " filings with `spacy project run sec-fetch`"
)


@dataclass(frozen=True, slots=True)
class FilingSource:
    source: Source
    company: str = ""
    part: Part = "train"


@dataclass(frozen=True)
class Filings:
    assets: Path
    labels: Labels = "both"

    def paths(self) -> list[Path]:
        folders = [
            folder
            for folder in (self.assets / name for name in _FOLDERS)
            if any(path.suffix.lower() in READERS for path in folder.rglob("*"))
        ]
        # The linkbases beside a filing are read with it.
        paths = [path for path in find_reports(folders) if path.suffix.lower() != ".xml"]
        if not paths:
            raise InputError(self.assets / _FOLDERS[0], _HOW_TO_GET_FILINGS)
        return paths

    def part_of(self, report: Report) -> Part:
        company = (report.company or "").casefold()
        for part in ("test", "development"):
            if company.startswith(tuple(map(str.casefold, self._held_out.get(part, ())))):
                return part
        return "train"

    def reports(self, part: Part) -> Iterator[Report]:
        for path in self.paths():
            with suppress(InputError):  # The corpus step has named it.
                if self.part_of(report := read_report(path)) == part:
                    yield report

    def read(self, path: Path) -> FilingSource:
        """Labels that are given for a sentence take the place of its distant ones."""
        name = path.relative_to(self.assets).as_posix()
        try:
            report = read_report(path)
            if report.language != "en":
                return FilingSource(Source(name, left_out="not in English"))
            if (part := self.part_of(report)) == "test":
                return FilingSource(Source(name, left_out="held out: a test company"), part=part)
            given = [] if self.labels == "distant" else self._given(report)
            distant = []
            if self.labels != "given":
                figures = load_figures(report, self._lexicon)
                distant = list(map(undated, annotate(report, figures, self._lexicon)))
        except InputError as error:
            return FilingSource(Source(name, left_out=f"unreadable: {error}"))
        # Distant labels would flatter a pipeline that learned their faults.
        distant = [] if part == "development" and given else distant
        by_text = {each.text: replace(each, source=name) for each in (*distant, *given)}
        source = Source(name, tuple(by_text.values()), len(distant), len(given))
        return FilingSource(source, (report.company or name).casefold(), part)

    def _given(self, report: Report) -> list[Annotation]:
        files = sorted((self.assets / _LABELS).glob("*.jsonl"))
        given = [each for file in files for each in resolve_labels(file, [report])[0]]
        beside = report.path.with_suffix(".jsonl")
        return given + (list(read_labelled(beside)) if beside.is_file() else [])

    @cached_property
    def _lexicon(self) -> Lexicon:
        """Other filings' linkbases name the concepts of a filing that came without labels."""
        linkbases = sorted((self.assets / _LINKBASES).glob("*.xml"))
        return load_lexicon(language="en").with_labels(read_taxonomy(linkbases, "en").labels)

    @cached_property
    def _held_out(self) -> dict[str, list[str]]:
        path = self.assets / _LABELS / "held-out.toml"
        return read_toml(path) if path.exists() else {}


def split_by_company(
    filings: Sequence[FilingSource], *, seed: int
) -> tuple[list[Annotation], list[Annotation]]:
    """Training and development sentences.

    Where no filing is of a development company, one company in ten is drawn; of fewer than ten,
    every tenth sentence.
    """
    labelled = [filing for filing in filings if filing.source.annotations]
    companies = sorted({filing.company for filing in labelled})
    held_out = {filing.company for filing in labelled if filing.part == "development"}
    if not held_out or len(held_out) == len(companies):
        held_out = set(Random(seed).sample(companies, len(companies) // _ONE_IN))
    annotations = [each for filing in labelled for each in filing.source.annotations]
    development = [
        each
        for filing in labelled
        if filing.company in held_out
        for each in filing.source.annotations
    ] or annotations[::_ONE_IN]
    seen = {each.text for each in development}
    return [each for each in annotations if each.text not in seen], development
