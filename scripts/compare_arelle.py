"""Compare the figures of inline XBRL files with those that Arelle's own parser reads."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer
from arelle import Cntlr

from finspan.figures.figure import Figure
from finspan.figures.inline import read_inline
from finspan.figures.xbrl_context import concept_id
from finspan.reports.inline.tags import ix
from finspan.reports.read import find_reports, read_report
from finspan.training.script import run_script

# The SEC's transforms are a plugin that Arelle's package lacks, so it cannot read these.
_NOTHING = ("no", "none", "nil", "zero")
Row = tuple[object, ...]


def main(paths: list[Path]) -> None:
    controller = Cntlr.Cntlr(logFileName="logToBuffer", disable_persistent_config=True)
    controller.webCache.workOffline = True
    facts = differences = 0
    reports = find_reports(paths)
    for path in reports:
        ours = Counter(map(_our_row, read_inline(read_report(path)).figures))
        with TemporaryDirectory() as folder:
            # Arelle refuses white space before the XML declaration.
            (copy := Path(folder, path.name)).write_bytes(path.read_bytes().lstrip())
            model = controller.modelManager.load(str(copy))
        theirs = Counter(_their_rows(model))
        controller.modelManager.close(model)
        for side, rows in (("finspan", ours - theirs), ("Arelle", theirs - ours)):
            differences += rows.total()
            for row in rows:
                print(f"{path.name}: only {side}: {row}")
        facts += theirs.total()
    print(f"{len(reports)} files, {facts} monetary facts, {differences} differences")
    raise typer.Exit(bool(differences))


def _our_row(figure: Figure) -> Row:
    period, unit = (figure.period.start, figure.period.end), (figure.currency, figure.per)
    return figure.concept, period, figure.dimensions, unit, figure.value, figure.precision


def _their_rows(model: Any) -> Iterator[Row]:
    for fact in model.modelDocument.xmlRootElement.iter(*ix("nonFraction")):
        above, below = fact.unit.measures
        if fact.isNil or not above[0].namespaceURI.endswith("iso4217"):
            continue
        context = fact.context
        start = context.startDatetime.date() if context.isStartEndPeriod else None
        # Arelle gives the midnight after the last day.
        period = start, context.endDatetime.date() - timedelta(days=1)
        dimensions = tuple(sorted(map(_dimension, context.qnameDims.values())))
        unit = above[0].localName, " ".join(name.localName for name in below) or None
        precision = 0 if fact.decimals == "INF" else Decimal(10) ** -int(fact.decimals)
        yield _id(fact.qname), period, dimensions, unit, _value(fact), precision


def _value(fact: Any) -> Decimal:
    is_words = fact.format and fact.format.localName == "numwordsen"
    if is_words and "".join(fact.itertext()).strip().lower() in _NOTHING:
        return Decimal(0)
    return Decimal(fact.value)


def _dimension(member: Any) -> tuple[str, str]:
    value = _id(member.memberQname) if member.isExplicit else " ".join(member.stringValue.split())
    return _id(member.dimensionQname), value


def _id(name: Any) -> str:
    return concept_id(name.namespaceURI, name.prefix, name.localName)


if __name__ == "__main__":
    run_script(main)
