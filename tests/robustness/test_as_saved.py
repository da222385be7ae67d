"""A file as people save it gives what the clean one gives."""

import re

import pytest
from fuzzing.readers import readers

from finspan.errors import InputError

XML = ("bundesanzeiger", "inline", "instance", "linkbase")
BINARY = ("package", "pdf", "docx", "xlsx")


@pytest.mark.parametrize("name", readers())
def test_other_encodings_line_ends_and_paths(name, read, sound, tmp_path):
    def result(folder, suffix, content):
        (tmp_path / folder).mkdir()
        found = repr(read(name, content, tmp_path / folder / f"März 1{suffix}"))
        found = re.sub(r"frozenset\(\{.*?\}\)", "a set, in any order", found)
        return re.sub(rf"(?i)(?:{re.escape(str(tmp_path / folder))}/)?März 1{suffix}", "", found)

    suffix, content = readers()[name].suffix, sound(name)
    expected = result("clean", suffix, content)
    for encoding, line_end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")):
        if name not in BINARY:
            declared = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>'
            text = declared * (name in XML) + sound(name).decode() + "\n\n"
            content = text.replace("\n", line_end).encode(encoding)
        assert result(f"Prüfung ({encoding})", suffix.upper(), content) == expected


@pytest.mark.parametrize(
    "units", ["2023 TEUR;2022 TEUR", "2023 teur;Vorjahr Teuro", "2023;2022\n;T€;T€"]
)
def test_a_statement_below_another_keeps_the_units_of_its_own_header(read, units):
    sheet = read(
        "csv",
        "Aktiva;31.12.2023 EUR;31.12.2022 EUR\nSachanlagen;1.200,50;900,00\nVorräte;334,25;310,00\n"
        f"Gewinn- und Verlustrechnung\n;{units}\nUmsatzerlöse;12.468;11.250\nPersonalaufwand;-7;-5",
    )
    stated = {(float(figure.value), float(figure.precision)) for figure in sheet.figures}
    assert {(334.25, 0.01), (12_468_000, 1000), (11_250_000, 1000)} <= stated


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n{"text": "a"}\n]', "one object to a line"),
        ('{"text": "ab", "spans": [{"start": 0.0, "end": 1.0, "label": "A"}]}', "whole numbers"),
    ],
)
def test_what_a_table_library_exports_is_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read("jsonl", text)
