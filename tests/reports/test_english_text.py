from finspan.reports.read import read_report

TEXT = """\
Example Tools Inc.

Item 7. Management's Discussion and Analysis

Sales to the government of the United States and to its agencies in the U.S.
were higher than in the year before, and the total for the year came to $
1,234.5 million.

Page 3 of 9

                          2024          2023
Net sales            $ 1,234.5     $ 1,100.0
Other expense           (12.5)         (9.0)
"""


def test_english_text_is_read_by_english_rules(tmp_path):
    (tmp_path / "report.txt").write_text(TEXT, encoding="utf-8")
    report = read_report(tmp_path / "report.txt")
    prose = report.paragraphs[-1]
    assert (report.language, report.company) == ("en", "Example Tools Inc.")
    assert prose.headings[-1] == "Item 7. Management's Discussion and Analysis"
    assert "in the U.S. were higher" in prose.text
    assert prose.text.endswith("came to $ 1,234.5 million.")
    assert report.tables[0].rows == (
        ("", "2024", "2023"),
        ("Net sales", "$ 1,234.5", "$ 1,100.0"),
        ("Other expense", "(12.5)", "(9.0)"),
    )
