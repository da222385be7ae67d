"""finspan from Python. Each function reads its inputs before it loads a pipeline."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from finspan.audit.fact import Fact
from finspan.audit.review import Review
from finspan.corpora.annotation import Annotation
from finspan.figures.figures import Figures, load_figures
from finspan.files import read_bytes
from finspan.lang.lexicon import Lexicon
from finspan.loading import load_pipeline, load_terms
from finspan.pipes.pipeline import pipeline_name
from finspan.reports.language import clear_language, require_language
from finspan.reports.read import read_report, xbrl_beside
from finspan.reports.report import Report
from finspan.supervision.options import AnnotatorOptions

if TYPE_CHECKING:
    from networkx import DiGraph
    from spacy.language import Language

    from finspan.tasks.prospectus.datapoint import Datapoint
    from finspan.tasks.ratings.rating import Rating

File: TypeAlias = str | Path
Files: TypeAlias = File | Iterable[File]
Model: TypeAlias = "File | Language | None"

_TEXTS_THAT_TELL_THE_LANGUAGE = 64


def load(model: Model = None, *, gpu_id: int = -1, language: str = "de") -> "Language":
    """The pipeline in a folder or package, loaded once per process.

    The default is `training/hgb/model-best` under the current folder, else `de_finspan_hgb`.
    For the language "en" it is `training/sec/model-best`, else `en_finspan_sec`.
    """
    if model is None or isinstance(model, str | Path):
        return load_pipeline(model, gpu_id, language)
    return model


def extract(
    report: File | Report,
    *,
    model: Model = None,
    lexicon: Files = (),
    taxonomy: Files = (),
    gpu_id: int = -1,
) -> "list[Fact] | list[Rating] | list[Datapoint]":
    """One fact for each money amount of the report's prose, in reading order.

    With the pipeline for analyst ratings or for prospectuses, its ratings or datapoints.
    """
    report = _read(report)
    terms, _ = load_terms(_paths(lexicon), _paths(taxonomy), report.language)
    nlp = load(model, gpu_id=gpu_id, language=report.language)

    from finspan.tasks.prospectus.extraction import extract_datapoints, extracts_datapoints
    from finspan.tasks.ratings.component import RATING_BUILDER, extract_ratings

    if RATING_BUILDER in nlp.pipe_factories.values():
        return extract_ratings(nlp, report)
    if extracts_datapoints(nlp):
        require_language(report.path, clear_language(p.text for p in report.paragraphs), nlp.lang)
        return extract_datapoints(nlp, report)
    return _facts(nlp, report, terms)


def check(
    report: File | Report,
    xbrl: File | None = None,
    *,
    model: Model = None,
    lexicon: Files = (),
    taxonomy: Files = (),
    gpu_id: int = -1,
) -> Review:
    """Tie the prose out against the report's tables and its XBRL, given or found beside it."""
    from finspan.audit.tie_out import tie_out

    report, lexicon, taxonomy = _read(report), _paths(lexicon), _paths(taxonomy)
    xbrl = _instance(report, xbrl)
    terms, figures = _statements(report, xbrl, lexicon, taxonomy)
    hashes = _hashes([report.path, *([xbrl] if xbrl else []), *lexicon, *taxonomy])
    nlp = load(model, gpu_id=gpu_id, language=report.language)
    findings = tie_out(report, _facts(nlp, report, terms), figures, terms)
    versions = {"finspan": version("finspan"), pipeline_name(nlp): nlp.meta["version"]}
    return Review(report, figures, tuple(findings), hashes, versions, terms)


def graph(
    report: File | Report,
    xbrl: File | None = None,
    *,
    prose_only: bool = False,
    model: Model = None,
    lexicon: Files = (),
    taxonomy: Files = (),
    gpu_id: int = -1,
) -> "DiGraph":
    """The company, its items, their values and the sentences that state them."""
    from finspan.audit.graph import build_graph

    report = _read(report)
    if prose_only:
        terms, figures = load_terms(_paths(lexicon), _paths(taxonomy), report.language)[0], None
    else:
        terms, figures = _statements(report, _instance(report, xbrl), lexicon, taxonomy)
    nlp = load(model, gpu_id=gpu_id, language=report.language)
    return build_graph(report, _facts(nlp, report, terms), figures, terms)


def annotate(
    report: File | Report,
    xbrl: File | None = None,
    *,
    lexicon: Files = (),
    taxonomy: Files = (),
    options: AnnotatorOptions | None = None,
) -> list[Annotation]:
    """Label the prose from the report's own figures. This needs no pipeline."""
    from finspan.supervision import annotator

    report = _read(report)
    terms, figures = _statements(report, _instance(report, xbrl), lexicon, taxonomy)
    return list(annotator.annotate(report, figures, terms, options or AnnotatorOptions()))


def predict(
    texts: Iterable[str | Annotation], *, model: Model = None, gpu_id: int = -1
) -> Iterator[Annotation]:
    """Each text with the pipeline's spans and relations, on its own `words` where it has any."""
    from finspan.corpora.docs import from_doc, tokenize

    texts = [texts] if isinstance(texts, str) else texts
    inputs = (Annotation(text) if isinstance(text, str) else text for text in texts)
    first = list(islice(inputs, _TEXTS_THAT_TELL_THE_LANGUAGE))
    language = clear_language(each.text for each in first)
    nlp = load(model, gpu_id=gpu_id, language=language or "de")
    require_language("the input", language, nlp.lang)
    docs = ((tokenize(nlp, each), each) for each in chain(first, inputs))
    for doc, given in nlp.pipe(docs, as_tuples=True):
        found = from_doc(doc)
        unknown = tuple(dict.fromkeys((*given.unknown, *found.unknown)))
        yield replace(given, spans=found.spans, relations=found.relations, unknown=unknown)


def write_workpaper(review: Review, folder: File, *, previous: File | None = None) -> None:
    """A reviewer's entries carry over from the folder's workbook and from `previous`."""
    from finspan.audit.workpaper import write

    write.write_workpaper(review, Path(folder), previous=Path(previous) if previous else None)


def _read(report: File | Report) -> Report:
    return report if isinstance(report, Report) else read_report(Path(report))


def _paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | Path) else [Path(file) for file in files]


def _instance(report: Report, xbrl: File | None) -> Path | None:
    return Path(xbrl) if xbrl else xbrl_beside(report.path)


def _statements(
    report: Report, xbrl: Path | None, lexicon: Files, taxonomy: Files
) -> tuple[Lexicon, Figures]:
    terms, calculations = load_terms(_paths(lexicon), _paths(taxonomy), report.language)
    return terms, load_figures(report, terms, xbrl, calculations)


def _facts(nlp: "Language", report: Report, lexicon: Lexicon) -> list[Fact]:
    from finspan.audit.extraction import extract_facts

    return extract_facts(nlp, report, lexicon)


def _hashes(paths: Iterable[Path]) -> dict[str, str]:
    """By file name, or by path where two share one."""
    hashes: dict[str, str] = {}
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            name = str(path) if path.name in hashes else path.name
            hashes[name] = sha256(read_bytes(path)).hexdigest()
    return hashes
