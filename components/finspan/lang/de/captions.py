"""The wording of German statement tables: titles, column headers and row captions."""

import re
from functools import partial

from finspan.lang.de.numbers import UNIT
from finspan.lang.numbers import MINUS

_words = partial(re.compile, flags=re.I)

# Titles
_OUTLINE = r"(?:(?:Anlage )?[\dA-Z.]{1,5}[.):]\s*)?"
_TITLE = rf"^{_OUTLINE}(?:(?:verkürzte|konsolidierte|Konzern|Handels|Jahres|Schluss)[\s-]*)*"
_OF = r"(?:\s*$|\s*[(:,\d–-]|\s+(?:zum|zur|per|vom|für|der|des|in|nach|Aktiva|Passiva)\b)"
BALANCE_SHEET = _words(rf"{_TITLE}bilanz{_OF}")
INCOME_STATEMENT = _words(rf"{_TITLE}(?:Gewinn[\s-]*(?:und|u\.|&)[\s-]*Verlust-?rech\w+|GuV){_OF}")
ASSETS = _words(r"^(?:A ?k ?t ?i ?v ?a|Aktivseite)\b")
EQUITY_AND_LIABILITIES = _words(r"^(?:P ?a ?s ?s ?i ?v ?a|Passivseite)\b")
COMMENTARY = _words(r"lagebericht|anhang|(?:vermögens|finanz|ertrags)lage|erläuterung|angaben zu")
GROUP = _words(r"konzern|konsolidiert")
SINGLE_ENTITY = _words(r"jahresabschluss|einzelabschluss|jahres- und|\bHGB\b|zusammengefasst")
GROUP_CAPTION = _words(
    r"konzern-?(?:jahres|bilanz|ergebnis|eigenkapital|gewinn|verlust)"
    r"|nicht beherrschende|minderheit|kapitalkonsolidierung"
)

# Captions that tell one statement from another
ASSET_LANDMARKS = _words(
    r"^(?:anlagevermögen|umlaufvermögen|immaterielle|sachanlagen|finanzanlagen|vorräte"
    r"|forderungen|kassenbestand|flüssige|liquide|zahlungsmittel)"
)
ASSETS_END = _words(r"(?:summe )?(?:umlaufvermögen|aktiva|bilanzsumme)$")
EQUITY = _words(r"^(?:eigenkapital|gezeichnetes kapital|kapitalanteile)")
LIABILITY_LANDMARKS = _words(
    r"^(?:eigenkapital|gezeichnetes|kapitalr|gewinnr|rückstellungen|verbindlichkeiten)"
)
INCOME_LANDMARKS = _words(
    r"^(?:umsatzerlöse|rohergebnis|materialaufwand|personalaufwand|bruttoergebnis|steuern"
    r"|sonstige betriebliche|ergebnis (?:vor|nach)|(?:konzern)?jahres(?:überschuss|fehlbetrag))"
)

# Column headers
MOVEMENT = _words(r"zug[aä]ng|abg[aä]ng|umbuchung|zuschreibung|zuführung|auflösung|verbrauch")
PRIOR_COLUMN = "Vorjahr"
CARRYING_AMOUNT = _words(r"buchwert")
NOTE_COLUMN = _words(
    r"^\W*(?:(?:konzern-?)?anhang|notes?\b|tz\b|textziffer|ziffer|kapitel|erl|nr\b)"
)
DERIVED_COLUMN = _words(
    r"%|prozent|v\. ?H\.|ver[äa]nd|änderung|abweichung|differenz|[Δ∆]|\+ ?/ ?[-–]"
)
HEADER_FILLER = _words(
    r"\b(?:stand|zum|per|am|vom|in|ist|angaben|beträge?|betrag|werte?|konzern|angepasst|saison"
    r"|spielzeit|jahr|bilanz|(?:ins)?gesamt(?:betrag)?|summe|(?:rest)?buchwerte?|aktiva|passiva"
    r"|aktivseite|passivseite|ct)\b"
)
STATED_UNIT = re.compile(rf"(?:^|\bin\s|\()\s*({UNIT})(?!\s*[{MINUS}]?\d)")
"""As in "Angaben in TEUR", and never the unit of an amount."""
ROW_UNIT = re.compile(rf"(?<![\s(,])[\s(,]+(?:in\s)?({UNIT})\)?(?:\s?\d\))?[\s:]*$")

