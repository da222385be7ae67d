"""English spellings of numbers and currency units, for prose and table cells alike."""

import re
from decimal import Decimal

from finspan.lang.numbers import GAP

# A comma before one or two digits groups nothing: continental filers write "EUR 4,1 million".
NUMBER = (
    rf"(?:(?:\d{{1,3}}(?:,\d{{3}})+|[1-9]\d{{0,2}}(?:{GAP}\d{{3}}){{1,4}}(?!,?\d)|\d+)"
    r"(?:\.\d+|,\d\d?(?![\d,]))?|\.\d+)"
)

_CODES = (
    "USD EUR GBP CHF JPY CNY AUD CAD HKD SGD NZD TWD BRL MXN INR SEK NOK DKK ISK"
    " AED ARS CZK HUF ILS KRW PLN RUB SAR TRY ZAR"
).split()
# Each stands before "$" alone, which it ends in.
_SIGNS = {
    "CAD": r"(?:C|CA|CAD|Cdn|CDN)\$",
    "AUD": r"(?:A|AU|AUD)\$",
    "HKD": r"HK\$",
    "SGD": r"S\$",
    "NZD": r"NZ\$",
    "TWD": r"NT\$",
    "BRL": r"R\$",
    "MXN": r"(?:MX|Mex)\$",
    "USD": r"(?:USD? ?|U\.S\. ?)?\$",
    "EUR": "€",
    "GBP": "£",
    "CNY": "RMB|CN¥",
    "JPY": "¥",
    "INR": r"₹|Rs\.?",
}
# "Pounds" alone may be a weight.
_NAMES = {
    "CAD": r"Canadian dollars?",
    "AUD": r"Australian dollars?",
    "HKD": r"Hong Kong dollars?",
    "SGD": r"Singapore dollars?",
    "USD": r"(?:U\.?S\.? )?[Dd]ollars?|DOLLARS",
    "EUR": r"[Ee]uros?|EUROS?",
    "GBP": r"British [Pp]ounds?(?: [Ss]terling)?|(?:[Pp]ounds? )?[Ss]terling",
    "CHF": r"Swiss [Ff]rancs?",
    "JPY": r"(?:Japanese )?[Yy]en",
    "CNY": r"(?:Chinese )?(?:[Yy]uan|[Rr]enminbi)",
    "INR": r"(?:Indian )?[Rr]upees?",
    "BRL": r"Brazilian [Rr]ea(?:ls?|is)",
}
_CENTS = {"EUR": r"euro ?cents?", "USD": r"(?:U\.?S\.? )?cents?|¢", "GBP": r"pence|(?<=\d)p"}
_SCALES = {
    12: r"(?i:trillions?|tr?n)",
    9: r"(?i:billions?|bl?n)",
    6: r"(?i:millions?|ml?n|mm|mio)",
    3: r"(?i:thousands?)",
}
_LETTERS = {"k": 3, "m": 6, "b": 9, "t": 12}
_PREFIXES = {"T": 3, "k": 3, "K": 3, "M": 6, "m": 6}

SCALE = rf"(?<![A-Za-z])(?:{'|'.join(_SCALES.values())})(?![A-Za-z])"
SCALE_LETTER = r"(?:[kKmMbB]|(?<=\d)T)(?![\w&/-])"
"""Only next to a currency is "m" a million."""
_CODE = rf"[TkKMm]?(?:{'|'.join(_CODES)})"
SIGN = rf"(?:(?<![A-Za-z])(?:{'|'.join(_SIGNS.values())}|{_CODE})|[$€£])"
"""A currency that may stand before its number."""
CURRENCY = rf"(?:{SIGN}|(?<![A-Za-z])(?:{'|'.join(_NAMES.values())}))"
CENTS = rf"(?:{'|'.join(_CENTS.values())})(?![A-Za-z])"
_THOUSANDS = r"['’‘`]?000['’]?s?(?!\d)"
UNIT = (
    rf"(?:{SCALE}\s(?:of\s)?)?{CURRENCY}"
    rf"(?:\s?(?:in\s)?(?:{SCALE}|{SCALE_LETTER}|{_THOUSANDS})|bn|mn)?(?![A-Za-z])"
)

_scale = re.compile(
    r"(?<![A-Za-z])(?:"
    + "|".join(f"(?P<e{power}>{words})" for power, words in _SCALES.items())
    + r")(?![A-Za-z])"
)
_thousands = re.compile(rf"(?<![\d,.]){_THOUSANDS}")
_cents = re.compile(
    "|".join(rf"(?<![A-Za-z])(?P<{code}>{words})\b" for code, words in _CENTS.items()) + "|¢"
)
_currency = re.compile(
    r"(?<![A-Za-z])(?:(?P<prefix>[TkKMm])(?=[A-Z]{3}\b))?(?:"
    + "|".join(
        f"(?P<{code}>{'|'.join(filter(None, (_SIGNS.get(code), _NAMES.get(code), code)))})"
        for code in sorted(_CODES, key=lambda code: code == "USD")
    )
    + r")(?:\s?(?P<letter>[kKmMbBT])n?)?(?![A-Za-z])"
)


def parse_number(text: str) -> Decimal:
    """The value of a match of NUMBER. Its exponent keeps the number of stated decimals."""
    return Decimal(re.sub(r"[^\d.]", "", re.sub(r",(?=\d\d?$)", ".", text)))


def parse_unit(text: str) -> tuple[str | None, int | None]:
    """The currency code and the power of ten that a unit or a table's heading states, if it does.

    In "(in millions, except shares in thousands)" the exception does not count.
    """
    text = re.split(r"(?i)\bexcept\b|\bshares in\b", text)[0]
    scale, currency = _scale.search(text), _currency.search(text)
    power = int(scale.lastgroup[1:]) if scale and scale.lastgroup else None
    if power is None and _thousands.search(text):
        power = 3
    if power is None and (cents := _cents.search(text)):
        return cents.lastgroup or "USD", -2
    if currency is None:
        return None, power
    if power is None:
        power = _PREFIXES.get(currency["prefix"]) or letter_power(currency["letter"] or "")
    return next(code for code in _CODES if currency[code]), power


def letter_power(letter: str) -> int | None:
    return _LETTERS.get(letter.lower())
