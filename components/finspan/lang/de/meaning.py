"""What the German name of an item means."""

from finspan.lang.de.stems import stems
from finspan.lang.naming import Naming, Words

_OPENERS = "an auf aus bei der des für gegen gegenüber ggü\\. im in mit vom von zum zur"

_OPERATING_INCOME = {
    "Umsatzerlöse": 1,
    "Bestandsveränderung": 1,
    "andere aktivierte Eigenleistungen": 1,
}
_GROSS = _OPERATING_INCOME | {"sonstige betriebliche Erträge": 1, "Materialaufwand": -1}
_INTEREST = {"Zinsaufwendungen": -1, "Zinserträge": 1}
_FINANCE = _INTEREST | {
    "Erträge aus Beteiligungen": 1,
    "Erträge aus Ausleihungen des Finanzanlagevermögens": 1,
    "Abschreibungen auf Finanzanlagen und Wertpapiere": -1,
}
_EBT = {"Jahresergebnis": 1, "Ertragsteuern": 1}
_EBIT = _EBT | {name: -weight for name, weight in _FINANCE.items()}

WORDS = Words(
    # Nouns that end a compound: "Transferforderungen" are "Forderungen aus Transfers".
    compound_heads="""
        Abschreibungen Anzahlungen Aufwand Aufwendungen Ausleihungen Bestand Bestände Darlehen
        Einnahmen Ergebnis Erlöse Erträge Forderungen Guthaben Kosten Rücklagen Rückstellungen
        Schulden Verbindlichkeiten Verpflichtungen Zuschüsse
    """,
    complement_openers=_OPENERS,
    joiners="an auf aus bei für gegen in mit und von zu davon denen besteht",
    idle="""
        ausgewiesene bilanzierte bilanzielle erzielte erwirtschaftete gesamte gesamt insgesamt Summe
        gestiegene gesunkene höhere niedrigere geringere unveränderte positive negative Posten
        Position Bilanzposten Bilanzposition Konzern konsolidierte handelsrechtliche unsere erhöhte
        verbesserte gesteigerte verringerte reduzierte rückläufige erfreuliche deutliche leichte
        solide
    """,
    # A bare "Ergebnis", "Kapital" or "Leistung" says less than it does with its prefix.
    idle_pattern=(
        r"\bKonzern-?(?!ergebnis)(?=\w{5})|\bGesamt(?!ergebnis|kapital|leistung|vermögen)(?=\w{5})"
    ),
    # "Bestand an Vorräten" and "Buchwert der Sachanlagen" measure what follows.
    wrappers="Bestand Bestände Buchwert Restbuchwert Betrag Höhe Bilanzwert",
    synonyms=(
        "Aufwand Aufwendungen Kosten",
        "Vermögensgegenstände Vermögenswerte",
        "Kreditinstitute Banken",
        "aktive aktivische",
        "passive passivische",
    ),
    near_synonyms=(
        "Erträge Erlöse Einnahmen Umsatz",
        "sonstige übrige andere",
        "Verbindlichkeiten Verpflichtungen Schulden",
    ),
    often_omitted="betriebliche planmäßige",
    short_forms={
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
    },
    undefined_terms=(
        "Finanzmittelfonds",
        "Finanzmittelbestand",
        "Betriebsergebnis",
        "operatives Ergebnis",
        "Gesamtleistung",
        "Rohertrag",
    ),
    sides={"aktiv": "assets", "passiv": "equity_and_liabilities"},
    narrowing=r" (?:aus|gegen|gegenüber|für|mit einer)\b",
    total="Summe",
    conjunction="und",
    part_name="{whole} für {item}",
    list_break=r"(?<!-)(?:,| und| sowie) ",
    continuation=rf",? (?:{'|'.join(_OPENERS.split())}|und|oder|sowie)\b|, [A-ZÄÖÜ]",
    earlier_word=r"\b(?!(?:[Dd](?:er|ie|as|e[mns])|[Ee]ine?[mnrs]?) )[^\W\d][\w-]*",
    # A noun, or a caption's final "besteht".
    last_word=r"[A-ZÀ-Þ]|besteht$",
    distant_opener=r"\b(?i:gegenüber|gegen|aus|für)(?= )",
    formulas={
        ("Gesamtleistung",): _OPERATING_INCOME,
        ("Rohergebnis",): _GROSS,
        ("Zinsergebnis", "Zinssaldo"): _INTEREST,
        ("Finanzergebnis",): _FINANCE,
        ("Ergebnis vor Steuern", "Ergebnis vor Ertragsteuern", "Vorsteuerergebnis", "EBT"): _EBT,
        ("EBIT", "Ergebnis vor Zinsen und Steuern", "Betriebsergebnis"): _EBIT,
        ("EBITDA", "Ergebnis vor Zinsen, Steuern und Abschreibungen"): _EBIT
        | {"Abschreibungen": 1},
    },
)
NAMING = Naming(stems, WORDS)
