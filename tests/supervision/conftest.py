import re

import pytest

_PAGE = """<html xmlns="http://www.w3.org/1999/xhtml" xmlns:ix="http://www.xbrl.org/2013/inlineXBRL"
 xmlns:xbrli="http://www.xbrl.org/2003/instance" xmlns:iso4217="http://www.xbrl.org/2003/iso4217"
 xmlns:us-gaap="http://fasb.org/us-gaap/2024" xmlns:dei="http://xbrl.sec.gov/dei/2024"><body>
<div style="display:none"><ix:header><ix:resources>{contexts}
<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>
</ix:resources></ix:header></div>
<p>Form <ix:nonNumeric name="dei:DocumentType" contextRef="y2024">10-K</ix:nonNumeric></p>
<p><ix:nonNumeric name="dei:EntityRegistrantName" contextRef="y2024">{company}</ix:nonNumeric></p>
<p>For the fiscal year ended December 31, 2024</p>
<table><tr><td>(in millions)</td><td>2024</td><td>2023</td></tr>
<tr><td>Net sales</td><td>[Revenues 2024 912]</td><td>[Revenues 2023 850]</td></tr>
<tr><td>Interest expense</td>
<td>[InterestExpense 2024 47]</td><td>[InterestExpense 2023 47]</td></tr>
</table>{prose}</body></html>"""
_CONTEXT = """<xbrli:context id="y{0}"><xbrli:entity><xbrli:identifier scheme="urn:x">1
</xbrli:identifier></xbrli:entity><xbrli:period><xbrli:startDate>{0}-01-01</xbrli:startDate>
<xbrli:endDate>{0}-12-31</xbrli:endDate></xbrli:period></xbrli:context>"""
_FACT = (
    r'<ix:nonFraction name="us-gaap:\1" contextRef="y\2" unitRef="usd" scale="6" decimals="-6">'
    r"\3</ix:nonFraction>"
)


@pytest.fixture
def write_filing():
    """Writes a 10-K for 2024. In its sentences, "[Revenues 2024 912]" is a tagged number."""

    def write(path, *sentences, company="Example Corp"):
        page = _PAGE.format(
            contexts="".join(map(_CONTEXT.format, (2022, 2023, 2024))),
            company=company,
            prose="".join(f"<p>{sentence}</p>" for sentence in sentences),
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub(r"\[(\w+) (\d+) (\d+)\]", _FACT, page), encoding="utf-8")
        return path

    return write
