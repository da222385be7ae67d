from collections import Counter
from decimal import Decimal

import pytest
from lxml import etree

from finspan.corpora.jsonl import read_jsonl
from finspan.corpora.sample.flawed import REPORT_NAME, write_flawed_report
from finspan.corpora.sample.generate import draw_filing, write_sample
from finspan.corpora.sample.prose import euros
from finspan.lang.amount import Interval
from finspan.lang.de.amounts import find_amounts


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    write_sample(folder, reports=12, seed=3)
    return folder


def tagged(report, year="CY"):
    return {
        f"de-gaap-ci:{etree.QName(fact).localname}": Decimal(fact.text)
        for fact in etree.parse(report.with_suffix(".xbrl")).iterfind("*[@contextRef]")
        if fact.get("contextRef").startswith(year)
    }


def prose(report):
    return " ".join(element.text or "" for element in etree.parse(report).iter("A", "LA"))


def test_a_report_depends_only_on_seed_and_number(sample, tmp_path):
    write_sample(tmp_path / "same", reports=2, seed=3)
    write_sample(tmp_path / "other", reports=2, seed=4)
    for suffix in (".xml", ".xbrl", ".jsonl"):
        name = f"synthetic-0002{suffix}"
        assert (tmp_path / "same" / name).read_bytes() == (sample / name).read_bytes()
        assert (tmp_path / "other" / name).read_bytes() != (sample / name).read_bytes()


def test_the_labels_are_the_reports_sentences(sample):
    for report in sample.glob("*.xml"):
        annotations = list(read_jsonl(report.with_suffix(".jsonl")))
        assert {annotation.source for annotation in annotations} == {report.name}
        assert "synthetisch" in prose(report)
        assert prose(report).split()[11:] == " ".join(a.text for a in annotations).split()


def test_the_xbrl_has_the_printed_total_and_only_sometimes_the_prior_year(sample):
    reports = list(sample.glob("*.xml"))
    for report in reports:
        [row] = etree.parse(report).xpath("//TR[TD='Summe Aktiva']")
        printed = row[-2].text.replace(".", "").replace(",", ".")
        assert Decimal(printed) == tagged(report)["de-gaap-ci:bs.ass"]
    assert 0 < sum(bool(tagged(report, "PY")) for report in reports) < len(reports)


def test_the_prose_never_contradicts_the_statements():
    checked = Counter()
    for number in range(1, 31):
        filing = draw_filing(0, number, 60)
        for sentence in filing.annotations("report"):
            amounts = {amount.start: amount for amount in find_amounts(sentence.text)}
            for relation in sentence.relations:
                value = sentence.spans[relation.child]
                if value.label == "VALUE" and value.concept:
                    current, prior = filing.accounts[value.concept.removeprefix("de-gaap-ci:")]
                    true = {"HAS_VALUE": current, "HAS_PRIOR_VALUE": prior}
                    cents = abs(true.get(relation.label, current - prior))
                    figure = Interval.rounded(euros(cents), Decimal("0.01"))
                    assert abs(amounts[value.start].interval).agrees(figure), sentence.text
                    checked[relation.label] += 1
    assert min(checked[label] for label in ("HAS_VALUE", "HAS_PRIOR_VALUE", "HAS_CHANGE")) > 40


@pytest.mark.parametrize("seed", range(4))
def test_planted_errors_are_in_the_prose_and_not_in_the_xbrl(tmp_path, seed):
    errors = write_flawed_report(tmp_path, seed=seed)
    report = tmp_path / REPORT_NAME
    amounts = {amount.value: amount for amount in find_amounts(prose(report))}
    assert Counter(error.kind for error in errors) == {
        "transposed digits": 1,
        "wrong digit": 1,
        "wrong scale": 1,
        "swapped years": 2,
    }
    for error in errors:
        assert not amounts[error.stated].interval.agrees(Interval(error.correct, Decimal(0)))
        if error.role == "current":
            assert tagged(report)[error.concept] == error.correct
