"""The German words by which the annotator tells where an item starts and ends."""

import re

from finspan.lang.de.amounts import PRIOR_YEAR
from finspan.lang.de.dates import MONTHS
from finspan.lang.de.roles import MOVEMENT


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("der die das den dem des")
DETERMINERS = ARTICLES | _words(
    """ein eine einen einem einer eines diese dieser dieses diesen diesem unser unsere unseren
    unserem unserer unseres sein seine seinen seinem seiner ihr ihre ihren ihrem ihrer alle allen
    aller keine deren dessen"""
)
PRONOUNS = _words("er sie es diese dieser dieses")
# "Es" is more often a mere filler: "Es handelt sich um".
ITEM_PRONOUNS = PRONOUNS - {"es"}
# What follows one of these says which item is meant: "Forderungen aus Transfer".
SPECIFYING = _words("aus auf für gegen gegenüber an vor nach ohne je bei mit und sowie oder u bzw")
# These do so only where an item follows: "Abschreibungen des Anlagevermögens".
ATTACHING = _words("der des in im von vom zu zur zum am einschließlich inkl inklusive")
CAUSAL = _words("aufgrund infolge wegen durch trotz dank")
PLACING = _words("in im unter bei beim")
# A noun after one of these is not what the clause speaks of.
PREPOSITIONS = (
    CAUSAL
    | PLACING
    | _words("aus auf für gegen gegenüber an vor nach ohne mit von vom zu zur zum neben")
)
FUNCTION_WORDS = (
    DETERMINERS
    | PRONOUNS
    | SPECIFYING
    | ATTACHING
    | CAUSAL
    | _words(
        """ab aber als auch beim bis da dabei dagegen daher damit daneben darin darunter dass davon
        denen hiervon hingegen innerhalb insbesondere insgesamt ist laut neben per seit sich
        so somit über um unter während was wie wir wird zudem zwischen sind war waren werden wurde
        wurden hat haben hatte hatten konnte konnten bestehen bestanden betragen betrugen stehen
        standen ergeben ergaben enthalten beinhalten betreffen umfassen entfallen fielen sowohl
        zusätzlich gleichzeitig ferner weiterhin entsprechend korrespondierend bedingt außerdem"""
    )
)
# The one word that is no noun and ends a statutory caption: "… ein Beteiligungsverhältnis besteht".
CAPTION_VERB = "besteht"

# Opens an item that must not be cut: "zur Veräußerung gehaltene Vermögenswerte".
PURPOSE = "zur"
# What ties an amount, and its prior-year value, to the noun before it.
TIES = _words("in höhe von i h v ( 0 vorjahr vj : insgesamt")

# Verbs that end like an adjective.
VERB = re.compile(
    r"(?:stieg|sank|lag|belief|beläuf|belauf|lieg|steig|sink|fiel|entfiel|resultier|entstand|erfolg"
    r"|stamm|zeig|weis|wies|bild|stell|mach|führ|verblieb|verbleib|erziel|erreich|erhöh|betraf)"
    r"(?:e?t)?en?"
)
INFLECTED = re.compile(r".+e[mnrs]?")
# Adjectives and participles that judge, compare or only attach, and so stay outside the item.
OUTSIDE_ADJECTIVE = re.compile(
    r"(?:(?:an)?gestiegen|gesunken|erhöht|verringert|vermindert|reduziert|verbessert|verschlechtert"
    r"|gewachsen|zurückgegangen|rückläufig|steigend|sinkend|höher|hoh|niedrig(?:er)?|gering(?:er)?"
    r"|ausgewiesen|bilanziert|erzielt|erwirtschaftet|erreicht|realisiert|entstanden|angefallen"
    r"|gebildet|bestehend|vorhanden|verbleibend|resultierend|korrelierend|korrespondierend|erfasst"
    r"|gesamt|positiv|negativ|erfreulich|deutlich|leicht|stark|gut|solid|erheblich|beachtlich"
    r"|unverändert|entsprechend|diesjährig|vorjährig|letztjährig|abgelaufen|laufend|aktuell"
    r"|ergebend|verfügbar|vergangen|genannt|vorgenannt)e[mnrs]?"
)
SPECIFYING_ADJECTIVE = re.compile(r"[a-zäöüß]+(?:ig|lich|isch|sam|ell|bezogen)e[mnrs]?")

