"""A small 10-K and 10-Q with inline XBRL, and facts built from marked sentences."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from finspan.audit.fact import Fact
from finspan.audit.graph import build_graph
from finspan.audit.linking.concepts import link_concept
from finspan.audit.tie_out import tie_out
from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.lang.rules import rules_for
from finspan.reports.read import read_report

CONTEXTS = {
    "y24": "2024-01-01 2024-12-31",
    "y23": "2023-01-01 2023-12-31",
    "y22": "2022-01-01 2022-12-31",
    "q25": "2025-04-01 2025-06-30",
    "q24": "2024-04-01 2024-06-30",
    "h25": "2025-01-01 2025-06-30",
    "h24": "2024-01-01 2024-06-30",
    "i25": "2025-06-30",
    "i24": "2024-12-31",
    "i23": "2023-12-31",
}
ANNUAL = {
    ("Statements of Operations", "y24 y23 y22"): [
        ("Net sales", "RevenueFromContractWithCustomerExcludingAssessedTax", "8,312 7,590 6,944"),
        ("Total revenues", "Revenues", "8,467 7,731 7,058"),
        ("Research and development", "ResearchAndDevelopmentExpense", "1,243 1,318 1,102"),
        ("Fulfillment", "FulfillmentExpense", "926 871 804"),
        ("Net income (loss)", "NetIncomeLoss", "-212 348 305"),
    ],
    ("Balance Sheets", "i24 i23"): [
        ("Inventories", "InventoryNet", "1,876 1,654"),
        ("Total assets", "Assets", "9,741 9,215"),
    ],
    ("Segments", "y24s y23s"): [("Marine", "Revenues", "2,135 1,987")],
}
INTERIM = {
    ("Statements of Operations", "q25 q24 h25 h24"): [
        ("Total revenues", "Revenues", "2,263 2,041 4,418 4,007")
    ],
    ("Balance Sheets", "i25 i24"): [("Inventories", "InventoryNet", "1,953 1,876")],
}
NAMESPACES = (
    'xmlns:xbrli="http://www.xbrl.org/2003/instance" xmlns:us-gaap="http://fasb.org/us-gaap/2024"'
    ' xmlns:iso4217="http://www.xbrl.org/2003/iso4217" xmlns:xbrldi="http://xbrl.org/2006/xbrldi"'
    ' xmlns:dei="http://xbrl.sec.gov/dei/2024" xmlns:ex="http://example.com/2024"'
)
SEGMENT = (
    '<xbrli:segment><xbrldi:explicitMember dimension="us-gaap:StatementBusinessSegmentsAxis">'
    "ex:MarineMember</xbrldi:explicitMember></xbrli:segment>"
)


def resources():
    text = '<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>'
    for name in (*CONTEXTS, "y24s", "y23s"):
        dates = CONTEXTS[name[:3]].split()
        tags = ("startDate", "endDate") if len(dates) == 2 else ("instant",)
        period = "".join(f"<xbrli:{t}>{d}</xbrli:{t}>" for t, d in zip(tags, dates, strict=True))
        text += (
            f'<xbrli:context id="{name}"><xbrli:entity><xbrli:identifier scheme="x">1'
            f"</xbrli:identifier>{SEGMENT * len(name[3:])}</xbrli:entity>"
            f"<xbrli:period>{period}</xbrli:period></xbrli:context>"
        )
    return text


def tag(concept, context, number, scale=6):
    decimals = len(number.partition(".")[2]) - scale
    sign = 'sign="-"' if number[0] == "-" else ""
    return (
        f'<ix:nonFraction name="us-gaap:{concept}" contextRef="{context}" unitRef="usd" {sign} '
        f'scale="{scale}" decimals="{decimals}" format="ixt:num-dot-decimal">'
        f"{number.lstrip('-')}</ix:nonFraction>"
    )


def page(tables, body):
    form, context = ("10-K", "y24") if tables is ANNUAL else ("10-Q", "h25")
    html = ""
    for (title, columns), rows in tables.items():
        html += f"<h2>Consolidated {title}</h2><table>"
        for caption, concept, numbers in rows:
            cells = zip(columns.split(), numbers.split(), strict=True)
            row = "".join(f"<td>{tag(concept, *cell)}</td>" for cell in cells)
            html += f"<tr><td>{caption}</td>{row}</tr>"
        html += "</table>"
    return (
        f'<html xmlns="http://www.w3.org/1999/xhtml" lang="en" {NAMESPACES} '
        'xmlns:ix="http://www.xbrl.org/2013/inlineXBRL" '
        'xmlns:ixt="http://www.xbrl.org/inlineXBRL/transformation/2020-02-12"><body>'
        f"<div style='display:none'><ix:header><ix:hidden>"
        f'<ix:nonNumeric name="dei:DocumentType" contextRef="{context}">{form}</ix:nonNumeric>'
        f"</ix:hidden><ix:resources>{resources()}</ix:resources></ix:header></div>"
        f"<p>This is the report of the company for the period.</p>{html}{body}</body></html>"
    )


def facts_of(report, items):
    """Every amount belongs to the last of the items before it, else to the first."""
    rules = rules_for("en")
    for paragraph in report.paragraphs:
        for offset, end in rules.split_sentences(paragraph.text):
            sentence = paragraph.text[offset:end]
            spans = sorted(m.span() for item in items for m in re.finditer(item, sentence))
            for amount in rules.find_amounts(sentence):
                role = rules.cued_role(sentence, amount) or "current"
                fact = Fact(sentence, amount, role, 0.9, location=paragraph.location, offset=offset)
                for span in [s for s in spans if s[0] < amount.start][-1:] or spans[:1]:
                    fact = replace(fact, item=sentence[slice(*span)], item_span=span)
                yield fact


@pytest.fixture
def read(tmp_path):
    def run(*texts, tables=ANNUAL, heading="Overview"):
        items = {item for text in texts for item in re.findall(r"\[(.*?)\]", text)}
        body = "".join(f"<p>{re.sub(r'[][]', '', text)}</p>" for text in texts)
        path = tmp_path / "filing.htm"
        path.write_text(page(tables, f"<h2>{heading}</h2>{body}"), encoding="utf-8")
        report, lexicon = read_report(path), load_lexicon(language="en")
        return report, list(facts_of(report, items)), load_figures(report, lexicon), lexicon

    return run


@pytest.fixture
def verdicts(read):
    def run(*texts, kind="prose", **options):
        findings = tie_out(*read(*texts, **options))
        return " ".join(finding.verdict for finding in findings if finding.kind == kind)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Total revenues] were $8.5 billion.", "agrees"),
        ("[Total revenues] were $8.4 billion.", "differs"),
        ("[Total revenues] were $8.5 million.", "differs"),
        ("[Net sales] were $8,312 million in fiscal 2024.", "agrees"),
        ("[Research and development costs] were $1,243 million.", "agrees"),
        ("[Fulfillment] was $926 million (2023: $871 million).", "agrees agrees"),
        ("We had a [net loss] of $212 million.", "agrees"),
        ("We had [net income] of $212 million.", "differs"),
        ("[Inventories] were $1,654 million as of December 31, 2023.", "agrees"),
        ("[Inventories] were $1,654 million as of December 31, 2024.", "differs"),
        ("[Total revenues] increased $736 million, or 10%, compared to 2023.", "agrees"),
        ("[Total revenues] decreased $736 million, or 10%, compared to 2023.", "differs"),
        ("[Total revenues] increased $673 million in 2023 compared to 2022.", "agrees"),
        ("[Total revenues] rose to $8,467 million from $7,731 million.", "agrees agrees"),
        (
            "[Total revenues] for 2024, 2023 and 2022 were $8,467 million, $7,731 million and "
            "$7,058 million, respectively.",
            "agrees agrees agrees",
        ),
        (
            "[Total revenues] were $7,058 million, $7,713 million and $8,467 million in 2022, "
            "2023 and 2024, respectively.",
            "agrees differs agrees",
        ),
        ("[Total revenues] were $2,135 million.", "uncertain"),
        ("In Europe, [revenues] were $300 million.", "uncertain"),
        ("[Inventories] of $300 million were pledged.", "uncertain"),
        (
            "[Fulfillment] was $926m (2023 - $871m). [Net sales] were $8,312m.",
            "agrees agrees agrees",
        ),
        ("[Fulfillment expenses] were $962 million.", "differs"),
        ("The [loss for the year], after taxation, amounted to $212 million.", "agrees"),
        ("[Backlog] was $8,467 million.", "unchecked"),
    ],
)
def test_an_untagged_amount_is_linked_by_its_words(verdicts, text, expected):
    assert verdicts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Marine [revenues] were $8,467 million.",
        "[Revenues] in Europe were $8,467 million.",
        "We expect [revenues] of $8,467 million.",
        "Non-GAAP [revenues] were $8,467 million.",
        "Excluding the disposal, [revenues] were $8,467 million.",
        "[Revenues] included $8,467 million from licences.",
        "[Revenues] related to the merger were $8,467 million.",
        "The gain was due to [revenues] of $8,467 million.",
        "The contract allows [revenues] of up to $8,467 million.",
        "[Revenues] were $8,467 million in the fourth quarter of 2024.",
        "[Revenues] were $8,467 million in March 2024.",
        "[Net income] was $3.48 per share.",
    ],
)
def test_what_is_not_the_total_is_not_compared_with_it(verdicts, text):
    assert verdicts(text) == "unchecked"


def test_a_part_is_left_alone_beside_its_total(verdicts):
    text = "[Inventories] were $1,876 million, of which $412 million was finished goods."
    assert verdicts(text) == "agrees unchecked"


def test_a_segments_heading_casts_doubt(verdicts):
    assert verdicts("[Revenues] were $3.1 billion.", heading="Marine") == "uncertain"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Revenues] were $2,263 million for the three months ended June 30, 2025.", "agrees"),
        ("[Revenues] were $2,236 million in the second quarter of 2025.", "differs"),
        ("[Revenues] were $4,418 million in the second quarter of 2025.", "uncertain"),
        ("In the first half, [revenues] increased $411 million.", "agrees"),
        ("[Revenues] were $2,263 million.", "unchecked"),
        ("[Revenues] were $2,263 million in the first quarter.", "unchecked"),
        (
            "[Revenues] were $2,263 million and $4,418 million for the three and six months ended "
            "June 30, 2025, compared to $2,041 million and $4,007 million in the same periods of "
            "2024.",
            "agrees agrees agrees agrees",
        ),
        ("[Inventories] increased $77 million from December 31, 2024.", "agrees"),
    ],
)
def test_quarter_and_year_to_date_are_kept_apart(verdicts, text, expected):
    assert verdicts(text, tables=INTERIM) == expected


def test_a_heading_names_the_period(verdicts):
    text = "[Revenues] increased $222 million."
    assert verdicts(text, tables=INTERIM, heading="Three Months Ended June 30, 2025") == "agrees"
    assert verdicts(text, tables=INTERIM, heading="Six Months Ended June 30, 2025") == "uncertain"


def test_a_tagged_amount_is_compared_with_the_table_of_its_concept(read):
    text = f"Boats earned ${tag('Revenues', 'y23s', '2.0', 9)} billion."
    [finding] = tie_out(*read(text))
    assert (finding.verdict, finding.reference) == ("agrees", Decimal(1_987_000_000))
    assert (finding.fact.concept, finding.fact.role) == ("us-gaap:Revenues", "prior")
    assert "table 3" in finding.reference_source


def test_a_number_never_agrees_with_itself(read, verdicts):
    once = f"[Advertising] cost ${tag('AdvertisingExpense', 'y24', '57')} million."
    [finding] = tie_out(*read(once))
    assert finding.verdict == "unchecked"
    assert "stated nowhere else" in finding.reason
    assert verdicts(once, once, "[Advertising expense] was $57 million.") == " ".join(
        ["unchecked"] * 3
    )
    assert verdicts(once, once.replace(">57<", ">75<"), kind="repetition") == "differs"


def test_a_wrong_scale_shows_in_the_sentence_and_in_the_tag(read):
    prose, xbrl = tie_out(*read(f"Stock was ${tag('InventoryNet', 'i24', '1,876')} billion."))
    assert (prose.verdict, prose.cause, xbrl.verdict) == ("differs", "scale", "differs")
    prose, *xbrl = tie_out(*read(f"Stock was ${tag('InventoryNet', 'i24', '1,876', 3)} million."))
    assert prose.verdict == "agrees"
    assert {(finding.kind, finding.verdict) for finding in xbrl} == {("xbrl", "differs")}


def test_a_sentence_is_checked_against_itself(verdicts):
    text = "[Backlog] increased $50 million, or {}%, to $550 million from $500 million."
    assert verdicts(text.format(10), kind="arithmetic") == "agrees agrees"
    assert verdicts(text.format(12), kind="arithmetic") == "agrees differs"


def test_an_instance_serves_a_report_without_tags(tmp_path):
    facts = "".join(
        f'<us-gaap:{name} contextRef="{context}" unitRef="usd" decimals="-6">{value}000000'
        f"</us-gaap:{name}>"
        for name, context, value in [
            ("Revenues", "y24", 8467),
            ("Revenues", "y23", 7731),
            ("MarketingExpense", "y24", 315),
        ]
    )
    (xbrl := tmp_path / "a.xbrl").write_text(
        f"<xbrli:xbrl {NAMESPACES}>{resources()}{facts}</xbrli:xbrl>"
    )
    (path := tmp_path / "a.md").write_text(
        "Turnover for the year was $8,467 million, compared to $7,713 million in the prior year. "
        "Marketing expenses were $315 million."
    )
    report, lexicon = read_report(path), load_lexicon(language="en")
    facts = list(facts_of(report, ["Turnover", "Marketing expenses"]))
    findings = tie_out(report, facts, load_figures(report, lexicon, xbrl), lexicon)
    assert [finding.verdict for finding in findings] == ["agrees", "differs", "agrees"]
    assert findings[1].cause == "transposed_digits"


def test_an_instance_made_from_the_filing_does_not_confirm_its_prose(read, tmp_path):
    number = tag("AdvertisingExpense", "y24", "57")
    report, facts, _, lexicon = read(
        f"[Advertising] cost ${number} million.", "[Marketing expenses] were $315 million."
    )
    stated = "".join(
        f'<us-gaap:{name} contextRef="y24" unitRef="usd" decimals="-6">{value}000000'
        f"</us-gaap:{name}>"
        for name, value in [("AdvertisingExpense", 57), ("MarketingExpense", 315)]
    )
    xbrl = tmp_path / "filing.xbrl"
    xbrl.write_text(f"<xbrli:xbrl {NAMESPACES}>{resources()}{stated}</xbrli:xbrl>")
    findings = tie_out(report, facts, load_figures(report, lexicon, xbrl), lexicon)
    assert [finding.verdict for finding in findings] == ["unchecked", "agrees"]


def test_the_graph_dates_a_prior_balance_and_a_prior_quarter(read):
    texts = (
        "[Revenues] were $2,041 million in the second quarter of 2024.",
        f"We held ${tag('InventoryNet', 'i24', '1,876')} million.",
    )
    graph = build_graph(*read(*texts, tables=INTERIM))
    assert [graph.nodes[f"fact:{n}"]["period_end"] for n in (1, 2)] == ["2024-06-30", "2024-12-31"]
    assert graph["item:us-gaap:InventoryNet"]["fact:2"]["relation"] == "HAS_PRIOR_VALUE"


@pytest.mark.parametrize(
    ("item", "concept"),
    [
        ("our R&D costs", "us-gaap:ResearchAndDevelopmentExpense"),
        ("Accounts receivable, net", "us-gaap:AccountsReceivableNetCurrent"),
        ("total shareholders’ equity", "us-gaap:StockholdersEquity"),
        ("Finance costs", "ifrs-full:FinanceCosts"),
        ("cost of revenues", "us-gaap:CostOfRevenue"),
        ("profit after tax", "us-gaap:NetIncomeLoss"),
        ("earnings before other taxes", None),
        ("adjusted net income", None),
        ("net interest income", None),
    ],
)
def test_the_english_lexicon(item, concept):
    assert link_concept(item, load_lexicon(language="en")) == concept
