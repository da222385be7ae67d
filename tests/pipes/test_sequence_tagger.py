import pickle
from pathlib import Path

import numpy
import pytest
import spacy
from spacy.tokens import Span
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from finspan.corpora.docs import to_doc, write_docbin
from finspan.errors import InputError
from finspan.tasks.fin.variants import VARIANTS
from finspan.tasks.prospectus.definition import parse_example

CONFIGS = Path(__file__).parents[2] / "configs"
TEXTS = [
    "[[Acme Mills]] Ltd signs today.",
    "We owe [[Zenit]] Inc. nothing.",
    "Paid by [[Orbit Steel Works]] LLC",
    "Nobody signs today.",
]


def found(doc):
    return [(span.text, span.label_) for span in doc.spans["sc"]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagger")
    nlp = spacy.blank("en", config={"nlp.tokenizer": {"@tokenizers": "finspan.WordTokenizer.v1"}})
    for label in ("ORG", "PER"):
        write_docbin(nlp, [parse_example(text, label) for text in TEXTS], folder / f"{label}.spacy")
    for word, vector in zip(("acme", "signs"), numpy.eye(2, 4, dtype="f"), strict=True):
        nlp.vocab.set_vector(word, vector)
    nlp.to_disk(folder / "vectors")
    return folder


def initialized(folder, config="dexter.cfg", label="ORG", **overrides):
    overrides = {
        "paths.train": str(folder / f"{label}.spacy"),
        "paths.dev": str(folder / f"{label}.spacy"),
        "paths.keywords": str(CONFIGS / "fin-keywords.json"),
        "vars.steps": 30,
        "vars.warmup_steps": 2,
    } | overrides
    if config == "dexter.cfg":
        overrides["paths.vectors"] = str(folder / "vectors")
        overrides["components.tagger.model.vector_width"] = 4
    return init_nlp(spacy.util.load_config(CONFIGS / config, overrides=overrides))


@pytest.fixture(scope="module")
def trained(folder):
    nlp = initialized(folder)
    train(nlp)
    (folder / "wikigold").mkdir()
    nlp.to_disk(folder / "wikigold/model-last")
    return nlp


def test_dexter_learns_and_answers_alike_once_saved_or_pickled(trained, folder):
    texts = ["Acme Mills Ltd signs today.", "", "We owe Zenit Inc. nothing.", "Nobody signs today."]
    expected = [[("Acme Mills", "ORG")], [], [("Zenit", "ORG")], []]
    loaded = spacy.load(folder / "wikigold/model-last")
    for nlp in (trained, loaded, pickle.loads(pickle.dumps(loaded))):
        assert list(map(found, nlp.pipe(texts))) == expected
    assert found(loaded("")) == []
    doc = loaded(texts[0])
    assert doc.spans["sc"].attrs["scores"] == [pytest.approx(1, abs=0.1)]


def test_a_span_below_the_threshold_is_dropped(trained, monkeypatch):
    text = "Acme Mills Ltd signs today."
    [score] = trained(text).spans["sc"].attrs["scores"]
    monkeypatch.setattr(trained.get_pipe("tagger"), "threshold", score + 1e-6)
    assert found(trained(text)) == []


def test_spans_keep_their_place_when_only_a_later_sentence_is_in_focus(trained):
    doc = trained.make_doc("Acme Mills Ltd signs today. We owe Zenit Inc. nothing.")
    doc.spans["focus"] = [doc[6:]]
    assert found(trained(doc)) == [("Zenit", "ORG")]


def test_only_the_chosen_layers_are_transferred(trained, folder):
    nlp = initialized(folder, **VARIANTS["word"].overrides(folder))
    docs = [trained.make_doc("Acme signs")]
    for name, transferred in (("words", True), ("characters", False)):
        ours, theirs = (
            each.get_pipe("tagger").model.get_ref(name).predict(docs).data
            for each in (nlp, trained)
        )
        assert numpy.array_equal(ours, theirs) == transferred


@pytest.mark.parametrize(
    ("layer", "label", "cause"),
    [
        ("chars", "ORG", "shares no layer 'chars', only words, characters, context"),
        ("context", "ORG", "its layer 'context' has other widths"),
        ("projection", "PER", "has no scores for the label 'PER'"),
    ],
)
def test_a_layer_that_does_not_fit_is_named(trained, folder, layer, label, cause):
    overrides = VARIANTS["word"].overrides(folder)
    overrides["initialize.components.tagger.transfer"] = [layer]
    with pytest.raises(InputError, match=cause):
        initialized(folder, label=label, **overrides)


def test_a_transferred_projection_brings_labels_that_the_data_lacks(folder, tmp_path):
    wider = {"initialize.components.tagger.labels": ["MISC", "ORG"]}
    (tmp_path / "wikigold").mkdir()
    initialized(folder, **wider).to_disk(tmp_path / "wikigold/model-last")
    nlp = initialized(folder, **VARIANTS["projection"].overrides(tmp_path))
    assert nlp.get_pipe("tagger").labels == ("MISC", "ORG")


def test_an_unknown_range_is_no_negative_for_its_label(trained):
    def loss(unknown):
        reference = to_doc(trained, parse_example("We owe Zenit Inc. nothing.", "ORG"))
        reference.spans["unknown"] = [Span(reference, 0, 5, label) for label in unknown]
        example = spacy.training.Example(trained(reference.text), reference)
        tagger = trained.get_pipe("tagger")
        return tagger.get_loss([example], tagger.model.predict([example.predicted]))[0]

    assert max(loss([""]), loss(["ORG"])) < 0.1 < 3 < min(loss([]), loss(["PER"]))


def test_the_transformer_tagger_tells_words_apart_by_its_keyword_channel(folder, tiny_encoder):
    nlp = initialized(folder, "fin.cfg", **{"vars.encoder": str(tiny_encoder), "vars.steps": 4})
    tagger = nlp.get_pipe("tagger")
    channel = next(node for node in tagger.model.walk() if node.name == "bilstm")
    before = channel.to_bytes()
    train(nlp)
    assert channel.to_bytes() != before
    doc = nlp("Acme Ltd signs", disable=["cleaner"])
    with_keyword = tagger.model.predict([doc]).data
    doc.spans["keywords"] = []
    assert not numpy.allclose(tagger.model.predict([doc]).data, with_keyword)
    with pytest.raises(ValueError, match="needs a span ruler"):
        nlp("Acme Ltd signs", disable=["keywords"])
