"""Read lexicon files: TOML with one table per concept, as docs/lexicon.md describes."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, cast, get_args

from finspan.data_files import read_toml
from finspan.errors import InputError
from finspan.files import MAX_DEPTH
from finspan.lang.de.grammar import Gender, Wording

Kind = Literal["asset", "equity", "liability", "income", "expense", "result", "other"]

_OWN_FILES = Path(__file__).parent
_KEYS = ("wordings", "kind", "parent", "equivalents")
_GENDERS = frozenset(get_args(Gender))
_marked = re.compile(r"(?=[^\[\]\w]*\w)(?P<text>[^\[\]]*+)(?:\[(?P<marks>[^\[\]]*)\]\s*)?")


@dataclass(frozen=True, slots=True)
class Entry:
    concept: str
    kind: Kind = "other"
    parent: str | None = None
    """The line or subtotal that this one is part of."""
    wordings: tuple[Wording, ...] = ()
    """The first is the statutory caption."""
    equivalents: tuple[str, ...] = ()
    """Other ids under which the same line is stated, with the same sign."""


@dataclass(slots=True, eq=False)
class _Draft:
    """What the files have said of a concept so far."""

    concept: str
    path: Path
    kind: Kind | None = None
    parent: str | None = None
    wordings: dict[str, Wording] = field(default_factory=dict)
    equivalents: list[str] = field(default_factory=list)


def read_entries(paths: Iterable[Path], prefix: str) -> dict[str, Entry]:
    """A later file adds to the concepts of an earlier one. `prefix` is for ids without one."""
    drafts: dict[str, _Draft] = {}
    for path in paths:
        for key, table in _read_toml(path).items():
            concept = _prefixed(key, prefix)
            draft = drafts.setdefault(concept.lower(), _Draft(concept, path))
            try:
                _add(draft, table, path, prefix)
            except ValueError as error:
                raise InputError(path, f'["{key}"]: {error}') from None
    return _with_equivalents(dict(_entries(drafts)), drafts)


def read_free_wordings(path: Path) -> dict[Kind, tuple[Wording, ...]]:
    return {_kind(kind): tuple(map(_wording, texts)) for kind, texts in _read_toml(path).items()}


def _read_toml(path: Path) -> dict[str, Any]:
    # Our own files are UTF-8, and finding that out would take longer than all the rest.
    return tomllib.loads(path.read_text("utf-8")) if _is_own(path) else read_toml(path)


def _is_own(path: Path) -> bool:
    return path.is_relative_to(_OWN_FILES)


def _prefixed(concept: str, prefix: str) -> str:
    return concept if ":" in concept else f"{prefix}:{concept}"


def _add(draft: _Draft, table: object, path: Path, prefix: str) -> None:
    if not isinstance(table, dict) or any(isinstance(value, dict) for value in table.values()):
        raise ValueError('a concept is a table with its id in quotes, such as ["bs.ass.fixAss"]')
    if unknown := [key for key in table if key not in _KEYS]:
        raise ValueError(f"unknown key {unknown[0]!r}; the keys are {', '.join(_KEYS)}")
    is_new = not draft.wordings
    for wording in map(_wording, _texts(table, "wordings")):
        # Repeating a wording without marks must not wipe its sign.
        if wording.text not in draft.wordings or wording != Wording(wording.text):
            draft.wordings[wording.text] = wording
    draft.equivalents += (_prefixed(name, prefix) for name in _texts(table, "equivalents"))
    if "kind" in table:
        draft.kind = _kind(table["kind"])
    if "parent" in table:
        if not isinstance(table["parent"], str):
            raise ValueError("parent must be one id in quotes")
        draft.parent, draft.path = _prefixed(table["parent"], prefix), path
    # Without this, a mistyped id would quietly become a concept that no figure has.
    if is_new and not (draft.kind or draft.parent):
        raise ValueError("no such concept; check the id, or give a new one a kind or a parent")
    if not draft.wordings:
        raise ValueError("a new concept needs wordings")


def _texts(table: dict[str, Any], key: str) -> list[str]:
    value = table.get(key, [])
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f"{key} must be a list of texts in quotes")
    return texts


def _kind(value: object) -> Kind:
    if value not in get_args(Kind):
        raise ValueError(f"unknown kind {value!r}; the kinds are {', '.join(get_args(Kind))}")
    return cast(Kind, value)


def _wording(marked: str) -> Wording:
    match = _marked.fullmatch(marked)
    if not match:
        raise ValueError(f'{marked!r} is no wording such as "Verlust" or "Verlust [m -]"')
    marks = set(re.findall(r"[^\s,]", match["marks"] or ""))
    genders = marks & _GENDERS
    if len(genders) > 1 or marks - genders not in (set(), {"-"}, {"~"}):
        raise ValueError(f"{marked!r}: the marks are one of m, f, n, p and one of - and ~")
    return Wording(
        " ".join(match["text"].split()),
        gender=genders.pop() if genders else None,
        sign=-1 if "-" in marks else 1,
        neutral="~" in marks,
    )


def _entries(drafts: dict[str, _Draft]) -> Iterable[tuple[str, Entry]]:
    for draft in drafts.values():
        line = [draft]
        while (child := line[-1]).parent:
            parent = drafts.get(child.parent.lower())
            if parent is None or parent in line:
                if parent:
                    # A circle is the fault of the user's link in it.
                    child = min(line[line.index(parent) :], key=lambda d: _is_own(d.path))
                fault = "is part of this concept" if parent else "is no concept"
                raise InputError(child.path, f'["{child.concept}"]: parent {child.parent} {fault}')
            line.append(parent)
            if len(line) > MAX_DEPTH:
                cause = f"parents are nested too deeply (over {MAX_DEPTH} levels)"
                raise InputError(draft.path, f'["{draft.concept}"]: {cause}')
        kind: Kind = next((member.kind for member in line if member.kind), "other")
        parent_id = line[1].concept if draft.parent else None
        yield draft.concept, Entry(draft.concept, kind, parent_id, tuple(draft.wordings.values()))


def _with_equivalents(entries: dict[str, Entry], drafts: dict[str, _Draft]) -> dict[str, Entry]:
    """Equivalence holds in both directions, and through third concepts."""
    groups: dict[str, tuple[str, ...]] = {}
    for draft in drafts.values():
        if draft.equivalents:
            named = [
                drafts[c.lower()].concept if c.lower() in drafts else c for c in draft.equivalents
            ]
            members = (m for c in (draft.concept, *named) for m in groups.get(c, (c,)))
            group = tuple(dict.fromkeys(members))
            groups.update(dict.fromkeys(group, group))
    for concept in groups.keys() & entries.keys():
        others = tuple(other for other in groups[concept] if other != concept)
        entries[concept] = replace(entries[concept], equivalents=others)
    return entries
