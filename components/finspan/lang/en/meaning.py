"""What the English name of an item means."""

import re
from functools import lru_cache

from finspan.lang.naming import Naming, Words

_LONG_FORMS = {
    "&": "and",
    "r&d": "research and development",
    "sg&a": "selling general and administrative",
    "g&a": "general and administrative",
    "s&m": "sales and marketing",
    "d&a": "depreciation and amortization",
    "pp&e": "property plant and equipment",
    "ppe": "property plant and equipment",
    "capex": "capital expenditures",
    "cogs": "cost of goods sold",
    "shareholders": "stockholders",
    "shareowners": "stockholders",
    "amortisation": "amortization",
    "taxation": "tax",
}
_ARTICLES = frozenset("a an the our its their".split())
_OPENERS = "of from for on in to by at"

_word = re.compile(r"[^\W_]+(?:&[^\W_]+)?|&")
_joined = re.compile(r"(?<=\bnon)[-‐‑ ]|['’]s?(?!\w)")
_plural = re.compile(r"(?<=ss)es$|(?<=x)es$|(?<=..[^su])s$")
_capital = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def stems(text: str) -> tuple[str, ...]:
    """The words in the singular, without articles and punctuation, abbreviations written out."""
    words = _word.findall(_joined.sub("", text.casefold()))
    return tuple(stem for word in words for stem in _word_stems(word))


def words_of(concept: str) -> str:
    """The "Operating Income Loss" of "us-gaap:OperatingIncomeLoss"."""
    return _capital.sub(" ", concept.rpartition(":")[2])


@lru_cache(maxsize=1 << 16)
def _word_stems(word: str) -> tuple[str, ...]:
    return tuple(
        _plural.sub("", re.sub(r"ies$", "y", part))
        for part in _LONG_FORMS.get(word, word).split()
        if part not in _ARTICLES
    )


WORDS = Words(
    total="total",
    conjunction="and",
    complement_openers=_OPENERS,
    joiners="of from for on in to by at and",
    idle="total consolidated reported gaap company group overall worldwide aggregate record",
    # What a caption adds: the other sign, a note's number, what is netted.
    idle_pattern=(
        r"/? ?\((?![^()]*\b(?:exclu|inclu|non-|adjust))[^()]*\)/?"
        r"|(?:,| ?[-–—]) ?(?:net(?: of .*)?|less .*)$| net of .*|\bU\.S\. (?=GAAP)"
    ),
    wrappers="balance amount",
    synonyms=("expense cost", "income earnings profit", "revenue turnover"),
    near_synonyms=(
        "revenue sales",
        "expense charge provision",
        "debt borrowing",
        "liability obligation",
        "repurchase buyback",
        "stock share",
        "provided generated used",
    ),
    often_omitted="net flow common outstanding",
    short_forms={"cash": "cash and cash equivalents", "earnings": "net income"},
    undefined_terms=("capital expenditures", "operating expenses", "debt", "borrowings"),
    vague=(
        r"(?i:gains?|losses|income|costs?|expenses?|charges?|asset|liability|net debt"
        r"|(?:total )?(?:carrying|fair) (?:value|amount))"
    ),
    part_name="{item} {whole}",
    list_break=r"(?:,? and|,) ",
    continuation=r",? [^\W\d]",
    earlier_word=r"\b(?!(?i:the|an?|our|its|their|of|in|and|to|for) )[^\W\d][\w-]*",
    last_word=rf"(?<!\w)(?!(?:{'|'.join(_OPENERS.split())}|and|the|our|an?)$)\w+$",
    narrowing=r" (?:from|for|in|of the|related|attributable)\b",
)
NAMING = Naming(stems, WORDS)
