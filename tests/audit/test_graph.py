import json
from datetime import date
from decimal import Decimal
from pathlib import Path

import networkx
import pytest

from finspan.audit.fact import Fact
from finspan.audit.graph import build_graph, format_graph, write_graph
from finspan.errors import InputError
from finspan.figures.figure import Figure, Period
from finspan.figures.figures import Figures, Line
from finspan.lang.de.amounts import find_amounts
from finspan.lang.lexicon import load_lexicon
from finspan.reports.report import Report

GOODWILL = "de-gaap-ci:bs.ass.fixAss.intan.goodwill"
SENTENCE = "Vom Firmenwert <\x0c> von TEUR 50 (Vj. TEUR 60) entfallen EUR 0,10 auf Marken."
NOW, BEFORE, PART = find_amounts(SENTENCE)
FACTS = [
    Fact(SENTENCE, NOW, "current", 0.9, "Firmenwert", concept=GOODWILL, location="¶ 1"),
    Fact(SENTENCE, BEFORE, "prior", 0.9, "Firmenwert", concept=GOODWILL, location="¶ 1"),
    Fact(SENTENCE, PART, "current", 0.9, "Marken", part_of="Firmenwert", location="¶ 1"),
]


def build(facts=FACTS, figures=None):
    return build_graph(Report(Path("a.md"), (), "Muster GmbH"), facts, figures, load_lexicon())


def edges(graph, *relations):
    label = graph.nodes(data="label")
    related = graph.edges(data="relation")
    return [(label[a], label[b]) for a, b, relation in related if relation in relations]


def test_from_prose_alone():
    graph = build()
    name = "Geschäfts- oder Firmenwert"
    assert edges(graph, "HAS_VALUE") == [(name, "50000 EUR"), ("Marken", "0.10 EUR")]
    assert edges(graph, "HAS_PRIOR_VALUE") == [(name, "60000 EUR")]
    assert edges(graph, "PART_OF") == [
        (name, "immaterielle Vermögensgegenstände"),
        ("Marken", name),
        ("immaterielle Vermögensgegenstände", "Anlagevermögen"),
        ("Anlagevermögen", "Summe Aktiva"),
    ]
    assert ("Muster GmbH", "Marken") in edges(graph, "REPORTS")
    assert graph.in_degree("sentence:1") == 3


def test_figures_give_periods_and_their_hierarchy_comes_first():
    def figure(year, value):
        period = Period(date(year, 6, 30))
        return Figure(GOODWILL, None, period, Decimal(value), Decimal(1), "EUR", "xbrl", "a.xbrl")

    now, before = figure(2024, "50123.40"), figure(2023, "60001")
    lines = (
        Line("top", captions=("Langfristiges",)),
        Line(GOODWILL, GOODWILL, ("Goodwill",), parent_key="top", current=(now,), prior=(before,)),
    )
    graph = build(figures=Figures(lines=lines))
    assert edges(graph, "PART_OF") == [("Goodwill", "Langfristiges"), ("Marken", "Goodwill")]
    nodes = [graph.nodes[node] for node in graph[f"item:{GOODWILL}"]]
    assert [(n["origin"], n["period_end"], n["value"]) for n in nodes if n["type"] == "value"] == [
        ("xbrl", "2024-06-30", "50123.40"),
        ("xbrl", "2023-06-30", "60001"),
        ("prose", "2024-06-30", "50000"),
        ("prose", "2023-06-30", "60000"),
    ]


def test_equity_is_no_part_of_the_assets():
    total = Line("de-gaap-ci:bs.ass", "de-gaap-ci:bs.ass", statement="assets")
    equity = Line("Kapital", parent_key=total.key, statement="equity_and_liabilities")
    graph = build([], Figures(lines=(total, equity)))
    assert edges(graph, "PART_OF") == [("Kapital", "Summe Passiva")]


def test_contradicting_parts_make_no_cycle_and_no_amount_is_dropped():
    graph = build(
        [
            Fact(SENTENCE, NOW, "current", 0.9, "Marken", part_of="Namensrechte"),
            Fact(SENTENCE, BEFORE, "other", 0.9, "Namensrechte", part_of="Marken"),
            Fact(SENTENCE, PART, "other", 0.9),
        ]
    )
    assert edges(graph, "PART_OF") == [("Marken", "Namensrechte")]
    assert len(edges(graph, "STATED_IN")) == 3


def test_both_formats_read_back_as_the_same_graph(tmp_path):
    graph = build()
    write_graph(graph, "graphml", tmp_path / "a.graphml")
    data = json.loads(format_graph(graph, "json"))
    for copy in (
        networkx.read_graphml(tmp_path / "a.graphml"),
        networkx.node_link_graph(data, edges="edges"),
    ):
        assert (dict(copy.nodes), dict(copy.edges)) == (dict(graph.nodes), dict(graph.edges))
    with pytest.raises(InputError, match="json, graphml"):
        format_graph(graph, "dot")
