"""The names, contexts and units to which the facts of an XBRL instance refer."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from lxml import etree

from finspan.figures.figure import Period

Element = etree._Element
Dimensions = tuple[tuple[str, str], ...]

XBRLI = "{http://www.xbrl.org/2003/instance}"
_XBRLDI = "{http://xbrl.org/2006/xbrldi}"
_ISO_4217 = "http://www.xbrl.org/2003/iso4217"

# Namespaces change with every version of a taxonomy, and filers choose their own prefixes.
_known_namespace = re.compile(
    r"https?://(?:www\.xbrl\.de/taxonomies/(de-[a-z-]+?)-\d{4}-\d\d-\d\d"
    r"|xbrl\.ifrs\.org/taxonomy/[\d-]+/(ifrs-full)|fasb\.org/(us-gaap|srt)/[\d-]+"
    r"|xbrl\.sec\.gov/(dei|ecd)/[\dq-]+|xbrl\.frc\.org\.uk/(?:fr|cd)/[\d-]+/(core|bus)(?:iness)?)/?"
)


@dataclass(frozen=True, slots=True)
class Context:
    period: Period | None
    """None for "forever"."""
    dimensions: Dimensions
    scheme: str
    """Who issued the entity's identifier."""


def concept_id(namespace: str | None, prefix: str | None, name: str) -> str:
    if known := _known_namespace.fullmatch(namespace or ""):
        prefix = known[known.lastindex or 0]
    return f"{prefix}:{name}" if prefix else name


def concept_of(element: Element) -> str:
    name = etree.QName(element)
    return concept_id(name.namespace, element.prefix, name.localname)


def read_context(context: Element) -> Context:
    """Raises ValueError for a period that is missing or no date."""
    members = [
        _member(member)
        for container in context.iter(f"{XBRLI}segment", f"{XBRLI}scenario")
        for member in container
    ]
    identifier = context.find(f"{XBRLI}entity/{XBRLI}identifier")
    scheme = "" if identifier is None else identifier.get("scheme", "")
    return Context(_period(context), tuple(sorted(members)), scheme)


def read_currency(unit: Element) -> str | None:
    """None for a unit that is no plain currency, such as shares or euros per share."""
    return _currency(unit.findall(f"{XBRLI}measure"))


def read_rate(unit: Element) -> tuple[str, str] | None:
    """The currency and the divisor of a unit such as dollars per share."""
    above, below = (
        unit.findall(f"{XBRLI}divide/{XBRLI}unit{side}/{XBRLI}measure")
        for side in ("Numerator", "Denominator")
    )
    per = " ".join(_resolve(measure, measure.text or "")[2] for measure in below)
    return (currency, per) if per and (currency := _currency(above)) else None


def _currency(measures: list[Element]) -> str | None:
    if len(measures) != 1:
        return None
    namespace, prefix, code = _resolve(measures[0], measures[0].text or "")
    is_currency = namespace == _ISO_4217 or (namespace is None and prefix == "iso4217")
    return code.upper() if is_currency else None


def parse_date(text: str) -> date:
    return _moment(text).date()


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(re.sub(r"(?:Z|[+-]\d\d:\d\d)$", "", text.strip()))
    except ValueError:
        raise ValueError(f'"{text.strip()}" is no date of the form 2024-12-31') from None


def _period(context: Element) -> Period | None:
    start, end, instant, forever = (
        context.findtext(f"{XBRLI}period/{XBRLI}{name}")
        for name in ("startDate", "endDate", "instant", "forever")
    )
    if instant is not None:
        return Period(_last_day(instant))
    if start is not None and end is not None:
        return Period(_last_day(end), parse_date(start))
    if forever is None:
        raise ValueError("it has no period")
    return None


def _last_day(text: str) -> date:
    # A bare date means the end of that day (XBRL 2.1, 4.7.2), so midnight closes the day before.
    moment = _moment(text)
    return moment.date() - timedelta(days="T" in text and moment.time() == time.min)


def _member(member: Element) -> tuple[str, str]:
    text = " ".join(
        etree.tostring(member, method="text", encoding="unicode", with_tail=False).split()
    )
    if not member.tag.startswith(_XBRLDI):
        return concept_of(member), text
    axis = concept_id(*_resolve(member, member.get("dimension", "")))
    is_explicit = member.tag == f"{_XBRLDI}explicitMember"
    return axis, concept_id(*_resolve(member, text)) if is_explicit else text


def _resolve(element: Element, qname: str) -> tuple[str | None, str, str]:
    prefix, _, name = qname.strip().rpartition(":")
    return element.nsmap.get(prefix or None), prefix, name
