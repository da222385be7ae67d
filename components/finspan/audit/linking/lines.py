"""Link the name of an item to the lines of one report, by meaning and never by value."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from finspan.audit.linking.concepts import matches, near_matches
from finspan.audit.linking.subtotals import worked_out
from finspan.figures.figures import Line
from finspan.lang.lexicon import Lexicon, Match, Wording
from finspan.lang.naming import Meaning

_numbering = re.compile(r"^\W*(?:(?:[\d.]+|[IVX]+|\w)[.)]\s*|[\d.]+\s)+")
_LONGEST_LIST = 8


@dataclass(frozen=True, slots=True)
class Link:
    lines: tuple[Line, ...]
    """One line, or the several that the item names together."""
    wording: Wording | None = None
    """The lexicon's, which knows whether the item names a profit or a loss."""
    sure: bool = True


class LineIndex:
    """The lines of one set of statements, single or group."""

    def __init__(self, lines: Iterable[Line], lexicon: Lexicon) -> None:
        self.lexicon, self.words = lexicon, lexicon.naming.words
        self._meaning, self._near_meaning = lexicon.naming.meaning, lexicon.naming.near_meaning
        self._by_key = {line.key: line for line in lines if line.current or line.prior}
        self._by_concept: dict[str, list[Line]] = {}
        self._by_meaning: dict[Meaning | None, dict[str, Line]] = {}
        self._by_near_meaning: dict[Meaning | None, dict[str, Line]] = {}
        self._named: dict[str, tuple[Link, ...]] = {}
        for line in self._by_key.values():
            if line.concept:
                for concept in lexicon.ids(line.concept):
                    self._by_concept.setdefault(concept, []).append(line)
            for name in self._names(line):
                if key := self._meaning(name):
                    self._by_meaning.setdefault(key, {})[line.key] = line
                if key := self._near_meaning(name):
                    self._by_near_meaning.setdefault(key, {})[line.key] = line

    def link(self, item: str, whole: str | None, headings: Sequence[str]) -> tuple[Link, ...]:
        """What the item may be: none, one, or several that the context does not tell apart."""
        if re.fullmatch(self.words.vague, item):
            return ()
        heading = without_numbering(headings[-1]) if headings else ""
        links = (
            (whole and self._part(whole, item))
            or self.named(item)
            or self._sum(item)
            or self._guesses(item, heading)
        )
        for context in (whole, *map(without_numbering, reversed(headings))):
            if len(links) > 1 and context:
                links = tuple(link for link in links if self._is_under(link, context)) or links
        if len(links) == 1 and (
            self._narrows(heading, item, links[0]) or self._is_loose(item, links[0])
        ):
            return (replace(links[0], sure=False),)
        return links

    def named(self, text: str) -> tuple[Link, ...]:
        """The lines that have this very name."""
        if text not in self._named:
            captioned = self._by_meaning.get(self._meaning(text), {}).values()
            self._named[text] = self._links(matches(text, self.lexicon), captioned)
        return self._named[text]

    def contains(self, whole: Line, part: Line) -> bool:
        above = self._by_key.get(part.parent_key or "")
        for _ in self._by_key:
            if above is None or above is whole:
                break
            above = self._by_key.get(above.parent_key or "")
        return above is whole

    def _links(self, found: Iterable[Match], captioned: Collection[Line]) -> tuple[Link, ...]:
        links: dict[str, Link] = {}
        passed_over: set[str] = set()
        for match in found:
            # Tags may tell apart what the lexicon does not, such as net sales and total revenues.
            if lines := self._by_concept.get(match.entry.concept):
                line = min(lines, key=lambda x: (x.statement == "other", x not in captioned))
                is_sure = len(lines) == 1 or line in captioned
                links.setdefault(line.key, Link((line,), match.wording, is_sure))
                passed_over.update(other.key for other in lines)
        # The statements outrank a table in the notes that reuses a caption.
        others = (line for line in captioned if line.key not in passed_over)
        for line in sorted(others, key=lambda line: line.statement == "other"):
            if line.statement != "other":
                links.setdefault(line.key, Link((line,)))
            elif not any(link.sure or link.wording for link in links.values()):
                links.setdefault(line.key, Link((line,), sure=False))
        return _without_repeats(list(links.values()))

    def _sum(self, item: str) -> tuple[Link, ...]:
        """Names may hold an "und" themselves, so each term is the longest that is a line."""
        breaks = list(re.finditer(self.words.list_break, item))[:_LONGEST_LIST]
        lines: list[Line] = []
        start = 0
        while breaks and start < len(item):
            ends = [(len(item), len(item)), *(b.span() for b in reversed(breaks))]
            terms = ((self.named(item[start:end]), after) for end, after in ends if end > start)
            term, start = next((found for found in terms if found[0]), ((), 0))
            if len(term) != 1 or term[0].lines[0].statement == "other":
                return ()
            lines += term[0].lines
        addable = len({line.kind for line in lines}) == 1 and lines[0].kind != "result"
        if not addable or any(self.contains(a, b) for a in lines for b in lines):
            return ()
        return (Link(tuple(lines)),)

    def _guesses(self, item: str, heading: str) -> tuple[Link, ...]:
        captioned = self._by_near_meaning.get(self._near_meaning(item), {}).values()
        links = (
            self._links(near_matches(item, self.lexicon), captioned)
            or (self._abbreviates(item, heading) and self.named(heading))
            or (heading and self._part(heading, item))
            or self._short_form(item)
            or self._subtotal(item)
        )
        return tuple(replace(link, sure=False) for link in links)

    def _short_form(self, item: str) -> tuple[Link, ...]:
        for short, long in self.words.short_forms.items():
            if self._meaning(short) == self._meaning(item):
                return self.named(long)
        return ()

    def _subtotal(self, item: str) -> tuple[Link, ...]:
        for names, formula in self.words.formulas.items():
            if self._near_meaning(item) in map(self._near_meaning, names):
                printed = next(filter(None, map(self.named, names)), ())
                line = None if printed else worked_out(names[0], formula, self._only_line)
                return (Link((line,)),) if line else printed
        return ()

    def _only_line(self, name: str) -> Line | None:
        links = self.named(name)
        return links[0].lines[0] if len(links) == 1 else None

    def _is_under(self, link: Link, context: str) -> bool:
        line = link.lines[0]
        if side := next((s for cue, s in self.words.sides.items() if cue in context.lower()), None):
            return line.statement == side
        wholes = [whole for found in self.named(context) for whole in found.lines]
        return len(wholes) == 1 and (wholes[0] is line or self.contains(wholes[0], line))

    def _narrows(self, heading: str, item: str, link: Link) -> bool:
        """Under "Sonstige Rückstellungen", "die Rückstellungen" may mean only those."""
        return self._abbreviates(item, heading) and any(
            self.contains(link.lines[0], other.lines[0]) for other in self.named(heading)
        )

    def _part(self, whole: str, item: str) -> tuple[Link, ...]:
        return self.named(self.words.part_name.format(whole=whole, item=item))

    def _names(self, line: Line) -> Iterator[str]:
        """A caption such as "auf Spielerwerte" or "davon aus Steuern" continues the one above."""
        for caption in line.captions:
            if line.parents and caption.partition(" ")[0].lower() in self.words.joiners.split():
                yield f"{line.parents[-1]} {caption}"
            else:
                yield caption

    def _is_loose(self, item: str, link: Link) -> bool:
        """Terms that the law does not define, unless the statements print them as well."""
        name = self._meaning(item)
        is_printed = name in map(self._meaning, link.lines[0].captions)
        return name in map(self._meaning, self.words.undefined_terms) and not is_printed

    def _abbreviates(self, item: str, heading: str) -> bool:
        short, long = self._meaning(item), self._meaning(heading)
        return bool(short and long and short[0] == long[0] and short[1] < long[1])


def without_numbering(heading: str) -> str:
    return _numbering.sub("", heading)


def _without_repeats(links: list[Link]) -> tuple[Link, ...]:
    """A figure that is printed in two places leaves nothing to choose between."""

    def same(one: Line, other: Line) -> bool:
        pairs = [*zip(one.current, other.current, strict=False)]
        pairs += zip(one.prior, other.prior, strict=False)
        return bool(pairs) and all(abs(a.interval).agrees(abs(b.interval)) for a, b in pairs)

    if len(links) > 1 and all(same(links[0].lines[0], link.lines[0]) for link in links[1:]):
        return (links[0],)
    return tuple(links)
