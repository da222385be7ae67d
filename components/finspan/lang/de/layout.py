"""How German reports name their parts, and write figures, column heads and page numbers."""

import re

from finspan.lang.de.amounts import PRIOR_YEAR
from finspan.lang.de.numbers import NUMBER, UNIT
from finspan.lang.layout import Layout
from finspan.lang.numbers import MINUS

_SIGN = rf"(?:[{MINUS}+(]|\./\.)"
_LEGAL_FORM = (
    r"(?:g?GmbH|mbH|AG|SE|KGaA|KG|OHG|eG|e\. ?V\.|UG \(haftungsbeschränkt\)|Aktiengesellschaft)"
)

LAYOUT = Layout(
    month=r"(?:Jan|Feb|März|April|Mai\b|Ju[nl]i|August|Sep|Okt|Nov|Dez)",
    unit=UNIT,
    figure=re.compile(rf"{_SIGN}?\s?(?:{UNIT}\s?)?{_SIGN}?{NUMBER}[{MINUS})]?\s?(?:{UNIT}|%)?"),
    column_head=re.compile(rf"(?:in )?{UNIT}|(?:\d\d?\.\d\d?\.)?\d{{4}}|Vorjahr|Geschäftsjahr"),
    part=re.compile(
        r"(?i)(?:konzern-? ?|zusammengefasster )?"
        r"(?:bilanz|gewinn- ?(?:und|u\.|&) ?verlust-?rechnung|anhang|lagebericht"
        r"|kapitalflussrechnung|bestätigungsvermerk|bericht des aufsichtsrate?s)"
        r"(?: (?:zum|per|für|vom|der|des|\(?in|\d)\b.*| \d.*)?"
    ),
    side=re.compile(r"(?i)(?:a ?k ?t|p ?a ?s ?s) ?i ?v ?(?:a|seite):?"),
    unfinished=re.compile(r"(?:[,;!?–-]|(?<!e\.V)(?<!e\. V)\.|\b[a-zäöüß]+:?)$"),
    sentence_end=re.compile(r"(?<!V)[.:]$"),
    goes_on=re.compile(rf"(?:[ (][a-zäöüß]{{2,}}|,|[^\W\d]-|[(§]|{PRIOR_YEAR}:)$"),
    page_label=re.compile(
        r"[-–] ?(?:Seite )?(\d{1,3}) ?[-–]|Seite:? (\d{1,3})(?: ?(?:von|/) ?\d{1,3})?"
    ),
    company=re.compile(
        rf"(?:.*\b(?:der|des) )??((?:(?!\b(?:der|zum|für) ).){{2,80}}? {_LEGAL_FORM}"
        rf"(?: ?(?:&|und|\+) Co\.?(?:.{{0,40}}?{_LEGAL_FORM})?)?)(?!\w)"
    ),
    title=re.compile(
        r"(?i)\b(?:(?:Jahres|Konzern)abschluss|(?:Geschäfts|Jahres(?:finanz)?)bericht)\b.*"
    ),
)
