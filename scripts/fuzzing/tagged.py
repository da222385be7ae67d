"""Small XBRL files: an instance, linkbases and inline reports."""

from fuzzing.german import html_body
from fuzzing.mutations import zipped

_PREFIXES = """xmlns:xbrli="http://www.xbrl.org/2003/instance" xmlns:d="http://xbrl.org/2006/xbrldi"
xmlns:link="http://www.xbrl.org/2003/linkbase" xmlns:x="http://www.w3.org/1999/xlink"
xmlns:iso4217="http://www.xbrl.org/2003/iso4217" xmlns:g="http://fasb.org/us-gaap/2023"
xmlns:de="http://www.xbrl.de/taxonomies/de-gaap-ci-2022-05-02"
xmlns:gcd="http://www.xbrl.de/taxonomies/de-gcd-2022-05-02" xmlns:dei="http://xbrl.sec.gov/dei/2023"
xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:ix="http://www.xbrl.org/2013/inlineXBRL"
xmlns:ixt="http://www.xbrl.org/inlineXBRL/transformation/2020-02-12"
xmlns:sec="http://www.sec.gov/inlineXBRL/transformation/2015-08-31" """
_SCHEMA = '<link:schemaRef x:href="t.xsd"/>'
_CONTEXTS = """<context id="now"><entity><identifier scheme="a">1</identifier></entity>
<period><instant>2023-12-31</instant></period></context>
<context id="then"><period><instant>2022-12-31</instant></period></context>
<context id="year"><period><startDate>2023-01-01</startDate><endDate>2023-12-31</endDate></period>
</context><context id="part"><entity><segment><d:explicitMember dimension="g:Axis">g:Member
</d:explicitMember></segment></entity><period><instant>2023-12-31</instant></period></context>
<unit id="eur"><measure>iso4217:EUR</measure></unit><unit id="each"><divide><unitNumerator>
<measure>iso4217:EUR</measure></unitNumerator><unitDenominator><measure>xbrli:shares</measure>
</unitDenominator></divide></unit>"""
_INSTANCE = "http://www.xbrl.org/2003/instance"
_PARTS = ("bs.ass", "bs.ass.fixAss", "bs.ass.currAss")


def instance() -> bytes:
    facts = [
        ("de:bs.ass", 'contextRef="now" unitRef="eur" decimals="2"', "1634.75"),
        ("de:bs.ass", 'contextRef="now" unitRef="eur" decimals="-3"', "2000"),
        ("de:bs.ass", 'contextRef="then" unitRef="eur" xsi:nil="true"', ""),
        ("de:bs.ass.fixAss", 'contextRef="now" unitRef="eur" precision="6"', "1200.50"),
        ("de:bs.ass.currAss", 'contextRef="now" unitRef="eur" decimals="INF"', "434.25"),
        ("de:tuple", "", '<de:bs.ass contextRef="part" unitRef="eur">3</de:bs.ass>'),
        ("de:is.netIncome", 'contextRef="year" unitRef="eur" decimals="0"', "4774000"),
        ("gcd:genInfo.report.period.fiscalYearBegin", 'contextRef="year"', "2023-01-01"),
        ("gcd:genInfo.report.period.fiscalYearEnd", 'contextRef="year"', "2023-12-31"),
    ]
    body = "\n".join(f"<{name} {how}>{value}</{name}>" for name, how, value in facts)
    return f'<xbrl xmlns="{_INSTANCE}" {_PREFIXES}>{_SCHEMA}{_CONTEXTS}{body}</xbrl>'.encode()


def linkbase(prefix: str = "de-gaap-ci", names: tuple[str, str, str] = _PARTS) -> bytes:
    ends = "".join(f'<loc x:href="t.xsd#{prefix}_{n}" x:label="{i}"/>' for i, n in enumerate(names))
    return f"""<linkbase xmlns="http://www.xbrl.org/2003/linkbase" {_PREFIXES}>
<labelLink x:role="a">{ends}<label id="l" x:label="l" xml:lang="de">Summe der Aktiva</label>
<label x:label="l" x:role="terse" xml:lang="en">Total assets</label>
<labelArc x:from="0" x:to="l" priority="1" use="optional"/></labelLink>
<calculationLink x:role="a">{ends}<calculationArc x:from="0" x:to="1" weight="1" order="1"/>
<calculationArc x:from="0" x:to="2" weight="1.0" order="2" priority="0"/></calculationLink>
</linkbase>""".encode()


