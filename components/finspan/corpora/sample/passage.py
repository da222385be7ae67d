"""Generated text with its exact labels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.lang.amount import Role
from finspan.lang.de.sentences import split_sentences
from finspan.lang.labels import ITEM, PART_OF, ROLE_LABELS


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    label: str
    letter: str
    """The item of the frame that it names, or whose amount it is."""
    concept: str | None
    role: Role | None = None
    whole: str | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    marks: tuple[Mark, ...] = ()

    @property
    def is_list_item(self) -> bool:
        return not self.text.endswith((".", "!", "?"))

    def annotations(self, source: str | None = None) -> Iterator[Annotation]:
        """One for each sentence. No relation crosses from one sentence to the next."""
        for start, end in split_sentences(self.text):
            marks = [mark for mark in self.marks if start <= mark.start < end]
            spans = (
                LabelledSpan(m.start - start, m.end - start, m.label, m.concept) for m in marks
            )
            yield Annotation(
                self.text[start:end], tuple(spans), tuple(_relations(marks)), source=source
            )


def paragraph(passages: Iterable[Passage]) -> Passage:
    text = ""
    marks: list[Mark] = []
    for number, passage in enumerate(passages):
        text += " " if text else ""
        marks += (
            replace(
                mark,
                start=mark.start + len(text),
                end=mark.end + len(text),
                letter=f"{mark.letter}{number}",
                whole=mark.whole and f"{mark.whole}{number}",
            )
            for mark in passage.marks
        )
        text += passage.text
    return Passage(text, tuple(marks))


def _relations(marks: list[Mark]) -> Iterator[LabelledRelation]:
    for index, mark in enumerate(marks):
        if mark.role and (item := _mention(marks, index, mark.letter)) is not None:
            yield LabelledRelation(item, index, ROLE_LABELS[mark.role])
        if mark.whole and (whole := _mention(marks, index, mark.whole)) is not None:
            yield LabelledRelation(index, whole, PART_OF)


def _mention(marks: list[Mark], index: int, letter: str) -> int | None:
    """The item's last mention before the mark, or else its first one after it."""
    order = (*reversed(range(index)), *range(index + 1, len(marks)))
    return next((i for i in order if marks[i].label == ITEM and marks[i].letter == letter), None)
