"""Split English report prose into sentences, without a parser."""

import re

from finspan.lang.text import split_at

_ABBREVIATIONS = frozenset(
    """
    al approx apr art assn aug ave bros ca cal cf ch cir co corp cos dec del dept dist dr esq etc
    excl feb fed fig inc incl jan jr jul jun ltd mar messrs mfg mr mrs ms no nos nov oct para pp
    prof pte pty pvt ref reg rs sec sep sept sr st ste supp viz vol vs
    """.split()
)
# After "Inc." or "U.S.", these capitalised words open a sentence and go on no name.
_OPENERS = frozenset(
    """
    A Accordingly Additionally After All Also Although An Any As At Because Before Both By Certain
    Consequently Due During Each Following For From Further Furthermore Given He However If In It
    Its Many Moreover Most No On Our Please Prior Pursuant Refer See She Since Some Subsequent
    Substantially Such The Their There Therefore These They This Those Through To Under Upon We
    When While With
    """.split()
)
_stop = re.compile(
    r"[.!?][\"”’)]?\s+(?=[\"“]?(?P<next>[A-Z][\w-]*|[a-z][A-Z]\w+|\d|[$€£•]))|\n\s*\n\s*"
)
_last_word = re.compile(r"[\w.$€£&-]*$")
_initials = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]{1,2}|[A-Za-z]")
_lettered = re.compile(r"\b(?:Class|Series|Part|Schedule|Exhibit|Appendix|Plan|Tranche) [A-Z]$")
_numbering = re.compile(r"[\s(]*(?:(?i:item|note|part) )?(?:[\d.]+[A-C]?|[IVX]+|\w)")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it."""
    return split_at(text, _stop, _ends_sentence)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    if _numbering.fullmatch(text, start, stop.start()):
        return False
    before = text[max(start, stop.start() - 30) : stop.start()]
    match = _last_word.search(before)
    word = match[0] if match else ""
    if word in ("v", "vs", "e.g", "i.e"):
        return False
    if stop["next"] in _OPENERS or _lettered.search(before):
        return True
    is_abbreviation = word.lower() in _ABBREVIATIONS and word != "SEC"
    return not (
        is_abbreviation or _initials.fullmatch(word.rpartition("-")[2] if "." in word else word)
    )
