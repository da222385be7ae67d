import json

import pytest

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.jsonl import read_jsonl, read_records, write_jsonl
from finspan.errors import InputError

RECORD = {
    "text": "Die Vorräte betragen TEUR 334.",
    "spans": [{"start": 4, "end": 11, "label": "ITEM"}, {"start": 26, "end": 29, "label": "VALUE"}],
    "relations": [{"head": 0, "child": 1, "label": "HAS_VALUE"}],
}
STOCK = Annotation(
    RECORD["text"],
    (LabelledSpan(4, 11, "ITEM"), LabelledSpan(26, 29, "VALUE")),
    (LabelledRelation(0, 1, "HAS_VALUE"),),
)


def test_a_line_is_written_as_documented(tmp_path):
    write_jsonl([STOCK], tmp_path / "labels.jsonl")
    written = (tmp_path / "labels.jsonl").read_text("utf-8")
    assert written == json.dumps(RECORD, ensure_ascii=False) + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    line = json.dumps(RECORD | {"id": 7}, ensure_ascii=False)
    (tmp_path / "labels.jsonl").write_bytes(f"\r\n{line}\r\n\r\n".encode(encoding))
    assert list(read_records(tmp_path / "labels.jsonl")) == [(RECORD | {"id": 7}, STOCK)]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "expected an object"),
        ({}, "'text' is missing"),
        ({"text": 7}, "expected an object with a string"),
        (RECORD | {"spans": [{"start": 4, "end": 4, "label": "A"}]}, "4 to 4 is no range"),
        (RECORD | {"spans": [{"start": "4", "end": 9, "label": "A"}]}, "'4' to 9 is no range"),
        (RECORD | {"spans": []}, "a relation names span 0 of 0"),
        (RECORD | {"unknown": [{"start": 0, "end": 99}]}, "0 to 99 is no range"),
        (RECORD | {"words": ["Die"]}, "the words do not spell the text"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, record, cause):
    (tmp_path / "labels.jsonl").write_text(f"{json.dumps(RECORD)}\n\n{json.dumps(record)}\n")
    with pytest.raises(InputError, match=f"labels.jsonl: line 3: {cause}"):
        list(read_jsonl(tmp_path / "labels.jsonl"))


def test_a_failed_export_leaves_the_old_file(tmp_path):
    def failing():
        yield Annotation("Neu.")
        raise InputError("report.xml", "is empty")

    write_jsonl([STOCK], tmp_path / "labels.jsonl")
    with pytest.raises(InputError):
        write_jsonl(failing(), tmp_path / "labels.jsonl")
    assert list(read_jsonl(tmp_path / "labels.jsonl")) == [STOCK]
