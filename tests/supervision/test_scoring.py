import json
from dataclasses import asdict, replace

import pytest

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.errors import InputError
from finspan.lang.lexicon import load_lexicon
from finspan.supervision.scoring import Link, links, read_reference, score

LINK = Link("a.md", "ba7816bf8f01cfea", 1, 2, "current", "de-gaap-ci:is.netIncome")


def test_links_name_the_value_and_skip_parts():
    spans = (LabelledSpan(0, 1, "ITEM"), LabelledSpan(1, 2, "VALUE", LINK.concept))
    relations = (LabelledRelation(0, 1, "HAS_VALUE"), LabelledRelation(0, 0, "PART_OF"))
    assert list(links([Annotation("abc", spans, relations, source="a.md")])) == [LINK]


def test_role_and_concept_must_be_right_and_equivalent_ids_are():
    reference = [replace(LINK, start=start) for start in range(4)]
    found = [
        replace(reference[0], concept="de-gaap-ci:bs.eqLiab.equity.netIncome"),
        replace(reference[1], role="prior"),
        replace(reference[2], concept=None),
    ]
    result = score(found, reference, load_lexicon())
    assert (result.precision, result.recall) == (1 / 3, 1 / 4)
    assert result.f_score == pytest.approx(17 / 52)
    assert score([], reference, load_lexicon()).f_score == 0


def test_reference_is_read_by_split_and_a_bad_line_is_named(tmp_path):
    path = tmp_path / "labels.jsonl"
    line = json.dumps({**asdict(LINK), "split": "tuning"})
    path.write_text(line + "\n")
    assert read_reference(path) == {"tuning": [LINK]}
    path.write_text(line + '\n{"split": "tuning"}\n')
    with pytest.raises(InputError, match="line 2"):
        read_reference(path)
