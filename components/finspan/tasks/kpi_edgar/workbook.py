"""The KPI-EDGAR workbook (Deußer et al. 2022) as annotations, by its authors' rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import permutations, product
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.token_labels import TokenLabels, from_tokens
from finspan.files import read_bytes

SPLITS = ("train", "valid", "test")
MATCHES = "matches"

_VALUES = ("cy", "py", "py1", "increase", "increase_py", "decrease", "decrease_py")
# The relation has no direction. No two types pair both ways, so each is stored in this order.
ALLOWED_PAIRS = frozenset(
    [
        *product(["kpi", "kpi_coref"], [*_VALUES, "thereof", "attr"]),
        *product(["thereof"], ["cy", "py", "py1", "increase", "decrease", "attr"]),
    ]
)
_TAG = re.compile(r"(?P<type>[a-z_]+?|py1)_(?P<group>\d+)(?:_(?P<subgroup>\d+))?")


class _Entity(NamedTuple):
    span: LabelledSpan
    group: int
    subgroup: str | None


def read_workbook(path: Path) -> dict[str, list[Annotation]]:
    """The sentences of each split."""
    splits: dict[str, list[Annotation]] = {split: [] for split in SPLITS}
    for sheet in load_workbook(BytesIO(read_bytes(path)), read_only=True):
        rows = [row for row in sheet.iter_rows(values_only=True) if len(row) > 1]
        # The legend and the other notes name no split.
        if rows and (split := str(rows[0][1])) in splits:
            splits[split] += _sentences(rows, source=str(rows[0][0]))
    return splits


def _sentences(rows: Sequence[Sequence[Any]], source: str) -> Iterator[Annotation]:
    sentences = (row[1:] for row in rows if row[0] == "Sentence")
    tag_rows = (row[1:] for row in rows if row[0] == "Manual Annotations")
    for cells, tags in zip(sentences, tag_rows, strict=True):
        if entities := _entities(tags):
            words = [str(cell) for cell in cells if cell is not None]
            relations = [
                LabelledRelation(head, child, MATCHES)
                for head, child in permutations(range(len(entities)), 2)
                if _are_related(entities[head], entities[child])
            ]
            spans = [entity.span for entity in entities]
            yield from_tokens(TokenLabels(words, spans, relations, {"source": source}))


def _entities(tags: Sequence[Any]) -> list[_Entity]:
    """None at all for a sentence that is marked "delete" or is malformed."""
    positions = defaultdict(list)
    for position, tag in enumerate(tags):
        if tag not in (None, "false_positive"):
            positions[str(tag)].append(position)
    entities = []
    for tag, words in positions.items():
        parts = _TAG.fullmatch(tag)
        if parts is None or words[-1] - words[0] >= len(words):
            return []
        span = LabelledSpan(words[0], words[-1] + 1, parts["type"])
        entities.append(_Entity(span, int(parts["group"]), parts["subgroup"]))
    return entities


def _are_related(head: _Entity, child: _Entity) -> bool:
    return (
        (head.span.label, child.span.label) in ALLOWED_PAIRS
        and head.group == child.group != 0
        and (head.subgroup == child.subgroup or None in (head.subgroup, child.subgroup))
    )
