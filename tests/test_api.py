import shutil
from hashlib import sha256

import pytest

import finspan
from finspan import loading
from finspan.audit.fact_builder import FACT_BUILDER
from finspan.corpora.sample.flawed import REPORT_NAME, write_flawed_report


@pytest.fixture
def planted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_flawed_report(tmp_path, seed=0)


def test_every_exported_name_resolves():
    assert [getattr(finspan, name).__name__ for name in finspan.__all__] == finspan.__all__
    assert not hasattr(finspan, "nothing")


def test_default_pipeline_is_the_trained_one_and_loads_once(tiny_pipeline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "training/hgb").mkdir(parents=True)
    (tmp_path / "training/hgb/model-best").symlink_to(tiny_pipeline)
    assert finspan.load() is finspan.load(tiny_pipeline)


def test_default_pipeline_is_else_the_installed_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(
        loading.DEFAULTS, "de", loading.DEFAULTS["de"]._replace(package="de_example")
    )
    with pytest.raises(finspan.InputError, match=r"no German pipeline here; train one with"):
        finspan.load()
    metadata = tmp_path / "site/de_example-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: de_example\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[spacy_models]\nde_example = de_example\n")
    monkeypatch.syspath_prepend(metadata.parent)
    assert loading.find_pipelines(None) == {"de": "de_example"}
    with pytest.raises(finspan.InputError, match=r"no English pipeline .* project run sec"):
        finspan.load(language="en")


def test_a_package_that_is_no_pipeline_is_refused():
    with pytest.raises(finspan.InputError, match="pytest: is neither the folder of a spaCy"):
        finspan.load("pytest")


def test_a_pipeline_that_was_written_again_is_loaded_again(tmp_path):
    import spacy

    for language in ("de", "en"):
        spacy.blank(language).to_disk(tmp_path)
        assert finspan.load(tmp_path).lang == language


def test_check_finds_the_instance_and_the_planted_errors(planted, tiny_pipeline, tmp_path):
    review = finspan.check(REPORT_NAME, model=tiny_pipeline)
    prose = [finding for finding in review.findings if finding.kind == "prose"]
    assert len(prose) == len(finspan.extract(REPORT_NAME, model=tiny_pipeline))
    wrong = {error.stated for error in planted}
    assert len(wrong & {f.fact.value for f in prose if f.verdict == "differs"}) >= 3
    assert review.file_hashes == {
        path.name: sha256(path.read_bytes()).hexdigest() for path in tmp_path.iterdir()
    }
    assert list(review.versions) == ["finspan", "de_pipeline"]
    finspan.write_workpaper(review, "out")
    assert (tmp_path / "out/findings.jsonl").read_bytes().count(b"\n") == len(review.findings)


def test_an_edited_lexicon_takes_effect_in_the_same_process(planted, tiny_pipeline, tmp_path):
    (tmp_path / "a.md").write_text("Die Vorräte betragen TEUR 334.", encoding="utf-8")
    for concept in ("own:first", "own:second"):
        (tmp_path / "own.toml").write_text(f'["{concept}"]\nkind = "asset"\nwordings = ["Zelte"]')
        lexicon, _ = loading.load_terms([tmp_path / "own.toml"], [])
        assert [match.entry.concept for match in lexicon.lookup("Zelte")] == [concept]
    review = finspan.check("a.md", model=tiny_pipeline, lexicon="own.toml")
    assert list(review.file_hashes) == ["a.md", "own.toml"]


def test_annotate_reads_the_given_instance(planted, tmp_path):
    xbrl_only = finspan.AnnotatorOptions(tables=False)
    beside = finspan.annotate(REPORT_NAME, options=xbrl_only)
    shutil.move(tmp_path / "synthetic-flawed.xbrl", "elsewhere.xbrl")
    assert finspan.annotate(REPORT_NAME, options=xbrl_only) == []
    assert finspan.annotate(REPORT_NAME, "elsewhere.xbrl", options=xbrl_only) == beside != []


def test_predict_takes_plain_texts(tiny_pipeline):
    (found,) = finspan.predict("Die Vorräte betragen TEUR 334.", model=tiny_pipeline)
    assert [found.text[span.start : span.end] for span in found.spans] == ["Vorräte", "334"]


def test_english_numbers_are_never_read_as_german_ones(tmp_path):
    import spacy

    nlp, report = spacy.blank("de"), tmp_path / "a.md"
    nlp.add_pipe(FACT_BUILDER)
    report.write_text("The revenue of the group rose to EUR 1,234 million for the year.")
    with pytest.raises(finspan.InputError, match=r"a\.md: is in 'en'"):
        finspan.extract(report, model=nlp)
    with pytest.raises(finspan.InputError, match="is in 'en', the pipeline for 'de'"):
        list(finspan.predict([report.read_text()], model=nlp))
