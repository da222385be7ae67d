"""One synthetic report, set in each format."""

import textwrap
from html import escape

import pytest
from lxml import etree

import finspan
from finspan.corpora.sample.generate import draw_filing

SIZES = {"title": 16, "part": 13}


def content(path):
    """The kind and the text or rows of each block."""
    body = etree.parse(path).find("Bek-Text")
    yield "title", body.findtext("Bek-Kopf/Z-Titel")
    yield "title", body.findtext(".//L-Titel")
    for element in body.iter("BerichtsTeil", "A", "LA", "TABLE"):
        if element.tag == "TABLE":
            yield "table", [[cell.text.strip() for cell in row] for row in element.iter("TR")]
        elif element.find("b") is not None:
            yield "bold", element.findtext("b")
        else:
            yield {"BerichtsTeil": "part", "A": "prose", "LA": "item"}[element.tag], element.text


def as_html(blocks, path):
    tags = {"title": "h1", "part": "h1", "bold": "h2", "prose": "p", "item": "li", "table": "table"}
    page = ""
    for kind, text in blocks:
        if kind == "table":
            inner = "".join(f"<tr><td>{'<td>'.join(map(escape, row))}" for row in text)
        else:
            inner = escape(text)
        page += f"<{tags[kind]}>{inner}</{tags[kind]}>"
    path.write_text(page, "utf-8")
    return path


def as_docx(blocks, docx):
    def block(kind, text):
        if kind == "table":
            return docx.table(*(docx.row(*row) for row in text))
        if kind in SIZES:
            return docx.p(text, properties='<w:outlineLvl w:val="0"/>')
        return docx.p(docx.run("• " * (kind == "item") + text, "<w:b/>" * (kind == "bold")))

    return docx.write(*(block(*one) for one in blocks))


def as_pdf(blocks, pdf):
    pages, y = [], 999

    def down(points, room=0):
        nonlocal y
        y += points
        if y + room > 770:
            y = 80
            footer = pdf.text(280, 810, f"Seite {len(pages) + 1}", 8)
            pages.append([pdf.text(50, 40, "Entwurf, noch nicht geprüft", 8), footer])

    for kind, text in blocks:
        down(10)
        if kind == "table":
            for caption, *cells in text:
                wrapped = textwrap.wrap(caption, 50) or [""]
                down(13, room=9 * len(wrapped))
                top = y
                for number, line in enumerate(wrapped):
                    y = top + 9 * number
                    pages[-1].append(pdf.text(50, y, line, 7))
                edges = [550 - 70 * at for at in range(len(cells))][::-1]
                pages[-1] += pdf.table(y, ["", *cells], edges=edges, size=7)
            continue
        size = SIZES.get(kind, 10)
        for line in textwrap.wrap("• " * (kind == "item") + text, 820 // size):
            down(1.2 * size)
            pages[-1].append(pdf.text(50, y, line, size, bold=kind == "bold"))
    return pdf.write(*pages)


def findings(path, xbrl, pipeline):
    return [
        (one.kind, one.fact.sentence, one.fact.concept, one.verdict, one.reference)
        for one in finspan.check(path, xbrl, model=pipeline).findings
    ]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_format_gives_the_findings_of_the_xml(tmp_path, tiny_pipeline, pdf, docx, number):
    draw_filing(0, number, 40).write(xml := tmp_path / "report.xml")
    blocks, xbrl = list(content(xml)), xml.with_suffix(".xbrl")
    expected = findings(xml, xbrl, tiny_pipeline)
    assert {"prose", "xbrl", "sum"} <= {found[0] for found in expected if found[3] == "agrees"}
    for path in (as_html(blocks, tmp_path / "a.html"), as_docx(blocks, docx), as_pdf(blocks, pdf)):
        assert findings(path, xbrl, tiny_pipeline) == expected, path.name
