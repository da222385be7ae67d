import json
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

PAPER = ["findings.jsonl", "workpaper.html", "workpaper.xlsx"]
BALANCE_SHEET = """# Bilanz zum 31. Dezember 2023

| Aktiva | 31.12.2023 EUR | 31.12.2022 EUR |
|---|---|---|
| Sachanlagen | 500.000,00 | 450.000,00 |
| Vorräte | 334.120,00 | 301.000,00 |
| Kassenbestand | 12.000,00 | 9.000,00 |
| Summe Aktiva | 846.120,00 | 760.000,00 |

# Anhang

"""
RIGHT, WRONG = (f"Die Vorräte betragen TEUR {amount}." for amount in (334, 343))


@pytest.fixture
def check(finspan, tiny_pipeline):
    return lambda *arguments: finspan("check", *arguments, "--model", tiny_pipeline)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def records(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def summary():
    return {row["source"]: row["status"] for row in records("out/summary.jsonl")}


def comment_cell(folder):
    sheet = load_workbook(f"{folder}/workpaper.xlsx").worksheets[0]
    return sheet.cell(2, next(cell.column for cell in sheet[1] if cell.value == "Kommentar"))


def test_nothing_differs(check):
    result = check(write("a.md", BALANCE_SHEET + RIGHT), "-o", "out")
    lines = result.stdout.splitlines()
    assert (result.exit_code, result.stderr) == (0, "")
    assert lines[0] == "a.md: nothing differs"
    assert lines[1] == "  1 amount in the prose: 1 agree, 0 differ, 0 uncertain, 0 unchecked"
    assert lines[-1] == f"  Work paper: {Path('out/workpaper.html')}"
    assert sorted(path.name for path in Path("out").iterdir()) == PAPER


def test_a_difference_is_printed(check):
    result = check(write("a.md", BALANCE_SHEET + WRONG), "-o", "out")
    (finding,) = [f for f in records("out/findings.jsonl") if f["verdict"] == "differs"]
    assert (result.exit_code, finding["source"]) == (1, "a.md")
    assert f"≠ Vorräte 343 ({finding['location']})\n    {finding['reason']}" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"), [(RIGHT, "no figures"), (BALANCE_SHEET + "Es regnete.", "no money amount")]
)
def test_a_report_with_nothing_to_compare_does_not_pass(check, text, cause):
    result = check(write("a.md", text))
    assert (result.exit_code, result.stdout.splitlines()[0]) == (2, "a.md: not checked")
    assert result.stderr.startswith(f"a.md: {cause}")


def test_several_reports_get_a_folder_each_and_one_summary(check):
    write("in/2023/a.md", BALANCE_SHEET + RIGHT)
    write("in/2024/a.md", BALANCE_SHEET + WRONG)
    assert check("in", "-o", "out").exit_code == 1
    write("in/broken.xml", "<a>")
    result = check("in", "-o", "out")
    assert result.exit_code == 2
    assert "3 reports; differs: 1, nothing differs: 1, not checked: 0, failed: 1" in result.stdout
    assert summary() == {
        "in/2023/a.md": "nothing differs",
        "in/2024/a.md": "differs",
        "in/broken.xml": "failed",
    }
    rows = records("out/summary.jsonl")
    assert list(load_workbook("out/summary.xlsx").active.values)[1:] == [
        tuple(row.values()) for row in rows
    ]
    assert list(rows[0]) == list(rows[2])
    assert [row["workpaper"] for row in rows[:2]] == [
        "2023/a/workpaper.html",
        "2024/a/workpaper.html",
    ]


def test_a_second_run_redoes_only_what_changed(finspan, tiny_pipeline):
    def resumed():
        return finspan("check", ".", "-o", "out", "--model", ".model").stderr.splitlines()[-1]

    shutil.copytree(tiny_pipeline, ".model")
    for name in ("a.md", "b.md", "c.md"):
        write(name, BALANCE_SHEET + RIGHT)
    assert resumed() == "3/3 reports done"
    write("a.md", BALANCE_SHEET + WRONG)
    Path("out/b/workpaper.html").rename("out/b/.workpaper-0123abcd.html")
    assert resumed() == "3/3 reports done, 1 of them in an earlier run"
    assert summary()["a.md"] == "differs"
    assert sorted(path.name for path in Path("out/b").iterdir()) == PAPER
    Path(".model/meta.json").touch()
    assert resumed() == "3/3 reports done"


def test_entries_carry_over_from_the_previous_folder(check):
    write("in/a.md", BALANCE_SHEET + WRONG)
    check("in", "-o", "first")
    cell = comment_cell("first/a")
    cell.value = "Gemeldet"
    cell.parent.parent.save("first/a/workpaper.xlsx")
    write("in/new.md", BALANCE_SHEET + RIGHT)
    result = check("in", "-o", "second", "--previous", "first")
    assert comment_cell("second/a").value == "Gemeldet"
    assert "in/new.md: nothing to carry over" in result.stderr
    check("in/a.md", "-o", "alone", "--previous", "first/a")
    assert comment_cell("alone").value == "Gemeldet"
