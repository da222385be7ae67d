"""A labelled text: one line of annotation JSONL."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LabelledSpan:
    start: int
    end: int
    label: str
    concept: str | None = None


@dataclass(frozen=True, slots=True)
class LabelledRelation:
    head: int
    child: int
    """Both index the annotation's spans."""
    label: str


@dataclass(frozen=True, slots=True)
class Annotation:
    text: str
    spans: tuple[LabelledSpan, ...] = ()
    relations: tuple[LabelledRelation, ...] = ()
    unknown: tuple[tuple[int, int], ...] = ()
    """Ranges that nobody has judged: unlabelled spans and pairs there are no negatives."""
    words: tuple[str, ...] | None = None
    source: str | None = None
    """The report that the text comes from."""
