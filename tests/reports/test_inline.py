import pickle
import re
from pathlib import Path

import pytest

from finspan.errors import InputError

SAMPLE = (Path(__file__).parent / "samples" / "quarter.htm").read_text("utf-8")
PAGE = '<hr style="page-break-after:always"/>'
ENGLISH = "<p>The report of the directors is for the year.</p>"


def tagged(paragraph):
    return [(paragraph.text[tag.start : tag.end], tag.fact_id) for tag in paragraph.tags]


def test_prose_stands_under_its_headings_without_the_pages(read):
    report = read("a.htm", SAMPLE)
    assert (report.company, report.title) == ("Example Pumps Inc.", "10-Q Q2 2024")
    assert [(p.location, p.text) for p in report.paragraphs] == [
        ("¶ 1", "Form 10-Q of Example (the registrant) Pumps Inc."),
        ("CONDENSED CONSOLIDATED BALANCE SHEETS, ¶ 2", "(In thousands)"),
        (
            "Note 2 – Revenue > Segments, ¶ 3",
            "Revenue of the Pumps segment, all from one- to three-year contracts, was"
            " $3.1 million.",
        ),
        ("Note 2 – Revenue > Segments, ¶ 4", "Basic and diluted earnings were $0.42 per share."),
        ("Item 2 > Liquidity, ¶ 5", "We held cash of $1.3 million and sold no shares."),
    ]


def test_tags_survive_page_breaks_bullets_and_nesting(read):
    assert [tagged(paragraph) for paragraph in read("a.htm", SAMPLE).paragraphs[2:]] == [
        [("3.1", "segment")],
        [("0.42", "basic"), ("0.42", "diluted")],
        [("1.3", "held"), ("no", "sold")],
    ]


def test_signs_and_brackets_join_their_number_in_one_column(read):
    assert read("a.htm", SAMPLE).tables[0].rows == (
        ("", "June 29, 2024"),
        ("ASSETS", ""),
        ("Current assets:", ""),
        ("Cash", "$1,250"),
        ("Inventories", "750"),
        ("Total assets", "2,000"),
        ("Accumulated deficit", "$(40)"),
    )


def test_a_page_reads_the_same_with_its_tags_stripped(read):
    stripped = re.sub(r"(?s)<ix:header>.*</ix:header>|</?ix:[^>]*>", "", SAMPLE)
    plain, inline = read("a.html", stripped), read("b.html", SAMPLE)
    assert plain.filing is None
    assert plain.tables == inline.tables
    assert [(p.location, p.text) for p in plain.paragraphs] == [
        (p.location, p.text) for p in inline.paragraphs
    ]


@pytest.mark.parametrize(
    "content",
    [
        f"\n {SAMPLE}",
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace('"utf-8"', '"utf-16"').encode("utf-16"),
        SAMPLE.replace("ix:", "i:").replace("xmlns:ix=", "xmlns:i="),
        SAMPLE.replace("2013/inlineXBRL", "2008/inlineXBRL"),
    ],
    ids=["leading space", "windows", "utf-16", "prefix", "version 1.0"],
)
def test_the_way_of_saving_makes_no_difference(read, content):
    assert read("A.XHTML", content).blocks == read("b.htm", SAMPLE).blocks


def test_text_after_a_huge_image_is_read(read):
    image = f'<img src="data:image/png;base64,{"A" * 11_000_000}"/><p>The end.</p>'
    report = read("a.xhtml", SAMPLE.replace("<!-- more -->", image))
    assert report.paragraphs[-1].text == "The end."
    assert [note.key for note in report.unread] == ["unnamed_image"]


def test_a_cut_off_filing_is_refused(read):
    with pytest.raises(InputError, match="malformed XML"):
        read("a.htm", SAMPLE[:-300])


def test_facts_without_an_id_or_with_the_same_one_get_their_own(read):
    content = SAMPLE.replace('id="held"', "").replace('id="sold"', 'id="cash"')
    numbers = read("a.htm", content).filing.numbers
    assert len({fact.id for fact in numbers}) == len(numbers) == 10


def test_a_report_can_be_sent_to_another_process(read):
    report = read("a.htm", SAMPLE)
    assert pickle.loads(pickle.dumps(report)).filing == report.filing


@pytest.mark.parametrize("note", ["Amounts in millions of dollars.", "¹ It was $3 before."])
def test_a_unit_or_footnote_at_the_foot_is_kept_but_cuts_no_paragraph(prose, note):
    foot = f"<p>{note}</p>"
    pages = [f"{ENGLISH}<p>Costs fell by</p>", "<p>about $5 in all.</p>", "<p>That is all.</p>"]
    texts = prose("a.html", PAGE.join(page + foot for page in pages))
    assert texts[1:3] == ["Costs fell by about $5 in all.", note]


def test_notes_that_each_open_a_page_are_no_running_heads(read):
    page = "<p><b>Note {0}</b></p><p>The cost of the year is ${0}.</p><p>F-{0}</p>"
    pages = map(page.format, range(1, 5))
    locations = [paragraph.location for paragraph in read("a.html", PAGE.join(pages)).paragraphs]
    assert locations == [f"Note {n}, ¶ {n}" for n in range(1, 5)]


def test_preformatted_text_keeps_its_paragraphs_and_columns(read):
    rows = "Sales        1,200      900\nCosts          700      650\nProfit         500      250"
    report = read("a.html", f"{ENGLISH}<pre>Sales rose\nby a third.\n\n{rows}\n</pre>")
    assert report.paragraphs[-1].text == "Sales rose by a third."
    assert report.tables[0].rows[0] == ("Sales", "1,200", "900")


def test_a_sentence_between_rows_of_figures_is_prose(read):
    rows = [
        "<td><b>4.</b></td><td><b>Debtors</b></td>",
        "<td></td><td>Trade debtors</td><td>120</td><td>95</td>",
        "<td></td><td>Of these, £30 is due after more than one year.</td>",
    ]
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    report = read("a.html", f"{ENGLISH}<h2>Notes to the accounts</h2><table>{table}</table>")
    assert report.tables[0].rows == (("Trade debtors", "120", "95"),)
    assert report.paragraphs[-1].location == "4. Debtors, ¶ 2"


@pytest.mark.parametrize(
    "row",
    ["<div>Revenue 7 {} {}</div>", "<div>Revenue</div><div>7</div><div>{}</div><div>{}</div>"],
)
def test_rows_of_a_converted_pdf_make_a_table(read, row):
    fact = '<ix:nonFraction name="g:Revenues" contextRef="half" unitRef="usd">{}</ix:nonFraction>'
    row = row.format(fact.format("1 200"), fact.format("900"))
    report = read("a.xhtml", SAMPLE.replace("<!-- more -->", row))
    assert report.tables[-1].rows == (("Revenue", "7", "1 200", "900"),)
