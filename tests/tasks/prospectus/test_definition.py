import json
from pathlib import Path

import pytest
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from finspan.errors import InputError
from finspan.tasks.mention_swap import mention
from finspan.tasks.prospectus.corpus import write_corpus
from finspan.tasks.prospectus.definition import parse_example, read_definitions

BUILT_IN = Path(__file__).parents[3] / "assets/labels/prospectus"
EXAMPLES = "examples = '''\n" + "The auditor is [[Brandt S.à r.l.]]\n\n" * 5 + "No auditor.\n'''\n"
VALID = f'keywords = ["auditor"]\n{EXAMPLES}'


def test_look_alikes_change_places_with_values_and_stay_unlabelled(tmp_path):
    lines = ["[[Alpha]] is the auditor."] * 5 + ["The auditor's parent is {{Beta}}."] * 5
    (tmp_path / "auditor.toml").write_text(f'keywords = ["auditor"]\nexamples = {lines!r}')
    write_corpus(read_definitions([tmp_path]), tmp_path, seed=0)
    docs = DocBin().from_disk(tmp_path / "train.spacy").get_docs(Vocab())
    assert {(doc.text, *map(str, doc.spans["sc"])) for doc in docs} == {
        ("Alpha is the auditor.", "Alpha"),
        ("Beta is the auditor.", "Beta"),
        ("The auditor's parent is Alpha.",),
        ("The auditor's parent is Beta.",),
    }


def test_markup_gives_the_text_and_its_values():
    example = parse_example("From [[ 10% ]] to [[Fund [II]]] [1]", "x")
    assert example.text == "From  10%  to Fund [II] [1]"
    assert [mention(example, span) for span in example.spans] == ["10%", "Fund [II]"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_users_file_adds_a_datapoint_or_replaces_one(tmp_path, encoding):
    for name in ("Auditor.TOML", "custodian.toml"):
        (tmp_path / name).write_text(VALID, encoding=encoding, newline="\r\n")
    found = {each.name: each for each in read_definitions([BUILT_IN, tmp_path, tmp_path / "none"])}
    assert list(found) == ["asset_manager", "custodian", "leverage", "auditor"]
    assert found["custodian"].keywords == ("auditor",)
    texts = [example.text for example in found["auditor"].examples]
    assert texts == ["The auditor is Brandt S.à r.l."] * 5 + ["No auditor."]


def test_jsonl_beside_the_file_holds_examples_too(tmp_path):
    (tmp_path / "auditor.toml").write_text('keywords = "auditor"')
    line = json.dumps({"text": "By Brandt", "spans": [{"start": 3, "end": 9, "label": "AUDITOR"}]})
    (tmp_path / "auditor.jsonl").write_text(f"{line}\n" * 5)
    ((*_, example),) = (each.examples for each in read_definitions([tmp_path]))
    assert example == parse_example("By [[Brandt]]", "auditor")
    (tmp_path / "auditor.jsonl").write_text(line.replace("AUDITOR", "ORG"))
    with pytest.raises(InputError, match="has the label 'ORG'"):
        read_definitions([tmp_path])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", "keywords = [", "not valid TOML"),
        ("a.toml", EXAMPLES, "needs keywords"),
        ("a.toml", f'keyword = ["a"]\n{EXAMPLES}', "'keyword' is no setting"),
        ("a.toml", f'keywords = "a, b"\n{EXAMPLES}', "must be a list"),
        ("a.toml", f"keywords = [1]\n{EXAMPLES}", "must be a list of texts"),
        ("a.toml", VALID.replace("No ", "No [["), r"example 6 \(No \[\[auditor.*needs its"),
        ("a.toml", VALID.replace("No ", "No [[ ]]"), "holds no value"),
        ("a.toml", VALID.replace("[[", "[").replace("]]", "]"), "at least 5 examples .* has 0"),
        ("a.jsonl", "", r"needs a\.toml beside it"),
        ("a.txt", "", "no datapoint is defined"),
    ],
)
def test_a_faulty_definition_names_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_definitions([tmp_path])
