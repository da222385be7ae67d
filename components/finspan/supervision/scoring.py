"""Score distant annotations against reference labels that hold no text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from finspan.corpora.annotation import Annotation
from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.jsonl import naming_place, read_json_lines
from finspan.lang.amount import Role
from finspan.lang.labels import LABEL_ROLES
from finspan.lang.lexicon import Lexicon

_BETA = 0.25


@dataclass(frozen=True, slots=True)
class Link:
    """An amount in the prose, and the figure that it states."""

    report: str
    sentence: str
    """See `fingerprint`."""
    start: int
    end: int
    role: Role
    concept: str | None


@dataclass(frozen=True, slots=True)
class Score:
    right: frozenset[Link]
    wrong: frozenset[Link]
    missed: frozenset[Link]

    @property
    def precision(self) -> float:
        return len(self.right) / (len(self.right) + len(self.wrong) or 1)

    @property
    def recall(self) -> float:
        return len(self.right) / (len(self.right) + len(self.missed) or 1)

    @property
    def f_score(self) -> float:
        """F0.25, which puts precision first."""
        precision, recall = self.precision, self.recall
        return (1 + _BETA**2) * precision * recall / (_BETA**2 * precision + recall or 1)


def links(annotations: Iterable[Annotation]) -> Iterator[Link]:
    for annotation in annotations:
        report, sentence = annotation.source or "", fingerprint(annotation.text)
        for relation in annotation.relations:
            if role := LABEL_ROLES.get(relation.label):
                value = annotation.spans[relation.child]
                yield Link(report, sentence, value.start, value.end, role, value.concept)


def read_reference(path: Path) -> dict[str, list[Link]]:
    """The links of each split, from JSON Lines with a link's fields and "split"."""
    splits: dict[str, list[Link]] = {}
    for place, record in read_json_lines(path):
        with naming_place(path, place):
            fields = dict(record)
            splits.setdefault(fields.pop("split"), []).append(Link(**fields))
    return splits


def score(found: Iterable[Link], reference: Iterable[Link], lexicon: Lexicon) -> Score:
    """Value, role and concept must all be right. Ids of the same line count as one concept."""
    same_line: dict[str | None, str] = {}
    for concept, entry in lexicon.entries.items():
        same_line[concept] = min((concept, *entry.equivalents))

    def canonical(some: Iterable[Link]) -> frozenset[Link]:
        return frozenset(replace(x, concept=same_line.get(x.concept, x.concept)) for x in some)

    ours, theirs = canonical(found), canonical(reference)
    return Score(right=ours & theirs, wrong=ours - theirs, missed=theirs - ours)
