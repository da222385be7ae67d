"""Between annotations and spaCy's Doc and DocBin."""

from collections.abc import Iterable
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.util import get_words_and_spaces

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.files import atomic_path
from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, Relation, get_relations, set_relations
from finspan.pipes.tokenizer import recut


def tokenize(nlp: Language, annotation: Annotation) -> Doc:
    """The bare text, on the annotation's own words where it has any."""
    if annotation.words is None:
        return nlp.make_doc(annotation.text)
    words, spaces = get_words_and_spaces(annotation.words, annotation.text)
    return Doc(nlp.vocab, words=words, spaces=spaces)


def to_doc(nlp: Language, annotation: Annotation) -> Doc:
    """Tokens are split where a span needs it, so that no label is lost."""
    ranges = [(span.start, span.end) for span in annotation.spans]
    doc = recut(tokenize(nlp, annotation), ranges, merge=False)

    def span(start: int, end: int, label: str = "", concept: str | None = None) -> Span:
        found = doc.char_span(start, end, label, kb_id=concept or "", alignment_mode="expand")
        return doc[:0] if found is None else found

    spans = [span(s.start, s.end, s.label, s.concept) for s in annotation.spans]
    doc.spans[SPANS_KEY] = spans
    if annotation.unknown:
        doc.spans[UNKNOWN_KEY] = [span(start, end) for start, end in annotation.unknown]
    set_relations(
        doc, (Relation(spans[r.head], spans[r.child], r.label) for r in annotation.relations)
    )
    return doc


def from_doc(doc: Doc) -> Annotation:
    spans = list(doc.spans.get(SPANS_KEY, ()))
    index = {(span.start, span.end, span.label): i for i, span in enumerate(spans)}
    return Annotation(
        text=doc.text,
        spans=tuple(
            LabelledSpan(span.start_char, span.end_char, span.label_, span.kb_id_ or None)
            for span in spans
        ),
        relations=tuple(
            LabelledRelation(
                head=index[relation.head.start, relation.head.end, relation.head.label],
                child=index[relation.child.start, relation.child.end, relation.child.label],
                label=relation.label,
            )
            for relation in get_relations(doc)
        ),
        unknown=tuple((s.start_char, s.end_char) for s in doc.spans.get(UNKNOWN_KEY, ())),
    )


def write_docbin(nlp: Language, annotations: Iterable[Annotation], path: Path) -> int:
    docs = DocBin(attrs=["ORTH"], store_user_data=True)
    for annotation in annotations:
        docs.add(to_doc(nlp, annotation))
    with atomic_path(path) as scratch:
        docs.to_disk(scratch)
    return len(docs)
