"""One small German report, in each format."""

import io
import zipfile
from collections.abc import Callable, Iterator

from openpyxl import Workbook

from fuzzing.mutations import zipped

Rows = list[list[str]]

_TEXT = """Muster GmbH
Jahresabschluss zum Geschäftsjahr vom 01.01.2023 bis zum 31.12.2023
Bilanz zum 31. Dezember 2023
Aktiva;31.12.2023 EUR;31.12.2022 TEUR
A. Anlagevermögen;;
I. Sachanlagen;1.200,50;9
B. Umlaufvermögen;;
1. Vorräte;334,25;3
2. Wertpapiere;100,00;-
;434,25;3
Summe Aktiva;1.634,75;12
Passiva
;31.12.2023 EUR;Vorjahr EUR
A. Eigenkapital;1.534,75;11.000,00
B. Verbindlichkeiten;100,00;1.000,00
davon aus Steuern: EUR 20,00 (Vj. EUR 5,00);;
;1.634,75;12.000,00
Gewinn- und Verlustrechnung
;2023 TEUR;2022 TEUR
1. Umsatzerlöse;12.468;11.250
2. Personalaufwand;-7.694;-5.981
3. Jahresüberschuss;4.774;5.269
Anhang
Die Vorräte an Roh- und Hilfsstoffen stiegen um 8,2 % auf 0,3 T€ (Vj. 3 T€).
Der Umsatz beträgt 12,5 Mio. EUR."""
_WORD = 'xmlns="{0}" xmlns:w="{0}"'.format(
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
)
_WORD_EXTRAS = """<p><pPr><numPr><ilvl w:val="0"/><numId w:val="1"/></numPr></pPr>
<r><fldChar w:fldCharType="begin"/><fldChar w:fldCharType="separate"/><t>Kasse</t><tab/></r>
<r><fldChar w:fldCharType="end"/><sym w:font="Symbol" w:char="F02D"/><br/></r>
<del><r><delText>7</delText></r></del><ins><r><rPr><b/><vertAlign w:val="superscript"/></rPr>
<t>8</t><footnoteReference w:id="2"/></r></ins></p><tbl><tr><trPr><gridBefore w:val="1"/></trPr>
<tc><tcPr><gridSpan w:val="2"/><vMerge/></tcPr><p><r><t>1,00</t></r></p></tc></tr></tbl>"""
_WORD_PARTS = {
    "styles": '<style w:styleId="h"><name w:val="heading 1"/><basedOn w:val="b"/></style>'
    '<style w:styleId="b"><pPr><outlineLvl w:val="1"/></pPr></style>',
    "numbering": '<abstractNum w:abstractNumId="0"><lvl w:ilvl="0"><start w:val="1"/>'
    '<numFmt w:val="upperRoman"/><lvlText w:val="%1."/></lvl></abstractNum><num w:numId="1">'
    '<abstractNumId w:val="0"/><lvlOverride w:ilvl="0"><startOverride w:val="1"/></lvlOverride>'
    "</num>",
    "footnotes": '<footnote w:id="2"><p><r><t>Davon TEUR 4.</t></r></p></footnote>',
}
LEDGER = """Summen und Salden Dezember 2023;;;
Konto;Bezeichnung;Saldo;Saldo Vorjahr
0210;Maschinen;5.000,50;4.000,00
0800;Gezeichnetes Kapital;-2.500,00;-2.500,00
1200;Bank;900,00;
4120;Gehälter;6.000,00;5.500,00
8400;Erlöse 19 % USt;-9.400,50;-7.000,00
;Summe;0,00;0,00"""


def _blocks() -> Iterator[str | Rows]:
    rows: Rows = []
    for line in _TEXT.split("\n"):
        if ";" in line:
            rows.append(line.split(";"))
        else:
            if rows:
                yield rows
            yield line
            rows = []


def _set(heading: str, prose: str, table: Callable[[Rows], str]) -> str:
    return "\n".join(
        table(block)
        if isinstance(block, list)
        else (prose if block.endswith(".") else heading).format(block)
        for block in _blocks()
    )


def _table(rows: Rows, table: str = "table", cell: str = "<td>{}</td>") -> str:
    lines = (f"<tr>{''.join(map(cell.format, row))}</tr>\n" for row in rows)
    return f"<{table}>{''.join(lines)}</{table}>"


