"""Wordings by which an amount is, or is not, simply its item's total. Most read an outline."""

from finspan.lang.de.outline import FINITE_VERB, RESTATEMENT
from finspan.lang.de.roles import MOVEMENT

_NOUN = r"\b[A-ZÄÖÜ][\w-]*"
_DEFINITE = r"\b(?i:d(?:er|ie|as|e[mns])|unser\w*|diese\w?)"
_ARTICLE = rf"(?:{_DEFINITE}|\b(?i:ein(?:e[mnrs]?)?|ihr\w*|sein\w*))"
_ADJECTIVES = r"(?:[a-zäöüß]+ ){0,3}"
_PHRASE = rf"(?:{_ARTICLE} )?{_ADJECTIVES}{_NOUN}"
_CLAUSE = r"[^,;○]*"
# Up to an "und" that starts to say something new about the same subject.
_PREDICATE = rf"(?:(?!\b(?:und|aber) {FINITE_VERB})[^;●])*"

THEREOF = r"\b(?i:davon|hiervon|wovon|darunter|hierunter|darin|hierin|worin|von denen|von diesen)\b"
_CONTAINS = (
    r"\b(?:betreffen|betrifft|betraf\w*|entf[aä]ll\w+|entfiel\w*|enth[aä]lt\w*|enthielt\w*"
    r"|beinhalte\w+|umfass\w+|resultier(?:en|t\w*)|stamm\w+|setz\w+ sich|(?:ver)?teil\w+ sich"
    r"|glieder\w+ sich|handelte? es sich|besteh\w+(?= [^○●]*\baus\b))\b"
)
_SHOWN = r"\b(?:enthalten|ausgewiesen|erfasst)"
_AMONG = rf"(?:\b(?i:in|unter|von|bei|innerhalb) (?:de[mnr]|diese[mnr])|\b(?:Im|Vom)) {_ADJECTIVES}"
_TERM = (
    r"(?i:laufzeit|fällig|sicher(?:t|ung|heit)|verpfändet|pfandrecht|grundschuld|abgetreten"
    r"|verfügungsbeschr|gesperrt|nachrang|rangrücktritt|fremdwährung)"
)
_SEGMENT = (
    r"\b(?:\w*(?:[Ss]egment|[Bb]ereich|[Ss]parte|[Rr]egion|[Gg]eschäftsfeld|[Ss]tandort)(?:e?[sn]?)"
    r"|Division\w*|Niederlassung\w*|Filiale\w*|Werks?|Marke|(?:In|Aus)land\w*|Export\w*"
    r"|\w+geschäfts?)\b"
)
_ENTITY = (
    r"(?:[Tt][oö]chter|Beteiligungs(?:gesellschaft|unternehmen)|Komplementär(?:in|s)?\b"
    r"|persönlich haftende\w* Gesellschafter|Gemeinschaftsunternehmen|Joint Venture"
    r"|assoziierte\w* Unternehmen|Mutter|Konzernmutter|Branche|Wettbewerber|◇)"
)
_NO_COUNTERPARTY = r"(?<![Ff]ür )(?<![Vv]on den )"
_EXPECTS = (
    r"(?<!wie )(?<!als )\b(?i:erwarte[nt]|prognostizier(?:t|en)|(?:ge)?plan(?:t|en)|budgetiert"
    r"|(?:erwarte|plan|prognostizier|rechne)ten? (?:wir|man|d(?:er|ie))"
    r"|rechne[nt]|gerechnet|voraussichtlich\w*|(?:ange)?streb\w+|ausgegangen|geh(?:t|en) wir"
    r"|würden?|wären?|hätten?|dürften?|könnten?|sollten?|ergäben?|betrügen?|lägen?"
    r"|künftig\w*|kommende\w*|nächste\w*)\b"
)
_STAKE = r"\b(?:hält|halten|hielt\w*|erwarb\w*|erworben|beteiligt|Beteiligung|\w*[Aa]nteile?)\b"
_EXPECTED = r"\b(?i:erwartet|prognostiziert|(?:ge)?plant|budgetiert|angestrebt)e[mnrs]?"
_RESTRICTING = (
    r"\b(?i:(?:kurz|lang|mittel)fristig|periodenfremd|außerplanmäßig|außerordentlich|latent|übrig"
    r"|sonstig|weiter|ander|zusätzlich|(?:in|aus)ländisch|anteilig|einmalig|neu|intern|extern"
    r"|(?:un)?verzinslich|überfällig|zweifelhaft|steuerlich|wirtschaftlich|bedingt|genehmigt"
    r"|durchschnittlich|kumuliert|monatlich|laufend|restlich)e[mnrs]?"
)
_JUDGING = (
    r"\w*(?:gestiegen|gesunken|gesteigert|erhöht|höher|niedrig|geringer|hoh|verbessert|verringert"
    r"|reduziert|rückläufig|positiv|negativ|erfreulich|leicht|deutlich|solid|gesamt|ausgewiesen"
    r"|bilanziert|erzielt|erwirtschaftet|unverändert|konsolidiert|ergebend|bestehend"
    r"|vorhanden|entstanden|eingezahlt|handelsrechtlich|bilanziell)\w*"
)
_FLOW = (
    r"\b(?i:investier\w+|\w*investitionen|zug[aä]ng\w*|abg[aä]ng\w*|abgeschrieben|aufgelöst|getilgt"
    r"|gebildet|zugeführt|eingestellt|aufgenommen|entnommen|verkauft|veräußert|erworben|verbraucht"
    r"|umgegliedert|saldiert|verrechnet|aktiviert|ausgeschüttet|ausgebucht|zurückge(?:führt|zahlt)"
    r"|wertberichtigt|aufgewendet|gewährt|begeben|platziert|übernommen|eingebracht|beteiligt"
    r"|angepasst|herab|saldierung|auszuschütten|einzustellen)\b"
)
# Nouns that tell of the item's amount, not of another thing.
_OF_THE_AMOUNT = rf"(?:{MOVEMENT}|Veränderung|Aufbau|Abbau|Niveau|Wert|Betrag|Diese?|Sie|Er|Es)\b"
# An amount of these is no amount of the item that they refer to.
_OTHER_MEASURE = (
    r"\b\w*(?i:berichtigung|abschreibung|zuschreibung|investition|zug[aä]ng|abg[aä]ng|zeitwert"
    r"|marktwert|kosten|bürgschaft|haftung|zinsen|ertr[aä]g|aufw[ae]nd|zuführung|auflösung|tilgung"
    r"|inanspruchnahme|verkauf)(?:e|en|ungen)?"
)
_OTHER_NOUN = rf"\b(?!{_OF_THE_AMOUNT}){_NOUN}"

