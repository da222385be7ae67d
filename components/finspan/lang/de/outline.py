"""How a German sentence is cut down to its outline, such as "Die ■ stiegen von ○ auf ●"."""

from finspan.lang.de.amounts import DATE, PRIOR_YEAR
from finspan.lang.de.numbers import UNIT
from finspan.lang.outline import Outliner

FINITE_VERB = (
    r"(?:betr[aäu]g\w*|bel[aäi][ue]f\w*|stieg\w*|steig\w+|sank\w*|sink\w+|fiel\w*|wuchs\w*|ging\w*"
    r"|nahm\w*|lag\w*|lieg\w+|erhöh\w+ sich|(?:ver|redu)\w+ sich|erg[aei]b\w*|erreicht\w*|erziel\w+"
    r"|weis\w+|wies\w*|schl[oi]\w+|verbleib\w+|ist|sind|war|waren|wird|werden|wurden?|hat|haben"
    r"|konnten?|macht\w*)\b"
)
RESTATEMENT = r"(?:Umgliederung|Umstellung|Erstkonsolidierung|Entkonsolidierung|Ausweisänderung)"
_TIME = (
    r"(?:(?:Geschäfts|Berichts|Wirtschafts|Kalender|Rumpfgeschäfts|Gesamt|Vor)jahr\w*|Jahr(?:es|e)?"
    r"|Jahres(?:ende|verlauf|vergleich)|\w*[Ss]tichtag\w*|(?:Berichts|Vergleichs|Vor)(?:zeit|per)\w*"
    r"|Zeitraum\w*|(?:Vors|S)aison|Spielzeit|Ende|Vergleich|V[Jj]\b\.?|Vorj\.|i\.\s?V\.)"
)
_OWNER = (
    r"(?:(?<=[Dd]er |[Dd]ie )Gesellschaft|(?<=[Dd]es |[Dd]as )Unternehmens?"
    r"|(?:Konzern-?)?(?:[Bb]ilanz|GuV)|Jahresabschluss(?:es)?"
    r"|Gewinn- und Verlustrechnung|Aktivseite|Passivseite|Konzernabschluss(?:es)?)"
)
_FILLER = (
    r"(?:Wesentlichen|Summe|Folge|Gegenzug|Saldo|Übrigen|Weiteren|Posten|(?:Bilanzp|P)osition)"
)
_LEAD_IN = (
    r"(?:\b(?i:im|in|zum|zur|zu|am|per|für|vom|aus|gegenüber|ggü\.|bis|wie|als|auf|über|unter)\s)*"
    r"(?:\b(?:de[mnrs]|das|diese[ms]|unsere[mnrs]?)\s)?(?:[a-zäöü]+(?:ene|nde|te|ige|lle)n?\s)?"
)
_PERCENT = (
    r"(?:(?:um|bzw\.|oder|von)\s)?(?:(?:rund|rd\.|ca\.)\s)?[-+–]?\s?\d[\d,.]*\s?(?:%|Prozent)"
)
_ABOUT = r"rund|rd\.|ca\.|circa|etwa|insgesamt|nunmehr|nun|noch|nur|lediglich|unverändert|jetzt"
_CAUSE = (
    r"aufgrund|auf Grund|infolge|in Folge|wegen|trotz|dank|durch|im Zuge|angesichts|entgegen"
    r"|(?:unter|nach) (?:Berücksichtigung|Abzug)|vor dem Hintergrund|in allen|über alle"
)

outline = Outliner(
    (r"[„“”\"‚‘»«]", ""),
    (r"(?:[Ii]n (?:der |einer )?(?:Gesamth|H)öhe|i\.\s?H\.)\s?(?:von|v\.)", "von"),
    (r"\bim (?:Umfang|Wert|Betrag|Gesamtbetrag|Volumen) von", "von"),
    (
        r"(?:mit|in|auf) (?:eine[mn] )?(?:\w*[Bb]etrag|\w*[Ww]ert|\w*[Vv]olumen|Bestand)"
        r" von(?= [○●])",
        "von",
    ),
    (rf"\b(?:(?:{_ABOUT})\s)+(?=[○●])", ""),
    # The prior year's amount is of the same kind as the one that it follows.
    (r"○\s?\((?:(?![Dd]a(?:von|runter)|bereinigt|ohne)[^()○■]){0,45}●[^()]*\)", "●"),
    (rf"○[,;]?\s(?:{PRIOR_YEAR}|{DATE}):?\s?●", "●"),
    (r"■\s?\((?=ohne|exkl|inkl|einschl|bereinigt|vor |netto|brutto)([^()]*)\)", r"■ \1"),
    (r"\b(?:zu|mit) [\d,]+\s?(?:%|Prozent) \(●\)", "davon ●"),
    (r"(?<![○●%])(?<![○●%] )\(([○●])[^()●■]*\)", r"von \1"),
    (r"\s?\([^()●■]*\)", ""),
    (rf"(?<=[○●]) ?{UNIT}", ""),
    (r", (?:da|weil|obwohl|nachdem) [^,■●]*,", ""),
    (_PERCENT, ""),
    (r"\büber de[mn] (?:\w+ des )?Vorjahr\w*", "höher"),
    (r"\bunter de[mn] (?:\w+ des )?Vorjahr\w*", "niedriger"),
    (rf"{_LEAD_IN}(?:\b(?:{_TIME}|{_OWNER}|{_FILLER})(?![\w-])|{DATE}|◆)", ""),
    (
        rf"\b(?i:{_CAUSE})\s(?![^■●○;]*{RESTATEMENT})[^■●○;]*?"
        rf"(?=\s(?:(?:um|auf|mit) [○●]|von [○●] +(?:um|auf)|{FINITE_VERB}))",
        "",
    ),
)
