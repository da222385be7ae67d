"""The knowledge graph's items as trees, for the picture in the work paper."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from finspan.audit.graph import build_graph
from finspan.audit.review import Review
from finspan.audit.workpaper.marks import Numbered
from finspan.lang.labels import PART_OF


@dataclass(frozen=True, slots=True)
class Branch:
    label: str
    value: Decimal | None
    """The statements' figure for the current year."""
    currency: str | None
    findings: tuple[Numbered, ...]
    parts: tuple["Branch", ...]

    @property
    def largest(self) -> Decimal:
        return max([abs(self.value or Decimal()), *(part.largest for part in self.parts)])


def hierarchy(review: Review) -> list[Branch]:
    """Leaves out what has neither a figure nor an amount in the prose, in itself or below."""
    prose = [pair for pair in enumerate(review.findings, start=1) if pair[1].kind == "prose"]
    facts = [finding.fact for _, finding in prose]
    graph = build_graph(review.report, facts, review.figures, review.lexicon)
    findings = {f"fact:{number}": pair for number, pair in enumerate(prose, start=1)}
    has_tags = any(figure.place for figure in review.figures.figures)
    parts: dict[str | None, list[str]] = defaultdict(list)
    for item in graph.successors("company"):
        # An item may have several wholes. The first is the statements', if they give one.
        wholes = (node for node, edge in graph[item].items() if edge["relation"] == PART_OF)
        parts[next(wholes, None)].append(item)

    def branches(whole: str | None) -> list[Branch]:
        found = []
        for item in parts[whole]:
            values = (graph.nodes[node] for node in graph[item] if node not in findings)
            figure: dict[str, str] = next(
                (value for value in values if value.get("role") == "current"), {}
            )
            branch = Branch(
                graph.nodes[item]["label"],
                Decimal(figure["value"]) if figure else None,
                figure.get("currency"),
                tuple(findings[node] for node in graph[item] if node in findings),
                tuple(branches(item)),
            )
            # A filing tags hundreds of rows in its notes, which would bury the statements.
            is_note = has_tags and graph.nodes[item].get("statement") == "other"
            if (branch.value is not None and not is_note) or branch.findings or branch.parts:
                found.append(branch)
        return found

    return branches(None)
