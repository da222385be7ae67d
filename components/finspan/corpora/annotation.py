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

    def validate(self) -> None:
        """Raise a ValueError that names the first offset, index or word that does not fit."""
        for start, end in [*((span.start, span.end) for span in self.spans), *self.unknown]:
            check_range(start, end, len(self.text), f"a text of {len(self.text)} characters")
        for relation in self.relations:
            for index in (relation.head, relation.child):
                if not (type(index) is int and 0 <= index < len(self.spans)):
                    raise ValueError(f"a relation names span {index!r} of {len(self.spans)}")
        for label in [*(s.label for s in self.spans), *(r.label for r in self.relations)]:
            if not (isinstance(label, str) and label):
                raise ValueError(f"{label!r} is no label")
        for span in self.spans:
            if not isinstance(span.concept, str | None):
                raise ValueError(f"{span.concept!r} is no concept")
        if self.words and "".join("".join(self.words).split()) != "".join(self.text.split()):
            raise ValueError("the words do not spell the text")


def check_range(start: int, end: int, length: int, whole: str) -> None:
    are_whole = type(start) is type(end) is int
    if not (are_whole and 0 <= start < end <= length):
        hint = "" if are_whole else "; offsets are whole numbers, without point or quotes"
        raise ValueError(f"{start!r} to {end!r} is no range in {whole}{hint}")
