import re
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.figures.figure import Period
from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report

SAMPLE = (Path(__file__).parents[1] / "reports" / "samples" / "quarter.htm").read_text("utf-8")
REGISTRY = "http://www.xbrl.org/inlineXBRL/transformation/"
LINKBASE = """<linkbase xmlns="http://www.xbrl.org/2003/linkbase"
  xmlns:xlink="http://www.w3.org/1999/xlink"><{0}Link xlink:role="r">
  <loc xlink:label="assets" xlink:href="us-gaap-2024.xsd#us-gaap_Assets"/>
  <loc xlink:label="cash" xlink:href="us-gaap-2024.xsd#us-gaap_Cash"/>
  <loc xlink:label="stock" xlink:href="us-gaap-2024.xsd#us-gaap_InventoryNet"/>
  <loc xlink:label="goodwill" xlink:href="us-gaap-2024.xsd#us-gaap_Goodwill"/>
  {1}</{0}Link></linkbase>"""


def fact(text, attributes="", name="g:Liabilities", id="new"):
    start = f'<ix:nonFraction id="{id}" name="{name}" contextRef="now" unitRef="usd" {attributes}>'
    return f"{start}{text}</ix:nonFraction>"


@pytest.fixture
def load(tmp_path):
    def write_and_load(more="", content=SAMPLE):
        path = tmp_path / "a.htm"
        path.write_text(content.replace("<!-- more -->", f"<p>It is {more}.</p>"), "utf-8")
        return load_figures(read_report(path), load_lexicon())

    return write_and_load


def by_id(figures):
    return {figure.fact_id: figure for figure in figures.figures}


def test_every_monetary_fact_is_a_figure_with_its_place(load):
    figures = load()
    assert {key: (f.value, f.place, f.per) for key, f in by_id(figures).items()} == {
        "hidden": (7000, "hidden", None),
        "cash": (1_250_000, "table", None),
        "stock": (750_000, "table", None),
        "assets": (2_000_000, "table", None),
        "deficit": (-40_000, "table", None),
        "segment": (3_100_000, "prose", None),
        "basic": (Decimal("0.42"), "prose", "shares"),
        "diluted": (Decimal("0.42"), "prose", "shares"),
        "held": (1_300_000, "prose", None),
    }
    assert figures.fiscal_year == Period(date(2024, 6, 29), date(2023, 12, 31))
    assert figures.periods.interim
    assert (figures.company, figures.conflicts, figures.unread) == ("Example Pumps Inc.", (), ())


def test_a_fact_knows_its_row_or_paragraph(load):
    figures = by_id(load())
    cash, deficit, segment = figures["cash"], figures["deficit"], figures["segment"]
    assert (cash.concept, cash.caption, cash.precision) == ("us-gaap:Cash", "Cash", 1000)
    assert (cash.parents, cash.statement) == (("ASSETS", "Current assets"), "assets")
    assert cash.source == "CONDENSED CONSOLIDATED BALANCE SHEETS, table 1, row 4, column 2"
    assert (deficit.parents, deficit.statement) == ((), "equity_and_liabilities")
    assert segment.source == "Note 2 – Revenue > Segments, ¶ 3"
    assert segment.dimensions == (("us-gaap:StatementBusinessSegmentsAxis", "ex:PumpsMember"),)


@pytest.mark.parametrize(
    ("version", "transform", "text", "value"),
    [
        ("2010-04-20", "numspacecomma", "1 234,5", "1234.5"),
        ("2010-04-20", "numdash", "-", "0"),
        ("2011-07-31", "numcommadecimal", "1.234,5", "1234.5"),
        ("2011-07-31", "numunitdecimal", "12 euros 5 cents", "12.05"),
        ("2015-02-26", "numdotdecimalin", "1,23,456.7", "123456.7"),
        ("2015-02-26", "zerodash", "—", "0"),
        ("2020-02-12", "num-comma-decimal", "1\xa0234,5", "1234.5"),
        ("2020-02-12", "fixed-zero", "nothing", "0"),
        ("2022-02-16", "num-dot-decimal-apos", "1’234.5", "1234.5"),
    ],
)
def test_transforms_are_looked_up_by_namespace(load, version, transform, text, value):
    attributes = f'xmlns:t="{REGISTRY}{version}" format="t:{transform}"'
    assert by_id(load(fact(text, attributes)))["new"].value == Decimal(value)


@pytest.mark.parametrize(
    ("text", "attributes", "value"),
    [
        ("None", 'format="sec:numwordsen" sign="-"', "0"),
        ("one hundred and twenty-one", 'format="sec:numwordsen" scale="3"', "121000"),
        ("two million, five thousand", 'format="sec:numwordsen"', "2005000"),
        ("12,5", 'format="ixt:num-comma-decimal" scale="-2" sign="-"', "-0.125"),
    ],
)
def test_transform_then_scale_then_sign(load, text, attributes, value):
    assert str(by_id(load(fact(text, attributes)))["new"].value) == value


