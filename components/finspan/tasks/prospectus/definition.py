"""What a datapoint is: a TOML file of keywords and examples, named after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from finspan.corpora.annotation import Annotation, LabelledSpan
from finspan.corpora.jsonl import naming_place, read_jsonl
from finspan.data_files import read_toml
from finspan.errors import InputError

_LEAST_VALUES = 5
_SETTINGS = ("keywords", "examples")
# A value may itself end in a bracket.
_mark = re.compile(r"(\[\[(?:(?!\[\[).)*?\]\](?!\])|\{\{(?:(?!\{\{).)*?\}\})")

LOOK_ALIKE = "look-alike"
"""The label of what could be a value elsewhere, such as another firm's name."""


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    keywords: tuple[str, ...]
    examples: tuple[Annotation, ...]
    """Their spans are this datapoint's values, and look-alikes."""


def read_definitions(folders: Sequence[Path]) -> list[Definition]:
    """A file in a later folder replaces one of the same name. A folder need not exist."""
    found: dict[str, Path] = {}
    for folder in filter(Path.is_dir, folders):
        files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        own = {path.stem.lower(): path for path in files if path.suffix.lower() == ".toml"}
        for path in files:
            if path.suffix.lower() == ".jsonl" and path.stem.lower() not in own:
                raise InputError(path, f"needs {path.stem}.toml beside it, with its keywords")
        found |= own
    if not found:
        raise InputError(", ".join(map(str, folders)), "no datapoint is defined here (NAME.toml)")
    return [read_definition(path) for path in found.values()]


def read_definition(path: Path) -> Definition:
    """Annotation JSONL of the same name beside the file adds to its examples."""
    name = path.stem.lower()
    settings = read_toml(path)
    if unknown := [key for key in settings if key not in _SETTINGS]:
        raise InputError(path, f"{unknown[0]!r} is no setting; there are {' and '.join(_SETTINGS)}")
    keywords, lines = (_texts(path, settings, key) for key in _SETTINGS)
    if not keywords:
        raise InputError(path, 'needs keywords, such as keywords = ["auditor"]')
    examples = []
    for number, line in enumerate(lines, start=1):
        with naming_place(path, f"example {number} ({line[:40]}…)"):
            examples.append(parse_example(line, name))
    for beside in sorted(path.parent.iterdir()):
        if beside.name.lower() == f"{name}.jsonl":
            examples += _read_labelled(beside, name)
    count = sum(any(span.label == name for span in example.spans) for example in examples)
    if count < _LEAST_VALUES:
        cause = f"needs at least {_LEAST_VALUES} examples with a [[marked value]], and has {count}"
        raise InputError(path, cause)
    return Definition(name, tuple(keywords), tuple(examples))


def parse_example(marked: str, label: str) -> Annotation:
    """From a sentence such as "[[Brandt Audit]] succeeds {{Marsh LLP}} as auditor."."""
    text, spans = "", []
    for index, piece in enumerate(_mark.split(marked)):
        kind = label if piece.startswith("[[") else LOOK_ALIKE
        piece = piece[2:-2] if index % 2 else piece
        if any(mark in piece for mark in ("[[", "]]", "{{", "}}")):
            raise ValueError("each [[ needs its ]], and each {{ its }}")
        if index % 2:
            if not piece.strip():
                raise ValueError("[[ ]] holds no value" if kind == label else "{{ }} holds nothing")
            start = len(text) + len(piece) - len(piece.lstrip())
            spans.append(LabelledSpan(start, len(text) + len(piece.rstrip()), kind))
        text += piece
    return Annotation(text, tuple(spans))


def _texts(path: Path, settings: dict[str, Any], key: str) -> list[str]:
    """A list, or one text with an entry to a line."""
    match settings.get(key, []):
        case str(text):
            if key == "keywords" and "," in text:
                raise InputError(path, 'keywords must be a list, such as ["auditor", "accountant"]')
            entries = text.split("\n")
        case list(entries) if all(isinstance(entry, str) for entry in entries):
            pass
        case _:
            raise InputError(path, f"{key} must be a list of texts, or a text with one to a line")
    return [" ".join(entry.split()) for entry in entries if entry.strip()]


def _read_labelled(path: Path, name: str) -> list[Annotation]:
    examples = []
    for example in read_jsonl(path):
        if other := next((s.label for s in example.spans if s.label.lower() != name), None):
            raise InputError(path, f"has the label {other!r}, but may hold only {name!r}")
        spans = tuple(replace(span, label=name) for span in example.spans)
        examples.append(replace(example, spans=spans, relations=(), words=None))
    return examples
