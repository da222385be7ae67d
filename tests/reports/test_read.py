import subprocess
import sys
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.reports.read import find_reports, read_report, xbrl_beside

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("suffix", ["xml", "html", "md", "txt"])
def test_every_format_gives_the_same_report(suffix):
    report = read_report(SAMPLES / f"report.{suffix}")
    assert report.company == "Mühlbach Geräte GmbH"
    assert report.title == "Jahresabschluss zum 31.12.2024"
    table, first, second = report.blocks[-3:]
    assert table.headings[-2:] == ("Bilanz", "AKTIVA")
    assert table.rows == (
        ("", "31.12.2024", "31.12.2023"),
        ("A. Umlaufvermögen", "", ""),
        ("1. Vorräte", "334.120,50", "290.004,00"),
        ("2. Flüssige Mittel", "", "812,00"),
    )
    assert first.text == (
        "Die Vorräte an Roh-, Hilfs- und Betriebsstoffen stiegen auf T€ 334 (Vj. T€ 290)."
    )
    assert second.text == "Auf Waren entfallen 12 T€."
    assert second.location == f"Anhang > 3. Vorräte, ¶ {len(report.paragraphs)}"
    assert len(report.blocks) == (4 if suffix == "txt" else 3)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<BA-Jahresabschluss><A>", "malformed XML"),
        ("a.xml", "<rss/>", "no Bundesanzeiger report"),
        ("a.xml", '<a><xbrl xmlns="http://www.xbrl.org/2003/instance"/></a>', "XBRL instance"),
        ("a.xbrl", "<a/>", "XBRL instance"),
        ("a.xml", "", "is empty"),
        ("a.html", "", "holds no text"),
        ("a.html", "<img src='scan.png'>", "only images"),
        ("a.md", " \n", "holds no text"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0", "is not text"),
        ("a.PDF", "%PDF-1.7", "PDF"),
        ("a.odt", "x", "unsupported file type"),
    ],
)
def test_bad_input_names_file_and_cause(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(name, content)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The revenue of the group rose to EUR 1,234 million for the year.", "en"),
        ("Darlehen Bank of the West: TEUR 5.", "de"),
        ("Die Kosten der Serie „The Best of the Best of the Year“ sind auf TEUR 5 gesunken.", "de"),
    ],
)
def test_an_english_report_is_told_from_english_names(read, text, language):
    assert read("a.md", text).language == language


def test_folders_give_their_reports_once_and_in_order(tmp_path):
    for name in ["b.XML", "b.XBRL", "a/c.md", ".git/d.md", "._b.xml", "~$e.html", "f.png"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_reports([tmp_path, tmp_path / "b.XML"]) == [tmp_path / "a/c.md", tmp_path / "b.XML"]
    assert xbrl_beside(tmp_path / "b.XML") == tmp_path / "b.XBRL"
    assert xbrl_beside(tmp_path / "a/c.md") is None


def test_missing_path_and_empty_folder_are_refused(tmp_path):
    with pytest.raises(InputError, match="holds no report"):
        find_reports([tmp_path])
    with pytest.raises(InputError, match="no such file"):
        find_reports([tmp_path / "a.md"])


def test_reading_does_not_import_spacy():
    code = "import sys, finspan.reports.read; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
