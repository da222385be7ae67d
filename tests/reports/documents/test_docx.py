import pytest

from finspan.errors import InputError
from finspan.reports.read import read_report

STYLES = """
<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Kapitel"><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>
<w:style w:styleId="Eigen"><w:basedOn w:val="Kapitel"/></w:style>
<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>
"""
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    + "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="%{level + 1}."/></w:lvl>'
        for level, form in enumerate(("upperLetter", "upperRoman", "decimal"))
    )
    + '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
)


def prose(report):
    return [paragraph.text for paragraph in report.paragraphs]


def styled(name):
    return f'<w:pStyle w:val="{name}"/>'


def test_headings_by_style_name_and_outline_level(docx):
    report = docx.read(
        docx.p("Anhang\t3", properties=styled("Verzeichnis1")),
        docx.p("Erläuterungen", properties=styled("berschrift1")),
        docx.p("Umlaufvermögen", properties=styled("Eigen")),
        docx.p("Vorräte", properties='<w:outlineLvl w:val="2"/>'),
        docx.p("Sie betragen TEUR 3", "34."),
        styles=STYLES,
    )
    [paragraph] = report.blocks
    assert paragraph.text == "Sie betragen TEUR 334."
    assert paragraph.headings == ("Erläuterungen", "Umlaufvermögen", "Vorräte")


def test_tracked_changes_are_accepted(docx):
    deleted = "<w:del><w:r><w:delText>781</w:delText></w:r></w:del>"
    moved = docx.run(" Das ist neu.")
    report = docx.read(
        docx.p("Sie betragen TEUR ", deleted, f"<w:ins>{docx.run('788')}</w:ins>", "."),
        docx.p(
            f"<w:moveFrom>{moved}</w:moveFrom>", "Vj. TEUR 1", properties="<w:rPr><w:del/></w:rPr>"
        ),
        docx.p("2.", f"<w:moveTo>{moved}</w:moveTo>"),
        docx.table(
            docx.row("Kasse", "1,00"),
            docx.row("Schecks", "2,00", properties="<w:del/>"),
            docx.row("Bank", "3,00", properties="<w:ins/>"),
        ),
    )
    assert prose(report) == ["Sie betragen TEUR 788.", "Vj. TEUR 12. Das ist neu."]
    assert report.tables[0].rows == (("Kasse", "1,00"), ("Bank", "3,00"))


def test_automatic_numbers_of_a_balance_sheet(docx):
    def numbered(level, instance=1):
        marks = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{instance}"/></w:numPr>'
        return docx.row(docx.p("Posten", properties=marks), "1,00")

    rows = [*map(numbered, (0, 1, 2, 2, 1, 2, 0, 1)), numbered(0, 2), numbered(0, 2)]
    [table] = docx.read(docx.table(*rows), numbering=NUMBERING).tables
    assert [row[0].split()[0] for row in table.rows] == "A. I. 1. 2. II. 1. B. I. A. B.".split()


def test_merged_cells(docx):
    def cell(properties, text):
        return f"<w:tcPr>{properties}</w:tcPr>{docx.p(text)}"

    table = docx.table(
        docx.row(
            cell('<w:vMerge w:val="restart"/>', "Posten"), cell('<w:gridSpan w:val="2"/>', "EUR")
        ),
        docx.row(cell("<w:vMerge/>", "hidden"), "2023", "2022"),
        docx.row("1,00", "2,00", properties='<w:gridBefore w:val="1"/>'),
    )
    rows = (("Posten", "EUR", ""), ("", "2023", "2022"), ("", "1,00", "2,00"))
    assert docx.read(table).tables[0].rows == rows


def test_table_typed_with_tabs(docx):
    typed = ["Sie gliedern sich so:", "\t2023\t2022", "Waren\t1.200\t900", "Rohstoffe\t80\t75"]
    report = docx.read(*map(docx.p, typed))
    assert prose(report) == typed[:1]
    assert report.tables[0].rows == tuple(tuple(line.split("\t")) for line in typed[1:])


def test_fields_controls_boxes_and_footnotes(docx):
    def step(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    inner = step("begin") + step("separate") + docx.run("99") + step("end")
    field = step("begin") + inner + step("separate") + docx.run("35") + step("end")
    boxed = docx.p("Im Kasten stehen TEUR 5.")
    box = f"<w:drawing><w:txbxContent>{boxed}</w:txbxContent></w:drawing>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    paragraph = docx.p(
        "Sie betragen TEUR ",
        field,
        docx.run("0", "<w:vanish/>"),
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
        f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>",
        '<w:r><w:object><w:OLEObject ProgID="Excel.Sheet.12"/></w:object></w:r>',
    )
    report = docx.read(
        f"<w:sdt><w:sdtPr/><w:sdtContent>{paragraph}</w:sdtContent></w:sdt>",
        footnotes=f'<w:footnote w:id="2">{docx.p("Davon TEUR 4 fällig.")}</w:footnote>',
    )
    assert prose(report) == [
        "Sie betragen TEUR 35 ¹",
        "¹ Davon TEUR 4 fällig.",
        "Im Kasten stehen TEUR 5.",
    ]
    assert [note.values["name"] for note in report.unread] == ["Excel.Sheet.12"]


@pytest.mark.parametrize(
    ("name", "stream", "cause"),
    [
        ("a.docx", "EncryptedPackage", "is encrypted"),
        ("a.docx", "WordDocument", "Office 97"),
        ("a.DOC", "WordDocument", "Word 97"),
    ],
)
def test_encrypted_and_old_files(tmp_path, name, stream, cause):
    path = tmp_path / name
    path.write_bytes(bytes.fromhex("d0cf11e0a1b11ae1") + stream.encode("utf-16-le"))
    with pytest.raises(InputError, match=cause):
        read_report(path)
