"""Change a file a little, mostly in ways that its parser still takes."""

import copy
import io
import json
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from lxml import etree

Mutation = Callable[[bytes, Random], bytes]

_NUMBERS = [
    *"0 -0 1 -1 2 00 255 999 -999 1000 65536 4294967296 0,0 1.2.3 1,2,3 .5 5, 1e9 1e999".split(),
    *"1e-999999 NaN sNaN INF Infinity ² ½ ٣ ① 0000 0001 9999 1900 2100 13 31".split(),
    *("9" * digits for digits in (18, 30, 400, 5000)),
    "0." + "0" * 60 + "1",
]
_DATES = """0001-01-01 9999-12-31 2024-02-29 2023-02-29 0001-01-01T00:00:00 2023-12-31T24:00:00
31.12.9999 01.01.0001 29.02.2024 31.02.2023 00.00.0000 2023/24 1999/00 13/2023""".split()
_WORDS = [
    *"EUR TEUR T€ Mio. $ % ( ) - – ./. davon Summe Vorjahr Aktiva Passiva Bilanz I. A. a)".split(),
    *"| ; , \" ' \\ # * _ ` < > & [ ] [[ ]] { } : = / .. true null ß İ ﬁ 😀 \\ud800".split(),
    *("", " ", "\t", "\n", "\n\n", "\r", "\f", "\0", "\xa0", "\xad", "\u2028", "\ufeff", "\u0301"),
]
_JSON_VALUES: list[Any] = [
    None,
    True,
    0,
    -1,
    1.5,
    10**30,
    float("nan"),
    "",
    " ",
    "\ud800",
    [],
    [[]],
    {},
]
_ATTRIBUTES = """colspan rowspan scale sign decimals precision format continuedAt tupleRef tupleID
order priority use id style class hidden t s r""".split()
_number = re.compile(r"\d[\d.,]*")
_date = re.compile(r"\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{4}")
_token = re.compile(r"\w+|[^\w\s]|\s+")
_cell = re.compile(r"[^;,|\t\n]+")


def mutate(content: bytes, mutation: Mutation, rng: Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 3, 6))):
        content = (in_bytes if rng.random() < 0.04 else mutation)(content, rng)
    return content


def in_bytes(content: bytes, rng: Random) -> bytes:
    at = rng.randint(0, len(content))
    rest = content[at + rng.choice((0, 1, 1, 1, 4, 50, len(content))) :]
    return content[:at] + rng.choice((b"", b"\0", b"\xff" * 4, rng.randbytes(1))) + rest


def in_text(content: bytes, rng: Random) -> bytes:
    return _changed(content.decode(errors="replace"), rng).encode()


def in_xml(content: bytes, rng: Random) -> bytes:
    try:
        root = etree.fromstring(content)
        _change_tree(root, rng)
    except (etree.XMLSyntaxError, ValueError):
        return in_text(content, rng)
    return etree.tostring(root, encoding="utf-8")


def in_json(content: bytes, rng: Random) -> bytes:
    """In one line of the file."""
    lines = content.split(b"\n")
    at = rng.randrange(len(lines))
    if rng.random() < 0.7:
        with suppress(ValueError, RecursionError):
            lines[at] = json.dumps(_changed_value(json.loads(lines[at]), rng)).encode()
            return b"\n".join(lines)
    return in_text(content, rng)


def in_zip(content: bytes, rng: Random) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        [name] = rng.choices(list(members), [len(member) + 1 for member in members.values()])
    except Exception:  # An earlier change has broken the archive, in one of many ways.
        return in_bytes(content, rng)
    if rng.random() < 0.9:
        members[name] = in_xml(members[name], rng)
    else:
        name = rng.choice(list(members))
        other = rng.choice((f"../{name}", name.upper(), _changed(name, rng)[:200], *members))
        members[other or "empty"] = members.pop(name)
    return zipped(members)


