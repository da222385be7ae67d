"""Wordings by which an amount is not simply its item's total. They read an outline."""

from finspan.lang.de.qualifiers_outline import FINITE_VERB

_NOUN = r"[A-ZÄÖÜ][\w-]*"
_ARTICLE = r"(?i:d(?:er|ie|as|e[mns])|ein(?:e[mnrs]?)?|unser\w*|ihr\w*|sein\w*|diese\w?)"
_ADJECTIVES = r"(?:[a-zäöüß]+ ){0,3}"
_CLAUSE = r"[^,;○]*"
_SAME_SUBJECT = rf"(?:(?!\b(?:und|aber) {FINITE_VERB})[^;])*"

THEREOF = r"\b(?i:davon|hiervon|wovon|darunter|hierunter|darin|hierin|worin|von denen|von diesen)\b"
_CONTAINS = (
    r"\b(?:betreffen|betrifft|betraf\w*|entf[aä]ll\w+|entfiel\w*|enth[aä]lt\w*|enthielt\w*"
    r"|beinhalte\w+|umfass\w+|resultier\w+|stamm\w+|setz\w+ sich|(?:ver)?teil\w+ sich"
    r"|glieder\w+ sich|handelt es sich|besteh\w+(?= [^○●]*\baus\b))\b"
)
_AMONG = rf"(?:\b(?i:in|unter|von|bei|innerhalb) (?:de[mnr]|diese[mnr])|\b(?:Im|Vom)) {_ADJECTIVES}"
_TERM = (
    r"(?i:laufzeit|fällig|[sS]icher(?:t|ung|heit)|verpfändet|pfandrecht|grundschuld|abgetreten"
    r"|verfügungsbeschr|gesperrt|nachrang|rangrücktritt|fremdwährung)"
)
_SEGMENT = (
    r"(?:\w*(?:[Ss]egment|[Bb]ereich|[Ss]parte|[Rr]egion|[Gg]eschäftsfeld|[Ss]tandort)(?:e?s|e?n?)"
    r"|Division\w*|Niederlassung\w*|Filiale\w*|Werks?|Marke|(?:In|Aus)land\w*|Export\w*|\w+geschäfts?)\b"
)
ENTITY = (
    r"(?:Tochter\w*|Töchter\w*|Beteiligungs(?:gesellschaft|unternehmen)\w*|Komplementär(?:in|s)?\b"
    r"|persönlich haftende\w* Gesellschafter\w*|Gemeinschaftsunternehmen\w*|Joint Ventures?"
    r"|assoziierte\w* Unternehmen\w*|Mutter\w+|Konzernmutter\w*|Branche\w*|Wettbewerber\w*|◇)"
)
_EXPECTS = (
    r"(?<!wie )(?<!als )\b(?i:erwarte[nt]\w*|prognostizier\w+|(?:ge)?plan(?:t|en)\w*|budgetier\w+"
    r"|rechne[nt]|gerechnet|voraussichtlich\w*|(?:ange)?streb\w+|ausgegangen|geh(?:t|en) wir"
    r"|würden?|wären?|hätten?|dürften?|könnten?|sollten?|künftig\w*|kommende\w*|nächste\w*)\b"
)
_RESTRICTING = (
    r"(?i:(?:kurz|lang|mittel)fristig|periodenfremd|außerplanmäßig|außerordentlich|latent|übrig"
    r"|sonstig|weiter|ander|zusätzlich|(?:in|aus)ländisch|anteilig|einmalig|neu|intern|extern"
    r"|(?:un)?verzinslich|überfällig|zweifelhaft|steuerlich|wirtschaftlich|bedingt|genehmigt"
    r"|durchschnittlich|kumuliert|monatlich|laufend|restlich)e[mnrs]?"
)
_JUDGING = (
    r"\w*(?:gestiegen|gesunken|gesteigert|erhöht|höher|niedrig|geringer|hoh|verbessert|verringert"
    r"|reduziert|rückläufig|positiv|negativ|erfreulich|leicht|deutlich|solid|gesamt|ausgewiesen"
    r"|bilanziert|erzielt|erwirtschaftet|unverändert|konsolidiert|verbleibend|ergebend|bestehend"
    r"|vorhanden|entstanden|eingezahlt|handelsrechtlich|bilanziell)\w*"
)
_FLOW = (
    r"\b(?i:investier\w+|\w*investitionen|zug[aä]ng\w*|abg[aä]ng\w*|abgeschrieben|aufgelöst|getilgt"
    r"|gebildet|zugeführt|eingestellt|aufgenommen|entnommen|verkauft|veräußert|erworben|verbraucht"
    r"|umgegliedert|saldiert|verrechnet|aktiviert|ausgeschüttet|ausgebucht|zurückge(?:führt|zahlt)"
    r"|wertberichtigt|aufgewendet|gewährt|begeben|platziert|vorgenommen|belastet\w*|übernommen)\b"
)

