"""Apply calculation linkbases to an instance, where they are its own and complete."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from finspan.figures.figure import Figure, Summation
from finspan.figures.instance import Instance
from finspan.figures.linkbase import Rank, in_force
from finspan.reports.note import Note

_Parts = dict[str, int]
"""The weight of each concept."""


@dataclass(frozen=True, slots=True)
class Term:
    """One part of a total."""

    role: str
    total: str
    order: Decimal
    part: str
    weight: int


@dataclass(frozen=True, slots=True)
class Calculations:
    """One calculation linkbase."""

    name: str
    schemas: Mapping[str, str | None]
    """The file name of each schema that it points into, with its namespace if that is known."""
    terms: tuple[tuple[Term, Rank], ...]

    def belongs_to(self, instance: Instance) -> bool:
        # XBRL Deutschland names each schema after the end of its namespace.
        files = instance.schemas | {f"{_last_segment(name)}.xsd" for name in instance.namespaces}
        return any(
            namespace in instance.namespaces or file in files
            for file, namespace in self.schemas.items()
        )


def summations(
    instance: Instance, linkbases: Sequence[Calculations]
) -> tuple[list[Summation], list[Note]]:
    """The calculations that bind (XBRL 2.1, 5.2.5.2), and a note on each that cannot be trusted."""
    if not instance.figures:
        return [], []
    own = [linkbase for linkbase in linkbases if linkbase.belongs_to(instance)]
    notes = [_other_taxonomy(linkbase, instance) for linkbase in linkbases if linkbase not in own]
    rules = _Rules(in_force(term for linkbase in own for term in linkbase.terms), instance)
    bound: dict[object, Summation] = {}
    for summation, parts in rules.binding():
        if gap := rules.gap(summation.total, parts):
            notes.append(gap)
        else:
            bound.setdefault((summation.total, frozenset(summation.parts)), summation)
    return list(bound.values()), list(dict.fromkeys(notes))


def printed_summations(
    instance: Instance, linkbases: Sequence[Calculations], facts: Iterable[Figure]
) -> list[Summation]:
    """An inline report's own calculations, wherever one table prints the total and its parts.

    Filers tag some parts of a total in one note and none of the others, so facts that merely
    share a context do not add up.
    """
    tables: dict[Hashable, dict[str, Figure]] = defaultdict(dict)
    for fact in facts:
        if fact.place == "table" and not fact.per:
            tables[_place(fact, _id(fact))].setdefault(fact.source.partition(", row ")[0], fact)
    rules = _Rules(in_force(term for linkbase in linkbases for term in linkbase.terms), instance)
    bound: dict[object, Summation] = {}
    for summation, parts in rules.binding():
        if rules.missing_subtotal(summation.total, parts):
            continue
        terms = [(tables[_place(part, _id(part))], weight) for part, weight in summation.parts]
        for table, total in tables[_place(summation.total, _id(summation.total))].items():
            if len(terms) > 1 and all(table in printed for printed, _ in terms):
                found = tuple((printed[table], weight) for printed, weight in terms)
                bound.setdefault((total, frozenset(found)), Summation(total, found))
    return list(bound.values())


class _Rules:
    def __init__(self, terms: Sequence[Term], instance: Instance) -> None:
        self.source = instance.path.name
        self.parts: dict[str, dict[str, _Parts]] = {}
        """By total, in lower case, then by link role."""
        for term in sorted(terms, key=lambda term: term.order):
            roles = self.parts.setdefault(term.total.lower(), {})
            roles.setdefault(term.role, {})[term.part] = term.weight
        self.stated = {_place(figure, _id(figure)): figure for figure in instance.figures}
        self.disputed = {_place(c.figures[0], _id(c.figures[0])) for c in instance.conflicts}
        covered = {_module(concept) for term in terms for concept in (term.total, term.part)}
        self.uncovered: dict[Hashable, list[Figure]] = defaultdict(list)
        """The figures of modules for which there are no calculations, by context."""
        for figure in instance.figures:
            if figure.value and _module(_id(figure)) not in covered:
                self.uncovered[_place(figure, figure.statement)].append(figure)

    def binding(self) -> Iterator[tuple[Summation, _Parts]]:
        """A stated total with at least one stated part, and none that is disputed."""
        for total in self.stated.values():
            for parts in self.parts.get(_id(total), {}).values():
                places = {_place(total, part): weight for part, weight in parts.items()}
                terms = tuple((self.stated[p], w) for p, w in places.items() if p in self.stated)
                if terms and self.disputed.isdisjoint(places):
                    yield Summation(total, terms), parts

    def gap(self, total: Figure, parts: _Parts) -> Note | None:
        """Why the stated parts may be only some of what makes up the total."""
        values: dict[str, str | date] = {"total": total.concept or "", "end": total.period.end}
        for figure in self.uncovered[_place(total, total.statement)]:
            if self._may_be_part(figure, total):
                module = _module(figure.concept or "")
                return Note("missing_module", self.source, {**values, "module": module})
        if part := self.missing_subtotal(total, parts):
            return Note("missing_subtotal", self.source, {**values, "part": part})
        return None

    def missing_subtotal(self, total: Figure, parts: _Parts) -> str | None:
        unstated = (part for part in parts if _place(total, part) not in self.stated)
        return next((part for part in unstated if self._is_broken_down(part, total)), None)

    def _may_be_part(self, figure: Figure, total: Figure) -> bool:
        """An id such as "bs.ass.fixAss.x" names its totals. Any other may belong to each."""
        name = _name(_id(figure))
        wholes = [concept for concept in self.parts if name.startswith(f"{_name(concept)}.")]
        return not wholes or _id(total) in wholes

    def _is_broken_down(self, concept: str, context: Figure) -> bool:
        below = (self.stated.get(_place(context, part)) for part in self._below(concept))
        return any(figure and figure.value for figure in below)

    def _below(self, concept: str) -> Iterable[str]:
        found: set[str] = set()
        pending = [concept]
        while pending:
            roles = self.parts.get(pending.pop().lower(), {})
            parts = {part for own in roles.values() for part in own}
            pending += parts - found
            found |= parts
        return found


def _other_taxonomy(linkbase: Calculations, instance: Instance) -> Note:
    values = {
        "schemas": ", ".join(linkbase.schemas),
        "instance": instance.path.name,
        "used": ", ".join(sorted(instance.schemas or instance.namespaces)),
    }
    return Note("other_taxonomy", linkbase.name, values)


def _place(figure: Figure, what: str) -> Hashable:
    # Filers differ in the letter case of ids.
    return what.lower(), figure.period, figure.currency, figure.dimensions


def _id(figure: Figure) -> str:
    return (figure.concept or "").lower()


def _module(concept: str) -> str:
    return concept.rpartition(":")[0].lower()


def _name(concept: str) -> str:
    return concept.rpartition(":")[2]


def _last_segment(namespace: str) -> str:
    return namespace.rstrip("/").rpartition("/")[2]
