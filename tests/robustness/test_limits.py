import io
import zipfile

import pytest
from fuzzing.mutations import zipped
from fuzzing.readers import readers
from openpyxl import Workbook

from finspan.audit.workpaper.entries import read_entries
from finspan.audit.workpaper.texts import load_texts
from finspan.errors import InputError
from finspan.figures.taxonomy import read_taxonomy
from finspan.files import MAX_FILE_BYTES
from finspan.reports.pdf.pages import MAX_PAGES

ARCHIVES = {
    "package": "a/reports/a.xhtml",
    "docx": "word/document.xml",
    "xlsx": "xl/worksheets/sheet1.xml",
}
ENGLISH = "<p>The sales of the year were the best that we have had in the company.</p>"
MERGED = "<table>" + ("<tr>" + "<td colspan=1000 rowspan=1000>1,00" * 20) * 50


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def expanding(content):
    with zipfile.ZipFile(grown := io.BytesIO(content), "a") as archive:
        archive.writestr("more.xml", "")
        archive.getinfo("more.xml").file_size = 2 * 10**9
    return grown.getvalue()


@pytest.mark.parametrize("name", readers())
def test_a_file_past_the_limit_is_refused(name, tmp_path):
    with (path := tmp_path / f"a{readers()[name].suffix}").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 10**6)
    with pytest.raises(InputError, match="has 501 MB; the limit is 500 MB"):
        readers()[name].read(path)


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_that_expands_past_the_limit_is_refused(name, read, sound):
    with pytest.raises(InputError, match="expands to 2,000 MB; the limit is 1,000 MB"):
        read(name, expanding(sound(name)))


@pytest.mark.parametrize("depth", [201, 20_000])
@pytest.mark.parametrize(
    ("name", "form", "opening", "closing"),
    [
        *((name, "{}", "<a>", "</a>") for name in ("bundesanzeiger", "instance", "linkbase")),
        *((name, "{}", "<div>", "") for name in ("html", "markdown")),
        ("markdown", "Davor.\n\n{} Darin.\n\nDanach.", ">", ""),
        *((name, "{}", "[", "]") for name in ("jsonl", "spert")),
        ("iob", "# finspan = {}", "[", "]"),
        *((name, "a = {}", "[", "]") for name in ("lexicon", "datapoint")),
    ],
)
def test_deep_nesting_is_refused(read, name, form, opening, closing, depth):
    with pytest.raises(InputError, match="nested too deeply"):
        read(name, form.format(opening * depth + closing * depth))


@pytest.mark.parametrize("name", ["package", "docx"])
def test_deep_nesting_in_an_archive_is_refused(name, read, sound):
    members = members_of(sound(name))
    deep = b"<a>" * 200 + b"</a>" * 200 + b"</body>"
    members[ARCHIVES[name]] = members[ARCHIVES[name]].replace(b"</body>", deep)
    with pytest.raises(InputError, match="nested too deeply"):
        read(name, zipped(members))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("html", MERGED),
        ("html", ENGLISH + MERGED),
        ("markdown", "|" + "a|" * 1500 + "\n" + "|1|\n" * 700),
        ("text", "Kasse  " + "1,00  " * 2001 + "\nBank   1,00\n"),
    ],
    ids=["merged", "merged in English", "filled up", "wide"],
)
def test_a_table_cannot_multiply_a_small_file(read, name, content):
    with pytest.raises(InputError, match="table of more than 2,000 columns or 1,000,000 cells"):
        read(name, content)


def test_a_sheet_cannot_multiply_a_small_file(read, sound):
    with pytest.raises(InputError, match="sheet of more than 10,000,000 cells"):
        read("csv", "a;" * 2000 + "\n1;2" * 5000)
    with pytest.raises(InputError, match="sheet of more than 2,000 columns"):
        read("feiii", b"1," * 2001 + sound("feiii"))
    assert read("feiii", sound("feiii") + b"," * 16_383) == read("feiii", sound("feiii"))
    members, sheet = members_of(sound("xlsx")), ARCHIVES["xlsx"]
    members[sheet] = members[sheet].replace(b'<row r="3"', b'<row r="2000000000"')
    with pytest.raises(InputError, match="rows past 1,048,576"):
        read("xlsx", zipped(members))