def bundesanzeiger() -> bytes:
    body = _set("<BerichtsTeil>{}</BerichtsTeil>", "<A>{}<nZ/><ex>1</ex></A>", _table)
    head = "<Bek-Kopf><Z-Titel>Muster GmbH</Z-Titel><L-Titel>Abschluss</L-Titel></Bek-Kopf>"
    more = '<UL><LI><LA><b>Lage</b></LA></LI></UL><Grafik Datei="a.jpg"/>'
    return f"<BA-Abschluss><Bek-Text>{head}{body}{more}</Bek-Text></BA-Abschluss>".encode()


def html_body() -> str:
    head = '<h3 class="z_titel">Muster GmbH</h3><h3 class="l_titel">Abschluss</h3>'
    more = '<ul><li><b>Lage</b></li></ul><pre>Kasse   1,00   2,00</pre><img alt="a"/><footer/>'
    return head + _set("<h2>{}</h2>", "<p>{}<br/><sup>1</sup></p>", _table) + more


def markdown() -> bytes:
    def table(rows: Rows) -> str:
        lines = [f"| {' | '.join(row)} |\n" for row in rows]
        return "".join([lines[0], "|---|--:|--:|\n", *lines[1:]])

    return ("---\ntitle: a\n---\n" + _set("## {}\n", "- *{}*[^1] [a](b)\n", table)).encode()


def text() -> bytes:
    def table(rows: Rows) -> str:
        return "".join("{:45}{:>18}{:>18}\n".format(*row) for row in rows)

    return _set("{}\n", "{}\n\n   Seite 1 von 2\n", table).encode()


def pdf() -> bytes:
    """Without an index of its objects, which PDFium builds anew, so that any byte may move."""
    drawn = []
    lines = _TEXT.split("\n")
    for part in (lines[:14], lines[14:]):
        cells = (
            (x - 4.8 * len(cell) * (x > 50), 760 - 14 * row, 8 if ";" in line else 10, cell)
            for row, line in enumerate([*part, "Seite 1"])
            for x, cell in zip((50, 430, 540), line.split(";"), strict=False)
        )
        shown = (
            f"BT /F {size} Tf 1 0 0 1 {x:.0f} {y} Tm ({cell}) Tj ET" for x, y, size, cell in cells
        )
        drawn.append("\n".join(shown))
    font = "<</Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Rotate 0/Resources<</Font<</F{font}>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
        *(f"<<{page}/Contents {number} 0 R>>" for number in (5, 6)),
        *(f"<<>>\nstream\n{stream}\nendstream" for stream in drawn),
    ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    content = f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252")
    return b"".join(bytes([byte]) if byte < 128 else b"\\%o" % byte for byte in content)


def docx() -> bytes:
    def links(*kinds: str) -> str:
        one = '<Relationship Type="/{}" Target="/word/{}.xml"/>'
        targets = (one.format(kind, kind.replace("officeD", "d")) for kind in kinds)
        return f"<Relationships>{''.join(targets)}</Relationships>"

    run = "<r><t>{}</t></r>"
    body = _set(
        f'<p><pPr><pStyle w:val="h"/></pPr>{run}</p>',
        f"<p>{run}</p>",
        lambda rows: _table(rows, "tbl", f"<tc><p>{run}</p></tc>"),
    )
    parts = {"document": f"<body>{body}{_WORD_EXTRAS}</body>", **_WORD_PARTS}
    members = {f"word/{kind}.xml": f"<{kind} {_WORD}>{xml}</{kind}>" for kind, xml in parts.items()}
    members["_rels/.rels"] = links("officeDocument")
    members["word/_rels/document.xml.rels"] = links(*_WORD_PARTS)
    return zipped({name: xml.encode() for name, xml in members.items()})


def statements() -> str:
    return _TEXT.partition("\nAnhang")[0]


def workbook(csv: str) -> bytes:
    def cell(text: str) -> str | float:
        is_number = text[-1:].isdecimal() and "," in text
        return float(text.replace(".", "").replace(",", ".")) if is_number else text

    book, content = Workbook(), io.BytesIO()
    for line in csv.split("\n"):
        book.worksheets[0].append([cell(text) for text in line.split(";")])
    book.save(content)
    with zipfile.ZipFile(content) as archive:
        # The properties hold the time of saving, and the theme is large and never read.
        kept = (name for name in archive.namelist() if "docProps" not in name)
        return zipped({name: b"" if "theme" in name else archive.read(name) for name in kept})
