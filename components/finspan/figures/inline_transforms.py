"""Turn the text of an inline fact into its value, by the transform that it names."""

import re
from collections.abc import Callable
from decimal import Decimal

from finspan.figures.xbrl import parse_decimal
from finspan.reports.inline.filing import InlineFact, Name

_SEC = "http://www.sec.gov/inlineXBRL/transformation/2015-08-31"
_NOTHING = ("no", "none", "nil")
_scale = re.compile(r"[+-]?\d{1,2}")


class UnknownTransformError(ValueError):
    pass


def number_of(fact: InlineFact) -> Decimal:
    """Transform, then scale, then sign. Raises ValueError with the cause."""
    value = parse_decimal(transformed(fact))
    if not _scale.fullmatch(scale := fact.attributes.get("scale", "0")):
        raise ValueError(f'scale "{scale}" is no whole number from -99 to 99')
    # By way of the text, which neither rounds nor leaves an exponent.
    value = Decimal(format(Decimal(f"{value:f}E{scale}"), "f"))
    return value.copy_negate() if value and fact.attributes.get("sign") == "-" else value


def transformed(fact: InlineFact) -> str:
    if fact.format is None:
        return fact.text
    transform = _transform(fact.format)
    try:
        return transform(fact.text)
    # Arelle's transforms share no exception for text that does not fit.
    except Exception as error:
        raise ValueError(f'"{fact.text}" does not fit {fact.format}') from error


def _transform(name: Name) -> Callable[[str], str]:
    if (name.namespace, name.local) == (_SEC, "numwordsen"):
        return _number_words
    from arelle.FunctionIxt import ixtNamespaceFunctions

    if transform := ixtNamespaceFunctions.get(name.namespace or "", {}).get(name.local):
        return transform
    raise UnknownTransformError(str(name))


def _number_words(text: str) -> str:
    """The SEC's only numeric transform, which Arelle's package lacks."""
    from text_to_num import text2num

    words = re.sub(r"\W+", " ", text.lower()).strip()
    return "0" if words in _NOTHING else str(text2num(words, "en"))
