"""Arrange rows into the statement's outline, and give each subtotal to its heading."""

from finspan.figures.statements.arithmetic import MAX_RUN, fits, is_near
from finspan.figures.statements.concepts import Concepts
from finspan.figures.statements.row import ARABIC, UPPER, Row, is_consecutive
from finspan.lang.de import captions
from finspan.lang.de.stems import stems
from finspan.reports.note import Note

_LEAF = 9
_DEDUCTED = captions.LOSS, captions.DEDUCTION, captions.ASSET_DEDUCTION


def build_outline(rows: list[Row], concepts: Concepts, location: str, notes: list[Note]) -> Row:
    """The root stands for the whole table, and holds the grand total where one is printed."""
    outline = _Outline(Row("", location), concepts, notes)
    counted = [row for row in rows if not row.memo]
    following = dict(zip(counted, [*counted[1:], None], strict=False))
    for row in rows:
        # Until signs are known, a subtotal may have deducted these rows.
        deducted = any(words.search(row.caption) for words in _DEDUCTED)
        for value in row.values.values():
            value.doubtful = deducted or value.bracketed
        if row.memo:
            outline.last.adopt(row)
        elif row.printed and _is_total(row):
            outline.close(row, following[row])
        else:
            outline.insert(row)
    return outline.root


def _is_total(row: Row) -> bool:
    if captions.GRAND_TOTAL.match(row.caption):
        return True
    return row.level is None and (not row.caption or bool(captions.TOTAL.search(row.caption)))


class _Outline:
    def __init__(self, root: Row, concepts: Concepts, notes: list[Note]) -> None:
        self.root = self.last = root
        self.concepts = concepts
        self.notes = notes
        self.running = concepts.statement == "income_statement"
        self.open = [root]
        """The path from the root to the row that was read last."""
        self.depth = {root: ARABIC - 1 if self.running else UPPER - 1}

    def insert(self, row: Row) -> None:
        if row.level is None and row.printed and self._repeats_heading(row):
            return
        while len(self.open) > 1 and not self._holds(self.open[-1], row):
            self.open.pop()
        parent = self.open[-1]
        if row.level is not None:
            self.depth[row] = row.level
        else:
            self.depth[row] = _LEAF if row.printed else self.depth[parent] + 1
            if row.printed and not self.running:
                self._gather(row, parent, named=True)
        parent.adopt(row)
        self.last = row
        if not row.children:
            self.open.append(row)

    def close(self, total: Row, following: Row | None) -> None:
        if not self.running and captions.GRAND_TOTAL.match(total.caption):
            self.root.caption = total.caption
            return self._assign(total, self.root)
        headings = self._closable(following)
        name = stems(captions.TOTAL.sub("", total.caption))
        named = [row for row in headings if name and stems(row.caption) == name]
        scores = {row: fits(total, row.parts) for row in named or headings}
        if following is None and scores.get(self.root):
            return self._assign(total, self.root)
        best = max(scores, key=scores.__getitem__, default=None)
        if best and (named or scores[best]):
            return self._assign(total, best)
        if not self.running and self._gather_anywhere(total):
            return None
        near = [row for row in headings if len(row.parts) > 1 and is_near(total, row.parts)]
        several = [row for row in headings if len(row.parts) > 1]
        if self.running and not near:
            # A running subtotal, which the results of the GuV account for.
            del self.open[1:]
            return self.root.adopt(total)
        if owner := self._by_position(near or several, following):
            return self._assign(total, owner)
        self.notes.append(Note("stray_total", total.location))
        return None

    def _holds(self, outer: Row, row: Row) -> bool:
        if row.level is not None:
            if outer.level is None and self.concepts.contains(outer.caption, row.caption) is False:
                return False
            return self.depth[outer] < row.level
        if self.running and captions.SUBTOTAL.search(row.caption):
            return False
        contains = self.concepts.contains(outer.caption, row.caption)
        if self.running and captions.SUBTOTAL.search(outer.caption) and outer.printed:
            return False
        is_equity = self.concepts.statement == "equity_and_liabilities" and outer.level is None
        if is_equity and outer.printed and captions.DEDUCTION.search(row.caption):
            # "Gezeichnetes Kapital" above "Eigene Anteile" is the amount before that deduction.
            return False
        if contains is not None:
            return contains
        if outer.printed:
            same = (
                outer.level is not None
                and not outer.parts
                and fits(outer, [row]) == len(row.values) > 0
            )
            return same or bool(outer.parts and outer.level is not None and not self.running)
        if not outer.parts:
            return True
        if outer.level is not None:
            return row.printed and (not self.running or outer.parts[-1].level is None)
        return row.printed

    def _repeats_heading(self, row: Row) -> bool:
        """Without numbering, a subtotal is often labelled like its heading."""
        for heading in self.open[1:]:
            if (
                heading.parts
                and not heading.printed
                and stems(heading.caption) == stems(row.caption)
            ):
                self._assign(row, heading)
                return True
        return False

    def _closable(self, following: Row | None) -> list[Row]:
        """The headings that can end here, innermost first."""
        headings = [row for row in reversed(self.open) if row.parts and not row.printed]
        if self.running or (
            following and (following.level is not None or self.concepts.statement == "other")
        ):
            headings = [row for row in headings if row is not self.root]
        if following and following.level is not None:
            headings = [
                row for row in headings if self.depth[row] >= following.level or row.level is None
            ]
        return headings

    def _by_position(self, headings: list[Row], following: Row | None) -> Row | None:
        """The owner of a total that does not add up."""
        if following is None and self.root in headings:
            return self.root
        inner = [row for row in headings if row is not self.root]
        another_follows = following is not None and not following.caption
        return inner[0] if len(inner) == 1 or (inner and another_follows) else None

    def _assign(self, total: Row, heading: Row) -> None:
        heading.values, heading.printed = total.values, True
        numbered = any(part.ordinal for part in heading.parts) and is_consecutive(heading.parts)
        heading.certain = numbered and self.concepts.statement != "other"
        del self.open[max(self.open.index(heading), 1) :]
        self.last = heading

    def _gather_anywhere(self, total: Row) -> bool:
        for position in reversed(range(len(self.open))):
            parent = self.open[position]
            if self._gather(total, parent, named=False):
                parent.adopt(total)
                del self.open[position + 1 :]
                self.last = total
                return True
        return False

    def _gather(self, total: Row, parent: Row, *, named: bool) -> bool:
        """Makes the last rows of the parent the parts of a subtotal that has no heading above."""
        for start in reversed(range(max(len(parent.parts) - MAX_RUN, 0), len(parent.parts) - 1)):
            parts = parent.parts[start:]
            found = fits(total, parts)
            # A labelled row can equal the rows above it by chance, but hardly in two years.
            related = (
                not named
                or found > 1
                or (found and self.concepts.contains(total.caption, parts[-1].caption))
            )
            if found and related:
                del parent.parts[start:]
                parent.children = [row for row in parent.children if row not in parts]
                for part in parts:
                    total.adopt(part)
                return True
        return False
