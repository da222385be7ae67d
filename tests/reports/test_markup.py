import pytest

from finspan.errors import InputError
from finspan.reports.note import Note


def test_footnote_marks_never_extend_a_number(prose):
    html = "<p>Für 80 m<sup>2</sup> fielen TEUR 35<sup>1</sup> an.</p><p><sup>1</sup>5 € netto.</p>"
    assert prose("a.html", html) == ["Für 80 m² fielen TEUR 35 ¹ an.", "¹ 5 € netto."]


def test_merged_cells_keep_their_columns(read):
    html = (
        "<table><caption>Bilanz</caption><tfoot><tr><td>Summe<td>1<td>2</tfoot>"
        "<tr><td rowspan=2>Posten<td colspan=2>TEUR<tr><td>2024<td>2023</table>"
    )
    (table,) = read("a.HTM", html).blocks
    assert table.headings == ("Bilanz",)
    assert table.rows == (("Posten", "TEUR", ""), ("", "2024", "2023"), ("Summe", "1", "2"))


def test_sentences_in_a_layout_table_are_prose(prose):
    html = "<table><tr><td>Miete</td><td>Sie beträgt im Jahr TEUR 40.</td></tr></table>"
    assert prose("a.html", html) == ["Miete", "Sie beträgt im Jahr TEUR 40."]


def test_hidden_text_is_left_out(prose):
    assert prose("a.html", "<p>Ja.<span style='display: none'>Nein.</span></p>") == ["Ja."]


def test_self_closed_elements_of_xhtml_swallow_nothing(prose):
    page = '<?xml version="1.0"?><html><head><title/><script src="a.js"/></head>'
    page += "<body><p>Ja.</p></body></html>"
    assert prose("a.xhtml", page) == ["Ja."]


def test_xml_footnotes_are_prose_and_images_are_listed(read):
    xml = (
        '<?xml version="1.0" encoding="ISO-8859-15"?><BA-Jahresabschluss><Bek-Text>'
        '<BerichtsTeil>Anhang</BerichtsTeil><Grafik Datei="1.jpg"/>'
        "<A><Fn><FnZ>1</FnZ><FnA>70 € für Zölle.</FnA></Fn></A></Bek-Text></BA-Jahresabschluss>"
    )
    report = read("a.xml", xml.encode("iso-8859-15"))
    assert [paragraph.text for paragraph in report.paragraphs] == ["¹ 70 € für Zölle."]
    assert report.unread == (Note("image", "Anhang", {"name": "1.jpg"}),)


@pytest.mark.parametrize("rule", ["|---|---|\n", ""])
def test_markdown_table_loses_no_cell_and_takes_no_prose(read, rule):
    table, paragraph = read("a.md", f"| a | b |\n{rule}| c \\| d | 1 | 2 |\nEs sind 5 €.").blocks
    assert table.rows == (("a", "b", ""), ("c | d", "1", "2"))
    assert paragraph.text == "Es sind 5 €."


def test_markdown_front_matter_and_link_targets_are_left_out(prose):
    assert prose("a.md", "---\nlang: de\n---\nSiehe [Anhang](b.md).") == ["Siehe Anhang."]


def test_markdown_markers_work_before_a_no_break_space(read):
    (paragraph,) = read("a.md", "#\u00a0Anhang\n\nJa.").blocks
    assert paragraph.headings == ("Anhang",)


@pytest.mark.parametrize(
    "html",
    [
        "<html><body></body></html><p>Davon sind 5 € sofort fällig.</p>",
        "<table><tr><td>a<td>1</tr>Davon sind 5 € sofort fällig.<tr><td>b<td>2</table>",
        "<table><tr><td>a<td>1<tr><td colspan=2>Davon sind 5 € sofort fällig.</table>",
        "<font>" * 700 + "Davon sind 5 € sofort fällig.",
    ],
    ids=["after the page", "between rows", "in the last row", "in unclosed tags"],
)
def test_prose_in_odd_places_is_kept(prose, html):
    assert prose("a.html", html) == ["Davon sind 5 € sofort fällig."]


@pytest.mark.parametrize("html", ["<div>Text" * 300, "<font>Text" * 3000], ids=["div", "font"])
def test_endless_nesting_is_refused_and_not_cut_off(read, html):
    with pytest.raises(InputError, match="nested too deeply"):
        read("a.html", html)
