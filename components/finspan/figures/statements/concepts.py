"""Give each row of a statement the right concept, or none."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz, process

from finspan.figures.figure import Statement
from finspan.figures.statements.row import Row
from finspan.figures.xbrl import statement_of
from finspan.lang.de import captions
from finspan.lang.de.stems import stems
from finspan.lang.lexicon import Entry, Kind, Lexicon, Match

_KINDS: dict[Statement, tuple[Kind, ...]] = {
    "assets": ("asset",),
    "equity_and_liabilities": ("liability", "equity"),
    "income_statement": ("income", "expense", "result"),
}
_ROOTS: dict[Statement, str] = {
    "assets": "de-gaap-ci:bs.ass",
    "equity_and_liabilities": "de-gaap-ci:bs.eqLiab",
}
_APPROPRIATION = "de-gaap-ci:incomeUse."
COST_OF_SALES = ".operatingCOGS"
"""In the ids of a GuV by the Umsatzkostenverfahren."""
_LONG_CAPTION = 18
_CUT_COMPOUND = 14
_ABRIDGED_WORDS = 5
_CAPTION_SIMILARITY = 85
_WORD_SIMILARITY = 85


@dataclass(frozen=True, slots=True)
class Concepts:
    """The lexicon as seen from one statement."""

    lexicon: Lexicon
    statement: Statement

    def lookup(self, caption: str) -> list[Match]:
        """Exact wordings only, with or without what the caption says in brackets."""
        plain = captions.ASIDE.sub("", caption)
        for text in dict.fromkeys((caption, plain, captions.GROUP_PREFIX.sub("", plain))):
            if found := [
                match for match in self.lexicon.lookup(text) if self._belongs(match.entry)
            ]:
                return found
        return []

    def contains(self, outer: str, inner: str) -> bool | None:
        """Whether the one caption is part of the other; None where the lexicon lacks either."""
        pairs = [(a.entry, b.entry) for a in self.lookup(outer) for b in self.lookup(inner)]
        return any(self.within(b, a) for a, b in pairs) if pairs else None

    def assign(self, root: Row) -> None:
        root.match = self.named(_ROOTS.get(self.statement))
        rows = list(root.walk())[1:]
        for row in rows:
            row.match = self._choose(row) if row.caption else None
        for row in reversed(rows):
            if not row.caption and self.statement in _ROOTS:
                row.match = self._common_parent(row)
        self._drop_rivals([root, *rows])
        self.follow_format(rows)
        for row in (root, *rows):
            row.kind = self._kind(row)
        if self.statement == "other":
            # Outside the statements, a line's caption may stand for a part of it or a movement.
            for row in rows:
                row.match = None

    def assign_breakdown(self, rows: list[Row], total: Entry) -> None:
        """Rows of the notes that make up a line of the statement get the concepts below it."""
        for row in rows:
            known = self.lookup(row.caption) or self._similar(row.caption)
            found = [m for m in known if self.within(m.entry, total)]
            if len(found) == 1:
                row.match, row.kind = found[0], found[0].entry.kind
        self._drop_rivals(rows)

    def follow_format(self, rows: list[Row]) -> None:
        """Revenue and other lines have one id in each of the two formats of a GuV."""
        if not any(row.match and COST_OF_SALES in row.match.entry.concept for row in rows):
            return
        for row in rows:
            twins = row.match.entry.equivalents if row.match else ()
            twin = next((self.lexicon.entry(c) for c in twins if COST_OF_SALES in c), None)
            if row.match and twin:
                row.match = Match(twin, row.match.wording)

    def _belongs(self, entry: Entry) -> bool:
        if self.statement == "other":
            return True
        if entry.concept.startswith(_APPROPRIATION):
            return self.statement == "income_statement"
        if (statement := statement_of(entry.concept)) != "other":
            return statement == self.statement
        return entry.kind in _KINDS[self.statement] and not entry.concept.startswith("de-gaap-ci:")

    def named(self, concept: str | None) -> Match | None:
        entry = self.lexicon.entry(concept) if concept else None
        return Match(entry, entry.wordings[0]) if entry and entry.wordings else None

    def within(self, entry: Entry, outer: Entry) -> bool:
        parent = self.lexicon.entry(entry.parent) if entry.parent else None
        return parent is not None and (_same(parent, outer) or self.within(parent, outer))

    def _choose(self, row: Row) -> Match | None:
        outer = next((above.match.entry for above in row.ancestors() if above.match), None)
        texts = self._readings(row)
        found = next(filter(None, map(self.lookup, texts)), None)
        if found is None and self.statement != "other":
            found = [match for text in texts for match in self._similar(text)]
        found = [m for m in found or () if outer is None or self.within(m.entry, outer)]
        if self.statement == "other":
            return found[0] if len({match.entry.kind for match in found}) == 1 else None
        if outer and not all(_same(match.entry, found[0].entry) for match in found):
            found = [match for match in found if match.entry.parent == outer.concept]
        return found[0] if found and all(_same(m.entry, found[0].entry) for m in found) else None

    def _readings(self, row: Row) -> list[str]:
        """The caption, or what it means below its heading: "Abschreibungen auf Sachanlagen"."""
        caption = captions.MEMO.sub("", row.caption).strip(" :") if row.memo else row.caption
        if not (row.parent and captions.COMPLEMENT.match(caption)):
            return [caption]
        nouns = [word for word in row.parent.caption.split() if word[0].isupper()]
        heads = [row.parent.caption, *nouns[:2]]
        if row.memo and row.parent.kind is None and self.statement == "income_statement":
            heads.append("Aufwendungen")
        return [f"{head} {caption}" for head in heads]

    def _similar(self, caption: str) -> list[Match]:
        """A long wording with a typing error or a few words fewer, and never with a word more."""
        words = stems(captions.ASIDE.sub("", caption))
        if len(caption) < _LONG_CAPTION or not words:
            return []
        wordings = _long_wordings(self.lexicon)
        close = process.extract(
            " ".join(words), wordings.keys(), scorer=fuzz.ratio, score_cutoff=_CAPTION_SIMILARITY
        )
        similar = [known for known, _, _ in close if _covers(known.split(), words)]
        if not similar and len(words) >= _ABRIDGED_WORDS:
            ends = f"{words[0]} ", f" {words[-1]}"
            alike = (k for k in wordings if k.startswith(ends[0]) and k.endswith(ends[1]))
            similar = [known for known in alike if _covers(known.split(), words)]
        return [match for known in similar for match in self.lookup(wordings[known])]

    def _common_parent(self, row: Row) -> Match | None:
        """The concept of a subtotal whose heading is missing."""
        parents = {part.match.entry.parent for part in row.parts if part.match}
        known = sum(part.match is not None for part in row.parts)
        if len(parents) != 1 or known < 2 or row.parts[0].ordinal != 1:
            return None
        parent = parents.pop()
        taken = any(
            above.match and above.match.entry.concept == parent for above in row.ancestors()
        )
        return None if taken else self.named(parent)

    def _drop_rivals(self, rows: list[Row]) -> None:
        """Two rows with one concept are each a part of it at best."""
        claims: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            if row.match:
                claims[min((row.match.entry.concept, *row.match.entry.equivalents))].append(row)
        for rivals in claims.values():
            numbers = {tuple(value.number for value in row.values.values()) for row in rivals}
            if len(numbers) > 1:
                for row in rivals:
                    row.kind, row.match = self._kind(row), None

    def _kind(self, row: Row) -> Kind | None:
        if row.kind or row.match:
            return row.match.entry.kind if row.match else row.kind
        if self.statement == "assets":
            return "asset"
        inherited = row.parent.kind if row.parent else None
        if self.statement == "equity_and_liabilities":
            return inherited or "liability"
        if inherited and inherited != "result":
            return inherited
        expense, income = captions.EXPENSE.search(row.caption), captions.INCOME.search(row.caption)
        if captions.SUBTOTAL.search(row.caption) and not row.memo:
            return "result"
        if bool(expense) == bool(income):
            return None
        return "expense" if expense else "income"


def _same(one: Entry, other: Entry) -> bool:
    return one.concept == other.concept or other.concept in one.equivalents


def _covers(known: list[str], words: tuple[str, ...]) -> bool:
    def alike(word: str, other: str) -> bool:
        # "Gewinnabführungs- oder Teilgewinnabführungsvertrag" also names the whole first compound.
        if len(other) >= _CUT_COMPOUND and word.startswith(other):
            return True
        return word[0] == other[0] and fuzz.ratio(word, other) >= _WORD_SIMILARITY

    return alike(words[0], known[0]) and all(any(alike(w, k) for k in known) for w in words)


@lru_cache(maxsize=4)
def _long_wordings(lexicon: Lexicon) -> dict[str, str]:
    texts = (wording.text for entry in lexicon.entries.values() for wording in entry.wordings)
    return {" ".join(stems(text)): text for text in texts if len(text) >= _LONG_CAPTION}