def _fact(name: str, text: str, how: str = 'scale="3"', at: str = "now", unit: str = "eur") -> str:
    refers = f'name="{name}" contextRef="{at}" unitRef="{unit}" decimals="-3"'
    return f"<ix:nonFraction {refers} {how}>{text}</ix:nonFraction>"


def _page(body: str) -> bytes:
    return f"""<html xmlns="http://www.w3.org/1999/xhtml" {_PREFIXES}><head><title>a</title>
<style>.head {{ font-weight: 700; font-size: 12pt }}</style></head><body><ix:header>
<ix:hidden>{_fact("g:Goodwill", "7")}</ix:hidden><ix:references>{_SCHEMA}</ix:references>
<ix:resources xmlns="{_INSTANCE}">{_CONTEXTS}</ix:resources></ix:header>{body}</body></html>
""".encode()


def english_page() -> bytes:
    grouped = 'scale="3" format="ixt:num-dot-decimal"'
    return _page(f"""<div>Form
<ix:nonNumeric name="dei:DocumentType" contextRef="year">10-K</ix:nonNumeric> of
<ix:nonNumeric name="dei:EntityRegistrantName" contextRef="year" continuedAt="more">Example
<ix:exclude>a</ix:exclude></ix:nonNumeric><ix:continuation id="more">Inc.</ix:continuation></div>
<div class="head">Item 8. Financial Statements</div><div class="head">BALANCE SHEETS</div>
<table><tr><td/><td colspan="3">December 31, 2023</td></tr><tr><td>Current assets:</td></tr>
<tr><td style="padding-left:9pt">Cash<sup>(1)</sup></td><td>$</td>
<td>{_fact("g:Cash", "1,250", grouped)}</td></tr>
<tr><td rowspan="1">Other</td><td/><td>({_fact("g:Other", "50", 'sign="-"')}</td><td>)</td></tr>
<tr><td>Total assets</td><td/><td>{_fact("g:Assets", "1,200", grouped)}</td></tr></table>
<div style="font-style:italic;font-size:9.5pt;margin-left:1em">Note 2 – Revenue</div>
<div>The sales of the segment, which are all from the contracts of this year, were</div>
<div>Form 10-K | 2</div><hr style="page-break-after:always"/>
<p>${_fact("g:Revenues", "3.1", 'scale="6" id="a"', "part")} million, and we paid
{_fact("g:Dividends", "no", 'format="sec:numwordsen"', "year")} dividends.</p>
<table><tr><td>•</td><td>It was ${_fact("g:Earnings", "0.42", "", "year", "each")}.</td></tr>
</table><div style="position:absolute;left:10px;top:20px">Loans {_fact("g:Loans", "5")}</div>
<ix:tuple name="g:Tuple" tupleID="t">{_fact("g:Cash", "2", 'order="1"', "then")}</ix:tuple>""")


def german_page() -> bytes:
    how = 'format="ixt:num-comma-decimal"'
    body = html_body().replace("334,25", _fact("de:bs.ass.currAss.inventory", "334,25", how))
    return _page(body.replace("12,5 M", _fact("de:is.netIncome", "12,5", how, "year") + " M"))


def package() -> bytes:
    schema = f"""<schema xmlns="http://www.w3.org/2001/XMLSchema" {_PREFIXES}
targetNamespace="http://fasb.org/us-gaap/2023"><element id="g_Cash" name="Cash"/></schema>"""
    return zipped(
        {
            "a/reports/a.xhtml": english_page(),
            "a/t.xsd": schema.encode(),
            "a/t_cal.xml": linkbase("us-gaap", ("Assets", "Cash", "Other")),
        }
    )
