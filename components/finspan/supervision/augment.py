"""Multiply annotated sentences by swapping their items and varying their amounts."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.lang.labels import ITEM
from finspan.lang.lexicon import Kind, Lexicon
from finspan.supervision.swap import apply_swaps
from finspan.supervision.swap_amounts import AmountSwapper
from finspan.supervision.swap_context import context_swaps
from finspan.supervision.swap_items import SAME_KIND_SHARE, Item, Place, Replacement, Stock

_DRAWS = 12
# The other items stay, as what fits a sentence in meaning is a clue to what its amounts belong to.
_SWAP_SHARE = 0.6
# With fewer sites of a kind, preferring them would repeat the same few sentences.
_ENOUGH_SITES = 30

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Sentence:
    annotation: Annotation
    items: list[Item]
    amounts: AmountSwapper


_Site = tuple[_Sentence, Item]
_Sites = dict[tuple[Place, ...], dict[Kind | None, list[_Site]]]


def augment(
    annotations: Iterable[Annotation],
    lexicon: Lexicon,
    *,
    seed: int,
    copies_single: int = 4,
    copies_multi: int = 7,
    per_concept: int = 100,
) -> Iterator[Annotation]:
    """Yields the new copies only.

    First come the copies of each sentence with one item or with several. Then more follow, until
    every concept is the item `per_concept` times in the originals and the copies together.
    """
    random, stock = Random(seed), Stock(lexicon)
    counts: Counter[str] = Counter()
    sites: _Sites = {}
    for annotation in annotations:
        concepts = _concepts(annotation)
        if not concepts:
            continue
        counts.update(concepts)
        sentence = _Sentence(annotation, stock.items(annotation), AmountSwapper(annotation))
        for item in sentence.items:
            sites.setdefault(item.places, {}).setdefault(item.kind, []).append((sentence, item))
        for _ in range(copies_single if len(concepts) == 1 else copies_multi):
            copy = _copy(sentence, stock, random, {})
            if copy.text != annotation.text:
                counts.update(_concepts(copy))
                yield copy
    yield from _top_up(sites, stock, counts, per_concept, random)


def _concepts(annotation: Annotation) -> list[str]:
    return [(span.concept or "").lower() for span in annotation.spans if span.label == ITEM]


def _top_up(
    sites: _Sites, stock: Stock, counts: Counter[str], per_concept: int, random: Random
) -> Iterator[Annotation]:
    left_short = []
    for concept, replacements in stock.by_concept.items():
        if counts[concept.lower()] >= per_concept:
            continue
        options = [(r, *found) for r in replacements if (found := _fitting(sites, r))]
        if not options:
            left_short.append(concept)
        while options and counts[concept.lower()] < per_concept:
            replacement, anywhere, same_kind = random.choice(options)
            share = SAME_KIND_SHARE * min(1, len(same_kind) / _ENOUGH_SITES)
            pool = same_kind if random.random() < share else anywhere
            sentence, item = random.choice(pool)
            copy = _copy(sentence, stock, random, {item: replacement})
            counts.update(_concepts(copy))
            yield copy
    if left_short:
        _log.warning(
            "No sentence has a place for %d concepts, such as %s", len(left_short), left_short[0]
        )


def _fitting(sites: _Sites, replacement: Replacement) -> tuple[list[_Site], list[_Site]] | None:
    """All the sites that take the wording, and those among them that hold an item of its kind."""
    anywhere: list[_Site] = []
    same_kind: list[_Site] = []
    for places, by_kind in sites.items():
        if all(place.write(replacement.wording) for place in places):
            same_kind += by_kind.get(replacement.kind, [])
            for group in by_kind.values():
                anywhere += group
    return (anywhere, same_kind) if anywhere else None


def _copy(
    sentence: _Sentence, stock: Stock, random: Random, chosen: dict[Item, Replacement]
) -> Annotation:
    swaps = sentence.amounts.swaps(random)
    concepts: dict[int, str | None] = {}
    # No sentence should give one item two amounts, or make it a part of itself.
    text = sentence.annotation.text
    taken = {text[span.start : span.end].lower() for span in sentence.annotation.spans}
    taken.update(_concepts(sentence.annotation), *map(_names, chosen.values()))
    for item in sentence.items:
        mention = text[item.spans[0].start : item.spans[0].end]
        draws = (stock.draw(item, random) for _ in range(_DRAWS * (random.random() < _SWAP_SHARE)))
        fresh = (draw for draw in draws if taken.isdisjoint(_names(draw)))
        for replacement in [chosen[item]] if item in chosen else fresh:
            if item_swaps := item.swaps(replacement.wording):
                swaps += item_swaps
                concepts.update(dict.fromkeys(item.linked, replacement.concept))
                taken.update(_names(replacement))
                mention = replacement.wording.text
                break
        swaps += context_swaps(sentence.annotation, item, mention, random)
    return apply_swaps(sentence.annotation, swaps, concepts)


def _names(replacement: Replacement) -> list[str]:
    return [name.lower() for name in (replacement.wording.text, replacement.concept) if name]
