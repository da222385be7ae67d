"""Builders of PDF and Word files, written from their specifications."""

import zipfile
from hashlib import md5
from types import SimpleNamespace
from xml.sax.saxutils import escape

import pytest

from finspan.reports.read import read_report

_PADDING = bytes.fromhex("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A")
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def text(x, y, words, size=10, *, bold=False, right=False, turn="1 0 0 1"):
    """In Courier, whose characters are all 0.6 sizes wide. `y` counts from the top."""
    x -= 0.6 * size * len(words) * right
    font = "Bold" if bold else "Plain"
    return f"BT /{font} {size} Tf {turn} {x} {842 - y} Tm <{words.encode('cp1252').hex()}> Tj ET"


def lines(x, y, *texts):
    return [text(x, y + 12 * number, line) for number, line in enumerate(texts)]


def table(y, *rows, x=60, edges=(430, 530), size=10):
    """Captions on the left, and the other cells set right."""
    return [
        text(edge, y + 15 * number, cell, size, right=edge != x)
        for number, row in enumerate(rows)
        for edge, cell in zip((x, *edges), row, strict=False)
        if cell
    ]


def picture(width, height):
    return f"q {width} 0 0 {height} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def _rc4(key, data):
    box, j = list(range(256)), 0
    for i in range(256):
        j = (j + box[i] + key[i % len(key)]) % 256
        box[i], box[j] = box[j], box[i]
    out, j = bytearray(), 0
    for count, byte in enumerate(data, 1):
        i = count % 256
        j = (j + box[i]) % 256
        box[i], box[j] = box[j], box[i]
        out.append(byte ^ box[(box[i] + box[j]) % 256])
    return bytes(out)


def pdf_bytes(pages, password=None):
    """An empty password encrypts the file with an owner password alone."""
    key, trailer = None, ""
    if password is not None:
        user = (password.encode() + _PADDING)[:32]
        owner = _rc4(md5((b"owner" + _PADDING)[:32]).digest()[:5], user)
        key = md5(user + owner + (-64).to_bytes(4, "little", signed=True) + b"id").digest()[:5]
        trailer = (
            f"/ID [(id) (id)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -64 /O <{owner.hex()}>"
            f" /U <{_rc4(key, _PADDING).hex()}> >>"
        )
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding >>"
        for name, font in (("Plain", "Courier"), ("Bold", "Courier-Bold"))
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
    ]
    for page in pages:
        number, stream = len(objects) + 2, "\n".join(page).encode()
        if key:
            stream = _rc4(md5(key + number.to_bytes(5, "little")).digest()[:10], stream)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {number} 0 R"
            f" /Resources << /Font << {fonts} >> >> >>".encode(),
            b"<< /Length %d >>\nstream\n%s\nendstream" % (len(stream), stream),
        ]
    content, index = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(content):010} 00000 n \n"
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    end = f"trailer << /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(content)}"
    return content + f"{index}{end}\n%%EOF".encode()


@pytest.fixture
def pdf(tmp_path):
    def write(*pages, password=None):
        (path := tmp_path / "Entwurf März.PDF").write_bytes(pdf_bytes(pages, password))
        return path

    def read(*pages, **options):
        return read_report(write(*pages, **options))

    return SimpleNamespace(
        text=text, lines=lines, table=table, picture=picture, write=write, read=read
    )


def run(words, properties=""):
    parts = (f'<w:t xml:space="preserve">{escape(part)}</w:t>' for part in words.split("\t"))
    return f"<w:r><w:rPr>{properties}</w:rPr>{'<w:tab/>'.join(parts)}</w:r>"


def paragraph(*content, properties=""):
    runs = "".join(part if part.startswith("<w:") else run(part) for part in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def row(*cells, properties=""):
    inner = (cell if cell.startswith("<w:") else paragraph(cell) for cell in cells)
    return (
        f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(f'<w:tc>{c}</w:tc>' for c in inner)}</w:tr>"
    )


def _relations(**targets):
    links = "".join(
        f'<Relationship Id="{kind}" Type="{_RELATION}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{links}</Relationships>'


@pytest.fixture
def docx(tmp_path):
    def write(*blocks, **parts):
        path = tmp_path / "Entwurf März.DOCX"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("_rels/.rels", _relations(officeDocument="/word/document.xml"))
            related = _relations(**{kind: f"{kind}.xml" for kind in parts})
            archive.writestr("word/_rels/document.xml.rels", related)
            for kind, xml in {"document": f"<w:body>{''.join(blocks)}</w:body>", **parts}.items():
                root = f'<w:{kind} xmlns:w="{_WORD}" xmlns:mc="{_COMPATIBILITY}">{xml}</w:{kind}>'
                archive.writestr(f"word/{kind}.xml", root)
        return path

    return SimpleNamespace(
        run=run,
        p=paragraph,
        row=row,
        table=lambda *rows: f"<w:tbl>{''.join(rows)}</w:tbl>",
        write=write,
        read=lambda *blocks, **parts: read_report(write(*blocks, **parts)),
    )
