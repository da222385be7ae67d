"""The German words for rise and fall, profit and loss, and a change in per cent."""

from finspan.lang.de.numbers import NUMBER, parse_number
from finspan.lang.de.roles import MOVEMENT
from finspan.lang.direction import Direction, Signs
from finspan.lang.numbers import MINUS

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
_LOSS = r"\w*(?i:fehlbetrag|verlust|defizit|negativ)\w*"
_PROFIT = r"\w*(?i:überschuss|gewinn|positiv)\w*"
_OF = r"(?:\s\w*[Ee]rgebnis)?:?\s(?:(?:in Höhe |i\.\s?H\.\s?)?v(?:on|\.)\s)?(?:(?:rund|rd\.)\s)?$"

SIGNS = Signs(
    directions=_DIRECTIONS,
    clause_break=r"[,;:] | (?:und|sowie|während|aber|nachdem|obwohl) ",
    not_a_movement=r"\b(?:nicht|Plan\w*|Prognose\w*|Erwartung\w*|erwartet|geplant)\b",
    word_before_amount=(
        rf"\b(?:(?P<loss>{_LOSS})|(?P<profit>{_PROFIT})"
        rf"|(?P<income>(?<!vom )(?<!und )\w*(?i:ertrag|erträge|erstattung))"
        rf"|(?P<expense>\w*(?i:aufwand|aufwendungen))){_OF}"
    ),
    loss=rf"\b{_LOSS}|belaste",
    loss_item=r"\w*(?i:fehlbetrag|verlust)\w*",
    negative_item=r"\b[Nn]egative[mnrs]? ■|■ [^,;○]*\bnegativ\b",
    new_subject=(
        rf"\b(?!{_LOSS}|{_PROFIT})[A-ZÄÖÜ]|\b(?:und|sowie|bzw|bis|davon|darunter|wovon|die|der|das)\b"
    ),
    percentage=(
        rf"(?P<cue>\b(?:um|{MOVEMENT} von|bzw\.|oder)\s|\(\s?|[;,]\s(?=[{MINUS}+]))"
        rf"(?P<rough>(?:rund|rd\.|ca\.|etwa)\s)?(?P<sign>[{MINUS}+]\s?)?(?P<number>{NUMBER})"
        r"\s?(?:%|Prozent)(?![\w-]|\s(?:de[rs]|vom|von de[mr])\s)"
    ),
    level_opener=" auf ",
    bare_cues=("(", "bzw.", "oder"),
    after_percentage="[ vonaufm]*",
    before_percentage="[ )]*",
    parse_number=parse_number,
)
