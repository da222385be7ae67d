"""Read and write labelled sentences in any of the supported formats."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path

from finspan.corpora.annotation import Annotation
from finspan.corpora.iob import format_iob, read_iob
from finspan.corpora.jsonl import format_jsonl, read_jsonl
from finspan.corpora.spert import format_spert, read_spert
from finspan.errors import InputError


class LabelFormat(StrEnum):
    JSONL = "jsonl"
    SPERT = "spert"
    IOB = "iob"


READERS = {
    ".jsonl": read_jsonl,
    ".json": read_spert,
    ".iob": read_iob,
    ".conll": read_iob,
    ".txt": read_iob,
}
_WRITERS = {
    LabelFormat.JSONL: format_jsonl,
    LabelFormat.SPERT: format_spert,
    LabelFormat.IOB: format_iob,
}


def read_labelled(path: Path) -> Iterator[Annotation]:
    """The format goes by the file's extension."""
    if reader := READERS.get(path.suffix.lower()):
        return reader(path)
    raise InputError(path, f"labelled sentences must be in a file ending {', '.join(READERS)}")


def format_labelled(annotations: Iterable[Annotation], format: LabelFormat | str) -> Iterator[str]:
    """The file's text, a sentence at a time."""
    return _WRITERS[LabelFormat(format)](annotations)
