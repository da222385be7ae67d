"""The two rules that relations obey, in training data and in predictions alike."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from spacy.tokens import Span

from finspan.pipes.relations import Relation
from finspan.tasks.ratings.scheme import ANALYZES, ASSIGNS, WINDOW, WORKS_AT


def settle(relations: Iterable[Relation]) -> list[Relation]:
    """Nothing beyond the window, and what a firm does goes to its analyst where one is in reach."""
    near = [r for r in relations if distance(r.head, r.child) <= WINDOW]
    stated = {(r.head.start, r.child.start) for r in near}
    staff = defaultdict(list)
    for relation in near:
        if relation.label == WORKS_AT:
            staff[relation.child.start].append(relation.head)

    settled: dict[tuple[int, int, str], Relation] = {}
    for relation in near:
        child = relation.child
        analysts = [a for a in staff[relation.head.start] if distance(a, child) <= WINDOW]
        if analysts and relation.label in (ANALYZES, ASSIGNS):
            if any((analyst.start, child.start) in stated for analyst in analysts):
                continue
            relation = replace(relation, head=min(analysts, key=lambda a: distance(a, child)))
        settled.setdefault((relation.head.start, child.start, relation.label), relation)
    return list(settled.values())


def distance(first: Span, second: Span) -> int:
    return max(first.start - second.end, second.start - first.end)
