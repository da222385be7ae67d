"""Split German report prose into sentences, without a parser."""

import re

from finspan.lang.de.numbers import CURRENCY, SCALE
from finspan.lang.numbers import MINUS
from finspan.lang.text import split_at

_ABBREVIATIONS = frozenset(
    """
    abs abschn abzgl allg anm art aufl az bd betr bspw bzgl bzw ca co corp dez dgl dipl dr
    einschl entspr etc evtl exkl fa feb ff fr geb gebr gem ges ggb ggf ggü hr hrsg ihv inc incl ing
    inkl insb insbes insg isd ivm jan kap kfm kfr lfd lit lt ltd max mia mill min mind mio mrd nom
    nov nr nrn okt pos prof rd rn rz sep sept sog sonst spa st stk str tsd tz usw vgl vj vorj vorm
    vs zb ziff zzgl
    """.split()
)
# Capitalised, these words can only open a sentence.
_OPENERS = frozenset(
    """
    Ab Aber Alle Allerdings Als Am An Andererseits Auch Auf Aufgrund Aus Außerdem Bedingt Bei
    Beim Bereinigt Bis Da Dabei Dadurch Dafür Dagegen Daher Damit Daneben Daraus Darin
    Darunter Darüber Das Davon Dazu Dem Demgegenüber Demnach Den Dennoch Der Des Deshalb Die
    Dies Diese Diesem Diesen Dieser Dieses Durch Ebenfalls Ebenso Ein Eine Einem Einen Einer
    Enthalten Entsprechend Er Es Ferner Folglich Für Gegenläufig Gegenüber Gemäß Gleichzeitig
    Hier Hieraus Hierbei Hierdurch Hierfür Hierin Hiervon Hierzu Hingegen Hinzu Ihm Ihnen Im
    In Infolge Innerhalb Insbesondere Insgesamt Jedoch Maßgeblich Mit Nach Neben Obwohl Ohne
    Per Seit Sie So Sofern Somit Soweit Trotz Um Unser Unsere Unter Ursächlich Vom Von Vor
    Wegen Weitere Weiterhin Wenn Wesentliche Wie Wir Während Zu Zudem Zugleich Zum Zur
    Zusätzlich Zwar Über
    """.split()
)
# After "EUR 7 Mio." a noun may go on with the sentence; a verb, adverb or adjective does not.
_no_noun = re.compile(
    r"Soll(?:te)?n?|Sollen|Würden?|Wären?|Wird|Werden|Wurden?|Ist|Sind|Hat|Haben|Hätten?|Kann|Könnten?"
    r"|Kaum|Nur|Noch|Nicht|Fast|Nahezu|Rund|Etwa|Knapp|Erneut|Wieder(?:um)?|Bereits|Bisher|Bislang"
    r"|Zuvor|Danach|Zunächst|Zuletzt|Weiter|Stark|Leicht|Positiv|Negativ|Unverändert|Gestiegen"
    r"|Gesunken|Keine?[mnrs]?|Beide|Andere|Übrige|Höhere|Geringere|Deren|Dessen|Ihre?|Seine?|Was"
    r"|Weil|Falls|Nachdem|Laut|Dank|Entgegen|Zwischen|Angesichts|Anders|Hinter|Gegen"
    r"|\w{2,}(?:lich|ig|isch)(?:e[mnrs]?)?|\w{4,}(?:end|falls|seits|erweise)"
)
_scaled_amount_end = re.compile(rf"{CURRENCY}\s*[{MINUS}+]?\s?[\d.,]+\s?{SCALE}$")
_stop = re.compile(
    r"(?<!\./)[.!?][\"“”»«)]?\s+(?=[\"„»]?(?P<next>[A-ZÄÖÜ][\w-]*|\d|[§€]))|\n\s*\n\s*"
)
_last_word = re.compile(r"[\w,]*$")
_amount_end = re.compile(rf"{CURRENCY}\s*[{MINUS}+]?\s?[\d.,]+$|\d\.\d\d?\.\d+$")
_numbering = re.compile(r"[\s(]*(?:[\d.]+|[IVX]+|\w)")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it."""
    return split_at(text, _stop, _ends_sentence)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    if _numbering.fullmatch(text, start, stop.start()):
        return False
    if stop["next"] in _OPENERS:
        return True
    before = text[max(start, stop.start() - 30) : stop.start()]
    if _no_noun.fullmatch(stop["next"]) and _scaled_amount_end.search(before):
        return True
    match = _last_word.search(before)
    word = match[0] if match else ""
    if word.isdigit() and len(word) <= 2:
        return bool(_amount_end.search(before))
    is_initial = len(word) == 1 and not re.search(rf"{CURRENCY}$", before)
    return not (is_initial or word.lower() in _ABBREVIATIONS or re.fullmatch("[IVX]+", word))
