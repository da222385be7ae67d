import json
from pathlib import Path

import networkx
import pytest
from openpyxl import load_workbook

from finspan.corpora.formats import read_labelled

SENTENCE = "Die Vorräte betragen TEUR 334."


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture
def note():
    Path("note.md").write_text(SENTENCE, encoding="utf-8")
    return "note.md"


def test_extract_prints_json_lines_when_piped(finspan, note, tiny_pipeline):
    result = finspan("extract", note, "--model", tiny_pipeline)
    (fact,) = records(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (fact["source"], fact["item"], fact["value"]) == ("note.md", "Vorräte", "334000")


def test_extract_takes_the_format_from_the_suffix(finspan, note, tiny_pipeline):
    for name in ("out/facts.xlsx", "out/facts.CSV"):
        finspan("extract", note, "--model", tiny_pipeline, "-o", name)
    assert 334000 in list(load_workbook("out/facts.xlsx").active.values)[1]
    assert ",334000,EUR," in Path("out/facts.CSV").read_text(encoding="utf-8")


def test_extract_says_when_it_finds_nothing(finspan, tiny_pipeline):
    Path("empty.md").write_text("Es regnete.")
    result = finspan("extract", "empty.md", "--model", tiny_pipeline)
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr == "empty.md: nothing to extract was found in its prose\n"


def test_an_unusable_pipeline_ends_the_run_with_one_line(finspan, archive):
    import spacy

    spacy.blank("de").to_disk("blank")
    result = finspan("extract", archive, "--model", "blank")
    assert result.stderr == f"{Path('blank').resolve()}: is no pipeline for reports\n"
    Path("blank/tokenizer").write_text("cut off")
    result = finspan("extract", archive, "--model", "blank")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, "blank: cannot be loaded" in line) == (2, True)


def test_graph_with_and_without_figures(finspan, flawed, tiny_pipeline):
    finspan("graph", flawed, "--model", tiny_pipeline, "-o", "graph.graphml")
    origins = networkx.get_node_attributes(networkx.read_graphml("graph.graphml"), "origin")
    assert set(origins.values()) == {"prose", "xbrl", "table"}
    prose = json.loads(finspan("graph", flawed, "--model", tiny_pipeline, "--prose-only").stdout)
    assert {node.get("origin") for node in prose["nodes"]} == {"prose", None}


@pytest.mark.parametrize("name", ["out.jsonl", "out.json", "out.iob"])
def test_annotate_exports_what_can_be_read_again(finspan, flawed, name):
    printed = records(finspan("annotate", flawed).stdout)
    assert finspan("annotate", flawed, "-o", name).exit_code == 0
    exported = [(each.text, len(each.relations)) for each in read_labelled(Path(name))]
    assert exported == [(line["text"], len(line["relations"])) for line in printed] != []


def test_annotate_follows_its_options(finspan, flawed):
    def labels(*options):
        lines = records(finspan("annotate", flawed, *options).stdout)
        return {relation["label"] for line in lines for relation in line["relations"]}

    assert "HAS_PRIOR_VALUE" in labels() - labels("--no-prior-and-change")
    assert labels("--min-digits", 15) == set()
    result = finspan("annotate", flawed, "--threshold", 2)
    assert (result.exit_code, "threshold lies above 0" in result.stderr) == (2, True)


def test_predict_keeps_lines_keys_and_words(finspan, tiny_pipeline):
    lines = [
        {"id": 7, "spans": [{"start": 0, "end": 3, "label": "X"}], "text": SENTENCE, "a": [None]},
        {"text": ""},
        {"text": SENTENCE, "words": ["Die Vorräte", "betragen", "TEUR", "334", "."]},
    ]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, lines)))
    first, empty, worded = records(finspan("predict", "in.jsonl", "-m", tiny_pipeline).stdout)
    assert list(first) == ["id", "spans", "text", "a", "relations"]
    assert first == lines[0] | {
        "spans": [
            {"start": 4, "end": 11, "label": "ITEM"},
            {"start": 26, "end": 29, "label": "VALUE"},
        ],
        "relations": [{"head": 0, "child": 1, "label": "HAS_VALUE"}],
    }
    assert empty == {"text": "", "spans": [], "relations": []}
    assert worded["words"] == lines[2]["words"]
    assert {26} <= {span["start"] for span in worded["spans"]} <= {0, 12, 21, 26}
