import json

import pytest

from finspan.errors import InputError
from finspan.pipes.few_shot.task import learn_task


@pytest.fixture
def docs(labelled):
    return [
        labelled("[A] {1} <2>", (0, 1, "HAS_VALUE")),
        labelled("[Cash] was {1}.", (0, 1, "HAS_VALUE")),
        labelled("[Debt] was, after a long year, {3}.", (0, 1, "HAS_VALUE")),
        labelled("As the board had hoped, [rent] fell by {2} on [fees].", (0, 1, "HAS_CHANGE")),
    ]


def test_examples_show_every_label_and_avoid_partly_labelled_texts(docs):
    def texts(shots):
        return {text for text, _ in learn_task(docs, shots, {}).examples}

    assert texts(1) == {docs[1].text, docs[3].text}
    assert texts(3) == {doc.text for doc in docs[1:]}
    assert texts(9) == {doc.text for doc in docs}


def test_the_prompt_holds_labels_pairs_descriptions_and_examples(docs):
    system, *turns = learn_task(docs[3:], 1, {"ITEM": "a line item"}).messages("New text")
    assert "- ITEM: a line item\n- VALUE\n" in system["content"]
    assert "- ITEM HAS_CHANGE VALUE\n" in system["content"]
    assert [turn["role"] for turn in turns] == ["user", "assistant", "user"]
    assert json.loads(turns[1]["content"]) == {
        "relations": [{"type": "ITEM HAS_CHANGE VALUE", "head": "rent", "child": "2"}],
        "spans": [{"label": "ITEM", "text": "fees"}],
    }
    assert turns[2]["content"] == "New text"


def test_a_misspelt_label_and_unlabelled_data_are_refused(docs, labelled):
    with pytest.raises(InputError, match="'ITME' is not among the data's labels: HAS_CHANGE"):
        learn_task(docs, 1, {"ITME": "a line item"})
    with pytest.raises(InputError, match="holds no span"):
        learn_task([labelled("Nothing.")], 1, {})
