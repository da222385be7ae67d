import json
from pathlib import Path

import pytest

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.fingerprints import fingerprint, labelled_reports, resolve_labels
from finspan.errors import InputError
from finspan.reports.report import Paragraph, Report

STOCK = "Die Vorräte betragen TEUR 334."
CASH = "Die Kasse enthält TEUR 2."


def line(sentence, source="report.md", **fields):
    return json.dumps({"source": source, "sentence": fingerprint(sentence), **fields})


def write_labels(folder, *lines):
    path = folder / "labels.jsonl"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


@pytest.fixture
def report(tmp_path):
    path = tmp_path / "report.md"
    path.write_text(f"# Anhang\n\n{CASH} {STOCK}\n\n{STOCK}\n", encoding="utf-8")
    return path


def test_fingerprint_is_the_start_of_the_sha256_of_utf8():
    assert fingerprint("abc") == "ba7816bf8f01cfea"
    assert fingerprint("€") == "c4cc90ed3d26f12d"


def test_labels_get_their_text_back_once_and_in_their_own_order(tmp_path, report):
    spans = [{"start": 4, "end": 11, "label": "ITEM"}, {"start": 26, "end": 29, "label": "VALUE"}]
    relations = [{"head": 0, "child": 1, "label": "HAS_VALUE"}]
    labels = write_labels(tmp_path, line(STOCK, spans=spans, relations=relations), line(CASH))
    stock = Annotation(
        STOCK,
        (LabelledSpan(4, 11, "ITEM"), LabelledSpan(26, 29, "VALUE")),
        (LabelledRelation(0, 1, "HAS_VALUE"),),
        source="report.md",
    )
    assert resolve_labels(labels, [report]) == ([stock, Annotation(CASH, source="report.md")], 0)


def test_changed_sentences_and_absent_reports_are_counted(tmp_path, report):
    labels = write_labels(
        tmp_path, line(STOCK.replace("334", "335")), line(STOCK, "absent.md"), line(CASH)
    )
    assert resolve_labels(labels, [report]) == ([Annotation(CASH, source="report.md")], 2)


def test_reports_that_no_line_names_are_not_opened(tmp_path, report):
    labels = write_labels(tmp_path, line(CASH))
    assert resolve_labels(labels, [tmp_path / "unreadable.xml", report])[1] == 0


def test_the_labelled_reports_are_named_without_opening_them(tmp_path):
    labels = write_labels(tmp_path, line(STOCK), "", line(CASH))
    assert labelled_reports(labels) == {"report.md"}


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        ("{", "Expecting property name"),
        ("[]", "expected strings"),
        (json.dumps({"source": "report.md", "text": STOCK}), "expected strings"),
        (line(STOCK, spans=[{"start": 4, "end": 11}]), "'label' is missing"),
        (line(STOCK, spans=[{"start": 4, "end": 99, "label": "ITEM"}]), "4 to 99 is no range"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, report, faulty, cause):
    labels = write_labels(tmp_path, line(CASH), faulty)
    with pytest.raises(InputError, match=f"labels.jsonl: line 2: {cause}"):
        resolve_labels(labels, [report])


def test_the_development_set_holds_no_text_and_no_sentence_twice():
    labels = Path(__file__).parents[2] / "assets" / "labels" / "dev.jsonl"
    records = [json.loads(text) for text in labels.read_text(encoding="utf-8").splitlines()]
    keys = {key for record in records for key in record}
    assert keys == {"source", "sentence", "spans", "relations"}
    assert len({record["sentence"] for record in records}) == len(records)


def test_a_report_that_is_read_already_is_not_opened_again(tmp_path):
    labels = tmp_path / "labels.jsonl"
    labels.write_text(json.dumps({"source": "gone.md", "sentence": fingerprint(CASH)}))
    report = Report(tmp_path / "gone.md", (Paragraph(CASH, "¶ 1"),))
    assert resolve_labels(labels, [report]) == ([Annotation(CASH, source="gone.md")], 0)
