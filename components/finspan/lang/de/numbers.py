"""German spellings of numbers and currency units, for prose and table cells alike."""

import re
from decimal import Decimal

from finspan.lang.numbers import GAP

NUMBER = (
    rf"(?:\d{{1,3}}(?:\.\d{{3}})+|[1-9]\d{{0,2}}(?:{GAP}\d{{3}}){{1,4}}(?![.]?\d)"
    r"|\d+\.\d\d?(?=\s?M)|\d+)"
    r"(?:,\d+|,[-–—]{1,2})?"
)

_CODES_ONLY = "AUD BRL CAD CZK DKK HUF INR KRW MXN NOK PLN RUB SEK TRY ZAR"
_CURRENCIES = {
    "EUR": r"EUROs?|Euros?|EUR|Eur|€",
    "USD": r"US-Dollar|US-?\$|USD|Dollar|\$",
    "GBP": r"GBP|£|[Bb]ritischen? Pfund|Pfund Sterling",
    "CHF": r"CHF|Schweizer Franken|Franken|[Ss]Fr\.?",
    "DEM": r"DEM|DM",
    "JPY": r"JPY|Yen",
    "CNY": r"CNY|RMB|Renminbi|Yuan",
    **{code: code for code in _CODES_ONLY.split()},
}
_SCALES = {
    9: r"Milliarden?|Mrd\.?|Mia\.",
    6: r"Million(?:en)?|Mio\.?|MIO\.?|Mill\.",
    3: r"[Tt]ausend|[Tt]sd\.?|TSD\.?",
}
_PREFIXES = {"T": 3, "t": 3, "k": 3, "K": 3, "M": 6, "m": 6}
_LETTER = "A-Za-zÄÖÜäöüß"
_CODE = "|".join(_CURRENCIES.values())
_CENT = r"(?:Euro-?)?[Cc]ent|ct\.?"

SCALE = rf"(?<![{_LETTER}])(?:{'|'.join(_SCALES.values())})(?![a-zäöüß])"
CURRENCY = (
    rf"(?:(?:(?<![{_LETTER}])(?:T[- ]?|[tkKMm])?|(?<=Mio)|(?<=Mrd))(?:{_CODE})"
    rf"|(?<![{_LETTER}])(?:{_CENT}))(?![{_LETTER}])"
)
UNIT = rf"(?:{SCALE}[\s-]*)?{CURRENCY}(?:\s*{SCALE})?"

_scale = re.compile("|".join(f"(?P<e{power}>{words})" for power, words in _SCALES.items()))
_currency = re.compile(
    rf"(?P<cent>{_CENT})|(?:(?P<prefix>[TtkKMm])[- ]?)??(?:"
    + "|".join(f"(?P<{code}>{words})" for code, words in _CURRENCIES.items())
    + ")"
)


def parse_number(text: str) -> Decimal:
    """The value of a match of NUMBER. Its exponent keeps the number of stated decimals."""
    if re.fullmatch(r"\d+\.\d\d?", text):
        return Decimal(text)
    return Decimal(re.sub(r"[^\d,]", "", text).rstrip(",").replace(",", "."))


def parse_unit(text: str) -> tuple[str | None, int | None]:
    """The currency code and the power of ten that the words of a unit state, if they do."""
    scale = _scale.search(text)
    power = int(scale.lastgroup[1:]) if scale and scale.lastgroup else None
    currency = _currency.search(_scale.sub(" ", text))
    if currency is None:
        return None, power
    if currency["cent"]:
        return "EUR", -2
    return currency.lastgroup, _PREFIXES.get(currency["prefix"], power)
