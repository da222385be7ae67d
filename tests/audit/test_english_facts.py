"""Extraction from English text, with the learned heads replaced by a rule."""

import pytest
import spacy
from spacy.language import Language
from spacy.tokens import Span, SpanGroup

from finspan.audit.extraction import extract_facts
from finspan.lang.lexicon import load_lexicon
from finspan.pipes.relations import SPANS_KEY, Relation, set_relations
from finspan.reports.read import read_report

ANNUAL = "For the fiscal year ended December 31, 2024"


@Language.component("first_amount_is_inventories")
def link_first_amount(doc):
    item = next(Span(doc, t.i, t.i + 1, "ITEM") for t in doc if t.lower_ == "inventories")
    values = [Span(doc, span.start, span.end, "VALUE") for span in doc.spans["amounts"]]
    scores = {"scores": [1.0] * (len(values) + 1)}
    doc.spans[SPANS_KEY] = SpanGroup(doc, spans=[item, *values], attrs=scores)
    set_relations(doc, [Relation(item, values[0], "HAS_VALUE", 1.0)])
    return doc


@pytest.fixture
def facts(tmp_path):
    nlp = spacy.blank("en", config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
    for name in ("finspan_amounts", "first_amount_is_inventories", "finspan_facts"):
        nlp.add_pipe(name)

    def extract(*blocks):
        opening = "This is the report of the company for the owners of the shares."
        (tmp_path / "report.md").write_text("\n\n".join([opening, *blocks]), encoding="utf-8")
        report = read_report(tmp_path / "report.md")
        return extract_facts(nlp, report, load_lexicon(language="en"))

    return extract


def test_the_amounts_of_a_series_share_their_item_and_take_their_own_year(facts):
    found = facts(ANNUAL, "Inventories were $1, $2 and $3 million in 2022, 2023 and 2024.")
    assert [(fact.concept, fact.role, fact.value) for fact in found] == [
        ("us-gaap:InventoryNet", "other", 1_000_000),
        ("us-gaap:InventoryNet", "prior", 2_000_000),
        ("us-gaap:InventoryNet", "current", 3_000_000),
    ]


def test_an_amount_outside_the_series_gets_no_item(facts):
    found = facts(ANNUAL, "Inventories were £5m (2023: £4m), and we paid £3m.")
    assert [(fact.item, fact.role) for fact in found] == [
        ("Inventories", "current"),
        ("Inventories", "prior"),
        (None, "other"),
    ]


def test_a_quarterly_report_compares_with_the_last_year_end(facts):
    found = facts(
        "For the quarterly period ended June 30, 2025",
        "Inventories were $5 and $4 million at June 30, 2025 and December 31, 2024.",
        "Inventories were $6 million at March 31, 2025, more than at December 31, 2024.",
    )
    assert [fact.role for fact in found] == ["current", "prior", "other"]


def test_a_note_on_the_scale_holds_to_the_end_of_its_part(facts):
    found = facts(
        "# Item 8. Financial Statements",
        "## Balance Sheet",
        "(in thousands)",
        "Inventories were $1,234.",
        "## Notes to the Financial Statements",
        "(Dollars in millions, except per share data)",
        "Inventories were $1,234, or $2.50 per share.",
        "# Item 9. Other Information",
        "Inventories were $1,234.",
    )
    assert [f"{fact.value:f}" for fact in found] == ["1234", "1234000000", "2.50", "1234"]


def test_a_footnote_has_the_scale_of_its_table(facts):
    found = facts(
        "| $ in thousands | 2024 |\n|-|-|\n| Assets | 1,900 |",
        "(1) Includes inventories of $250.",
        "We gave away inventories of $250.",
    )
    assert [fact.value for fact in found] == [250_000, 250]