FIRM = {
    "forecast": (
        rf"{_EXPECTS}(?:[^,;○]*, dass)?(?:(?!, \w+ {FINITE_VERB}|, {FINITE_VERB})[^;])*●",
        rf"{_EXPECTED} (?:(?:{_NOUN} de[rs] )?■|{_NOUN}) (?:von|auf|um) ●",
        rf"{_EXPECTED} ■ {FINITE_VERB} (?:sich )?(?:auf |bei )?●",
        rf"●(?:(?!\b(?:über|unter|und)\b)[^,;○])*{_EXPECTS}(?:[,.;]|$| w)",
        r"\b(?:Prognose|Planung|Budget|Ziel|Plan|Planwert) (?:von|\w+ (?:von|bei|auf)) ●",
        r"\b(?:soll|sollen)\b[^,;]*●|\bgeh(?:t|en)\b[^;]*● aus\b",
        r"\b(?:wird|werden)\b[^,;]*● (?:betragen|liegen|steigen|sinken|belaufen|erreichen)",
    ),
    "limit": (
        r"\b(?:bis(?: zu)?|maximal|max\.|mindestens|höchstens|zwischen(?: ○ und)?|jeweils) ●",
        r"● bis ○|● (?:\w+ )?nicht (?:über|unter)(?:steig|schreit)",
    ),
    "adjusted": (
        r"(?i:\bohne\b|bereinigt|\bexkl|pro.forma|unter Ausschluss|\bvor (?:Sonder|Einmal|Abzug))"
        r"[^;]*●",
        rf"● (?:ohne|vor Sonder|bereinigt)|■ (?:vor|nach) {_NOUN}",
    ),
    "entity": (
        rf"{_NO_COUNTERPARTY}{_ENTITY}[^;]*●|\b(?:deren|dessen) ■",
        r"■ von [○●] (?:an )?de[rs] (?:[\w-]+ ){0,5}◇",
        rf"●(?:(?!{_CONTAINS})[^,;○])*\b(?:bei|der|des|von) (?:de[mnr] )?{_ENTITY}",
    ),
    "segment": (
        rf"{_SEGMENT}{_PREDICATE}●",
        rf"● {_ADJECTIVES}(?:im|in|aus|auf) (?:{_ARTICLE} )?{_SEGMENT}",
        rf"^In {_NOUN} {FINITE_VERB}|(?:Quartal|Halbjahr|Monat|Erwerbszeitpunkt)[^;○]*●",
    ),
    "part": (
        rf"■[^;]*{THEREOF}[^;■]*●",
        r"(?<![Aa]uf )(?<![Aa]uf die )"
        rf"■(?!, (?:die|der|das|welche)){_PREDICATE}{_CONTAINS}{_PREDICATE}●",
        rf"{_AMONG}■(?! (?:von )?●)(?! (?:\w+ )*(?:um|auf) [○●])[^;]*●",
        rf"(?<!um )(?<!mit )●\)? (?:der|des|von de[mnr]|vom|zum|zu den) {_ADJECTIVES}■",
        rf"{_TERM}[^;○]*●",
        r"■ wurden? (?:von|mit) ● (?:aufgelöst|getilgt|verbraucht|verkauft|in Anspruch)",
        rf"■(?! von ●)[^;]*\b(?:von|mit) ●(?! (?:um|auf) ){_CLAUSE}{_TERM}",
        rf"(?:^|, |\b(?:[Ff]ür|und|sowie|bestehen) |{FINITE_VERB} )■ von ●{_CLAUSE}{_TERM}",
    ),
    "narrower": (
        rf"■ (?:aus|gegen|gegenüber|für|mit|an|auf|in|im|bei|je|pro) {_PHRASE}",
        rf"{_RESTRICTING} ■|■-|-■",
        rf"{_OTHER_MEASURE} (?:de[rs]|(?:von|auf|aus|an|für|in|bei|zu[mr]?)(?: {_ARTICLE})?) ■",
        rf"● (?:gegen|gegenüber) {_PHRASE}|^Gegenüber {_PHRASE} best\w+",
    ),
}

