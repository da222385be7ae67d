"""What the words say about signs: rise or fall, profit or loss, and a change in per cent."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from finspan.lang.amount import Amount, Interval
from finspan.lang.de.numbers import MINUS, NUMBER, parse_number, scaled
from finspan.lang.de.qualifiers_outline import simplified
from finspan.lang.de.roles import MOVEMENT

Direction = Literal["up", "down", "better", "worse"]

# These read an outline. An inflected participle counts only where it stands before the item.
_ATTRIBUTE = r"(?:e[mnrs]?(?= ■))?\b"
_OF_THIS = r"(?= (?:de[rs] ■|(?:von|um|auf) [○●]))"
_DIRECTIONS: dict[Direction, str] = {
    "up": (
        r"\b(?:stieg(?:en)?|steig(?:t|en)|wuchs(?:en)?|kletterten?|(?:erhöh|steiger)(?:t|en|ten?)"
        r"(?! ■| [A-ZÄÖÜ])|zugenommen|zugelegt)\b"
        rf"|\b(?:Anstieg|Zunahme|Zuwachs|Steigerung|Erhöhung|Aufbau){_OF_THIS}"
        rf"|\b(?:(?:an)?gestiegen|(?:an)?gewachsen|gesteigert|höher){_ATTRIBUTE}"
        r"|\b(?:nahm|legte)\w*\b.* zu\W*$|● mehr\b"
    ),
    "down": (
        r"\b(?:sank(?:en)?|sink(?:t|en)|fiel(?:en)?(?!.* (?:an|aus)\b)|schrumpften?"
        r"|(?:verringer|(?:ver)?minder|reduzier|ermäßig)(?:t|ten?)(?! ■| [A-ZÄÖÜ])"
        r"|abgenommen|gesenkt|abgebaut)\b"
        rf"|\b(?:Rückgang|Abnahme|Verringerung|Verminderung|Reduzierung|Abbau){_OF_THIS}"
        rf"|\b(?:gesunken|gefallen|zurückgegangen|rückläufig|niedriger|geringer){_ATTRIBUTE}"
        r"|\bging\w*\b.* zurück\b|\bnahm\w*\b.* ab\W*$|● weniger\b"
    ),
    "better": r"\b(?:verbessert(?:en?)?(?! [A-ZÄÖÜ])|Verbesserung)\b",
    "worse": r"\b(?:verschlechtert(?:en?)?(?! [A-ZÄÖÜ])|Verschlechterung)\b",
}
_directions = {name: re.compile(pattern) for name, pattern in _DIRECTIONS.items()}
_clause_break = re.compile(r"[,;:] | (?:und|sowie|während|aber|nachdem|obwohl) ")
_not_a_movement = re.compile(r"\b(?:nicht|Plan\w*|Prognose\w*|Erwartung\w*|erwartet|geplant)\b")

_LOSS = r"\w*(?i:fehlbetrag|verlust|defizit|negativ)\w*"
_PROFIT = r"\w*(?i:überschuss|gewinn|positiv)\w*"
_OF = r"(?:\s\w*[Ee]rgebnis)?:?\s(?:(?:in Höhe |i\.\s?H\.\s?)?v(?:on|\.)\s)?(?:(?:rund|rd\.)\s)?$"
_sign_word = re.compile(
    rf"\b(?:(?P<loss>{_LOSS})|(?P<profit>{_PROFIT})"
    rf"|(?P<income>(?<!vom )(?<!und )\w*(?i:ertrag|erträge|erstattung))"
    rf"|(?P<expense>\w*(?i:aufwand|aufwendungen))){_OF}"
)
_loss = re.compile(rf"\b{_LOSS}|belaste")
_loss_item = re.compile(r"\w*(?i:fehlbetrag|verlust)\w*")
_new_subject = re.compile(
    rf"\b(?!{_LOSS}|{_PROFIT})[A-ZÄÖÜ]|\b(?:und|sowie|bzw|bis|davon|darunter|wovon|die|der|das)\b"
)
_negative_item = re.compile(r"\b[Nn]egative[mnrs]? ■|■ [^,;○]*\bnegativ\b")

_percentage = re.compile(
    rf"(?P<cue>\b(?:um|{MOVEMENT} von|bzw\.|oder)\s|\(\s?|[;,]\s(?=[{MINUS}+]))"
    rf"(?P<rough>(?:rund|rd\.|ca\.|etwa)\s)?(?P<sign>[{MINUS}+]\s?)?(?P<number>{NUMBER})"
    r"\s?(?:%|Prozent)(?![\w-]|\s(?:de[rs]|vom|von de[mr])\s)"
)


@dataclass(frozen=True, slots=True)
class Percentage:
    start: int
    end: int
    size: Interval
    sign: int | None
    bare: bool
    """Only a bracket or "bzw." introduces it, so it may also be a share."""


def direction_of(outline: str) -> Direction | None:
    """The one direction that the amount's clause names."""
    clause = next((part for part in _clause_break.split(outline) if "●" in part), "")
    named = [name for name, pattern in _directions.items() if pattern.search(clause)]
    return named[0] if len(named) == 1 and not _not_a_movement.search(clause) else None


def sign_word(sentence: str, amount: Amount) -> str | None:
    """The "loss", "profit", "income" or "expense" that stands right before the amount."""
    match = _sign_word.search(sentence, max(0, amount.phrase_start - 60), amount.phrase_start)
    return match.lastgroup if match else None


def calls_negative(outline: str) -> bool:
    return bool(_negative_item.search(outline))


def names_loss(item: str) -> bool:
    return bool(_loss_item.fullmatch(item))


def joins_a_movement(gap: str) -> bool:
    """Whether the words between two amounts leave them a part of one "von … um … auf …"."""
    return not _new_subject.search(simplified(gap))


def reaches_a_level(sentence: str, amount: Amount) -> bool:
    return sentence.endswith(" auf ", 0, amount.phrase_start)


def speaks_of_loss(text: str) -> bool:
    return bool(_loss.search(text))


def percentages(sentence: str, start: int, end: int) -> list[Percentage]:
    """The changes in per cent that stand in this part of the sentence."""
    found = []
    for match in _percentage.finditer(sentence, max(0, start), end):
        value, precision = scaled(parse_number(match["number"]), 0)
        if match["rough"] and not value % 5:
            precision = Decimal(5)
        sign = match["sign"] and (1 if "+" in match["sign"] else -1)
        bare = not sign and match["cue"].strip() in ("(", "bzw.", "oder")
        size = Interval.rounded(value, precision)
        found.append(Percentage(match.start(), match.end(), size, sign or None, bare))
    return found