# Rows
NUMBERING = re.compile(
    r"(?:(?P<roman>[IVX][IVXl]{0,3})[.)]|(?P<upper>[A-H])[.)]|(?P<arabic>\d\d?)[a-z]?[.)](?!\d)"
    r"|(?P<bare>\d\d?)(?=\s[A-Za-zÄÖÜ])|\(?(?P<lower>[a-h])[.)](?!\w\.)|(?P<double>[a-h]{2})\))\s*"
)
BULLET = re.compile(rf"^(?:[{MINUS}—•·*=+]|\./\.|\+/-)+\s*|(?:\s[{MINUS}—]+|--|\s*:|\*+|\s\d\))$")
OF_WHICH = _words(r"[\s(,;:–-]{0,20}\b(?=(?:davon|hiervon|darunter)\b)")
MEMO = _words(r"^\(?(?:davon|hiervon|darunter|nachrichtlich|bedingtes kapital)\b")
CARRIED_OVER = _words(r"^übertrag\b:?$")
GRAND_TOTAL = _words(
    r"^(?:bilanzsumme\W*)?(?:(?:summe|gesamt)(?: der)? ?)?(?:aktiva|passiva|aktivseite|passivseite)"
    r"(?: gesamt| insgesamt)?$|^bilanzsumme$"
)
TOTAL = _words(
    r"^(?:(?:zwischen|gesamt)?summe|(?:ins)?gesamt|total)\b(?: de[rs]\b)?\s*|,?\s+(?:ins)?gesamt$"
)
DANGLING = re.compile(
    r"(?:\w-|,|\b(?:und|oder|sowie|für|aus|an|auf|vo[nm]|mit|gegen|gegenüber|bei|i[mn]|zu[mr]?"
    r"|de[rsmn]|denen|ein|ähnliche|sonstige|immaterielle|verbundenen?))$"
)
"""A caption that goes on in the next row."""
CONTINUING = re.compile(r"(?:und|oder|sowie|de[rsmn]|denen|einschließlich|soweit|besteht)\b")
COMPLEMENT = re.compile(r"(?:auf|aus|für|gegen|gegenüber|an|bei|von|mit|im)\s")
"""A sub-row that completes its heading, as "auf Sachanlagen" completes "Abschreibungen"."""
GROUP_PREFIX = _words(r"\bkonzern-?")
ASIDE = re.compile(r"\s*\([^()]*\)")
NOT_MONEY = _words(
    r"%|prozent|quote|marge|rendite|anzahl\b|\b(?:je|pro) \w|\bin (?:stück|tonnen|tagen|jahren)"
    r"|^(?:mitarbeite|beschäftigte|belegschaft|arbeitnehmer|absatz\b|auslieferungen)"
    r"|\bin (?:tsd|mio)\b\.? ?(?!eur|us)[a-zäöü]|\((?:stück|t|[kmg]wh|fte)\)"
)

# Signs
SUBTOTAL = _words(r"ergebnis\b|überschuss|fehlbetrag|leistung$|\bEBI?T|rohertrag|gewinn$|verlust$")
RUNNING_RESULT = _words(
    r"^(?:konzern-?)?(?:ergebnis (?:vor|nach) (?:ertrags?)?steuern|ergebnis der gewöhnlichen"
    r"|jahres(?:überschuss|fehlbetrag|ergebnis)|bilanz(?:gewinn|verlust))"
)
"""A result that is the sum of everything above it."""
EXPENSE = _words(r"aufw[ae]nd|kosten\b|^abschreibung|steuern?\b|^vergütung")
INCOME = _words(r"erträge|ertrag\b|erlöse|^auflösung")
DEDUCTION = _words(
    r"^(?:nennbetrag )?eigene[rn]? (?:anteile|aktien)|abgesetzt|^nicht eingeforder|^einstellung"
    r"|^(?:vorab)?ausschüttung|^dividende|^gutschrift auf"
)
ASSET_DEDUCTION = _words(r"abgesetzt|^erhaltene anzahlungen|^abzüglich")
LOSS = _words(
    r"^(?!.*(?:gewinn|überschuss|ergebnis|gedeckt)).*(?:fehlbetrag|verlust(?:vortrag)?)\b"
)
OTHER_YEAR_DIFFERS = _words(r"\((?:i\. ?|im )?V[^()]*(?:überschuss|fehlbetrag|gewinn|verlust)")
"""As in "Jahresüberschuss (Vj. Jahresfehlbetrag)"."""
TAX = _words(r"steuer")
EITHER_WAY = _words(r"verminderung|veränderung|vortrag|anteile? (?:anderer|fremder)|beherrsch")