DOUBTFUL = {
    "forecast": (rf"(?:{_EXPECTS}|{_EXPECTED}|Prognose|Planung)[^;]*●",),
    "entity": (
        rf"{_ENTITY}[^;]*●",
        # A stake is held in another company's capital.
        rf"{_STAKE}[^;]*\b(?:am|des) ■|\b(?:[Aa]m|des) ■[^;]*{_STAKE}",
    ),
    "part": (
        rf"(?<!■ von )●{_CLAUSE}{_TERM}|{_AMONG}■ von ●[^○]*$",
        r"■, (?:die|der|das|welche)\b[^●]*, [^●]*●",
    ),
    "movement": (
        rf"{_FLOW}[^,;○]*●|●[^,;]*{_FLOW}|{RESTATEMENT}[^;]*um ●",
        rf"● (?:in|an|am|für|aus|als) (?:{_ARTICLE} )?■|(?<!mit )● ■"
        r"|verbl(?:eibend|ieben)e\w? ■",
        r"^(?:Daneben|Zusätzlich|Außerdem|Ferner)\b[^■]* eine?[mnr]? ■",
    ),
    "adjusted": (r"\b(?i:inkl|einschl|zuzüglich|zzgl|abzüglich|netto|brutto|zusammen mit)[^;○]*●",),
    "role": (rf"{FINITE_VERB} (?:damit |somit )?● (?:höher|niedriger)",),
    "wording": (
        # Another noun stands between the item and the amount.
        rf"■{_PREDICATE}{_OTHER_NOUN}{_PREDICATE}●|●[^;■]*{_NOUN}[^;■]*■",
        # "Die ■ von ● sind besichert" can speak of all, or of just so much.
        rf"●{_CLAUSE}{_TERM}",
        # The item is one of a list, or has an attribute that may restrict it.
        rf"{_NOUN}-? (?:und|sowie|bzw\.) (?:{_ARTICLE} )?■|[○●] bzw\. [○●]",
        rf"{_ARTICLE} (?!(?:{_JUDGING}|{_ARTICLE}) ■)[a-zäöüß]+e[mnrs]? ■",
        rf"● (?:aus|für|in|im|mit|bei|an) {_PHRASE}",
        # The sentence is about another thing, to which the item belongs.
        r"^(?:In|Im|Bei(?! ein| [a-z]+e[rn] (?<!de[rn] ))|Beim|Für|Mit|Aus|Auf|Gegenüber) "
        rf"[^■○●,]*{_NOUN} {FINITE_VERB}",
        rf"\b(?!Abzug|Berücksichtigung){_OTHER_NOUN} (?:de[rs]|von|auf|aus|an|für|in)"
        rf" (?:{_ARTICLE} )?■",
        rf"(?:^(?:Der|Die|Das)|{FINITE_VERB} (?:der|die|das)) {_ADJECTIVES}{_OTHER_NOUN}"
        rf"[^;○]*(?<!\bdie)(?<!\bd[ea][rsnm]) ■",
    ),
}

