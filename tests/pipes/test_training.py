import numpy
import pytest
import spacy
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from finspan.corpora.docs import from_doc
from finspan.layers.encoder.model import encoder_shim

SENTENCES = [
    ("Die [Vorräte] betragen TEUR {334} (Vj. {300}).", (0, 1, "VALUE"), (0, 2, "PRIOR")),
    ("Von den [Rückstellungen] entfallen {5} € auf [Urlaub].", (2, 1, "VALUE"), (2, 0, "PART_OF")),
    ("Die [sonstigen Erträge] sollen {7} Mio. € erreichen.",),
]


@pytest.fixture
def examples(example):
    return [example(*sentence) for sentence in SENTENCES]


@pytest.fixture
def build(tiny_encoder, examples):
    def initialized(**relations):
        fix_random_seed(0)
        nlp = spacy.blank("de", config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
        encoder = {"@architectures": "finspan.Encoder.v1", "name": str(tiny_encoder)}
        nlp.add_pipe("finspan_amounts")
        nlp.add_pipe("transformer", config={"model": encoder})
        nlp.add_pipe("finspan_spancat")
        nlp.add_pipe("finspan_relations", config={"single_head": ["VALUE"], **relations})
        nlp.initialize(lambda: examples)
        return nlp

    return initialized


def judged(nlp, name, example):
    """The candidates that a training step gives a gradient, as their texts."""
    pipe, seen = nlp.get_pipe(name), []
    get_loss = pipe.get_loss
    pipe.get_loss = lambda examples, scores: seen.append(scores[0]) or get_loss(examples, scores)
    nlp.update([example], sgd=False)
    if name == "finspan_spancat":
        return {example.predicted[start:end].text for start, end in seen[0].dataXd.tolist()}
    return {(pair.head.text, pair.child.text) for pair in seen[0][0]}


def warm_up(nlp, examples):
    """One step as `spacy train` takes it, since the output layers start at zero."""
    nlp.update(examples, sgd=False)
    for name in nlp.pipe_names[1:]:
        nlp.get_pipe(name).finish_update(Adam(0.01))


def encoder_gradient(nlp):
    weights = encoder_shim(nlp.get_pipe("transformer").model).module.parameters()
    return sum(float(weight.grad.abs().sum()) for weight in weights if weight.grad is not None)


def test_overfit_save_load_and_get_the_same_answer(build, examples, tmp_path):
    nlp, optimizer = build(), Adam(0.003)
    for _ in range(60):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(tmp_path)
    for pipeline in (nlp, spacy.load(tmp_path)):
        for example in examples:
            found, expected = from_doc(pipeline(example.text)), from_doc(example.reference)
            assert (found.spans, set(found.relations)) == (expected.spans, set(expected.relations))


def test_spans_in_an_unknown_range_give_no_gradient(build, example):
    partly = example("Die [Vorräte] {5} €, <dazu Mieten {7} €>", (0, 1, "VALUE"))
    expected = {"Die", "Die Vorräte", "Vorräte", "5", "€", "7"}
    assert judged(build(), "finspan_spancat", partly) == expected


def test_pairs_in_an_unknown_range_give_no_gradient(build, example):
    partly = example("[Vorräte] {5} €, geplant {6} €, <[Mieten] {7} €>", (0, 1, "VALUE"))
    assert judged(build(wrong_spans=0), "finspan_relations", partly) == {
        ("Vorräte", "5"),
        ("Vorräte", "6"),
        ("Mieten", "5"),
    }


def test_a_wholly_unknown_sentence_teaches_nothing(build, examples, example):
    nlp = build()
    warm_up(nlp, examples)
    losses = nlp.update([example("<Die Vorräte betragen TEUR 5.>")], sgd=False)
    assert set(losses.values()) == {0}
    assert encoder_gradient(nlp) == 0


def test_with_no_pair_the_transformer_still_gets_the_gradient_of_the_spans(
    build, examples, example
):
    nlp = build(wrong_spans=0)
    warm_up(nlp, examples)
    assert encoder_gradient(nlp) == 0
    losses = nlp.update([example("Es sind TEUR {5}.")], sgd=False)
    assert losses["finspan_relations"] == 0
    assert encoder_gradient(nlp) > 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("texts", [[""], ["Kein Betrag."], ["", "Kein Betrag.", " "]])
def test_a_batch_with_no_candidate_passes_in_silence(build, examples, example, texts):
    nlp = build()
    losses = nlp.update(list(map(example, texts)), sgd=Adam(0.01))
    assert not any(losses.values())
    losses = nlp.update([*map(example, texts), *examples], sgd=Adam(0.01))
    assert numpy.isfinite(list(losses.values())).all()
    assert losses["finspan_relations"] > 0


def test_labels_follow_their_characters_onto_other_tokens(build, blank, example):
    reference = example("Die [Vorrats]quote ist {5} €", (0, 1, "VALUE")).reference
    pairs = judged(
        build(wrong_spans=0), "finspan_relations", Example(blank(reference.text), reference)
    )
    assert pairs == {("Vorratsquote", "5")}


def test_data_without_a_relation_is_refused(build, example):
    relations = build().get_pipe("finspan_relations")
    with pytest.raises(ValueError, match="holds no relation"):
        relations.initialize(lambda: [example("Die [Vorräte] sind {5} €")])
