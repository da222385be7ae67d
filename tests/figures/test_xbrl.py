from datetime import date
from decimal import Decimal

import pytest

from finspan.errors import InputError
from finspan.figures.figure import Period
from finspan.figures.xbrl import read_xbrl

YEAR = Period(date(2024, 6, 30), date(2023, 7, 1))
INSTANCE = """<xbrl xmlns="http://www.xbrl.org/2003/instance" xmlns:d="http://xbrl.org/2006/xbrldi"
 xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:c="http://www.xbrl.org/2003/iso4217"
 xmlns:g="http://www.xbrl.de/taxonomies/de-gaap-ci-2031-04-01"
 xmlns:i="http://www.xbrl.de/taxonomies/de-gcd-2031-04-01">
<context id="end"><period><instant>2024-07-01T00:00:00</instant></period></context>
<context id="year"><period><startDate>2023-07-01</startDate><endDate>2024-06-30</endDate></period>
</context>
<context id="part"><entity><segment><d:typedMember dimension="g:partner"><g:key> 7 </g:key>
 </d:typedMember></segment></entity><period><instant>2024-06-30</instant></period>
 <scenario><d:explicitMember dimension="g:basis">g:tax</d:explicitMember></scenario></context>
<unit id="eur"><measure>c:EUR</measure></unit><unit id="pure"><measure>pure</measure></unit>
{}</xbrl>"""


def fact(value, accuracy='decimals="2"', name="bs.ass", context="end", unit="eur"):
    return f'<g:{name} contextRef="{context}" unitRef="{unit}" {accuracy}>{value}</g:{name}>'


@pytest.fixture
def read(tmp_path):
    def write_and_read(*facts, envelope="{}"):
        path = tmp_path / "a.xbrl"
        path.write_text(envelope.format(INSTANCE.format("".join(facts))), encoding="utf-8")
        return read_xbrl(path)

    return write_and_read


@pytest.mark.parametrize("envelope", ["{}", '<Elster xmlns="urn:e"><Daten>{}</Daten></Elster>'])
def test_figures_are_read_by_namespace(read, envelope):
    instance = read(
        fact("10.50"),
        fact("-3", name="is.netIncome", context="year"),
        fact("4", name="BS.EqLiab.equity"),
        fact("12", name="nt.employees", unit="pure"),
        '<i:genInfo.company.id.name contextRef="year">Öl AG</i:genInfo.company.id.name>',
        '<i:genInfo.report.period.fiscalYearEnd contextRef="year">2024-06-30'
        "</i:genInfo.report.period.fiscalYearEnd>",
        envelope=envelope,
    )
    assert [(f.concept, f.value, f.currency, f.period, f.statement) for f in instance.figures] == [
        ("de-gaap-ci:bs.ass", Decimal("10.50"), "EUR", Period(YEAR.end), "assets"),
        ("de-gaap-ci:is.netIncome", -3, "EUR", YEAR, "income_statement"),
        ("de-gaap-ci:BS.EqLiab.equity", 4, "EUR", Period(YEAR.end), "equity_and_liabilities"),
    ]
    assert (instance.company, instance.fiscal_year) == ("Öl AG", YEAR)


@pytest.mark.parametrize(
    ("value", "accuracy", "precision"),
    [
        ("1234000", 'decimals="-3"', "1000"),
        ("1234.5", 'decimals="INF"', "0"),
        ("1230000", 'precision="3"', "10000"),
        ("1234.5", 'precision="INF"', "0"),
        ("1234.56", 'precision="2"', "0.01"),
        ("1234.5", "", "0.1"),
    ],
)
def test_precision(read, value, accuracy, precision):
    assert read(fact(value, accuracy)).figures[0].precision == Decimal(precision)


def test_nil_is_not_zero(read):
    instance = read(fact("0"), fact("", 'xsi:nil="true"', name="bs.eqLiab"))
    assert [figure.value for figure in instance.figures] == [0]
    assert [nil.concept for nil in instance.nil] == ["de-gaap-ci:bs.eqLiab"]


def test_dimensions_and_tuples_set_a_figure_apart_from_the_total(read):
    rows = [f"<g:account>{fact(value)}</g:account>" for value in (3, 4)]
    assert [f.dimensions for f in read(fact(1), fact(2, context="part"), *rows).figures] == [
        (),
        (("de-gaap-ci:basis", "de-gaap-ci:tax"), ("de-gaap-ci:partner", "7")),
        (("de-gaap-ci:account", "1"),),
        (("de-gaap-ci:account", "2"),),
    ]


def test_duplicates_that_agree_give_the_most_precise(read):
    instance = read(fact("1234.56"), fact("1000", 'decimals="-3"'))
    assert [figure.value for figure in instance.figures] == [Decimal("1234.56")]


def test_duplicates_that_disagree_are_reported_and_none_wins(read):
    instance = read(fact("5.00"), fact("6.00"))
    assert instance.figures == ()
    [conflict] = instance.conflicts
    assert [(f.concept, str(f.value)) for f in conflict.figures] == [
        ("de-gaap-ci:bs.ass", "5.00"),
        ("de-gaap-ci:bs.ass", "6.00"),
    ]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("", "no monetary figures"),
        (fact("", 'xsi:nil="1"'), "no monetary figures"),
        (fact("1.234,56"), '"1.234,56" is no number'),
        (fact("NaN"), "is no number"),
        (fact("1", 'decimals="two"'), 'decimals "two"'),
        (fact("1", context="other"), 'contextRef "other" is not defined'),
        ('<context id="x"><period><instant>30.06.2024</instant></period></context>', "no date"),
    ],
)
def test_bad_instances_name_the_cause(read, facts, cause):
    with pytest.raises(InputError, match=cause):
        read(facts)
