import re

import pytest
import spacy
from spacy.training import Example

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.docs import to_doc


@pytest.fixture(scope="session")
def blank():
    """The tokenizer and the rules, with no model."""
    nlp = spacy.blank("de", config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
    nlp.add_pipe("finspan_amounts")
    return nlp


@pytest.fixture(scope="session")
def labelled(blank):
    """A Doc from "[item] {value} <unknown>" and relations as (head, child, label)."""

    def build(marked, *relations):
        text, spans, unknown, opened = "", [], [], []
        for piece in re.split(r"([\[\]{}<>])", marked):
            if piece in ("[", "{", "<"):
                opened.append(len(text))
            elif piece == ">":
                unknown.append((opened.pop(), len(text)))
            elif piece in ("]", "}"):
                label = "ITEM" if piece == "]" else "VALUE"
                spans.append(LabelledSpan(opened.pop(), len(text), label))
            else:
                text += piece
        links = tuple(LabelledRelation(*relation) for relation in relations)
        return to_doc(blank, Annotation(text, tuple(spans), links, tuple(unknown)))

    return build


@pytest.fixture(scope="session")
def example(blank, labelled):
    def build(marked, *relations):
        reference = labelled(marked, *relations)
        return Example(blank(reference.text), reference)

    return build
