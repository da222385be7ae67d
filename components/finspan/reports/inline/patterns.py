"""The English wording by which the parts of a filing are known."""

import re

_CURRENCY = r"(?:[A-Z]{0,3}[$€£¥]|USD|EUR|GBP|CHF)"
_DASHES = "-‐‑‒–—―−"
_SCOPE = (
    r"(?:(?:unaudited|interim|condensed|consolidated|combined|group|company|parent|abridged"
    r"|and) )*"
)
_BEFORE_TITLE = r"(?:.{2,60} (?:and subsidiaries|inc\.|corporation|limited|plc) )?"
_AFTER_TITLE = (
    rf"(?: ?(?:[{_DASHES}] ?)?(?:\(|(?:for|as|at|unaudited|continued|years?|\d{{4}})\b|\d\d? \w).*"
    r"|[.:]| [⁰-⁾¹²³]+)?"
)
_INCOME = r"(?:net )?(?:income|earnings|operations|loss|profit|comprehensive)"
_BALANCE_SHEET = r"balance sheets?|statements? of financial (?:position|condition)"
_INCOME_STATEMENT = (
    rf"(?:comprehensive )?income statements?|profit (?:and|&) loss account"
    rf"|statements? of {_SCOPE}\(?{_INCOME}(?:[ /()]+(?:{_INCOME}|and|or|other|retained))*\)?"
)
_OTHER_STATEMENT = (
    r"cash flows? statements?|statements? of .{0,70}(?:cash flows?|equity|deficit)\)?"
)


def _title(names: str) -> re.Pattern[str]:
    return re.compile(rf"(?i){_BEFORE_TITLE}{_SCOPE}(?:{names}){_AFTER_TITLE}")


BALANCE_SHEET = _title(_BALANCE_SHEET)
INCOME_STATEMENT = _title(_INCOME_STATEMENT)
STATEMENT = _title(f"{_BALANCE_SHEET}|{_INCOME_STATEMENT}|{_OTHER_STATEMENT}")
NOTES = _title(rf"notes to (?:the )?{_SCOPE}(?:financial statements|accounts)")
AFTER_NOTES = re.compile(
    r"(?i)(?:reports? of (?:independent|management)|independent auditor|management.s (?:annual )?"
    r"report|schedule [IVX]+\b|signatures?$).*"
)
PART = re.compile(rf"(?i)part [IV]+(?:[ .:{_DASHES}]+[a-z ]{{0,30}})?\.?")
ITEM = re.compile(rf"(?i)(item \d\d?[a-k]?)(?:$|[ .:{_DASHES}]+(?-i:(?![a-z\d])).*)")
NOTE = re.compile(rf"(?i)note (?:\d\d?|[a-z])(?:$|[ .:{_DASHES}]+(?-i:(?![a-z\d])).*)")
NUMBERED = re.compile(r"\(?(\d\d?)[.)]? ?[A-Z][A-Za-z].*")
SUBTITLE = re.compile(
    r"(?i)\(.*\)$|(?:for the|as of|as at|(?:fiscal )?years? ended|(?:\w+ ){0,2}in (?:mill|thous))"
    r"|(?:at )?(?:[a-z]+ \d\d?,|\d\d?(?:st|nd|rd|th)? [a-z]+) \d{4}(?:$| and)"
)
CONTINUED = re.compile(rf"(?i)[ {_DASHES}]{{0,3}}(?:\(cont(?:inued|.d)\)|[{_DASHES}] ?continued)$")
SCALE = re.compile(r"(?i)\b(?:thousands|millions|billions)\b")
MONEY = re.compile(rf"{_CURRENCY} ?\(?\d")

PAGE_NUMBER = re.compile(
    rf"(?i)[{_DASHES}]? ?(?:page )?(?:[A-Z] ?[{_DASHES}] ?)?(?:\d{{1,3}}|[ivx]{{1,5}})\.?"
    rf"(?: of \d{{1,3}})? ?[{_DASHES}]?"
)
BACK_LINK = re.compile(r"(?i)(?:back to )?(?:table of )?contents")
FOOTNOTE = re.compile(r"[⁰-⁾¹²³]")
RULE = re.compile(r"[_=-]{3,}")
BULLET = re.compile(rf"[•▪■●◦·○□➢►‣\uf0a7\uf0b7] ?|[{_DASHES}o§] (?=[^\W\d])")
MARKER = re.compile(r"[^\w$€£%]{1,3}|\(?(?:\d\d?|[a-zA-Z]|[ivx]+)[.)]|[⁰-⁾¹²³ᵃ-ᶠ]+|o")
LABEL = re.compile(r"(?i)(?:(?:item|note) )?\d\d?(?:[a-k]|\.\d\d?)?[.:]?")
SENTENCE_END = re.compile(r"[.!?:;][\"”’)]{0,2}(?: [⁰-⁾¹²³]+)?$")

FIGURE = re.compile(
    rf"[(+{_DASHES}]? ?{_CURRENCY}? ?[(+{_DASHES}]? ?(?:\.?\d[\d.,' ]*|[{_DASHES}])\)? ?[%pmx]?\)?"
)
BEFORE_FIGURE = re.compile(rf"\(?{_CURRENCY} ?\(?|\(")
AFTER_FIGURE = re.compile(r"\) ?%?|% ?\)?")

TOTAL = re.compile(r"(?i)(?:sub-?)?total\b|net cash\b|cash (?:generated|provided|used)\b")
NO_SECTION = re.compile(r"(?i)commitments and conting")
ASSETS_SIDE = re.compile(r"(?i)(?:(?:non-?|current|fixed|long-term) ?)*assets:?")
OTHER_SIDE = re.compile(
    r"(?i)(?:(?:non-?|current|long-term) ?)*liabilities\b|creditors\b|provisions for\b"
    r"|capital and reserves|(?:(?:share|stock)holders.? )?equity(?: and liabilities)?:?$"
)
LAST_ASSET = re.compile(r"(?i)total assets:?$")
NEITHER_SIDE = re.compile(r"(?i)net (?:current )?\(?(?:assets|liabilities)|total assets less")