@pytest.mark.parametrize(
    ("attributes", "key", "cause"),
    [
        ('format="ex:num-dot-decimal"', "unknown_transform", "ex:num-dot-decimal"),
        ('format="sec:numwordsen"', "bad_fact", '"1,5" does not fit sec:numwordsen'),
        ('format="ixt:num-dot-decimal" scale="9999"', "bad_fact", 'scale "9999"'),
        ("", "bad_fact", '"1,5" is no number'),
    ],
)
def test_a_fact_that_cannot_be_read_is_named_and_spoils_no_other(load, attributes, key, cause):
    figures = load(fact("1,5", attributes))
    (note,) = figures.unread
    assert (note.key, note.location) == (key, "Item 2 > Liquidity, ¶ 6")
    assert note.values["concept"] == "us-gaap:Liabilities"
    assert note.values["cause"].startswith(cause)
    assert len(figures.figures) == 9


def test_nil_is_neither_zero_nor_absent(load):
    assert "new" not in by_id(load(fact("", 'xsi:nil="true"')))
    (conflict,) = load(fact("", 'xsi:nil="true"') + fact("0", id="zero")).conflicts
    assert [(f.concept, f.value) for f in conflict.figures] == [("us-gaap:Liabilities", 0)]
    assert [str(fact.period.end) for fact in conflict.nil] == ["2024-06-29"]


def test_duplicates_that_disagree_are_reported_and_all_kept(load):
    figures = load(fact("1.4", 'scale="6" decimals="-5"', "g:Cash"))
    (conflict,) = figures.conflicts
    assert [figure.fact_id for figure in conflict.figures] == ["cash", "held", "new"]
    assert by_id(figures).keys() >= {"cash", "held", "new"}


def test_a_placeholder_for_a_date_is_no_fiscal_year(load):
    figures = load(content=SAMPLE.replace("2023-12-31", "0001-01-01"))
    assert figures.fiscal_year == Period(date(2024, 6, 29))


def test_facts_in_different_tuples_are_no_duplicates(load):
    loans = (f'<ix:tuple name="ex:Loan">{fact(n, id=f"l{n}")}</ix:tuple>' for n in (5, 6))
    figures = load(" and ".join(loans))
    assert not figures.conflicts
    assert by_id(figures)["l6"].dimensions == (("ex:Loan", "2"),)


def test_linkbases_beside_the_file_give_labels_and_printed_sums(load, tmp_path):
    def calculation(*parts):
        arcs = (f'<calculationArc xlink:from="assets" xlink:to="{part}"/>' for part in parts)
        (tmp_path / "ex-20240629_cal.xml").write_text(LINKBASE.format("calculation", "".join(arcs)))
        return load()

    label = '<label xlink:label="l" xml:lang="en-US">Cash on hand</label>'
    arc = '<labelArc xlink:from="cash" xlink:to="l"/>'
    (tmp_path / "ex-20240629_lab.xml").write_text(LINKBASE.format("label", label + arc))
    figures = calculation("cash", "stock")
    assert figures.labels == {"us-gaap:Cash": ("Cash on hand",)}
    (summation,) = figures.summations
    assert summation.total.fact_id == "assets"
    assert [(part.fact_id, weight) for part, weight in summation.parts] == [
        ("cash", 1),
        ("stock", 1),
    ]
    assert not calculation("cash", "goodwill").summations


def test_an_inline_file_serves_a_report_in_another_format(tmp_path):
    (tmp_path / "a.htm").write_text(SAMPLE, "utf-8")
    (tmp_path / "plain.htm").write_text("<p>Text</p>")
    (tmp_path / "a.md").write_text("The cash of the group is $1 million for the year.")
    report = read_report(tmp_path / "a.md")
    cash = load_figures(report, load_lexicon(), tmp_path / "a.htm").figures[1]
    assert (cash.value, cash.fact_id) == (1_250_000, None)
    assert cash.source.endswith("row 4, column 2 (a.htm)")
    with pytest.raises(InputError, match="no inline XBRL tags"):
        load_figures(report, load_lexicon(), tmp_path / "plain.htm")


def test_a_german_report_has_its_tables_read_and_its_prose_is_no_evidence(load, tmp_path):
    stock = fact("334", 'scale="3"', "de:bs.ass.currAss.inventory", "stock")
    cash = fact("12", 'scale="3"', "de:bs.ass.currAss.cashEquiv", "cash")
    body = f"""<h1>Bilanz zum 29. Juni 2024</h1><table>
    <tr><td>Aktiva</td><td>29.06.2024 TEUR</td><td>30.06.2023 TEUR</td></tr>
    <tr><td>Vorräte</td><td>{stock}</td><td>300</td></tr></table>
    <h1>Anhang</h1><p>• Die flüs- sigen Mittel von 12 Banken betragen TEUR {cash}.</p></body>"""
    content = re.sub(r"(?s)<ix:hidden>.*</ix:hidden>", "", SAMPLE)
    content = re.sub(r"(?s)<div>Form.*</body>", body, content)
    namespace = 'xmlns:de="http://www.xbrl.de/taxonomies/de-gaap-ci-2022-05-02"'
    figures = load(content=content.replace("<html", f"<html {namespace}"))
    (line,) = figures.lines
    assert [(f.origin, f.value) for f in line.current] == [("xbrl", 334_000), ("table", 334_000)]
    (paragraph,) = read_report(tmp_path / "a.htm").paragraphs
    (tag,) = paragraph.tags
    assert paragraph.text[tag.start - 5 : tag.end] == "TEUR 12"
    assert by_id(figures)[tag.fact_id].source == paragraph.location
