"""Inputs that once gave a traceback, or held a reader up."""

from datetime import date
from decimal import Decimal

import pytest

import finspan
from finspan.audit.causes import likely_cause
from finspan.errors import InputError
from finspan.lang.amount import Interval


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("jsonl", r'{"text": "\ud83d"}', "half of a character"),
        ("spert", r'[{"tokens": ["\ude00"], "entities": []}]', "half of a character"),
        ("spert", f"[{'9' * 5000}]", "digits"),
        (
            "jsonl",
            '{"text": "a", "spans": [{"start": 0, "end": 1, "label": "A", "concept": 5}]}',
            "5 is no concept",
        ),
    ],
    ids=["cut emoji", "cut emoji in a token", "endless number", "concept"],
)
def test_json_that_cannot_be_written_again_is_refused(read, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(name, text)


def test_an_escaped_emoji_is_whole(read):
    assert "😀".encode() in read("jsonl", r'{"text": "\ud83d\ude00"}')[0]


@pytest.mark.parametrize("value", ["NaN", "sNaN", "Infinity", "1e9999999"])
@pytest.mark.parametrize("attribute", ['weight="1"', 'order="2"'])
def test_an_arc_with_what_only_python_takes_for_a_number(read, sound, attribute, value):
    text = sound("linkbase").decode().replace(attribute, f'{attribute[:-3]}"{value}"')
    with pytest.raises(InputError, match="is no number"):
        read("linkbase", text)


def test_a_fact_of_a_million_digits_overflows_nothing(read, sound):
    with pytest.raises(InputError, match="too long for a number"):
        read("instance", sound("instance").replace(b"1634.75", b"9" * 1_100_000))


def test_a_placeholder_for_the_first_day_leaves_the_year_to_the_figures(read, sound):
    figures = read("instance", sound("instance").replace(b"2023-01-01", b"0001-01-01"))
    assert figures.fiscal_year.end == date(2023, 12, 31)


def test_a_span_of_too_many_digits_for_an_integer(read):
    [table], _ = read("html", f"<table><tr><td>Kasse<td colspan={'9' * 5000}>1,00")
    assert table.rows[0][:2] == ("Kasse", "1,00")


@pytest.mark.timeout(60)
def test_tables_around_a_table_do_not_double_its_work(read):
    blocks, _ = read("html", "<table><tr><td>1,00<tr><td>2,00<tr><td>" * 50)
    assert " ".join(block.text for block in blocks) == " ".join(["1,00 2,00"] * 50)


@pytest.mark.timeout(60)
@pytest.mark.parametrize("mark", "-(")
def test_a_long_rule_in_a_caption_is_not_searched_from_each_place(read, sound, mark):
    _, figures = read("html", sound("html").decode().replace("Wertpapiere", mark * 200_000 + "x"))
    assert 100 in [figure.value for figure in figures.figures]


@pytest.mark.timeout(60)
def test_a_long_wording_with_an_open_bracket_does_not_backtrack(read):
    with pytest.raises(InputError, match="is no wording"):
        read("lexicon", f'["is.netIncome"]\nwordings = "{"a" * 100_000}["')


def test_a_setting_of_too_many_digits_for_an_integer(read):
    with pytest.raises(InputError, match="not valid TOML"):
        read("lexicon", f"a = {'9' * 5000}")


def test_an_amount_of_too_many_digits_for_an_integer(sound, tmp_path):
    stated, endless = (Interval.rounded(Decimal(text), Decimal(1)) for text in ("34", "9" * 5000))
    assert likely_cause(stated, endless) is None
    (path := tmp_path / "a.htm").write_bytes(sound("inline").replace(b"3.1", b"9" * 5000))
    assert not any("9999" in one.text and one.relations for one in finspan.annotate(path))


@pytest.mark.timeout(60)
def test_an_endless_line_of_a_pdf_is_not_searched_from_each_gap(read, sound):
    with pytest.raises(InputError, match="more than 2,000 columns"):
        read("pdf", sound("pdf").replace(b"Vorr", b"1  " * 10_000))


def test_a_statement_without_amounts_does_not_take_the_next_ones_header(read):
    sheet = read(
        "csv",
        "Aktiva;31.12.2023 EUR\nSachanlagen;1.200,50\nVorräte;334,25\nEigenkapital;\n"
        ";2023 TEUR\nUmsatzerlöse;12.468\nPersonalaufwand;-7",
    )
    assert {334.25, 12_468_000} <= {float(figure.value) for figure in sheet.figures}


@pytest.mark.timeout(60)
def test_marks_that_never_close_are_not_searched_from_each_one(read):
    with pytest.raises(InputError, match="needs its"):
        read("datapoint", f'keywords = ["a"]\nexamples = ["{"[[" * 100_000}"]')


@pytest.mark.timeout(60)
@pytest.mark.parametrize("endings", ["ß" * 50_000, "en" * 60], ids=["long", "ambiguous"])
def test_a_word_of_endless_endings_does_not_backtrack(read, sound, endings):
    _, figures = read("html", sound("html").decode().replace("Wertpapiere", f"Wert{endings}x"))
    assert 100 in [figure.value for figure in figures.figures]