def zipped(members: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in members.items():
            # Undated, so that a seed always gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name or "empty"), member, zipfile.ZIP_DEFLATED, 1)
    return content.getvalue()


def _changed(text: str, rng: Random) -> str:
    pattern, values = rng.choice(
        [(_number, _NUMBERS), (_date, _DATES), (_token, _WORDS), (_cell, _NUMBERS + _WORDS)]
    )
    found = list(pattern.finditer(text))
    if not found or rng.random() < 0.2:
        return _changed_lines(text, rng) if "\n" in text else text + rng.choice(values)
    match, value = rng.choice(found), rng.choice(values)
    if rng.random() < 0.1 and len(value) < 50:
        return text.replace(match[0], value)
    if rng.random() < 0.04:
        # Long runs find patterns that backtrack, and recursion.
        value = rng.choice((match[0], value, f"{value} "))[:8] * rng.choice((40, 1500, 20_000))
    else:
        value = rng.choice((value, value, match[0] + value, "", rng.choice(found)[0]))
    return text[: match.start()] + value + text[match.end() :]


def _changed_lines(text: str, rng: Random) -> str:
    lines = text.split("\n")
    start, to = rng.randrange(len(lines)), rng.randrange(len(lines))
    block = lines[start : (end := start + rng.choice((1, 1, 2, 8)))]
    if rng.random() < 0.6:
        del lines[start:end]
    lines[to:to] = block * _copies(sum(map(len, block)), rng)
    return "\n".join(lines)


def _copies(size: int, rng: Random) -> int:
    """Inputs stay small, so that a slow one is a fault."""
    return min(rng.choices((0, 1, 2, 30, 300), (20, 20, 5, 2, 1))[0], 50_000 // (size + 1) + 1)


def _change_tree(root: etree._Element, rng: Random) -> None:
    elements = list(root.iter("*"))
    element, other = rng.choice(elements), rng.choice(elements)
    match rng.choice(("text", "text", "attribute", "attribute", "tag", "move", "move", "nest")):
        case "text":
            element = rng.choice([one for one in elements if (one.text or "").strip()] or elements)
            element.text = rng.choice((_changed(element.text or "", rng),) * 3 + (other.text,))
        case "attribute":
            _change_attribute(elements, rng)
        case "tag":
            element.tag = other.tag
        case "move" if (parent := element.getparent()) is not None:
            target, original = rng.choice((parent, parent, other)), copy.deepcopy(element)
            for _ in range(_copies(len(etree.tostring(element)), rng)):
                target.insert(rng.randint(0, len(target)), copy.deepcopy(original))
            if rng.random() < 0.6:
                parent.remove(element)
        case _:
            children, text, like = list(element), element.text, rng.choice((element, other))
            element.text = None
            for _ in range(rng.choices((1, 3, 25, 185), (8, 4, 1, 1))[0]):
                element = etree.SubElement(element, like.tag)
                element.attrib.update(like.attrib)
            element.extend(children)
            element.text = text


def _change_attribute(elements: list[etree._Element], rng: Random) -> None:
    present = [(element, key) for element in elements for key in element.attrib]
    if not present or rng.random() < 0.25:
        rng.choice(elements).set(rng.choice(_ATTRIBUTES), rng.choice(_NUMBERS + _WORDS))
        return
    element, key = rng.choice(present)
    value = str(element.attrib.pop(key, ""))
    if rng.random() < 0.85:
        alike = [str(one.get(key)) for one, name in present if name == key and one is not element]
        element.set(key, rng.choice((_changed(value, rng), rng.choice(alike or _NUMBERS))))


def _changed_value(value: Any, rng: Random) -> Any:
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        key: Any = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = _changed_value(value[key], rng)
        return value
    if isinstance(value, str | int) and rng.random() < 0.5:
        return _changed(value, rng) if isinstance(value, str) else value + rng.randint(-2, 2)
    return copy.deepcopy(rng.choice([*_JSON_VALUES, [value]]))
