"""Find a filing's candidate rows: an organization and a role word in one sentence."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from finspan.errors import InputError
from finspan.files import parse_xml
from finspan.lang.rules import rules_for
from finspan.reports.inline import tags
from finspan.reports.report import Paragraph, Report
from finspan.tasks.roles.patterns import NAMES, ROLE_WORD, role_of
from finspan.tasks.roles.table import ENTITY, FILING, ID, ROLE, SCORE, SNIPPET, RoleTable

HEADER = (ID, *FILING, ENTITY, ROLE, SNIPPET, SCORE, "LOCATION")

_UNUSED = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer")
_CIK = ".//{*}identifier[@scheme='http://www.sec.gov/CIK']"
_around_name = re.compile(r"^the\s+|[’']s?$|\s*\([^)]*$")


@dataclass(frozen=True, slots=True)
class _Sentence:
    text: str
    location: str
    section: tuple[str, ...]
    """A snippet stays within it: a table, or the prose under one heading."""


def load_parser(folder: Path, exclude: tuple[str, ...] = ()) -> Language:
    try:
        return spacy.load(folder, exclude=exclude)
    except Exception as error:  # Each of a pipeline's many files fails in its own way.
        raise InputError(folder, f"cannot be loaded as a spaCy pipeline: {error}") from error


def load_recognizer(folder: Path) -> Language:
    """One of spaCy's English pipelines, for its names alone."""
    return load_parser(folder, _UNUSED)


def find_candidates(report: Report, recognizer: Language) -> RoleTable:
    """A row for each role and organization of a sentence, with the sentences on either side."""
    sentences = list(_sentences(report))
    hits = [at for at, sentence in enumerate(sentences) if ROLE_WORD.search(sentence.text)]
    filing = [_cell(text) for text in _cover(report)]
    rows: list[tuple[str, ...]] = []
    for at, doc in zip(hits, recognizer.pipe(sentences[at].text for at in hits), strict=True):
        sentence, around = sentences[at], sentences[max(0, at - 1) : at + 2]
        snippet = " ".join(one.text for one in around if one.section == sentence.section)
        words = {role_of(word): word for word in reversed(ROLE_WORD.findall(sentence.text))}
        for word in reversed(words.values()):
            for name in _organizations(doc):
                cells = map(_cell, (name, word, snippet, "", sentence.location))
                rows.append((str(len(rows) + 1), *filing, *cells))
    notes = [
        f"not read: {count} × {key.replace('_', ' ')}"
        for key, count in Counter(note.key for note in report.unread).items()
    ]
    if not rows:
        notes.append("no English sentence names both an organization and a role")
    return RoleTable(HEADER, tuple(rows), tuple(f"{report.path}: {note}" for note in notes))


def _cover(report: Report) -> tuple[str, ...]:
    """The cells of FILING. A filing does not state the day on which it was filed."""
    if (filing := report.filing) is None:
        return "", report.company or "", "", "", ""
    said = {name: fact.text for name, fact in filing.cover.items()}
    interval = "-".join(said[name] for name in (tags.YEAR, tags.PART_OF_YEAR) if name in said)
    keys = (parse_xml(part, report.path).findtext(_CIK, "") for part in filing.resources)
    cik = next(filter(None, keys), "").strip().lstrip("0")
    return said.get(tags.FORM, ""), report.company or "", cik, interval, ""


def _sentences(report: Report) -> Iterator[_Sentence]:
    for block in report.blocks:
        if isinstance(block, Paragraph):
            for start, end in rules_for("en").split_sentences(block.text):
                yield _Sentence(block.text[start:end], block.location, block.headings)
        else:
            # The index of exhibits, which names most trustees and agents, is a table.
            for number, cells in enumerate(block.rows, start=1):
                if text := " ".join(filter(None, cells)):
                    yield _Sentence(text, f"{block.location}, row {number}", (block.location,))


def _organizations(doc: Doc) -> list[str]:
    names = (_around_name.sub("", name.text) for name in doc.ents if name.label_ == "ORG")
    return list(dict.fromkeys(filter(_is_name, names)))


def _is_name(name: str) -> bool:
    words = [word.strip('.,()“”"') for word in name.split()]
    if not words or NAMES["ending"].fullmatch(words[-1]):
        return False
    return not all(NAMES["generic_word"].fullmatch(w) or ROLE_WORD.fullmatch(w) for w in words)


def _cell(text: str) -> str:
    """Without a leading dash or sign, which a spreadsheet would take for a formula's."""
    return " ".join(text.split()).lstrip("=+-@ ")
