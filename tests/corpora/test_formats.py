import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.formats import format_labelled, read_labelled
from finspan.errors import InputError

SUFFIXES = {"jsonl": ".jsonl", "spert": ".json", "iob": ".iob"}
STOCK = Annotation(
    "Die Vorräte betragen T€334 (Vj.\u00a01 200),\ndavon # 12 fremd.",
    (
        LabelledSpan(4, 11, "ITEM", "de-gaap-ci:bs.ass.currAss.inventory"),
        LabelledSpan(23, 26, "VALUE", "own concept|1->2 %20"),
        LabelledSpan(32, 37, "VALUE"),
    ),
    (LabelledRelation(0, 1, "HAS_VALUE"), LabelledRelation(0, 2, "HAS_PRIOR_VALUE")),
    unknown=((39, 56),),
    source="report.xml",
)
WORDS = Annotation("Ada met Bob", (LabelledSpan(0, 3, "PER"),), words=("Ada", "met", "Bob"))


def read(path, text):
    path.write_text(text, "utf-8")
    return list(read_labelled(path))


def round_trip(folder, annotations, format):
    return read(folder / f"labels{SUFFIXES[format]}", "".join(format_labelled(annotations, format)))


def labelled(annotation):
    return [(annotation.text[span.start : span.end], span.label) for span in annotation.spans]


@pytest.mark.parametrize("format", SUFFIXES)
def test_export_then_import_loses_nothing(tmp_path, format):
    inside_a_word = replace(WORDS, spans=(LabelledSpan(0, 2, "A"), LabelledSpan(2, 3, "A")))
    like_markup = Annotation("-DOCSTART- # x", words=("-DOCSTART-", "#", "x"))
    annotations = [STOCK, WORDS, inside_a_word, Annotation(""), Annotation("# O"), like_markup]
    assert round_trip(tmp_path, annotations, format) == annotations
    assert round_trip(tmp_path, [], format) == []


@pytest.mark.parametrize("format", SUFFIXES)
@settings(derandomize=True, deadline=None, database=None)
@given(text=st.text('aÄ1.,#=|_-O \t\n\r\u00a0\u2028"', min_size=1), data=st.data())
def test_any_text_survives(tmp_path_factory, format, text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    spans = () if text[start].isspace() else (LabelledSpan(start, start + 1, "ITEM"),)
    annotation = Annotation(text, spans, unknown=((start, len(text)),))
    assert round_trip(tmp_path_factory.getbasetemp(), [annotation], format) == [annotation]


def test_a_corrected_tag_moves_the_span_and_keeps_its_relations(tmp_path):
    exported = "".join(format_labelled([STOCK], "iob"))
    corrected = exported.replace("B-ITEM", "I-ITEM").replace("Die\t_\tO", "Die\t_\tB-ITEM")
    (annotation,) = read(tmp_path / "labels.iob", corrected)
    assert annotation == replace(STOCK, spans=(replace(STOCK.spans[0], start=0), *STOCK.spans[1:]))


@pytest.mark.parametrize(
    "text",
    [
        "Ada B-PER\nKing I-PER\nBob B-PER\n# O\nRome B-LOC\n",
        "Ada I-PER\nKing I-PER\nBob B-PER\n# O\nRome I-LOC",
        "# id = 7\nAda\tB-PER\nKing\tI-PER \nBob\tB-PER\n#\tO\nRome\tB-LOC\n \n\n",
        "-DOCSTART- -X- O\n\nAda N I-PER\nKing N I-PER\nBob N B-PER\n# # O\nRome N I-LOC",
    ],
    ids=["IOB2", "IOB1", "tabs and comments", "CoNLL-2003"],
)
def test_plain_iob(tmp_path, text):
    (annotation,) = read(tmp_path / "labels.conll", text)
    assert annotation.words == ("Ada", "King", "Bob", "#", "Rome")
    assert labelled(annotation) == [("Ada King", "PER"), ("Bob", "PER"), ("Rome", "LOC")]


def test_plain_spert(tmp_path):
    sentence = {
        "tokens": ["Ada", "King", "left", "Rome"],
        "entities": [{"type": "Peop", "start": 0, "end": 2}, {"type": "Loc", "start": 3, "end": 4}],
        "relations": [{"type": "Live_In", "head": 0, "tail": 1}],
        "orig_id": 7,
    }
    (annotation,) = read(tmp_path / "labels.JSON", json.dumps([sentence]))
    assert labelled(annotation) == [("Ada King", "Peop"), ("Rome", "Loc")]
    assert annotation.relations == (LabelledRelation(0, 1, "Live_In"),)


def spert(**second):
    sentence = {"tokens": ["Ada"], "entities": []}
    return json.dumps([sentence, sentence | second])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "", "must be in a file ending .jsonl, .json"),
        ("a.json", '[\n{"tokens": []},\n{"tokens" []}]', "line 3: Expecting ':'"),
        ("a.json", "{}", "is no list of sentences"),
        ("a.json", "[[]]", "sentence 1: expected an object"),
        ("a.json", spert(tokens="Ada"), "sentence 2: the tokens must be a list"),
        ("a.json", spert(entities=[{"start": 0, "end": 1}]), "sentence 2: 'type' is missing"),
        ("a.json", spert(entities=[{"type": "A", "start": 0, "end": 2}]), "sentence 2: 0 to 2"),
        ("a.json", spert(relations=[{"type": "R", "head": 0, "tail": 1}]), "names span 0 of 0"),
        ("a.json", spert(text="Ada King"), "sentence 2: the tokens stop before 'King'"),
        ("a.iob", "Ada O\n\nBob PER", "line 3: expected a token and then O, B-LABEL"),
        ("a.iob", "Ada O\nO", "line 2: expected a token"),
        ("a.iob", "Ada _ O\nBob R->1 B-PER", "line 2: R->1 needs a span at token 1"),
        ("a.iob", '\n# finspan = {"text": "Bob"}\nAda O', "line 2: the token 'Ada' is not"),
        ("a.iob", 'Ada O\n# finspan = {"text": "Bob"}\nBob O', "line 2: a blank line must"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(tmp_path / name, text)


def test_spans_that_overlap_fit_spert_and_are_refused_by_iob(tmp_path):
    nested = replace(WORDS, spans=(LabelledSpan(0, 7, "A"), LabelledSpan(4, 7, "B")))
    assert round_trip(tmp_path, [nested], "spert") == [nested]
    with pytest.raises(InputError, match="sentence 2: IOB cannot hold spans that overlap"):
        round_trip(tmp_path, [WORDS, nested], "iob")


def test_export_needs_no_spacy():
    code = "import sys, finspan.corpora.formats; print('spacy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
