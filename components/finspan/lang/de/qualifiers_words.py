"""Words inside an item's name, by whether they change which item it is."""

# Nouns that end a compound: "Transferforderungen" are "Forderungen aus Transfers".
COMPOUND_HEADS = """
    Abschreibungen Anzahlungen Aufwand Aufwendungen Ausleihungen Bestand Bestände Darlehen Einnahmen
    Ergebnis Erlöse Erträge Forderungen Guthaben Kosten Rücklagen Rückstellungen Schulden
    Verbindlichkeiten Verpflichtungen Zuschüsse
"""
COMPLEMENT_OPENERS = "an auf aus bei der des für gegen gegenüber ggü\\. im in mit vom von zum zur"
JOINERS = "an auf aus bei für gegen in mit und von zu davon denen besteht"
# These judge, compare or attach, and leave the item what it is.
IDLE = """
    ausgewiesene bilanzierte bilanzielle erzielte erwirtschaftete gesamte gesamt insgesamt Summe
    gestiegene gesunkene höhere niedrigere geringere unveränderte positive negative Posten Position
    Bilanzposten Bilanzposition Konzern konsolidierte handelsrechtliche unsere erhöhte verbesserte
    gesteigerte verringerte reduzierte rückläufige erfreuliche deutliche leichte solide
"""
# A bare "Ergebnis", "Kapital" or "Leistung" says less than it does with its prefix.
IDLE_PREFIX = (
    r"\bKonzern-?(?!ergebnis)(?=\w{5})|\bGesamt(?!ergebnis|kapital|leistung|vermögen)(?=\w{5})"
)
# "Bestand an Vorräten" and "Buchwert der Sachanlagen" measure what follows.
WRAPPERS = "Bestand Bestände Buchwert Restbuchwert Betrag Höhe Bilanzwert"
SYNONYMS = (
    "Aufwand Aufwendungen Kosten",
    "Vermögensgegenstände Vermögenswerte",
    "Kreditinstitute Banken",
    "aktive aktivische",
    "passive passivische",
)
NEAR_SYNONYMS = (
    "Erträge Erlöse Einnahmen Umsatz",
    "sonstige übrige andere",
    "Verbindlichkeiten Verpflichtungen Schulden",
)
OFTEN_OMITTED = "betriebliche planmäßige"
# What a bare word most often stands for.
SHORT_FORMS = {
    "Ergebnis": "Jahresergebnis",
    "Gewinn": "Jahresüberschuss",
    "Überschuss": "Jahresüberschuss",
    "Verlust": "Jahresfehlbetrag",
    "Fehlbetrag": "Jahresfehlbetrag",
    "Erlöse": "Umsatzerlöse",
    "Forderungen": "Forderungen und sonstige Vermögensgegenstände",
    "Finanzmittelfonds": "liquide Mittel",
    "Finanzmittelbestand": "liquide Mittel",
    "Liquidität": "liquide Mittel",
    "Bankguthaben": "liquide Mittel",
    "Lagerbestand": "Vorräte",
    "Forschung und Entwicklung": "Forschungs- und Entwicklungskosten",
    "Aufwendungen für Roh-, Hilfs- und Betriebsstoffe": (
        "Aufwendungen für Roh-, Hilfs- und Betriebsstoffe und für bezogene Waren"
    ),
}
UNDEFINED_TERMS = (
    "Finanzmittelfonds",
    "Finanzmittelbestand",
    "Betriebsergebnis",
    "operatives Ergebnis",
    "Gesamtleistung",
    "Rohertrag",
)
# In a heading, these tell the two sides of the Bilanz apart.
SIDES = {"aktiv": "assets", "passiv": "equity_and_liabilities"}
NARROWING = r" (?:aus|gegen|gegenüber|für|mit einer)\b"
