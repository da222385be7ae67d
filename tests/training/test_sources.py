import json
from dataclasses import replace

import pytest

from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.jsonl import read_jsonl, write_jsonl
from finspan.corpora.sample.generate import write_sample
from finspan.errors import InputError
from finspan.supervision.options import AnnotatorOptions
from finspan.training.sources import Assets, describe_other_tasks, development_set, user_lexicon


@pytest.fixture
def report(tmp_path):
    (tmp_path / "reports").mkdir()
    write_sample(tmp_path / "reports", reports=1, seed=0)
    return tmp_path / "reports/synthetic-0001.xml"


def assets(folder, labels="both"):
    return Assets(folder, user_lexicon(folder), AnnotatorOptions(), labels)


def test_a_corrected_sentence_replaces_its_distant_labels(report, tmp_path):
    distant = assets(tmp_path, "distant").read_report(report).annotations
    corrected = replace(distant[0], relations=())
    write_jsonl([corrected], report.with_suffix(".jsonl"))
    assert assets(tmp_path).read_report(report).annotations == (corrected, *distant[1:])
    assert assets(tmp_path, "given").read_report(report).annotations == (corrected,)


def test_a_report_of_the_development_set_is_never_trained_on(report, tmp_path):
    text = next(a.text for a in read_jsonl(report.with_suffix(".jsonl")) if a.relations)
    (tmp_path / "labels").mkdir()
    line = {"source": report.name, "sentence": fingerprint(text)}
    (tmp_path / "labels/dev.jsonl").write_text(json.dumps(line), encoding="utf-8")
    source = assets(tmp_path).read_report(report)
    assert (source.annotations, source.sentences) == ((), ())
    assert source.left_out.startswith("held out")
    assert [annotation.text for annotation in development_set(tmp_path)] == [text]


def test_a_faulty_labelled_file_stops_the_step_and_names_its_line(tmp_path):
    (tmp_path / "labelled").mkdir()
    (tmp_path / "labelled/own.jsonl").write_text('{"text": "a"}\n{"spans": []}', encoding="utf-8")
    with pytest.raises(InputError, match=r"own\.jsonl: line 2"):
        list(assets(tmp_path).labelled_files())


def test_english_reports_and_other_tasks_folders_are_left_out(report, tmp_path):
    for name in ("sec/a.txt", "public/en/b.txt", "labels/ratings/c.txt", "reports/english.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("The sales of the firm for the year were $5.", "utf-8")
    folder = assets(tmp_path)
    sources = list(map(folder.read_report, folder.reports()))
    assert [(source.name, bool(source.annotations)) for source in sources] == [
        ("reports/english.txt", False),
        ("reports/synthetic-0001.xml", True),
    ]
    assert describe_other_tasks(tmp_path, sources) == (
        "Left to other workflows: public/en/, sec/, 1 English report elsewhere"
    )
