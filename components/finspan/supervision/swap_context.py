"""Put words around an item that are no part of it, so that its boundaries have to be learnt."""

import re
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.lang.de.grammar import PREPOSITIONS, adjective_ending
from finspan.lang.labels import ROLE_LABELS
from finspan.supervision.swap import Swap
from finspan.supervision.swap_items import Item

_ATTRIBUTE_SHARE = 0.15
_OWNER_SHARE = 0.12

# Stems of words that judge, compare or only attach.
_ATTRIBUTES = (
    "ausgewiesen|bilanziert|erfasst|gebucht|gezeigt|angesetzt|gebildet|erzielt|erwirtschaftet"
    "|vereinnahmt|angefallen|entstanden|bestehend|vorhanden|verbleibend|verblieben|enthalten"
    "|genannt|dargestellt|ermittelt|errechnet|resultierend|entsprechend|gesamt|gewährt|gehalten"
    "|getätigt|vereinbart|gestiegen|gesunken|erhöht|verringert|reduziert|verbessert|höher|geringer"
    "|niedriger|hoh|gering|positiv|negativ|erfreulich|erheblich|deutlich|solid|unverändert"
    "|zusätzlich|durchschnittlich|kumuliert|vorzeitig|nachträglich|jährlich|absolut"
    "|leicht positiv|deutlich höher|stark gestiegen|insgesamt erzielt|hier ausgewiesen"
    "|in der Bilanz ausgewiesen|im Konzern angefallen|hierfür gebildet|daraus resultierend"
    "|von der Gesellschaft erwirtschaftet|gegenüber dem Vorjahr gesunken|oben erläutert"
).split("|")
_OWNERS = (
    "der Gesellschaft|des Konzerns|des Unternehmens|der Gruppe|der AG|unserer Gesellschaft"
    "|der Muttergesellschaft|der Velmora AG|der Orsk Werke GmbH|der BQV|des Talvin-Konzerns"
    "|der Nordkamp GmbH & Co. KG|der Delvo Holding SE|im Konzern|im Segment Anlagenbau"
    "|des Geschäftsbereichs Service|nach HGB|insgesamt"
).split("|")
_PERIODS = (
    "des Geschäftsjahres|des Berichtsjahres|im Geschäftsjahr|im Berichtszeitraum"
    "|zum Bilanzstichtag|am Jahresende|für das Geschäftsjahr|für das abgelaufene Jahr"
).split("|")

_goes_on = re.compile(r" (?!(?:de|eine|unsere)[rs] )[a-zäöü(]")


def context_swaps(annotation: Annotation, item: Item, mention: str, random: Random) -> list[Swap]:
    """Insertions before and after the item's first mention, which will read `mention`."""
    span, slot = item.spans[0], item.places[0].slot
    swaps = []
    endings = {adjective_ending(slot.gender, *form) for form in slot.forms}
    if random.random() < _ATTRIBUTE_SHARE and len(endings) == 1 and not slot.capitalised:
        swaps.append(Swap(span.start, span.start, f"{random.choice(_ATTRIBUTES)}{endings.pop()} "))
    has_room = _goes_on.match(annotation.text, span.end) and not _has_complement(mention)
    if random.random() < _OWNER_SHARE and has_room:
        is_current = any(
            relation.head in item.linked and relation.label == ROLE_LABELS["current"]
            for relation in annotation.relations
        )
        owner = random.choice(_OWNERS + _PERIODS * is_current)
        swaps.append(Swap(span.end, span.end, f" {owner}"))
    return swaps


def _has_complement(mention: str) -> bool:
    """After a complement, "der Gesellschaft" would belong to that complement."""
    return any(word in PREPOSITIONS or word in ("der", "des") for word in mention.split())
