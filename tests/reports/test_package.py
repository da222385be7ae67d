import io
import re
import zipfile
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.reports.read import find_reports, read_report

SAMPLE = (Path(__file__).parent / "samples" / "quarter.htm").read_text("utf-8")
SECOND = re.sub(
    r"(?s)<body>.*</body>",
    '<body><p>We owe $<ix:nonFraction id="owed" name="g:Liabilities" contextRef="now"'
    ' unitRef="usd">90</ix:nonFraction>.</p></body>',
    SAMPLE,
)
LINKBASE = '<linkbase xmlns="http://www.xbrl.org/2003/linkbase"><labelLink/></linkbase>'


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("a.xbri", {"a/reports/set/a.xhtml": SECOND, "a/reports/set/b.xhtml": SAMPLE}),
        ("A.ZIP", {"x.htm": SAMPLE, "x_d2.htm": SECOND, "ex31.htm": "<p>I", "._x.htm": SAMPLE}),
    ],
)
def test_a_zipped_document_set_is_one_report_and_is_not_unpacked(read, tmp_path, name, files):
    report = read(name, zipped({**files, "../outside.txt": "x"}))
    assert (report.company, report.paragraphs[-1].text) == ("Example Pumps Inc.", "We owe $90.")
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert not (tmp_path.parent / "outside.txt").exists()


def test_a_filing_in_a_folder_is_found_once_with_its_parts(tmp_path):
    files = {"x.htm": SAMPLE, "x_d2.htm": SECOND, "ex-20240629_lab.xml": LINKBASE}
    others = {"bericht_def.xml": "<a/>", "photos.zip": zipped({"a.jpg": ""}), "torn.zip": "PK"}
    save(tmp_path, files | others)
    assert [p.name for p in find_reports([tmp_path])] == ["bericht_def.xml", "torn.zip", "x.htm"]
    report = read_report(tmp_path / "x.htm")
    assert report.paragraphs[-1].text == "We owe $90."
    assert list(report.filing.taxonomy.values()) == [LINKBASE.encode()]


def test_an_unpacked_package_gives_its_linkbases(tmp_path):
    linkbase = "example.com/xbrl/ex-20240629_lab-en.xml"
    save(tmp_path, {"reports/a.xhtml": SAMPLE, linkbase: LINKBASE, "META-INF/catalog.xml": "<a/>"})
    (path,) = find_reports([tmp_path])
    assert list(read_report(path).filing.taxonomy) == [str(tmp_path / linkbase)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", b"PK", "cannot be read as a zip archive"),
        ("a.zip", zipped({"a.html": "<p>Text</p>"}), "holds no inline XBRL report"),
        ("a.zip", zipped({"en.xhtml": SAMPLE, "de.xhtml": SAMPLE}), "several reports .de.xhtml"),
        ("a.zip", zipped({"r/a.xhtml": SAMPLE[:-20]}), "a.zip/r/a.xhtml: malformed XML"),
        ("a.htm", SECOND, "zip them together"),
    ],
    ids=["damaged", "untagged", "two reports", "malformed", "one part"],
)
def test_what_is_not_one_whole_report_is_refused(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)
