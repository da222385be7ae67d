"""Take the words and pictures of each page from PDFium. No other module knows that library."""

import ctypes
import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from finspan.errors import InputError
from finspan.files import read_bytes
from finspan.reports.pieces import Emphasis

MAX_PAGES = 10_000

_FORM_DEPTH = 8
_FORCE_BOLD = 1 << 18
_ITALIC = 1 << 6
_BOLD_WEIGHT = 600
_SLANT = 0.1
_LEGIBLE = 1.5
"""In points. Smaller text is hidden from readers."""
# PDFium gives a hyphen at the end of a line as U+0002, with no break after it.
_word = re.compile(r"[^\s\x02]+\x02?")
_digit = re.compile(r"[\d*]")
_bold = re.compile(rb"(?i)bold|black|heavy|demi|medi|[-,]bd|cmbx|sfbx")
_dingbats = re.compile(rb"(?i)wingdings|webdings|dingbats|symbol")
_italic = re.compile(rb"(?i)italic|oblique")


class Word(NamedTuple):
    """Measured in points, from the top left of the page as its text is read."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    emphasis: Emphasis | None
    order: int
    """When it is drawn."""
    spaced: bool = True
    """A space is drawn after it, as opposed to a mere gap."""


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    height: float
    directions: list[list[Word]]
    """The words for each way of holding the page, upright first."""
    pictures: list[float]
    """The share of the page that each covers."""
    drawings: int
    """How many shapes it has. Text that was turned into outlines is hundreds."""


def read_pages(path: Path) -> Iterator[Page]:
    try:
        with closing(pypdfium2.PdfDocument(read_bytes(path))) as document:
            if len(document) > MAX_PAGES:
                raise InputError(path, f"has {len(document):,} pages; the limit is {MAX_PAGES:,}")
            for index in range(len(document)):
                with closing(document[index]) as page:
                    yield _page(page, index + 1)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(path, "is encrypted; save a copy without the password") from error
        raise InputError(path, "is damaged, or no PDF despite its name") from error


def _page(page: Any, number: int) -> Page:
    box = page.get_bbox()
    with closing(page.get_textpage()) as text:
        directions = _Characters(text.raw, box).words()
    count = raw.FPDFPage_CountObjects(page.raw)
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(count))
    areas = list(_graphics(objects, 1.0, _FORM_DEPTH))
    page_area = max((box[2] - box[0]) * (box[3] - box[1]), 1)
    upright = page.get_rotation() // 90
    turns = sorted(directions, key=lambda turn: turn != upright)
    return Page(
        number,
        height=page.get_height(),
        directions=[directions[turn] for turn in turns],
        pictures=[area / page_area for area in areas if area],
        drawings=areas.count(0),
    )


def _graphics(objects: Iterator[Any], scale: float, depth: int) -> Iterator[float]:
    """The area of each picture, and 0 for each shape."""
    matrix = raw.FS_MATRIX()
    for one in objects:
        kind = raw.FPDFPageObj_GetType(one)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            yield 0
        elif kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM):
            raw.FPDFPageObj_GetMatrix(one, matrix)
            area = scale * abs(matrix.a * matrix.d - matrix.b * matrix.c)
            if kind == raw.FPDF_PAGEOBJ_IMAGE:
                yield area
            elif depth:
                count = raw.FPDFFormObj_CountObjects(one)
                inner = (raw.FPDFFormObj_GetObject(one, index) for index in range(count))
                yield from _graphics(inner, area, depth - 1)


class _Characters:
    """Asks about whole words where it can, since each question is a foreign call."""

    def __init__(self, handle: Any, box: tuple[float, float, float, float]) -> None:
        self.handle = handle
        self.box = box
        self.matrix, self.rectangle = raw.FS_MATRIX(), raw.FS_RECTF()
        self.x, self.y, self.flags = ctypes.c_double(), ctypes.c_double(), ctypes.c_int()
        self.name = ctypes.create_string_buffer(256)
        self.fonts: dict[bytes, Emphasis | None] = {}

    def words(self) -> dict[int, list[Word]]:
        """By quarter turns of their direction. Diagonal text is a watermark, and left out."""
        count = raw.FPDFText_CountChars(self.handle)
        codes = (raw.FPDFText_GetUnicode(self.handle, index) for index in range(count))
        text = "".join([chr(code) if 0 < code <= sys.maxunicode else "\ufffd" for code in codes])
        found = defaultdict(list)
        for match in _word.finditer(text):
            raw.FPDFText_GetMatrix(self.handle, match.start(), self.matrix)
            a, b, c, d = self.matrix.a, self.matrix.b, self.matrix.c, self.matrix.d
            angle = math.atan2(b, a) / (math.pi / 2)
            if not math.isfinite(angle) or abs(angle - round(angle)) > _SLANT:
                continue
            turn = round(angle) % 4
            for start, end in self.level_parts(match, turn):
                word = self.word(text[start:end], start, turn, slanted=abs(a * c + b * d) > _SLANT)
                if text[end : end + 1] != " " or raw.FPDFText_IsGenerated(self.handle, end):
                    word = word._replace(spaced=False)
                if word.size >= _LEGIBLE and math.isfinite(word.left + word.right + word.baseline):
                    found[turn].append(word)
        return found

    def level_parts(self, match: re.Match[str], turn: int) -> Iterator[tuple[int, int]]:
        """A raised footnote mark is a word of its own, or it would lengthen a number."""
        start, end = match.span()
        level = self.baseline(start, turn)
        if not _digit.search(match[0]) and abs(self.baseline(end - 1, turn) - level) < 1:
            yield start, end
            return
        for _, part in groupby(
            range(start, end), lambda at: abs(self.baseline(at, turn) - level) < 1
        ):
            indices = list(part)
            yield indices[0], indices[-1] + 1

    def word(self, text: str, start: int, turn: int, *, slanted: bool) -> Word:
        left, right = self.extent(start, turn)[0], self.extent(start + len(text) - 1, turn)[1]
        raw.FPDFText_GetMatrix(self.handle, start, self.matrix)
        a, b, c, d = self.matrix.a, self.matrix.b, self.matrix.c, self.matrix.d
        scale = abs(a * d - b * c) / (math.hypot(a, b) or 1)
        size = round(abs(raw.FPDFText_GetFontSize(self.handle, start)) * scale, 1)
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        emphasis = self.emphasis(start) or ("italic" if slanted else None)
        if len(text) == 1 and text.isalpha() and text < "Ā" and _dingbats.search(self.name.value):
            text = "•"
        baseline = self.baseline(start, turn)
        return Word(
            text.replace("\x02", "-"), left, max(left, right), baseline, size, emphasis, start
        )

    def baseline(self, index: int, turn: int) -> float:
        raw.FPDFText_GetCharOrigin(self.handle, index, self.x, self.y)
        if turn % 2:
            return self.x.value - self.box[0] if turn == 1 else self.box[2] - self.x.value
        return self.y.value - self.box[1] if turn else self.box[3] - self.y.value

    def extent(self, index: int, turn: int) -> tuple[float, float]:
        box = self.rectangle
        raw.FPDFText_GetLooseCharBox(self.handle, index, box)
        low, high = (box.bottom, box.top) if turn % 2 else (box.left, box.right)
        return (low, high) if turn < 2 else (-high, -low)

    def emphasis(self, index: int) -> Emphasis | None:
        length = raw.FPDFText_GetFontInfo(self.handle, index, self.name, len(self.name), self.flags)
        name = self.name.value if 0 < length <= len(self.name) else b""
        if not name or name not in self.fonts:
            # The weight is guessed from the stems, and only trusted where the name says nothing.
            anonymous = not name or name.startswith(b"CIDFont")
            heavy = anonymous and raw.FPDFText_GetFontWeight(self.handle, index) >= _BOLD_WEIGHT
            bold = heavy or _bold.search(name) or self.flags.value & _FORCE_BOLD
            italic = _italic.search(name) or self.flags.value & _ITALIC
            self.fonts[name] = "bold" if bold else "italic" if italic else None
        return self.fonts[name]
