"""What a phrase is in a table. The language is not known yet, so either one's spelling counts."""

import re
from functools import lru_cache

from finspan.lang.rules import rules_for
from finspan.reports.headings import opens_statement

_LANGUAGES = ("de", "en")
_LAYOUTS = [rules_for(code).layout for code in _LANGUAGES]
_LONGEST = 40

_nil = re.compile(r"[-–—]+(?:,[-–—]+)?")
_year = re.compile(r"(?:19|20)\d\d(?:/(?:\d\d){1,2})?|\d\d?\.\d\d?\.(?:\d\d){1,2}")
_month = re.compile(rules_for("de").layout.month)
_between_heads = re.compile(r"\.? ?(?:[-–]|bis) ?| ")
_with_prior_year = re.compile(r"([^()]+) \(([^()]+)\)")
_amount = re.compile(r"\d\.\d{3}(?!\d)|\d,\d")
_marks = re.compile(r"(?<=\S) [⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠʰ][⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠʰ,]*(?= |$)")


def without_marks(text: str) -> str:
    return _marks.sub("", text)


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """A number other than a year, or the dash that stands for none."""
    text = without_marks(text).rstrip(" *")
    if len(text) > _LONGEST or _year.fullmatch(text):
        return False
    if both := _with_prior_year.fullmatch(text):
        return all(map(is_figure, both.groups()))
    return bool(_nil.fullmatch(text)) or any(one.figure.fullmatch(text) for one in _LAYOUTS)


@lru_cache(maxsize=4096)
def is_column_head(text: str) -> bool:
    """A date, a range of dates, a unit, or several of these."""
    text = without_marks(text)
    if len(text) > _LONGEST:
        return False
    return _is_head(text) or all(map(_is_head, _between_heads.split(text)))


def _is_head(text: str) -> bool:
    return bool(_year.fullmatch(text)) or any(one.column_head.fullmatch(text) for one in _LAYOUTS)


def is_month(word: str) -> bool:
    return bool(_month.match(word))


def holds_amount(text: str) -> bool:
    return bool(_amount.search(text))


def names_part(text: str) -> bool:
    """True for "Anhang" or "Passiva"."""
    return any(opens_statement(text, code) for code in _LANGUAGES)