_REPORTS = (
    r"\b(?:betr[aäu]g\w*|bel[aäi][ue]f\w*|lag(?:en)?|lieg(?:t|en)|valutier\w+|erreich\w+|summier\w+"
    r"|\w*st(?:ieg|eig)\w*|sank\w*|sink\w+|gesunken|\w*fallen|fiel\w*|wuchs\w*|\w*wachsen"
    r"|kletter\w+|erhöh\w+|(?:ver)?minder\w+|ver(?:ringer|besser|schlechter|änder|doppel)\w+"
    r"|reduzier\w+|ermäßig\w+|gesenkt|zurück\w*|rückläufig|nahm\w*|(?:zu|ab)genommen|legte\w*"
    r"|zugelegt|höher|niedriger|geringer|\w*bl(?:ieb|eib)\w*|entwickel\w+|weis(?:t|en)|wies\w*"
    r"|ausgewiesen|bilanziert|angesetzt|Buche|erziel\w+|erwirtschafte\w+|verzeichne\w+|verbuch\w+"
    r"|erg[aei]b\w*|\w*schl(?:oss|ieß)\w*|endet\w*|verfüg\w+|best(?:eh|and)\w*|entst(?:eh|and)\w*"
    rf"|führt\w*|\w*mach\w+|schrumpf\w+|zuleg\w+|senk\w+|stehen mit"
    rf"|Berücksichtigung|Abzug|{MOVEMENT})\b"
)
PLAIN = (
    rf"{_REPORTS}[^;]*●|●[^,;]*{_REPORTS}",
    rf"(?:{_DEFINITE}|\bIm) (?:{_JUDGING} )*■ (?:von |mit )?●",
    rf"{_JUDGING} ■|■ ?: ?●|■ (?:ist|sind) mit ●"
    r"|^■ (?:von )?●\.?$|\b[Bb]ei (?:einem )?■ von ●",
    rf"{_CONTAINS}[^;]*●|●[^;]*{_CONTAINS}|{THEREOF}[^;]*●|●[^,;]*\bgegenüber\b",
)

