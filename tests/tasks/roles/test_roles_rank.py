import json
import shutil

import pytest
import typer
from openpyxl import load_workbook
from typer.testing import CliRunner

from finspan.cli.rank import rank as command
from finspan.errors import InputError
from finspan.tasks.roles.embedding import SentenceEncoder
from finspan.tasks.roles.fit import train_ranker
from finspan.tasks.roles.rank import rank
from finspan.tasks.roles.rated import read_rated

HEADER = "UNIQUE_ID,MENTIONED_FINANCIAL_ENTITY,ROLE,THREE_SENTENCES,SCORE\n"
EXHIBIT = '007,Yew,trustee,"4.1 Indenture with Yew, as trustee, incorporated by reference.",\n'
LAWSUIT = '=1+1,Yew,Trustee,"In June 2016, Yew, as Trustee, filed a complaint for $9 million.",\n'
FILING = """# Legal proceedings

We are a lender. We have one dispute. In June 2016, Alder Bank, as trustee and Agent, filed a
complaint against the Fir Group's unit for $9 million. The trustee has appealed. Nothing is settled.

# Directors

Mr. Oak advises the Board of Trustees on the Elm Credit Agreement. Cedar Capital sells reagents.

# Exhibits

| Number | Title |
|---|---|
| - | Indenture with Birch Trust Company, as Trustee, incorporated by reference to Exhibit 4 |
"""


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "rows.csv").write_text(HEADER + EXHIBIT + LAWSUIT + "3,Yew,agent, ,0.5\n")
    return tmp_path / "rows.csv"


def run(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_command_fills_in_scores_and_changes_nothing_else(rows, ranker_folder):
    result = run(rows, "--model", ranker_folder)
    header, exhibit, lawsuit, empty = result.stdout.splitlines(keepends=True)
    assert (header, empty) == (HEADER, "3,Yew,agent, ,\n")
    assert float(exhibit.removeprefix(EXHIBIT[:-1])) < 1 < float(lawsuit.removeprefix(LAWSUIT[:-1]))
    assert "1 row(s) have no THREE_SENTENCES" in result.stderr


def test_a_sorted_workbook_keeps_text_as_text(rows, ranker_folder, tmp_path):
    run(rows, "--model", ranker_folder, "--sort", "-o", tmp_path / "ranked.xlsx")
    sheet = load_workbook(tmp_path / "ranked.xlsx").active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:3]] == [
        ("=1+1", "s"),
        ("007", "s"),
    ]
    assert sheet["E2"].value > sheet["E3"].value


def test_the_input_is_not_overwritten(rows, ranker_folder):
    with pytest.raises(InputError, match="is an input"):
        run(rows, "--model", ranker_folder, "-o", rows)


def test_a_score_does_not_depend_on_the_other_rows(rows, ranker_folder):
    together = rank(rows, model=ranker_folder).rows[1]
    rows.write_text(HEADER + LAWSUIT)
    assert rank(rows, model=ranker_folder).rows == (together,)
    rows.write_text(HEADER)
    assert rank(rows, model=ranker_folder).to_csv() == HEADER


def test_a_spreadsheet_saved_as_text_is_no_filing(ranker_folder, tmp_path):
    text = HEADER.replace(",", "\t") + "7\tYew\tagent\tYew, our agent, was sued.\t\n"
    (tmp_path / "rows.txt").write_text(text, encoding="utf-16")
    assert rank(tmp_path / "rows.txt", model=ranker_folder).column("UNIQUE_ID") == ["7"]


def test_the_end_of_a_long_snippet_is_read(tiny_encoder):
    first, second = SentenceEncoder(tiny_encoder).embed(["Euro " * 600, "Euro " * 550 + "20 " * 50])
    assert abs(first - second).max() > 1e-3


def test_a_filing_gives_its_own_rows(ranker_folder, tmp_path):
    (tmp_path / "filing.md").write_text(FILING)
    table = rank(tmp_path / "filing.md", model=ranker_folder)
    assert [(mention.entity, mention.role_word) for mention in table.mentions] == [
        ("Alder Bank", "trustee"),
        ("Fir Group", "trustee"),
        ("Alder Bank", "Agent"),
        ("Fir Group", "Agent"),
        ("Birch Trust Company", "Trustee"),
    ]
    snippet = table.mentions[0].snippet
    assert snippet.startswith("We have one dispute. In June")
    assert snippet.endswith("million. The trustee has appealed.")
    assert table.column("LOCATION")[-1].endswith("table 1, row 2")
    scores = list(map(float, table.column("SCORE")))
    assert scores[0] > scores[-1]


def test_inline_xbrl_says_whose_filing_it_is(ranker_folder, tmp_path):
    cover = {
        "DocumentType": "10-K",
        "EntityRegistrantName": "Yew Corp",
        "DocumentFiscalYearFocus": "2016",
        "DocumentFiscalPeriodFocus": "FY",
    }
    facts = "".join(
        f'<ix:nonNumeric name="dei:{name}" contextRef="c">{text}</ix:nonNumeric>'
        for name, text in cover.items()
    )
    (tmp_path / "filing.htm").write_text(
        f"""<html xmlns="http://www.w3.org/1999/xhtml" xmlns:dei="http://xbrl.sec.gov/dei/2024"
        xmlns:ix="http://www.xbrl.org/2013/inlineXBRL" xmlns:x="http://www.xbrl.org/2003/instance">
        <body><ix:header><ix:hidden>{facts}</ix:hidden><ix:resources><x:context id="c"><x:entity>
        <x:identifier scheme="http://www.sec.gov/CIK">0000012340</x:identifier>
        </x:entity></x:context></ix:resources></ix:header>
        <p>U.S. Bank is the servicer of our loans.</p></body></html>"""
    )
    (row,) = rank(tmp_path / "filing.htm", model=ranker_folder).rows
    assert row[:8] == ("1", "10-K", "Yew Corp", "12340", "2016-FY", "", "U.S. Bank", "servicer")


def test_a_filing_without_roles_says_so(ranker_folder, tmp_path):
    (tmp_path / "filing.txt").write_text("Alder Bank lends money to the people of the town.")
    table = rank(tmp_path / "filing.txt", model=ranker_folder)
    assert table.rows == ()
    assert "no English sentence names both" in table.notes[0]


def test_a_missing_damaged_or_outdated_ranker_is_named(rows, ranker_folder, tmp_path):
    with pytest.raises(InputError, match="no ranker here"):
        rank(rows, model=tmp_path)
    weights = shutil.copytree(ranker_folder, tmp_path / "copy") / "ranker.json"
    stored = json.loads(weights.read_text())
    del stored["statistics"]["money"]
    for content, cause in [(json.dumps(stored), "train it again"), ("[", "no ranker's weights")]:
        weights.write_text(content)
        with pytest.raises(InputError, match=cause):
            rank(rows, model=weights.parent)


def test_training_spares_a_folder_of_other_files(rated_folder, rows, tiny_encoder, english_parser):
    rated, _ = read_rated([rated_folder])
    with pytest.raises(InputError, match="other files"):
        train_ranker(rated, rows.parent, encoder=str(tiny_encoder), parser=english_parser)
    assert rows.exists()
