import json
from pathlib import Path

import pytest
import spacy
import torch
from spacy.tokens import DocBin
from spacy.training import Corpus
from spacy.training.initialize import init_nlp
from thinc.api import Adam

from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.jsonl import to_record, write_jsonl
from finspan.errors import InputError
from finspan.layers.encoder.model import encoder_shim
from finspan.pipes.relations import get_relations
from finspan.tasks.ratings import scheme
from finspan.tasks.ratings.component import RATING_BUILDER
from finspan.tasks.ratings.corpus import labelled_sets, write_corpus
from finspan.tasks.ratings.markup import from_markup

ROOT = Path(__file__).parents[3]
IOB = "UBS B-ANALYST_COMPANY\ncuts B-ACTION\nAcme B-COMPANY\nCorp I-COMPANY\ntoday O\n"
SEPARATE = {
    "nlp.pipeline": ["transformer", "spancat", "relation_transformer", "relations", "ratings"],
    "vars.relation_encoder": "relation_transformer",
    "vars.pooling": "mean",
}


def own_corpus(folder, name, content):
    (folder / "ratings").mkdir(exist_ok=True)
    (folder / "ratings" / name).write_text(content, encoding="utf-8")
    return write_corpus(folder, folder, generated=0, seed=0)


def training_docs(folder, nlp):
    return list(DocBin(store_user_data=True).from_disk(folder / "train.spacy").get_docs(nlp.vocab))


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Without the public items."""
    folder = tmp_path_factory.mktemp("ratings")
    (folder / "labels").symlink_to(ROOT / "assets" / "labels")
    counts = write_corpus(folder, folder, generated=40, seed=0)
    assert set(counts) == {"generated", "written, train", "written, dev"}
    return folder


def stepped(corpus, encoder, overrides):
    settings = {f"paths.{part}": str(corpus / f"{part}.spacy") for part in ("train", "dev")}
    settings |= {
        "vars.encoder": str(encoder),
        "vars.layers": 2,
        "components.relations.threshold": 0,
    }
    nlp = init_nlp(spacy.util.load_config(ROOT / "configs/ratings.cfg", settings | overrides))
    encoders = [encoder_shim(c.model).module for name, c in nlp.pipeline if "transformer" in name]
    before = [module.encoder.layer[-1].output.dense.weight.clone() for module in encoders]
    for _ in range(2):  # spaCy applies an encoder's gradient at the start of the next step.
        nlp.update(list(Corpus(corpus / "dev.spacy")(nlp))[:4], sgd=Adam())
    for module, weight in zip(encoders, before, strict=True):
        assert not torch.equal(module.encoder.layer[-1].output.dense.weight, weight)
    return nlp


def test_the_config_trains_one_encoder_for_the_papers_scheme(corpus, tiny_encoder):
    nlp = stepped(corpus, tiny_encoder, {})
    assert nlp.get_pipe("transformer").listening_components == ["spancat", "relations"]
    assert set(nlp.get_pipe("spancat").labels) == set(scheme.ENTITIES)
    assert set(map(tuple, nlp.get_pipe("relations").cfg["allowed"])) == set(scheme.ALLOWED)
    assert nlp.get_pipe("relations").settings["max_distance"] == scheme.WINDOW
    assert nlp.pipe_factories["ratings"] == RATING_BUILDER


def test_separate_encoders_keep_their_outputs_apart(corpus, tiny_encoder, marked_doc, tmp_path):
    stepped(corpus, tiny_encoder, SEPARATE | {"components.spancat.threshold": 0}).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert "range_mean_pooling" in [layer.name for layer in nlp.get_pipe("relations").model.walk()]

    def scores():
        (found,) = nlp.pipe(["UBS cuts Acme"])
        (related,) = nlp.pipe([marked_doc("{UBS:F} {cuts:A} {Acme:C}")], disable=["spancat"])
        return found.spans["sc"].attrs["scores"], [r.score for r in get_relations(related)]

    for name, changes in (("relation_transformer", [False, True]), ("transformer", [True, False])):
        before = scores()
        encoder_shim(nlp.get_pipe(name).model).module.get_input_embeddings().weight.data *= -1
        assert [new != old for new, old in zip(scores(), before, strict=True)] == changes


def test_plain_iob_teaches_entities_and_no_absence_of_relations(corpus, tiny_encoder, tmp_path):
    assert own_corpus(tmp_path, "news.IOB", IOB)["own, train"] == 1
    nlp = stepped(corpus, tiny_encoder, {})
    example = next(iter(Corpus(tmp_path / "train.spacy")(nlp)))
    assert [span.text for span in example.reference.spans["sc"]] == ["UBS", "cuts", "Acme Corp"]
    assert nlp.get_pipe("relations").training_candidates([example])[0] == [[]]
    assert [4, 5] in nlp.get_pipe("spancat").training_candidates([example])[0].dataXd.tolist()


def test_own_relations_obey_the_analysts_rank(blank, tmp_path):
    record = to_record(from_markup("{Lee:N} of {UBS:F} says {Buy:P}"))
    record["relations"][1]["head"] = 1
    own_corpus(tmp_path, "news.jsonl", json.dumps(record))
    relations = get_relations(training_docs(tmp_path, blank)[0])
    assert [(r.head.text, r.child.text) for r in relations] == [("Lee", "UBS"), ("Lee", "Buy")]


def test_held_out_texts_are_not_trained_on(blank, tmp_path):
    texts = [from_markup(f"{{Acme:C}} target {{{price}:T}}") for price in range(40)]
    write_jsonl(texts, tmp_path / "ratings" / "news.jsonl")
    counts = write_corpus(tmp_path, tmp_path, generated=0, seed=0)
    trained = {doc.text for doc in training_docs(tmp_path, blank)}
    assert 0 < counts["own, dev"] == 40 - len(trained)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.iob", "Acme B-ORG\n", "text 1: ORG is none of ANALYST_NAME"),
        ("a.iob", "UBS AFFECTS->2 B-ANALYST_COMPANY\nAcme _ B-COMPANY", "AFFECTS cannot lead from"),
        ("a.jsonl", '{"text": "UBS cuts Acme"}', "holds no labelled entity"),
        ("a.docx", "", "must be in a file ending"),
    ],
)
def test_bad_own_files_are_named(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        own_corpus(tmp_path, name, content)


def test_labels_find_their_public_texts(tmp_path):
    files = {
        "public/en/ratings/posts.jsonl": '{"text": "Acme  cut "}',
        "public/de/ratings/feed.xml": "<rss><item><title>&lt;p>Zenit hoch</title></item></rss>",
        "labels/ratings/test.jsonl": "\n".join(
            json.dumps({"source": source, "sentence": fingerprint(text)})
            for source, text in [("posts", "Acme cut"), ("german", "Zenit hoch"), ("posts", "Gone")]
        ),
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    found = {
        name: [a.text for a in texts] for name, texts in labelled_sets(tmp_path, "test").items()
    }
    assert found == {"English news": ["Acme cut"], "German news": ["Zenit hoch"]}