FIRM = {
    "forecast": (
        rf"{_EXPECTS}[^;○]*●|●(?:(?!\b(?:über|unter|und)\b)[^,;○])*{_EXPECTS}(?:[,.;]|$| w)"
        r"|\b(?:Prognose|Planung|Budget|Ziel|Plan|Planwert)(?: \w+)? (?:von|bei|auf) ●"
        r"|\b(?:soll|sollen)\b[^,;○]*●|\bgeh(?:t|en)\b[^;]*\bvon\b[^;]*● aus\b"
        r"|\b(?:wird|werden)\b[^,;]*● (?:betragen|liegen|steigen|sinken|belaufen|erreichen)"
    ),
    "limit": (
        r"\b(?:bis(?: zu)?|maximal|max\.|mindestens|höchstens|zwischen|zwischen ○ und|jeweils) ●"
        r"|● bis ○|● (?:\w+ )?nicht (?:über|unter)(?:steig|schreit)"
    ),
    "adjusted": (
        rf"(?i:\bohne\b|\w*bereinigt|\bexkl|pro.forma|unter Ausschluss|\bvor (?:Sonder|Einmal|Abzug))"
        rf"[^;○]*(?:○[^;○]*■[^;○]*|○ (?:um|auf) )?●|● (?:ohne|vor Sonder|bereinigt)|■ (?:vor|nach) {_NOUN}"
    ),
    "entity": rf"{ENTITY}[^;]*●|●{_CLAUSE}\b(?:bei|der|des|von) (?:de[mnr] )?{ENTITY}",
    "segment": (
        rf"\b{_SEGMENT}[^;]*●|● {_ADJECTIVES}(?:im|in|aus|auf) (?:{_ARTICLE} )?{_SEGMENT}"
        rf"|^In {_NOUN} {FINITE_VERB}|(?:Quartal|Halbjahr|Monat)\w*[^;○]*●"
    ),
    "part": (
        rf"■[^;]*{THEREOF}[^;■]*●|■(?!, (?:die|der|das|welche)){_SAME_SUBJECT}{_CONTAINS}{_SAME_SUBJECT}●"
        rf"|{_AMONG}■(?! von ●)(?! (?:\w+ )*(?:um|auf) [○●])[^;]*●"
        rf"|●[^,;○■]* (?:der|des|von de[mnr]|vom) {_ADJECTIVES}■ (?:{_CONTAINS}|sind|haben)"
        rf"|{_TERM}[^;○]*●|■(?! von ●)[^;]*\b(?:von|mit) ●(?! (?:um|auf) ){_CLAUSE}{_TERM}"
        rf"|(?<!\b[Dd]ie )(?<!\b[Dd]e[rn] )(?<!\b[Dd]as )■ von ●[^,;]*{_TERM}"
    ),
    "narrower": (
        rf"■ (?:aus|gegen|gegenüber|für|mit|an|auf|in|im|bei|je|pro) (?!○|●)(?:{_ARTICLE} )?"
        rf"{_ADJECTIVES}{_NOUN}|\b{_RESTRICTING} ■|■-|-■"
        rf"|● (?:gegen|gegenüber) (?:{_ARTICLE} )?{_ADJECTIVES}{_NOUN}"
    ),
}
"""The amount is something else than the line, whatever its digits."""