def test_a_lexicon_of_endless_parents_is_refused(read):
    parts = "".join(f'[c{n + 1}]\nparent = "c{n}"\nwordings = "a"\n' for n in range(200))
    with pytest.raises(InputError, match="parents are nested too deeply"):
        read("lexicon", f'[c0]\nkind = "asset"\nwordings = "a"\n{parts}')


def test_a_reviewers_workbook_is_held_to_the_limits(tmp_path):
    workbook, path = Workbook(), tmp_path / "workpaper.xlsx"
    workbook.active["XFD1048576"] = "far"
    workbook.save(path)
    with pytest.raises(InputError, match="sheet of more than 10,000,000 cells"):
        read_entries(path, load_texts("de"))
    path.write_bytes(expanding(path.read_bytes()))
    with pytest.raises(InputError, match="expands to 2,000 MB"):
        read_entries(path, load_texts("de"))


def test_arcs_cannot_multiply_a_small_file(read, sound):
    ends = b'<loc x:label="0" x:href="a#b"/><loc x:label="1" x:href="a#c"/>' * 1000
    content = sound("linkbase").replace(b"</calculationLink>", ends + b"</calculationLink>")
    with pytest.raises(InputError, match="relationships; the limit is 1,000,000"):
        read("linkbase", content)


def test_a_pdf_of_too_many_pages_is_refused(read, sound):
    pages = b"[%s]/Count %d" % (b"3 0 R " * (MAX_PAGES + 1), MAX_PAGES + 1)
    with pytest.raises(InputError, match="has 10,001 pages; the limit is 10,000"):
        read("pdf", sound("pdf").replace(b"[3 0 R 4 0 R]/Count 2", pages))


@pytest.mark.parametrize(
    "declaration",
    [
        '<!DOCTYPE a [<!ENTITY e SYSTEM "{text}">]>',
        '<!DOCTYPE a SYSTEM "{dtd}">',
        '<!DOCTYPE a [<!ENTITY % more SYSTEM "{dtd}">%more;]>',
    ],
    ids=["entity", "document type", "parameter entity"],
)
@pytest.mark.parametrize(
    ("name", "word"),
    [
        *((name, "Wertpapiere") for name in ("bundesanzeiger", "html", "docx", "xlsx")),
        *((name, "Current assets") for name in ("inline", "package")),
        ("instance", "g:Member"),
        ("linkbase", "Summe der Aktiva"),
    ],
)
def test_no_reader_opens_a_file_that_its_xml_names(name, word, declaration, read, sound, tmp_path):
    (text := tmp_path / "other.txt").write_text("Elsewhere")
    (dtd := tmp_path / "other.dtd").write_text('<!ENTITY e "Elsewhere">')

    def outcome(doctype, reference):
        def changed(xml):
            named = xml.replace(word.encode(), f"{word} {reference}".encode())
            return xml if named == xml else doctype.encode() + named

        if name in ARCHIVES:
            content = zipped({key: changed(xml) for key, xml in members_of(sound(name)).items()})
        else:
            content = changed(sound(name))
        try:
            return repr(read(name, content))
        except InputError as error:
            return str(error)

    assert "Elsewhere" in outcome("", "Elsewhere")
    doctype = declaration.format(text=text.as_uri(), dtd=dtd.as_uri())
    assert "Elsewhere" not in outcome(doctype, "&e;")


@pytest.mark.parametrize("name", [*ARCHIVES, "taxonomy"])
def test_no_member_of_an_archive_is_written_anywhere(name, sound, tmp_path, monkeypatch):
    (folder := tmp_path / "in" / "here").mkdir(parents=True)
    monkeypatch.chdir(folder)
    members = members_of(sound(name if name in ARCHIVES else "package"))
    members |= dict.fromkeys(("../x.xml", "../../x", str(tmp_path / "y.xml")), b"<a/>")
    path = folder / f"a{readers()[name].suffix if name in ARCHIVES else '.zip'}"
    path.write_bytes(zipped(members))
    assert readers()[name].read(path) if name in ARCHIVES else read_taxonomy([path]).calculations
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]