CONTAINED = (
    rf"{THEREOF}[^;]*■|{_CONTAINS}[^;]*■|^Enthalten|[Aa]uf (?:die )?■[^;]*{_CONTAINS}",
    rf"{_AMONG}{_NOUN}[^;]*■[^;]*{_SHOWN}",
    rf"■[^;]*●[^,;]*\b(?:in|im|unter|darin|hierin)\b[^,;]*{_SHOWN}",
)
WHOLE_OPENING = r"(?i:(?:in|unter|von|bei|innerhalb) )?(?:(?i:d(?:er|ie|as|e[mn])|im|vom) )?"
REFERS_BACK = rf"{THEREOF}|(?:Sie|Es|Er|Diese[rs]?|Enthalten)\b"
DEFINITE_ITEM = r"\b[Dd](?:er|ie|as) ■"
OF_ANOTHER_NOUN = rf"{_OTHER_NOUN} von ●"

ITEMS = {
    # § 274 HGB lets the Bilanz net what the notes explain gross.
    "netting": (r"[Ll]atente",),
    "part": (r"^(?:Rückstellung|Forderung|Verbindlichkeit|Beteiligung)$",),
}

_OF_THE_WHOLE_COMPANY = (
    r"(?i:lage|umsatz|ergebnis|ertr[aä]g|aufw[ae]nd|gesamt|kennzahl|indikator|bilanz|finanz"
    r"|vermögen|liquidität|kapital|konzern|überblick|verlauf|allgemein|wirtschaftlich)"
)
HEADINGS = {
    "forecast": (r"Prognose|Ausblick|Voraussichtlich|[Kk]ünftige|Planung",),
    "period": (r"Nachtrag|nach (?:dem|Schluss)",),
    "segment": (
        _SEGMENT,
        # The course of business is told by activity, under headings such as "Gasversorgung".
        rf"Geschäfts(?:verlauf|entwicklung).*\n(?!.*{_OF_THE_WHOLE_COMPANY})",
    ),
    "entity": (r"[Bb]ranche|Markt|Rahmenbeding|[Gg]esamtwirtschaft|Anteilsbesitz|ierungskreis",),
}
EARLIER_SENTENCE = {
    "segment": (rf"\b(?:[Ii]m|[Ii]n der|Das|Der|Die) {_SEGMENT}",),
    "entity": (_ENTITY,),
}

LEGAL_FORM = (
    r"(?:g?GmbH|mbH|AG|SE|KG ?aA|KG|OHG|UG|eG|e\.\s?V\.|Ltd\.?|Inc\.?|LLC|S\.A\.|[BN]\.V\.)"
)
COMPANY = (
    rf"(?:(?<![\w.])(?!{_ARTICLE} |Bei |Für |Auch )[A-ZÄÖÜ\d][\w.]*[ -](?:& )?){{0,6}}"
    rf"(?<!\w){LEGAL_FORM}(?: ?& ?Co\.? ?{LEGAL_FORM})?(?!\w)"
)
GROUP = rf"(?:\b(?!{_ARTICLE} |Im )[A-ZÄÖÜ][\w.]*[ -]){{0,3}}\b(?:Konzerns?|Gruppe|Group)\b(?!-)"
OF_GROUP = r"Konzern(?!gesellschaft|unternehmen|verbund)|\b(?:Gruppe|Group)\b"
SINGLE = r"Einzelabschluss|Mutter(?:unternehmens?|gesellschaft)"

ROUGHLY = (
    r"\b(?:rund|rd\.|ca\.|circa|etwa|knapp|gut|fast|nahezu|annähernd|über|unter"
    r"|(?:mehr|weniger) als)\s$"
)
EXHAUSTIVE = r"zusammen\b|(?:ver)?teil\w+ sich|glieder\w+ sich|besteh\w+ aus"
HEDGE = (
    r"(?i:wesentlich|insbesondere|vor allem|u\.\s?a\.|unter anderem|überwiegend|hauptsächlich"
    r"|größtenteils|vorwiegend|vornehmlich|maßgeblich|\brest|übrige|ergebnis|saldo|abzüglich"
    r"|gegenüber|\b(?:und|sowie) \D+$)"
)
KEY_FIGURE = (
    r"EBITDA|EBIT|EBT|Auftrags(?:bestand|eingang)|Finanzmittelfonds|Cash.?[Ff]low.*tätigkeit"
    r"|Ergebnis vor Steuern|Working Capital|Netto(?:finanz)?(?:verschuldung|liquidität)"
)
