"""How English reports name their parts, and write figures, column heads and page numbers."""

import re

from finspan.lang.en.months import MONTH
from finspan.lang.en.numbers import NUMBER, SCALE, SCALE_LETTER, UNIT
from finspan.lang.layout import Layout
from finspan.lang.numbers import MINUS

_SIGN = rf"[{MINUS}+(]"
_LEGAL_FORM = (
    r"(?i:Inc\.?|Incorporated|Corp\.?|Corporation|Company|Limited|Ltd\.?|PLC|LLC|LLP|L\.P\."
    r"|N\.V\.|S\.A\.|SE|AG|AB|ASA|Oyj)"
)
# Nouns are in small letters too, so only these words show that more must follow.
_LEADS_ON = (
    r"\b(?:a|an|and|approximately|are|as|at|by|for|from|had|has|have|in|includes?|including|is|its"
    r"|of|on|or|our|than|that|the|to|was|were|which|with)"
)

LAYOUT = Layout(
    month=MONTH,
    unit=UNIT,
    figure=re.compile(
        rf"{_SIGN}?\s?(?:{UNIT}\s?)?{_SIGN}?\s?{NUMBER}\s?%?\)?\s?(?:{UNIT}|{SCALE}|{SCALE_LETTER}|%)?"
    ),
    column_head=re.compile(
        rf"\(?(?:[Ii]n )?(?:{UNIT}|{SCALE})\)?|(?:{MONTH} \d\d?, |\d\d? {MONTH} )?\d{{4}}|Notes?"
    ),
    part=re.compile(
        r"(?i)item \d\d?[a-c]?\s?[.:—–-].*|(?:(?:unaudited|condensed|consolidated|group) )*"
        r"(?:balance sheets?|income statements?|profit and loss account|cash flow statement"
        r"|statements? of (?:income|operations|earnings|financial position|cash flows?)"
        r"|notes to (?:[a-z]+ ){0,4}(?:statements|accounts)|strategic report|directors['’] report)"
        r"(?: (?:as (?:at|of)|at|for the|\().*)?"
    ),
    side=re.compile(r"(?i)(?:assets|liabilities and (?:\w+holders['’] )?equity):?"),
    unfinished=re.compile(rf"(?:[,;!?–-]|(?<!Inc)(?<!Ltd)\.|{_LEADS_ON}:?|\b[a-z]+:)$"),
    sentence_end=re.compile(r"(?<!Inc|Ltd|INC|LTD)(?<!Corp|CORP)(?<!\.[A-Z])[.:]$"),
    goes_on=re.compile(rf"(?:{_LEADS_ON}|,|[^\W\d]-|\(|\(\d{{4}}:)$"),
    page_label=re.compile(
        r"[-–] ?(?:Page )?(\d{1,3}) ?[-–]|(?:Page:? |F-)(\d{1,3})(?: ?(?:of|/) ?\d{1,3})?"
    ),
    company=re.compile(rf"(.{{2,80}}?,? {_LEGAL_FORM})$"),
    title=re.compile(r"(?i)\b(?:(?:annual|quarterly|interim) report|form (?:10-[KQ]|20-F))\b.*"),
)
