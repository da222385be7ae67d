"""Notes such as "(Dollars in millions)", under which prose leaves out the scale of its amounts."""

import re

from finspan.lang.en.numbers import CURRENCY, parse_unit

_IN_SCALE = r"(?i:in (?:thousands|millions|billions))"
_note = re.compile(
    # In brackets, as a line of its own or at the end of a title.
    rf"\((?:[^()]{{0,40}} )?{_IN_SCALE}[^()]{{0,120}}\)$"
    # Or as a sentence.
    rf"|(?:^|(?<=\. )|(?<=, ))(?i:all )?(?:{CURRENCY} ?|(?i:currency|monetary) )?"
    rf"(?i:amounts|figures|dollars|\$)(?: [\w,]+){{0,12}}? {_IN_SCALE}[^.]*"
)
_for_tables = re.compile(r"(?i)\btab(?:les?|ular)\b|\bfollow(?:s|ing)\b|\bbelow\b")
_for_both = re.compile(r"(?i)\b(?:text|narrative)\b")
_heads_prose = re.compile(r"(?i)\bnotes to\b|\bdiscussion and analysis\b")
_footnote = re.compile(r"\(?(?:\d\d?|[a-z])\)|[⁽¹²³⁴-⁹ᵃ-ᶠ*]")
_new_part = re.compile(r"(?i)(?:item \d\d?[a-c]?|part [IV]+|signatures?|exhibit index)\b")


def noted_power(text: str, heading: str = "") -> int | None:
    """The power of ten that a line or paragraph declares for the amounts after it.

    A mere "(in millions)" does so only at the head of the notes or of the management's discussion;
    elsewhere it belongs to a table or a chart.
    """
    note = _note.search(text) if "ions" in text.lower() or "ands" in text.lower() else None
    if note is None:
        return None
    sentence = text[: note.end()].rpartition(". ")[2]
    if _for_tables.search(sentence) and not _for_both.search(sentence):
        return None
    if note[0].endswith(")") and not _heads_prose.search(f"{heading} {text}"):
        return None
    return parse_unit(note[0])[1]


def is_footnote(text: str) -> bool:
    return bool(_footnote.match(text))


def ends_note(heading: str) -> bool:
    """True for the heading of another part of the filing, which has its own conventions."""
    return bool(_new_part.match(heading))