DOUBTFUL = {
    "part": rf"●{_CLAUSE}{_TERM}|{_AMONG}■ von ●[^○]*$|■, (?:die|der|das|welche)\b[^●]*, [^●]*●",
    "movement": rf"{_FLOW}[^,;○]*●|●[^,;]*{_FLOW}",
    "adjusted": r"(?i:\b(?:inkl|einschl|zuzüglich|zzgl|abzüglich|netto|brutto|zusammen mit))[^;○]*●",
    "wording": (
        # Another noun stands between the two, or right before the amount.
        rf"■(?:(?!\b(?:und|aber) {FINITE_VERB})[^;●])*\b(?!(?:Anstieg|Rückgang|Zunahme|Abnahme|Zuwachs"
        rf"|Steigerung|Erhöhung|Niveau|Wert|Betrag|Diese?|Sie|Er|Es)\b){_NOUN}"
        rf"(?:(?!\b(?:und|aber) {FINITE_VERB})[^;●])*●|●[^;■]*\b{_NOUN}[^;■]*■"
        rf"|{_NOUN}-? (?:und|sowie|bzw\.) (?:{_ARTICLE} )?■|[○●] bzw\. [○●]"
        rf"|\b{_ARTICLE} (?!{_JUDGING} ■)[a-zäöüß]+e[mnrs]? ■"
        rf"|^(?:In|Im|Bei|Beim|Für|Mit|Aus|Auf|Gegenüber) [^■○●,]*{_NOUN} {FINITE_VERB}"
        rf"|● (?:aus|für|in|im|mit|bei|an) (?:{_ARTICLE} )?{_ADJECTIVES}{_NOUN}"
        rf"|\b(?!(?:Anstieg|Rückgang|Zunahme|Abnahme|Zuwachs|Steigerung|Erhöhung|Ver\w+ung|Reduzierung"
        rf"|Abzug|Berücksichtigung)\b){_NOUN} (?:de[rs]|von|auf|aus|an|für|in) (?:{_ARTICLE} )?■ von ●"
    ),
}
"""The amount may be the line's total, but a mismatch is no proof of an error."""

CONTAINED = (
    rf"{THEREOF}[^;]*■|{_CONTAINS}[^;]*■|{_AMONG}{_NOUN}[^;]*■[^;]*\b(?:enthalten|ausgewiesen|erfasst)"
    rf"|■[^;]*●[^,;]*\b(?:in|im|unter|darin|hierin)\b[^,;]*\b(?:enthalten|ausgewiesen|erfasst)"
    r"|^Enthalten"
)
"""The item is named as a part of something else."""
WHOLE_OPENING = r"(?i:(?:in|unter|von|bei|innerhalb) )?(?:(?i:d(?:er|ie|as|e[mn])|im|vom) )?"
"""What stands before the name of that whole, where it opens the sentence."""

HEADINGS = {
    "forecast": r"Prognose|Ausblick|Voraussichtlich|[Kk]ünftige|Planung",
    "period": r"Nachtrag|nach (?:dem|Schluss)",
    "segment": rf"\b{_SEGMENT}",
    "entity": r"[Bb]ranche|Markt|Rahmenbeding|[Gg]esamtwirtschaft|Anteilsbesitz|Konsolidierungskreis",
}
EARLIER_SENTENCE = {"segment": rf"\b(?:[Ii]m|[Ii]n der|Das|Der|Die) {_SEGMENT}", "entity": ENTITY}

LEGAL_FORM = r"(?:g?GmbH|mbH|AG|SE|KG ?aA|KG|OHG|UG|eG|e\.\s?V\.|Ltd\.?|Inc\.?|LLC|S\.A\.|B\.V\.|N\.V\.|s\.r\.o\.)"
COMPANY = (
    rf"(?:(?<![\w.])(?!{_ARTICLE} |Bei |Für |Auch )[A-ZÄÖÜ\d][\w.]*[ -](?:& )?){{0,6}}"
    rf"(?<!\w){LEGAL_FORM}(?: ?& ?Co\.? ?{LEGAL_FORM})?(?!\w)"
)
GROUP = rf"(?:\b(?!{_ARTICLE} |Im )[A-ZÄÖÜ][\w.]*[ -]){{0,3}}\b(?:Konzerns?|Gruppe|Group)\b(?!-)"
SINGLE = r"Einzelabschluss|Mutter(?:unternehmen|gesellschaft)"

ROUGHLY = r"\b(?:rund|rd\.|ca\.|circa|etwa|knapp|gut|fast|nahezu|annähernd|über|unter|mehr als|weniger als)\s$"
EXHAUSTIVE = r"zusammen\b|(?:ver)?teil\w+ sich|glieder\w+ sich|besteh\w+ aus"
HEDGE = (
    r"(?i:wesentlich|insbesondere|vor allem|u\.\s?a\.|unter anderem|überwiegend|hauptsächlich"
    r"|größtenteils|vorwiegend|vornehmlich|maßgeblich|\brest|übrige|sowie (?:aus )?\w+[.,])"
)
KEY_FIGURE = (
    r"EBITDA|EBIT|EBT|Auftrags(?:bestand|eingang)|Finanzmittelfonds|Cash.?[Ff]low.*tätigkeit"
    r"|Ergebnis vor Steuern|Working Capital|Netto(?:finanz)?(?:verschuldung|liquidität)"
)
"""Items that no statement prints, and that mean one thing throughout a report."""
