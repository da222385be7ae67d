"""The items of a sentence that can be swapped, and the wordings that can replace them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from finspan.corpora.annotation import Annotation, LabelledSpan
from finspan.lang.de.grammar import Gender, Wording
from finspan.lang.de.inflection import Slot, fits_in_prose, read_slot
from finspan.lang.de.stems import stems
from finspan.lang.labels import ITEM, VALUE
from finspan.lang.lexicon import Kind, Lexicon
from finspan.supervision.swap import Swap

SAME_KIND_SHARE = 0.8
_FREE_SHARE_OF_LINES = 0.2
_FREE_SHARE_OF_OTHERS = 0.5

_genitive = re.compile(r"\s(?:de|eine|unsere)[rs]\s")
_closed = re.compile(r"\s*$|[,.;:)“”\"«»]")
_glued = re.compile(r"[\w/-]")


@dataclass(frozen=True, slots=True)
class Replacement:
    wording: Wording
    concept: str | None
    kind: Kind


@dataclass(frozen=True, slots=True)
class Place:
    """Everything about a mention that decides how a wording is written there."""

    slot: Slot
    comma: str | None
    """What closes a wording that ends in a relative clause; None where no clause fits."""

    def write(self, wording: Wording) -> tuple[str, str] | None:
        """The item, and what must follow it."""
        text = self.slot.fill(wording)
        tail = self.comma if wording.ends_in_clause else ""
        return None if text is None or tail is None else (text, tail)


@dataclass(frozen=True, slots=True)
class Item:
    """An item with all its mentions in the sentence, which change together."""

    spans: tuple[LabelledSpan, ...]
    places: tuple[Place, ...]
    linked: tuple[int, ...]
    """Indexes of the spans that carry its concept: the mentions and their linked values."""
    kind: Kind | None
    is_line: bool
    """Whether the lexicon has a concept for it."""

    def swaps(self, wording: Wording) -> list[Swap] | None:
        swaps = []
        for span, place in zip(self.spans, self.places, strict=True):
            if (written := place.write(wording)) is None:
                return None
            swaps.append(Swap(span.start, span.end, "".join(written), (0, len(written[0]))))
        return swaps


class Stock:
    """The wordings of a lexicon that can stand in a sentence."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.by_concept = {
            concept: [Replacement(w, concept, entry.kind) for w in self._usable(entry.wordings)]
            for concept, entry in lexicon.entries.items()
        }
        free = [
            Replacement(wording, None, kind)
            for kind, wordings in lexicon.free_wordings.items()
            for wording in wordings
        ]
        self._free_kinds = {stems(choice.wording.text): choice.kind for choice in free}
        self._pools: dict[tuple[bool, Gender | None, Kind | None], list[Replacement]] = {}
        for choice in (*free, *(choice for line in self.by_concept.values() for choice in line)):
            for kind in (choice.kind, None):
                key = (choice.concept is None, choice.wording.gender, kind)
                self._pools.setdefault(key, []).append(choice)

    def draw(self, item: Item, random: Random) -> Replacement:
        is_free = random.random() < (
            _FREE_SHARE_OF_LINES if item.is_line else _FREE_SHARE_OF_OTHERS
        )
        kind = item.kind if random.random() < SAME_KIND_SHARE else None
        gender = item.places[0].slot.gender
        pool = self._pools.get((is_free, gender, kind)) or self._pools.get((is_free, gender, None))
        pool = pool or self._pools[True, gender, None]
        # The taxonomy abounds in long captions that prose hardly ever uses.
        drawn = random.choices(pool, k=1 if is_free else 3)
        return min(drawn, key=lambda choice: choice.wording.text.count(" "))

    def items(self, annotation: Annotation) -> list[Item]:
        """The items whose grammar is clear at every mention."""
        mentions: dict[tuple[str, ...], list[int]] = {}
        for index, span in enumerate(annotation.spans):
            if span.label == ITEM:
                mentions.setdefault(stems(annotation.text[span.start : span.end]), []).append(index)
        return [item for indexes in mentions.values() if (item := self._item(annotation, indexes))]

    def _item(self, annotation: Annotation, indexes: list[int]) -> Item | None:
        spans = tuple(annotation.spans[index] for index in indexes)
        places = tuple(place for span in spans if (place := self._place(annotation, span)))
        if len(places) < len(spans) or len({place.slot.gender for place in places}) > 1:
            return None
        values = [
            relation.child
            for relation in annotation.relations
            if relation.head in indexes
            and annotation.spans[relation.child].label == VALUE
            and annotation.spans[relation.child].concept
        ]
        text = annotation.text[spans[0].start : spans[0].end]
        entry = self._lexicon.entry(spans[0].concept or "") or next(
            (match.entry for match in self._lexicon.lookup(text)), None
        )
        kind = entry.kind if entry else self._free_kinds.get(stems(text))
        return Item(spans, places, (*indexes, *values), kind, is_line=entry is not None)

    def _place(self, annotation: Annotation, span: LabelledSpan) -> Place | None:
        text = annotation.text
        mention = text[span.start : span.end]
        if (
            any(
                s is not span and s.start < span.end and span.start < s.end
                for s in annotation.spans
            )
            or _glued.match(text, span.end)
            or (span.start and _glued.match(text, span.start - 1))
            # Whether the comma behind a clause may go depends on what follows.
            or (Wording(mention).ends_in_clause and text.startswith(",", span.end))
        ):
            return None
        slot = read_slot(text[: span.start], mention, self._lexicon)
        comma = "" if _closed.match(text, span.end) else ","
        return Place(slot, None if _genitive.match(text, span.end) else comma) if slot else None

    def _usable(self, wordings: Iterable[Wording]) -> Iterable[Wording]:
        for wording in wordings:
            # Unmarked wordings with a comma are table captions: "Anzahlungen, offen abgesetzt".
            needs_gender = wording.gender is None and ", " not in wording.text.replace("-,", "")
            if needs_gender and (slot := read_slot("", wording.text, self._lexicon)):
                wording = replace(wording, gender=slot.gender)
            if wording.gender and fits_in_prose(wording):
                yield wording
