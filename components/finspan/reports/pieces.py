"""What a reader finds in a file, before lines are joined and headings are nested."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from finspan.reports.note import Note

Emphasis = Literal["bold", "italic", "plain"]


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    level: int | None = None
    """For a heading that the format marks as one; 1 is outermost."""
    emphasis: Emphasis | None = None
    """How the whole line is set off from the prose; "plain" is by blank lines alone."""
    opens_block: bool = True
    """False after a mere line break."""
    listed: bool = False
    """Opens a list item or a footnote."""
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    rows: Sequence[Sequence[str]]
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Image:
    name: str
    """Empty if it has none."""

    def note(self, location: str) -> Note:
        return Note("image" if self.name else "unnamed_image", location, {"name": self.name})


Piece = Line | Grid | Image

_invisible = re.compile(
    "[\u200b\u200c\u200e\u200f\u2060\ufeff\x00-\x08\x0e-\x1b\x7f]|\u00ad\\s*(?=\\S)"
)
_ligature = re.compile("[\ufb00-\ufb06]")
# "Roh-, Hilfs- und Betriebsstoffe" leaves out a part of a word; "re- duzierten" was hyphenated.
_AFTER_ELLIPSIS = (
    "und|oder|bzw|beziehungsweise|sowie|als|wie|bis|noch|aber|sondern|statt|anstatt|respektive"
    "|resp|zu|zum|zur|auf|in|ins|im|über|gegenüber|vs|versus|u|o|mit|vom|von|nach|and|or"
)
_hyphenated = re.compile(
    rf"- (?<=[^\W\d_][a-zäöüß]- )(?!(?:{_AFTER_ELLIPSIS})\b)(?=[a-zäöüß]{{2}})"
)


def clean(text: str) -> str:
    """NFC text with single plain spaces. A soft hyphen at the end becomes a visible one."""
    if not (text.isascii() and text.isprintable()):
        text = _ligature.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
        text = unicodedata.normalize("NFC", _invisible.sub("", text)).replace("\u00ad", "-")
    return mend_hyphens(" ".join(text.split()))


def mend_hyphens(text: str) -> str:
    return _hyphenated.sub("", text)
