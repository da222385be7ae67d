import json
import runpy
from pathlib import Path

import pytest
import spacy
from spacy.training import Example
from typer.testing import CliRunner

from finspan.cli.app import app
from finspan.corpora.docs import from_doc, to_doc
from finspan.corpora.jsonl import read_jsonl, write_jsonl
from finspan.errors import InputError
from finspan.pipes.few_shot.endpoint import Endpoint
from finspan.pipes.gold import unknown_ranges

SCRIPT = Path(__file__).parents[3] / "scripts" / "few_shot.py"
TEXT = "Net debt was 7.10 million."
GOOD = '{"relations": [{"type": "ITEM HAS_VALUE VALUE", "head": "Net debt", "child": 7.10}]}'


def triples(doc):
    return [(r.head.text, r.label, r.child.text) for r in doc._.relations]


@pytest.mark.parametrize(
    "content", [GOOD, f"Here it is:\n```json\n{GOOD}\n```\nDone.", f"<think>{{?</think>\n{GOOD}"]
)
def test_an_answer_becomes_spans_and_relations(server, few_shot, content):
    server.script = [content]
    doc = few_shot()(TEXT)
    assert [(s.text, s.label_) for s in doc.spans["sc"]] == [
        ("Net debt", "ITEM"),
        ("7.10", "VALUE"),
    ]
    assert doc.spans["sc"].attrs["scores"] == [1, 1]
    assert triples(doc) == [("Net debt", "HAS_VALUE", "7.10")]
    assert not doc.spans["unknown"]


def test_invalid_answers_score_zero_and_are_counted(server, few_shot, labelled, answer):
    def choice(content, reason):
        return 200, {"choices": [{"message": {"content": content}, "finish_reason": reason}]}, {}

    faults = {
        "no JSON": ["I cannot help.", GOOD[:-1], "[" * 9999, choice(None, "content_filter")],
        "cut off": [choice(GOOD, "length")],
        "wrong shape": ["[]", "{}", '{"0": {}}', '{"spans": ["x"]}', answer("debt", None)],
        "relation not allowed": [answer("7.10", "debt", "VALUE HAS_VALUE ITEM")],
        "unknown label": ['{"spans": [{"label": "ORG", "text": "debt"}]}'],
        "not in the text": [answer("Net debt", "9 million"), answer("", "7.10")],
        "span related to itself": [answer("7.10", "7.10")],
    }
    server.script = [GOOD, *(step for steps in faults.values() for step in steps)]
    nlp = few_shot()
    marked = "[Net debt] was {7.10} million in 20"
    gold = [labelled(f"{marked}{year:02}.", (0, 1, "HAS_VALUE")) for year in range(16)]
    scores = nlp.evaluate([Example(nlp.make_doc(doc.text), doc) for doc in gold])
    assert scores["invalid_per_kind"] == {kind: len(steps) for kind, steps in faults.items()}
    assert (scores["invalid_answers"], scores["rel_p"]) == (15, 1)
    assert scores["rel_r"] == scores["spans_sc_r"] == pytest.approx(1 / 16)


def test_an_unreachable_endpoint_gives_no_score(server, few_shot, labelled):
    server.stop()
    nlp = few_shot(retries=0)
    with pytest.raises(InputError, match=f"{server.url}: cannot be reached"):
        nlp.evaluate([Example(nlp.make_doc(TEXT), labelled(TEXT))])


def test_each_sentence_is_asked_and_judged_alone(server, few_shot, answer):
    replies = {"Cash was 3.": answer("Cash", "3"), "Why?": "?", "Debt was 3.": answer("Debt", "3")}
    server.script = [replies.get] * 3
    nlp = few_shot(parallel=3)
    nlp.add_pipe("sentencizer", first=True)
    empty, blank, doc = nlp.pipe(["", " ", " ".join(replies)])
    assert [(r.head.start, r.child.start) for r in doc._.relations] == [(0, 2), (6, 8)]
    assert [span.text for span in doc.spans["unknown"]] == ["Why?"]
    assert (triples(empty), triples(blank), len(server.requests)) == ([], [], 3)


def test_a_task_without_relations(server, few_shot, labelled):
    server.script = ['{"spans": [{"label": "ITEM", "text": "the net debt"}]}']
    doc = few_shot([labelled("[Cash] grew.")], parameters={"temperature": None})(TEXT)
    assert [span.text for span in doc.spans["sc"]] == ["Net debt"]
    assert doc.spans["sc"].attrs["scores"] == [pytest.approx(2 / 3)]
    [request] = server.requests
    assert request.keys() == {"model", "messages", "max_tokens", "response_format"}
    assert "relations" not in json.dumps(request)


def test_a_saved_pipeline_keeps_its_task_but_not_its_endpoint(
    server, bystander, few_shot, tmp_path
):
    nlp = few_shot()
    nlp.get_pipe("few_shot").endpoint = Endpoint(bystander.url, "the author's")
    nlp.to_disk(tmp_path / "pipeline")
    loaded = spacy.load(tmp_path / "pipeline")
    copied = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert nlp.get_pipe("few_shot").task == copied.get_pipe("few_shot").task
    server.script = [GOOD]
    assert triples(loaded(TEXT)) == [("Net debt", "HAS_VALUE", "7.10")]
    assert server.requests[0]["messages"] == nlp.get_pipe("few_shot").task.messages(TEXT)
    assert bystander.requests == []


def test_predictions_seed_training_and_invalid_ones_are_no_negatives(
    server, labelled, english, tmp_path, caplog
):
    shots, texts, seed = (tmp_path / f"{name}.jsonl" for name in ("shots", "texts", "seed"))
    write_jsonl([from_doc(labelled("[Cash] was {3}.", (0, 1, "HAS_VALUE")))], shots)
    texts.write_text("\n".join(json.dumps({"text": t}) for t in (TEXT, "Tax was 2.", "No news.")))
    runpy.run_path(str(SCRIPT))["main"]("en", tmp_path / "pipeline", [shots])
    assert server.requests == []
    server.script = [GOOD, "Sorry.", '{"relations": [], "spans": []}']
    arguments = ["predict", str(texts), "--model", str(tmp_path / "pipeline"), "-o", str(seed)]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    assert "1 of 3 answers were invalid (no JSON: 1)" in caplog.text
    examples = [Example(english(a.text), to_doc(english, a)) for a in read_jsonl(seed)]
    assert [triples(e.reference) for e in examples] == [[("Net debt", "HAS_VALUE", "7.10")], [], []]
    assert [[s.text for s in unknown_ranges(e)] for e in examples] == [[], ["Tax was 2."], []]


def test_the_script_scores_a_model_with_described_labels(server, labelled, tmp_path):
    data, descriptions = tmp_path / "data.jsonl", tmp_path / "labels.toml"
    marked = ["[Net debt] was {7.10} million.", "[Cash] was {3}."]
    write_jsonl([from_doc(labelled(text, (0, 1, "HAS_VALUE"))) for text in marked], data)
    descriptions.write_text('ITEM = "a line’s name"\r\n', encoding="utf-16")
    server.script = [GOOD, "Sorry."]
    runpy.run_path(str(SCRIPT))["main"]("en", tmp_path / "out", [data], descriptions, evaluate=data)
    scores = json.loads((tmp_path / "out" / "scores.json").read_text())
    assert (scores["rel_p"], scores["rel_r"], scores["invalid_answers"]) == (1, 0.5, 1)
    assert "- ITEM: a line’s name\n" in server.requests[0]["messages"][0]["content"]
