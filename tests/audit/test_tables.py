import csv
import json
import sys
from decimal import Decimal
from io import BytesIO, TextIOWrapper

import pytest
from openpyxl import load_workbook

from finspan.audit.fact import Fact
from finspan.audit.finding import Finding
from finspan.audit.tables import to_dataframe, write_records
from finspan.errors import InputError
from finspan.lang.de.amounts import find_amounts

SENTENCE = "Das Ergebnis beträgt EUR -1.234,56; es ist vorläufig."
FACT = Fact(SENTENCE, find_amounts(SENTENCE)[0], "current", 0.5, "Ergebnis", source="a.md")
FINDING = Finding(FACT, "prose", "differs", "Weicht ab.", Decimal("0.10"))


def read_csv(path, **options):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, **options))


def test_json_lines_stream_to_standard_output(capsys):
    def records():
        yield FACT.to_record()
        assert json.loads(capsys.readouterr().out) == FACT.to_record()
        yield FINDING.to_record()

    write_records(records(), "jsonl")
    assert json.loads(capsys.readouterr().out)["reference"] == "0.10"


@pytest.mark.parametrize(
    ("format", "delimiter", "numbers"),
    [("csv", ",", ("-1234.56", "0.5")), ("csv-de", ";", ("-1234,56", "0,5"))],
)
def test_csv_opens_in_excel(tmp_path, format, delimiter, numbers):
    write_records([FINDING.to_record()], format, path := tmp_path / "out.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfsource")
    [row] = read_csv(path, delimiter=delimiter)
    assert (row["value"], row["confidence"]) == numbers
    assert (row["sentence"], row["amount_text"], row["difference"]) == (SENTENCE, "-1.234,56", "")


@pytest.mark.parametrize("text", ["=1+1", "+A1", "- davon Steuern", "@SUM(A1)", "\t=1", "-1+2"])
def test_text_never_becomes_a_formula(tmp_path, text):
    record = {**FACT.to_record(), "sentence": text}
    write_records([record], "csv", tmp_path / "out.csv")
    assert read_csv(tmp_path / "out.csv")[0]["sentence"] == f"'{text}"
    write_records([record], "xlsx", tmp_path / "out.xlsx")
    cell = load_workbook(tmp_path / "out.xlsx").active["C2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)


def test_piped_output_is_utf_8_in_any_locale(monkeypatch):
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(pipe := BytesIO(), "cp1252"))
    write_records([FACT.to_record()], "csv")
    sys.stdout.flush()
    assert SENTENCE in pipe.getvalue().decode("utf-8")


def test_xlsx_has_numbers_and_only_text_that_excel_accepts(tmp_path):
    record = {**FACT.to_record(), "sentence": "a\x00b\uffff" + "😀" * 20_000, "item": "#N/A"}
    write_records([record], "xlsx", tmp_path / "out.xlsx")
    sheet = load_workbook(tmp_path / "out.xlsx").active
    assert (sheet["G1"].value, sheet["G2"].value) == ("value", -1234.56)
    assert sheet["C2"].value == "a b " + "😀" * 16_381 + "…"
    assert (sheet["D2"].data_type, sheet.auto_filter.ref) == ("s", "A1:J2")


def test_the_terminal_table_shows_markup_as_text(capsys):
    write_records([{**FACT.to_record(), "item": "[/b] :smile:\x1b[2J", "source": "[i]a"}], "table")
    output = capsys.readouterr().out
    assert all(text in output for text in ("[/b] :smile: [2J", "[i]a", "-1,234.56"))


def test_a_failure_leaves_the_old_file(tmp_path):
    def records():
        yield FACT.to_record()
        raise InputError("b.md", "is empty")

    (path := tmp_path / "out.jsonl").write_text("old")
    with pytest.raises(InputError):
        write_records(records(), "jsonl", path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(("format", "cause"), [("xlsx", "output file"), ("pdf", "jsonl, csv")])
def test_unusable_formats_are_named(format, cause):
    with pytest.raises(InputError, match=cause):
        write_records([], format)


def test_a_dataframe_holds_decimals():
    pytest.importorskip("pandas")
    frame = to_dataframe([FINDING, FINDING, FINDING])
    assert (frame["reference"].sum(), frame["value"][0]) == (Decimal("0.30"), Decimal("-1234.56"))


def test_missing_pandas_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        to_dataframe([FACT])
