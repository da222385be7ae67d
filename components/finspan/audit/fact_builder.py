"""The last step of a report pipeline: one fact for each money amount, on `doc._.facts`."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import asdict, replace
from decimal import Decimal
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from finspan.audit.antecedents import antecedent, is_pronoun
from finspan.audit.fact import Fact
from finspan.audit.linking.concepts import link_concept
from finspan.lang.amount import Amount
from finspan.lang.labels import ITEM, LABEL_ROLES, PART_OF
from finspan.lang.lexicon import load_lexicon
from finspan.lang.rules import rules_for
from finspan.layers.focus import focus_sentences
from finspan.pipes.relations import SPANS_KEY, Relation, get_relations, set_relations

FACT_BUILDER = "finspan_facts"
_STORE = "finspan.facts"


@Language.component(FACT_BUILDER, requires=["doc._.relations"], assigns=["doc._.facts"])
def build_facts(doc: Doc) -> Doc:
    spans = doc.spans[SPANS_KEY]
    relations = get_relations(doc)
    meant = _meant_items(doc)
    doc.user_data[_STORE] = [_stored(fact) for fact in _facts(doc, relations, meant)]
    if any(map(is_pronoun, spans)):
        kept = [i for i, span in enumerate(spans) if not is_pronoun(span)]
        scores = {"scores": [spans.attrs["scores"][i] for i in kept]}
        set_relations(doc, _without_pronouns(relations, meant))
        doc.spans[SPANS_KEY] = SpanGroup(doc, spans=[spans[i] for i in kept], attrs=scores)
    return doc


def _meant_items(doc: Doc) -> dict[int, Span | None]:
    """By its first token: each item itself, or what a pronoun stands for."""
    sentences = focus_sentences(doc)
    starts = [sentence.start for sentence in sentences]
    items_by_end: dict[int, list[Span]] = {}
    meant: dict[int, Span | None] = {}
    for span in doc.spans[SPANS_KEY]:
        if span.label_ == ITEM:
            sentence = sentences[bisect_right(starts, span.start) - 1]
            own = items_by_end.setdefault(sentence.end, [])
            item: Span | None = span
            if is_pronoun(span):
                item = antecedent(span, own or items_by_end.get(sentence.start, []))
            meant[span.start] = item
            if item is not None and item not in own:
                own.append(item)
    return meant


def _facts(doc: Doc, relations: list[Relation], meant: dict[int, Span | None]) -> Iterator[Fact]:
    spans, rules = doc.spans[SPANS_KEY], rules_for(doc.lang_)
    lexicon = load_lexicon(language=rules.code)
    span_scores = dict(zip((span.start for span in spans), spans.attrs["scores"], strict=True))
    by_value = {r.child.end_char: r for r in relations if r.label in LABEL_ROLES}
    parts = sorted((r for r in relations if r.label == PART_OF), key=lambda r: r.score)
    wholes = {relation.head.start: meant.get(relation.child.start) for relation in parts}
    for sentence in focus_sentences(doc):
        text, offset = sentence.text, sentence.start_char
        for amount in rules.find_amounts(text):
            own = by_value.get(offset + amount.end)
            # An amount of the year before last has no relation, but shares its neighbours' item.
            fellows = () if own else rules.fellows_of(text, amount)
            nearest = sorted(fellows, key=lambda other: abs(other.start - amount.start))
            relation = own or next(
                filter(None, (by_value.get(offset + a.end) for a in nearest)), None
            )
            role = LABEL_ROLES[own.label] if own else rules.cued_role(text, amount) or "other"
            if relation is None:
                yield Fact(text, amount, role, 0.0, offset=offset)
                continue
            confidence = relation.score * span_scores[relation.head.start]
            fact = Fact(text, amount, role, confidence, offset=offset)
            item, whole = meant.get(relation.head.start), wholes.get(relation.head.start)
            if item is not None:
                fact = replace(
                    fact,
                    item=item.text,
                    item_span=(item.start_char - offset, item.end_char - offset)
                    if item.start >= sentence.start
                    else None,
                    part_of=None if whole is None else whole.text,
                    concept=link_concept(item.text, lexicon),
                )
            yield fact


def _without_pronouns(
    relations: list[Relation], meant: dict[int, Span | None]
) -> Iterator[Relation]:
    for relation in relations:
        head, child = (meant.get(span.start, span) for span in (relation.head, relation.child))
        if head is not None and child is not None and head != child:
            yield replace(relation, head=head, child=child)


def _stored(fact: Fact) -> dict[str, Any]:
    stored = asdict(fact)
    stored["amount"] |= {"value": str(fact.value), "precision": str(fact.amount.precision)}
    return stored


def get_facts(doc: Doc) -> list[Fact]:
    facts = []
    for stored in doc.user_data.get(_STORE, ()):
        numbers = {key: Decimal(stored["amount"][key]) for key in ("value", "precision")}
        amount = Amount(**stored["amount"] | numbers)
        item_span = stored["item_span"] and tuple(stored["item_span"])
        facts.append(Fact(**stored | {"amount": amount, "item_span": item_span}))
    return facts


Doc.set_extension("facts", getter=get_facts, force=True)