# Nouns of time, owner, amount and movement, which are never an item.
PLAIN_NOUN = re.compile(
    rf"{MOVEMENT}(?:e?s|en)?|{PRIOR_YEAR}|V|Vj|Vorj|H|Veränderung(?:en)?|Entwicklung|Wachstum"
    r"|Reduktion|Erweiterung|Abbau|Aufbau|Berücksichtigung|Höhe|Wert|(?:Nenn|Gesamt)?[Bb]etrag|Niveau|Prozent\w*"
    r"|Vergleich|(?:Bilanz|GuV-)?[Pp]os(?:ten|ition)|Wesentlichen|Gesellschaft|Unternehmens"
    r"|Konzerns?|Gruppe|GmbH|AG|KG|KGaA|SE|(?:Konzern)?[Bb]ilanz|Saison|Spielzeit|Ende|Beginn"
    r"|\w*(?:[Jj]ahr(?:e?s|en)?|[Ss]tichtag(?:e?s)?|[Zz]eitraum(?:e?s)?|[Pp]eriode|[Jj]ahresende)"
    rf"|{'|'.join(MONTHS)}"
    r"|T?EUR|T?Euro|Mio|Mrd|Tsd|Tausend|Million(?:en)?|Milliarden?"
)
# Nouns that name something measured in money, whether or not the lexicon knows them.
MONEY_NOUN = re.compile(
    r"(?:kosten|aufw[aä]nd|aufwendung|ertr[aä]g|erlös|ums[aä]tz|ergebnis|gewinn|verlust|überschuss"
    r"|fehlbetrag|vortrag|forderung|verbindlichkeit|verpflichtung|rückstellung|rücklage|kapital"
    r"|vermögen|gegenst[aä]nd|(?:an|ein)lage|abschreibung|wertberichtigung|steuer|zins|darlehen|kredit"
    r"|guthaben|best[aä]nd|vorr[aä]t|mittel|einnahme|ausgabe|investition|zahlung|leistung|anspr[uü]ch"
    r"|\w(?<!vorjahres)wert|anteil|beteiligung|dividende|ausschüttung|l[oö]hn|geh[aä]lt|miete|abgabe"
    r"|beitr[aä]g|zusch[uü]ss|zug[aä]ng|abg[aä]ng|cash-?flow|ebit(?:da)?|ebt|summe|saldo|schulden"
    r"|waren|erzeugnis|grundstück|gebäude|wertpapier|honorar|vergütung|abgrenzung|fonds"
    r"|(?:zu|ab)fl[uü]ss|volumen|einsatz|bez[uü]g|anleihe|liquidität)"
    r"(?:e|en|er|ern|es|n|s|se|sen|ses)?$",
    re.IGNORECASE,
)
PART_WORD = re.compile(
    r"\b(?:[DdWw][ao]von|[Hh]iervon|[Dd]ar(?:in|unter)|enth[aä]lt(?:en)?|beinhalte[nt]|betr[ei]ff(?:en|t)"
    r"|entf(?:allen|ällt|ielen|iel)|umfass(?:en|t)|zusammen)\b"
)
# How a verb of movement or of level brings in its amount: "stieg … auf".
LEVEL_WORD = re.compile(r"\b(?:auf|um)\b|\+|\bge(?:stiegen|sunken)\b")
# A second verb for the same subject: "umfassen Mieten und stiegen auf".
SAME_SUBJECT = re.compile(r"\bund (?:haben|hat|sind|ist|(?:betr[aäu]g|stieg|sank|erhöht|lag)\w*)\b")
CARRIED_AT = re.compile(r"(?<=mit einem )\w*wert")
EARLIER_WORD = re.compile(
    rf"{PRIOR_YEAR}|\b(?:[Gg]egenüber|[Nn]ach|vorherige\w*|zuvor|(?:19|20)\d\d)\b"
)
SET_IN_PRIOR_YEAR = re.compile(
    r"(?<![Ww]ie )(?<!als )(?<!\()\b[Ii](?:m|n der) Vor(?:jahr|saison)\b"
)
CHANGE_WORD = re.compile(
    rf"{MOVEMENT}|Veränderung|\+|\bum\b|erhöh|stieg|s[au]nk|verringer|reduzier"
)
ASIDE = re.compile(r"\([^()]*(?:\)|$)")
CLAUSE_END = re.compile(r"[,;](?=\s)")
NEXT_CLAUSE = re.compile(r"[,;]\s|\b(?:und|sowie)\b")
# A prefix that only says whose item it is: "Konzernumsatz", "Gesamtpersonalaufwand".
OWNER_PREFIX = re.compile(r"\b(?:Konzern|Gesamt(?!leistung))-?(?=\w{5})")
