"""The knowledge graph of a report: its company, items, values and the sentences that state them."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from finspan.audit.checks.claim import Claim
from finspan.audit.checks.reading import Reader
from finspan.audit.fact import Fact
from finspan.audit.tables import printable
from finspan.errors import InputError
from finspan.figures.figure import Period
from finspan.figures.figures import Figures, Line
from finspan.files import write_pieces
from finspan.lang.amount import Role
from finspan.lang.labels import PART_OF, ROLE_LABELS
from finspan.lang.lexicon import Lexicon
from finspan.reports.report import Report

if TYPE_CHECKING:
    from networkx import DiGraph

FORMATS = ("json", "graphml")

_COMPANY = "company"
_TOTALS = {"assets": "de-gaap-ci:bs.ass", "equity_and_liabilities": "de-gaap-ci:bs.eqLiab"}


def build_graph(
    report: Report, facts: Iterable[Fact], figures: Figures | None, lexicon: Lexicon
) -> "DiGraph":
    """Nodes have a `type` and a `label`, edges a `relation`; docs/graph.md lists the rest."""
    figures = figures or Figures()
    builder = _Builder(figures, lexicon)
    name = report.company or figures.company or report.path.stem
    builder.add_node(_COMPANY, "company", name, report=report.path.name)
    builder.add_lines()
    facts = list(facts)
    if any(figure.place for figure in figures.figures) or (
        figures.periods and figures.periods.interim
    ):
        sentences = Reader(report, figures, lexicon).sentences(facts)
        read = [_as_read(claim) for claims in sentences for claim in claims]
        facts = [fact for fact, _ in read]
        builder.ends = dict(read)
    builder.add_facts(facts)
    builder.add_lexicon_parents()
    return builder.graph


def format_graph(graph: "DiGraph", format: str) -> str:
    import networkx

    if format == "json":
        data = networkx.node_link_data(graph, edges="edges")
        return json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    if format == "graphml":
        networkx.write_graphml(graph, buffer := BytesIO(), named_key_ids=True)
        return buffer.getvalue().decode()
    raise InputError(format, f"unknown format; the formats are {', '.join(FORMATS)}")


def write_graph(graph: "DiGraph", format: str, path: Path) -> None:
    write_pieces([format_graph(graph, format)], path)


def _as_read(claim: Claim) -> tuple[Fact, date | None]:
    """With the concept and date of its tag, or of the figure for the period that it names."""
    fact = replace(claim.fact, role=claim.role)
    if claim.tags:
        tag = claim.tags[0]
        is_total = not (tag.dimensions or tag.per)
        return replace(fact, concept=tag.concept if is_total else None), tag.period.end
    if claim.is_ruled_out:
        return replace(fact, concept=None), None
    if claim.link is None or claim.dated is None or len(claim.link.lines) > 1:
        return fact, None
    line = claim.link.lines[0]
    figures = line.prior if claim.role == "prior" else line.current
    concept = line.concept if claim.link.sure else fact.concept
    return replace(fact, concept=concept), figures[0].period.end if figures else None


class _Builder:
    def __init__(self, figures: Figures, lexicon: Lexicon) -> None:
        from networkx import DiGraph

        self.graph: DiGraph = DiGraph()
        self.figures = figures
        self.lexicon, self.stems = lexicon, lexicon.naming.stems
        self.by_caption: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self.periods: dict[Role, Period] = {}
        self.ends: dict[Fact, date | None] = {}
        """Where the role alone does not tell a fact's date."""
        self.sentences: dict[tuple[str | None, int, str], str] = {}
        self.figure_count = 0

    def add_lines(self) -> None:
        for line in self.figures.lines:
            item = self.add_item(line.key, line.concept, next(iter(line.captions), None))
            self.graph.nodes[item]["statement"] = line.statement
            for caption in line.captions:
                self.by_caption[self.stems(caption)].add(item)
            self.add_figures(item, line, "current")
            self.add_figures(item, line, "prior")
        if self.figures.fiscal_year:
            self.periods["current"] = self.figures.fiscal_year
        sides = {line.key: line.statement for line in self.figures.lines}
        for line in self.figures.lines:
            if line.parent_key not in sides:
                continue
            whole = _item_id(line.parent_key)
            # Both totals of the balance sheet are one line, but equity is no part of the assets.
            if {line.statement, sides[line.parent_key]} == _TOTALS.keys():
                whole = self.add_item(_TOTALS[line.statement], _TOTALS[line.statement], None)
            self.add_part(_item_id(line.key), whole, "statements")

    def add_figures(self, item: str, line: Line, role: Role) -> None:
        for figure in line.current if role == "current" else line.prior:
            self.periods.setdefault(role, figure.period)
            self.figure_count += 1
            node = self.add_node(
                f"figure:{self.figure_count}",
                "value",
                f"{figure.value:f} {figure.currency}",
                value=f"{figure.value:f}",
                currency=figure.currency,
                role=role,
                period_start=figure.period.start and figure.period.start.isoformat(),
                period_end=figure.period.end.isoformat(),
                origin=figure.origin,
                scope=line.scope,
                computed=figure.computed,
                location=figure.source,
            )
            self.graph.add_edge(item, node, relation=ROLE_LABELS[role])

    def add_facts(self, facts: list[Fact]) -> None:
        items = [self.add_named(fact.item, fact.concept) for fact in facts]
        in_sentence = {(f.sentence, f.item): item for f, item in zip(facts, items, strict=True)}
        for number, (fact, item) in enumerate(zip(facts, items, strict=True), start=1):
            value = self.add_amount(f"fact:{number}", fact)
            if item is None:
                continue
            self.graph.add_edge(item, value, relation=ROLE_LABELS.get(fact.role, "HAS_OTHER_VALUE"))
            if fact.part_of:
                matches = self.lexicon.lookup(fact.part_of)
                concept = matches[0].entry.concept if len(matches) == 1 else None
                whole = in_sentence.get((fact.sentence, fact.part_of))
                if whole := whole or self.add_named(fact.part_of, concept):
                    self.add_part(item, whole, "prose")

    def add_amount(self, node: str, fact: Fact) -> str:
        period = self.periods.get("current" if fact.role == "change" else fact.role)
        end = self.ends.get(fact, period and period.end)
        self.add_node(
            node,
            "value",
            f"{fact.value:f} {fact.currency}",
            value=f"{fact.value:f}",
            currency=fact.currency,
            role=fact.role,
            period_end=end and end.isoformat(),
            origin="prose",
            amount_text=fact.amount_text,
            confidence=round(float(fact.confidence), 3),
            location=fact.location,
        )
        place = (fact.location, fact.offset, fact.sentence)
        sentence = self.sentences.setdefault(place, f"sentence:{len(self.sentences) + 1}")
        self.add_node(sentence, "sentence", fact.sentence, location=fact.location)
        self.graph.add_edge(node, sentence, relation="STATED_IN")
        return node

    def add_named(self, text: str | None, concept: str | None) -> str | None:
        """The item that the prose names: a line of the statements where it is one."""
        if concept:
            entry = self.lexicon.entry(concept)
            ids = [concept]
            if entry and concept not in _TOTALS.values():
                ids += [entry.concept, *entry.equivalents]
            known = next((_item_id(key) for key in ids if _item_id(key) in self.graph), None)
            return known or self.add_item(concept, concept, None if entry else text)
        if not text:
            return None
        # A line with a concept is reached through the linker only, which may have abstained.
        lines = list(self.by_caption.get(self.stems(text), ()))
        if len(lines) == 1 and "concept" not in self.graph.nodes[lines[0]]:
            return lines[0]
        return self.add_item("text:" + (" ".join(self.stems(text)) or text), None, text)

    def add_lexicon_parents(self) -> None:
        pending = [node for node, concept in self.graph.nodes(data="concept") if concept]
        for node in pending:
            entry = self.lexicon.entry(self.graph.nodes[node]["concept"])
            origins = {origin for *_, origin in self.graph.out_edges(node, data="origin")}
            if entry is None or entry.parent is None or "statements" in origins:
                continue
            if parent := self.add_named(None, entry.parent):
                self.add_part(node, parent, "lexicon")
                if parent not in pending and "concept" in self.graph.nodes[parent]:
                    pending.append(parent)

    def add_item(self, key: str, concept: str | None, caption: str | None) -> str:
        node = _item_id(key)
        if node not in self.graph:
            entry = self.lexicon.entry_or_equivalent(concept) if concept else None
            label = caption or (entry.wordings[0].text if entry else key)
            self.add_node(node, "item", label, concept=concept)
            self.graph.add_edge(_COMPANY, node, relation="REPORTS")
        return node

    def add_part(self, part: str, whole: str, origin: str) -> None:
        from networkx import has_path

        if not self.graph.has_edge(part, whole) and not has_path(self.graph, whole, part):
            self.graph.add_edge(part, whole, relation=PART_OF, origin=origin)

    def add_node(self, node: str, type: str, label: str, **details: object) -> str:
        # GraphML has no null.
        attributes = {
            name: printable(value) if isinstance(value, str) else value
            for name, value in {"type": type, "label": label, **details}.items()
            if value is not None
        }
        self.graph.add_node(node, **attributes)
        return node


def _item_id(key: str) -> str:
    return f"item:{printable(key)}"
