import pickle
import subprocess
import sys
from decimal import Decimal

import pytest
import spacy
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from finspan.layers.encoder.model import encoder_shim

STOCK = "Die Vorräte belaufen sich am Abschlussstichtag auf TEUR 334 (Vorjahr: TEUR 300)."
SALES = "Die Umsatzerlöse stiegen im Geschäftsjahr 2020 um TEUR 50 auf TEUR 950."
TEXTS = [STOCK, "", SALES, "Kein Betrag.", f"{SALES} Es gilt das HGB. {STOCK}"]


@pytest.fixture(scope="module")
def nlp(tiny_pipeline):
    return spacy.load(tiny_pipeline)


@pytest.fixture(scope="module")
def torch_nlp(tiny_pipeline):
    """The same weights without the int8 graph, as training sees them."""
    nlp = spacy.load(tiny_pipeline)
    shim = encoder_shim(nlp.get_pipe("transformer").model)
    shim.from_bytes(shim._pack({}))
    return nlp


def links(doc):
    return [(r.head.text, r.child.text, r.label) for r in doc._.relations]


def scores(doc):
    return [*doc.spans["sc"].attrs["scores"], *(relation.score for relation in doc._.relations)]


def run_python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=200)


def test_a_sentence_is_read(nlp):
    doc = nlp(STOCK)
    assert [(span.text, span.label_) for span in doc.spans["sc"]] == [
        ("Vorräte", "ITEM"),
        ("334", "VALUE"),
        ("300", "VALUE"),
    ]
    assert links(doc) == [("Vorräte", "334", "HAS_VALUE"), ("Vorräte", "300", "HAS_PRIOR_VALUE")]
    assert [fact.value for fact in doc._.facts] == [Decimal(334_000), Decimal(300_000)]


def test_a_fresh_process_loads_it_with_no_import_and_shares_the_work(
    tiny_pipeline, torch_nlp, tmp_path
):
    torch_nlp.to_disk(tmp_path)
    code = """
import sys, spacy, torch
torch.set_num_threads(2)
for folder in sys.argv[2:]:
    nlp = spacy.load(folder)
    nlp(sys.argv[1] * 20)  # Threads that ran before the fork are what makes workers hang.
    docs = nlp.pipe([sys.argv[1] * 20, "", sys.argv[1]], n_process=2, batch_size=1)
    print([(len(doc._.relations), [fact.item for fact in doc._.facts[:1]]) for doc in docs])
"""
    printed = run_python(code, f"{STOCK} ", tiny_pipeline, tmp_path).stdout
    assert printed.splitlines() == ["[(40, ['Vorräte']), (0, []), (2, ['Vorräte'])]"] * 2


def through_docbin(doc):
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin().from_bytes(stored).get_docs(Vocab()))


@pytest.mark.parametrize(
    "copy",
    [
        through_docbin,
        lambda doc: Doc(Vocab()).from_bytes(doc.to_bytes()),
        lambda doc: pickle.loads(pickle.dumps(doc)),
    ],
    ids=["DocBin", "to_bytes", "pickle"],
)
def test_relations_and_facts_survive_serialisation(nlp, copy):
    doc = nlp(TEXTS[-1])
    copied = copy(doc)
    assert len(doc._.facts) == len(links(doc)) == 4
    assert (links(copied), scores(copied), copied._.facts) == (links(doc), scores(doc), doc._.facts)


@pytest.mark.parametrize("name", ["nlp", "torch_nlp"])
def test_a_used_pipeline_can_be_pickled(request, name):
    pipeline = request.getfixturevalue(name)
    expected = pipeline(STOCK)._.facts
    assert pickle.loads(pickle.dumps(pipeline))(STOCK)._.facts == expected


def test_int8_and_pytorch_give_the_same_labels(nlp, torch_nlp):
    for small, exact in zip(nlp.pipe(TEXTS), torch_nlp.pipe(TEXTS), strict=True):
        assert links(small) == links(exact)
        assert scores(small) == pytest.approx(scores(exact), abs=0.05)
    assert scores(nlp(STOCK)) != scores(torch_nlp(STOCK))


@pytest.mark.parametrize("name", ["nlp", "torch_nlp"])
def test_an_answer_does_not_depend_on_the_batch(request, name):
    pipeline = request.getfixturevalue(name)
    for together, alone in zip(pipeline.pipe(TEXTS), map(pipeline, TEXTS), strict=True):
        assert links(together) == links(alone)
        assert scores(together) == pytest.approx(scores(alone), abs=1e-4)


@pytest.mark.parametrize("text", ["", " ", "\n\n", "Kein Betrag."])
def test_a_text_without_an_amount_has_no_labels(nlp, text):
    doc = nlp(text)
    assert (list(doc.spans["sc"]), doc._.relations, doc._.facts) == ([], [], [])


def test_the_end_of_a_long_text_is_read_and_no_tensor_is_kept(nlp):
    doc = nlp(f"{STOCK} " * 60 + SALES)
    assert len(doc) > 512
    assert links(doc)[-2:] == links(nlp(SALES)) != []
    assert doc._.trf_data is None
    assert doc.tensor is None or not doc.tensor.size


def test_a_sentence_with_500_amounts_gives_500_facts(nlp):
    doc = nlp("Es betragen " + ", ".join(f"die Vorräte TEUR {n}" for n in range(1, 501)) + ".")
    assert len(doc.spans["focus"]) == 1
    assert [fact.value for fact in doc._.facts] == [n * 1000 for n in range(1, 501)]


def test_the_name_rel_is_left_to_other_packages(nlp):
    assert Doc.has_extension("relations")
    assert not Doc.has_extension("rel")
