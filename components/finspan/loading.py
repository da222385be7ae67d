"""Find pipelines, lexicons and taxonomies, and load each once for as long as its files stay."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from finspan.errors import InputError, PipelineError
from finspan.figures.taxonomy import Taxonomy, read_taxonomy
from finspan.lang.lexicon import Lexicon, load_lexicon

if TYPE_CHECKING:
    from spacy.language import Language


class Default(NamedTuple):
    """The pipeline for a language's reports where none is named."""

    language: str
    workflow: str
    folder: str
    package: str


DEFAULTS = {
    "de": Default("German", "all", "training/hgb/model-best", "de_finspan_hgb"),
    "en": Default("English", "sec", "training/sec/model-best", "en_finspan_sec"),
}


def find_pipeline(model: str | Path | None, language: str = "de") -> str:
    """The absolute path of a pipeline's folder, or the name of its package."""
    default = DEFAULTS[language]
    if found := _first_there([default.folder, default.package] if model is None else [model]):
        return found
    if model is None:
        raise PipelineError(default.folder, no_default(language))
    raise PipelineError(model, "is neither the folder of a spaCy pipeline nor an installed one")


def find_pipelines(model: str | Path | None) -> dict[str, str]:
    """By a report's language: the pipeline named, or else each default that is there."""
    if model is not None:
        return dict.fromkeys(DEFAULTS, find_pipeline(model))
    found = {code: _first_there([each.folder, each.package]) for code, each in DEFAULTS.items()}
    if not any(found.values()):
        raise PipelineError(DEFAULTS["de"].folder, no_default("de"))
    return {code: pipeline for code, pipeline in found.items() if pipeline}


def no_default(language: str) -> str:
    default = DEFAULTS[language]
    return (
        f"no {default.language} pipeline here; train one with `spacy project run "
        f"{default.workflow}`, install the wheel of {default.package}, or give --model"
    )


def _first_there(candidates: Iterable[str | Path]) -> str | None:
    for candidate in candidates:
        if Path(candidate, "config.cfg").is_file():
            return str(Path(candidate).resolve())
        if _is_pipeline_package(str(candidate)):
            return str(candidate)
    return None


def pipeline_folder(pipeline: str) -> Path:
    """Where the files are of what `find_pipeline` returned."""
    spec = find_spec(pipeline) if pipeline.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin else Path(pipeline)


def load_pipeline(model: str | Path | None, gpu_id: int, language: str) -> "Language":
    pipeline = find_pipeline(model, language)
    return _load_pipeline(pipeline, gpu_id, stamp([pipeline_folder(pipeline)]))


def load_terms(
    lexicons: Iterable[Path], taxonomies: Iterable[Path], language: str = "de"
) -> tuple[Lexicon, Taxonomy | None]:
    """The built-in lexicon with the user's entries and the taxonomy's labels, and the taxonomy."""
    lexicons, taxonomies = tuple(lexicons), tuple(taxonomies)
    return _load_terms(lexicons, taxonomies, language, stamp([*lexicons, *taxonomies]))


def check_terms(lexicons: Sequence[Path], taxonomies: Sequence[Path]) -> None:
    """Raise the fault of files that serve no language, before any report is read."""
    try:
        load_terms(lexicons, taxonomies, "de")
    except InputError as error:
        try:
            load_terms(lexicons, taxonomies, "en")
        except InputError:
            raise error from None


def stamp(paths: Iterable[Path]) -> str:
    """Changes whenever one of these files, or a file in one of these folders, is written."""
    digest = sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and file.suffix != ".pyc":
                status = file.stat()
                state = file.absolute(), status.st_size, status.st_mtime_ns, status.st_ctime_ns
                digest.update(ascii(state).encode())
    return digest.hexdigest()


def _is_pipeline_package(name: str) -> bool:
    try:
        entry_points = distribution(name).entry_points if name.isidentifier() else ()
    except PackageNotFoundError:
        return False
    return any(entry_point.group == "spacy_models" for entry_point in entry_points)


@lru_cache(maxsize=2)
def _load_pipeline(pipeline: str, gpu_id: int, _stamp: str) -> "Language":
    import spacy

    try:
        if gpu_id >= 0:
            spacy.require_gpu(gpu_id)
    except (ValueError, RuntimeError) as error:
        raise PipelineError(f"GPU {gpu_id}", str(error)) from error
    try:
        return spacy.load(pipeline)
    except Exception as error:  # Each of a pipeline's many files fails in its own way.
        raise PipelineError(pipeline, f"cannot be loaded: {error}") from error


@lru_cache(maxsize=4)
def _load_terms(
    lexicons: tuple[Path, ...], taxonomies: tuple[Path, ...], language: str, _stamp: str
) -> tuple[Lexicon, Taxonomy | None]:
    lexicon = load_lexicon(lexicons, language)
    if not taxonomies:
        return lexicon, None
    taxonomy = read_taxonomy(taxonomies)
    return lexicon.with_labels(taxonomy.labels), taxonomy
