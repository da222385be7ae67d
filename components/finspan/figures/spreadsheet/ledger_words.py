"""What the columns and titles of a trial balance are called."""

import re
from functools import partial

from finspan.lang.de import dates as german
from finspan.lang.en import months as english

_words = partial(re.compile, flags=re.I)

ACCOUNT = _words(r"(?:(?:sach)?konto|kto\.?|account)[ -]?(?:nummer|nr\.?|no\.?|number)?")
NAME = _words(r"bezeichnung|beschriftung|beschreibung|name|text|description")
LINE = _words(r"posten|position|zuordnung|gliederung|ausweis|\bline\b|caption")
BALANCE = _words(r"sald[oe]|endbestand|schlussbestand|\bSB\b|balance")
AMOUNT = _words(r"^(?:betrag|wert|amount)\b|^(?:in )?T?(?:EUR|Euro|€)$")
OPENING = _words(r"\bEB\b|eröffnung|anfang|vortrag|opening|\b0?1\.0?1\.")
PRIOR = _words(r"vorjahr|\bVJ\b|prior|previous")
DEBIT = _words(r"soll|debit|\bS$")
CREDIT = _words(r"haben|credit|\bH$")
SIDE = _words(r"s ?[/-] ?h\b|soll ?[/-] ?haben|kennzeichen|\bkz\b")
CUMULATIVE = _words(r"kum|jahres|\bJVZ\b|gesamt|year|\bYTD\b")
PART_OF_YEAR = _words(r"monat|periode|\bMVZ\b|month")
# Each month's names in German and English, which may be cut off after three letters.
MONTHS = tuple(
    "|".join(name[:end] for name in names for end in range(3, len(name) + 1))
    + "|Mrz" * ("März" in names)
    for names in zip(german.MONTHS, english.MONTHS, strict=True)
)
MONTH_AND_YEAR = _words(
    rf"(?<![\w.])(?:{'|'.join(f'({name})' for name in MONTHS)})\.?[ /-]+(?P<year>20\d\d)\b"
    r"|(?<![\d./])(?P<month>0?[1-9]|1[0-2])/(?P<after>20\d\d)\b"
)
PRINTED = _words(r"erstellt|druck|export|erzeugt|generated|created|printed")
OTHER_CHART = _words(r"\bSKR[ -]?(?!0?[34]\b)\d|\bIKR\b")
PROFIT_OR_LOSS = _words(
    r"^(?!.*(?:rückst|abgrenz|verbindl|forderung)).*(?:aufw[ae]nd|kosten|erlös|erträge)"
)
