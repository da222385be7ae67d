"""Gather labelled sentences from every report and every file of labels under `assets/`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from finspan.corpora.annotation import Annotation
from finspan.corpora.fingerprints import labelled_reports, resolve_labels
from finspan.corpora.formats import read_labelled
from finspan.errors import InputError
from finspan.figures.figures import load_figures
from finspan.lang.de.amounts import find_amounts
from finspan.lang.lexicon import Lexicon, load_lexicon
from finspan.reports.read import find_reports, read_report, xbrl_beside
from finspan.reports.report import Report
from finspan.supervision.annotator import annotate, sentences_with_amounts
from finspan.supervision.options import AnnotatorOptions

Labels = Literal["distant", "given", "both"]

_SAMPLE = "sample"
_LABELLED = "labelled"
# These have other workflows.
_OTHER_TASKS = ("public/en", "public/de/ratings", "sec", "ratings", "prospectus")
_ENGLISH = "in English"
_TRAINING_LABELS = "labels/train.jsonl"
_DEVELOPMENT_LABELS = "labels/dev.jsonl"


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """Its path under `assets/`."""
    annotations: tuple[Annotation, ...] = ()
    distant: int = 0
    given: int = 0
    """How many sentences have distant labels, and how many have given ones."""
    sentences: tuple[str, ...] = ()
    """Every sentence with an amount, labelled or not."""
    left_out: str | None = None
    """Why it is not used."""

    def to_record(self) -> dict[str, str | int | None]:
        return {
            "name": self.name,
            "synthetic": is_synthetic(self.name),
            "distant": self.distant,
            "given": self.given,
            "left_out": self.left_out,
        }


@dataclass(frozen=True)
class Assets:
    folder: Path
    lexicon: Lexicon
    options: AnnotatorOptions
    labels: Labels

    def reports(self) -> list[Path]:
        return _german_reports(self.folder)

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def read_report(self, path: Path) -> Source:
        """Labels that are given for a sentence take the place of its distant ones."""
        name = self.name_of(path)
        if path.name in self._reports_in[_DEVELOPMENT_LABELS]:
            return Source(name, left_out="held out: it holds sentences of the development set")
        try:
            report = read_report(path)
            if report.language == "en":
                return Source(name, left_out=_ENGLISH)
            given = [] if self.labels == "distant" else list(self._given(report))
            distant = []
            if self.labels != "given":
                figures = load_figures(report, self.lexicon, xbrl_beside(path))
                distant = list(annotate(report, figures, self.lexicon, self.options))
        except InputError as error:
            return Source(name, left_out=f"unreadable: {error}")
        sentences = tuple(sentence for sentence, _ in sentences_with_amounts(report))
        given = [annotation for annotation in given if find_amounts(annotation.text)]
        by_text = {each.text: replace(each, source=name) for each in (*distant, *given)}
        return Source(name, tuple(by_text.values()), len(distant), len(given), sentences)

    def labelled_files(self) -> Iterator[Source]:
        """A faulty line stops the step: somebody worked on these labels."""
        files = (self.folder / _LABELLED).rglob("[!.]*.*") if self.labels != "distant" else ()
        for path in sorted(filter(Path.is_file, files)):
            name = self.name_of(path)
            annotations = tuple(replace(each, source=name) for each in read_labelled(path))
            yield Source(name, annotations, given=len(annotations))

    def _given(self, report: Report) -> Iterator[Annotation]:
        if (beside := report.path.with_suffix(".jsonl")).is_file():
            yield from read_labelled(beside)
        if report.path.name in self._reports_in[_TRAINING_LABELS]:
            yield from resolve_labels(self.folder / _TRAINING_LABELS, [report])[0]

    @cached_property
    def _reports_in(self) -> dict[str, frozenset[str]]:
        paths = {name: self.folder / name for name in (_TRAINING_LABELS, _DEVELOPMENT_LABELS)}
        return {k: labelled_reports(p) if p.exists() else frozenset() for k, p in paths.items()}


def _german_reports(assets: Path) -> list[Path]:
    others = {assets / name for name in (_LABELLED, "labels", *_OTHER_TASKS)}
    return [path for path in find_reports([assets]) if others.isdisjoint(path.parents)]


def describe_other_tasks(assets: Path, sources: Sequence[Source]) -> str | None:
    """One line on what the German workflow leaves to the others."""
    left = [f"{name}/" for name in _OTHER_TASKS if (assets / name).is_dir()]
    if english := sum(source.left_out == _ENGLISH for source in sources):
        left.append(f"{english} English report{'s' * (english > 1)} elsewhere")
    return f"Left to other workflows: {', '.join(left)}" if left else None


def development_set(assets: Path) -> list[Annotation]:
    """The model-labelled real sentences, as far as their reports are under `assets`."""
    labels = assets / _DEVELOPMENT_LABELS
    return resolve_labels(labels, _german_reports(assets))[0] if labels.exists() else []


def evaluation_sets(paths: Sequence[Path], assets: Path | None) -> dict[str, list[Annotation]]:
    """Each file's sentences, and the development set, by a name that says if they are synthetic."""
    # Without their folders where that tells them apart, since the names travel with the wheel.
    alike = len({path.name for path in paths}) < len(paths)
    sets = {}
    for path in paths:
        name, annotations = str(path) if alike else path.name, list(read_labelled(path))
        if synthetic := sum(is_synthetic(each.source) for each in annotations):
            name += " (synthetic)" if synthetic == len(annotations) else " (partly synthetic)"
        sets[name] = annotations
    if assets and (real := development_set(assets)):
        sets["model-labelled development set"] = real
    return sets


def user_lexicon(assets: Path) -> Lexicon:
    return load_lexicon(sorted((assets / "lexicon").glob("*.[tT][oO][mM][lL]")))


def is_synthetic(source: str | None) -> bool:
    return (source or "").startswith(f"{_SAMPLE}/")


def describe_sources(sources: Sequence[Source]) -> str:
    def counts(group: Sequence[Source]) -> str:
        given = sum(source.given for source in group)
        distant = sum(source.distant for source in group)
        return f"distant labels for {distant} sentences, given labels for {given}"

    used = [source for source in sources if not source.left_out]
    synthetic = [source for source in used if is_synthetic(source.name)]
    lines = [f"{len(synthetic)} synthetic reports: {counts(synthetic)}"] if synthetic else []
    lines += [f"{s.name}: {counts([s])}" for s in used if not is_synthetic(s.name)]
    lines += [
        f"{source.name}: {source.left_out}"
        for source in sources
        if source.left_out not in (None, _ENGLISH)
    ]
    return "\n".join([*lines, f"Used {len(used)} files and left out {len(sources) - len(used)}"])
