"""Tell the Bilanz and the GuV from other tables, and the group's from the company's."""

import re
from dataclasses import dataclass

from finspan.figures.figure import Statement
from finspan.figures.statements.columns import caption_columns
from finspan.figures.statements.line import Scope
from finspan.figures.statements.sections import Section, unnumbered
from finspan.lang.de import captions
from finspan.reports.report import Report

LANDMARKS: dict[Statement, re.Pattern[str]] = {
    "assets": captions.ASSET_LANDMARKS,
    "equity_and_liabilities": captions.LIABILITY_LANDMARKS,
    "income_statement": captions.INCOME_LANDMARKS,
}
SIDES: dict[Statement, re.Pattern[str]] = {
    "assets": captions.ASSETS,
    "equity_and_liabilities": captions.EQUITY_AND_LIABILITIES,
}
_TITLE_LENGTH = 160


@dataclass(slots=True)
class Identity:
    section: Section
    statement: Statement
    scope: Scope | None
    evidence: tuple[bool, bool, bool] = (False, False, False)
    """Stands outside the commentary, bears the statement's title, has the statutory numbering."""


def identify(report: Report, sections: list[Section]) -> list[Identity]:
    found: list[Identity] = []
    for section in sections:
        found.append(_identify(section, found[-1] if found else None))
    _settle_scopes(report, found)
    return found


def _identify(section: Section, before: Identity | None) -> Identity:
    indices = caption_columns(section)
    texts = [" ".join(row.texts[index] for index in indices).strip() for row in section.body]
    names = [unnumbered(text).lower() for text in texts]
    headings = section.table.headings[::-1]
    above = [text for text in section.above if len(text) <= _TITLE_LENGTH]
    titles = [*section.titles, *(row[0] for row in section.header), *above, *headings[:2]]

    landmarks = {
        statement: len({match[0] for name in names if (match := words.match(name))})
        for statement, words in LANDMARKS.items()
    }
    statement = max(landmarks, key=landmarks.__getitem__)
    title = captions.INCOME_STATEMENT if statement == "income_statement" else captions.BALANCE_SHEET
    named = [text for text in titles if title.match(text)]
    side = statement in SIDES and any(SIDES[statement].match(text) for text in titles)
    numbered = 3 * sum(bool(captions.NUMBERING.match(text)) for text in texts) >= len(texts)
    commentary = any(captions.COMMENTARY.search(text) for text in _path(headings, title))
    scope = _scope([*named, *headings]) or (
        "group" if any(map(captions.GROUP_CAPTION.search, names)) else None
    )
    evidence = (not commentary, bool(named), numbered)
    if any(captions.MOVEMENT.search(text) for row in section.header for text in row):
        return Identity(section, "other", _scope(list(headings)))
    if before and landmarks[statement] and _is_other_side(before, section, statement):
        # The Passiva have no title of their own.
        before.scope = before.scope or scope
        return Identity(section, statement, before.scope, before.evidence)
    enough = landmarks[statement] >= (1 if named and (side or numbered) else 2)
    if (
        enough
        and (named or (not commentary and (side or numbered)))
        and (numbered or not commentary)
    ):
        return Identity(section, statement, scope, evidence)
    return Identity(section, "other", _scope(list(headings)))


def _is_other_side(before: Identity, section: Section, statement: Statement) -> bool:
    outer, headings = before.section.table.headings[:-1], section.table.headings
    close = outer in (headings[:-1], headings[:-2]) and len(section.above) < 3
    return close and (before.statement, statement) == ("assets", "equity_and_liabilities")


def _path(headings: tuple[str, ...], title: re.Pattern[str]) -> list[str]:
    """The headings that say which part of the report this is; the report's own title does not."""
    return [text for text in headings if not title.match(text) and "abschluss" not in text.lower()]


def _scope(titles: list[str]) -> Scope | None:
    for text in titles:
        group, single = captions.GROUP.search(text), captions.SINGLE_ENTITY.search(text)
        if group or single:
            return None if group and single else "group" if group else "single"
    return None


def _settle_scopes(report: Report, found: list[Identity]) -> None:
    statements = [one for one in found if one.statement != "other"]
    of_group = {one.statement for one in statements if one.scope == "group"}
    titled = _scope([report.title or ""])
    for one in statements:
        # Beside the group's own Bilanz, one that names no scope is the company's.
        if one.scope is None:
            is_group = one.statement not in of_group and (of_group or titled == "group")
            one.scope = "group" if is_group else "single"
    scopes = {one.scope for one in statements}
    for one in found:
        if len(scopes) == 1:
            one.scope = next(iter(scopes))
        one.scope = one.scope or titled or "single"
