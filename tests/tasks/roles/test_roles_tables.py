import pytest

from finspan.errors import InputError
from finspan.tasks.roles.rated import read_rated
from finspan.tasks.roles.table import Mention, read_table

HEADER = "MENTIONED_FINANCIAL_ENTITY,ROLE,THREE_SENTENCES"


@pytest.fixture
def write(tmp_path):
    def write(text, name="rows.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_as_a_spreadsheet_saves_it(write, encoding):
    text = (
        "Our list;;\r\n;;\r\nRole ;Mentioned financial entity;three_sentences\r\n"
        'Counterparties;Société Alder;"It owes;\r\n  we wait."\r\n;;\r\n'
    )
    table = read_table(write(text, "ROWS.CSV", encoding))
    assert table.mentions == [Mention("Société Alder", "Counterparties", "It owes; we wait.")]
    assert table.mentions[0].role == "counterparty"
    assert "1 row(s) above the header" in table.notes[0]


def test_only_the_score_changes(write):
    table = read_table(write(f'CIK,score,{HEADER},CIK\n007,old, A ,agent,"- a\n b",1.50\n'))
    assert table.with_scores([-1e-6]).to_csv() == (
        f'CIK,score,{HEADER},CIK\n007,0.0000, A ,agent,"- a\n b",1.50\n'
    )


def test_rows_by_rank(write):
    table = read_table(write(f"{HEADER}\nA,Agents,x\nB,seller,x\nC,agent,x\nD,agent,\nE,agent,x\n"))
    ranked = table.with_scores([-0.5, 3, 10, None, 2]).by_rank()
    assert ranked.header[-1] == "SCORE"
    assert [row[0] for row in ranked.rows] == ["C", "E", "A", "B", "D"]


def test_a_cell_beyond_the_header_is_kept_and_told(write):
    table = read_table(write(f"{HEADER}\nA,agent,x\nB,agent,cut, in two\n"))
    assert table.rows[1][-1] == " in two"
    assert "first row 2" in table.notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ROLE,THREE_SENTENCES\nagent,x\n", "has no column MENTIONED_FINANCIAL_ENTITY$"),
        (f"{HEADER},Role,RATING\nA,agent,x,seller,H\n", "more than one column ROLE"),
        (f"{HEADER}\nA,agent,x\n", "no column whose name begins with RATING"),
        (f"{HEADER},RATING\nA,agent,x,H\nA,agent,x,good\n", "row 2 below the header: 'good'"),
        (f"{HEADER},RATING\nA,agent,x,\n", "holds no rated row"),
    ],
)
def test_faults_are_named(write, text, cause):
    with pytest.raises(InputError, match=cause):
        read_rated([write(text)])


def test_every_expert_counts_even_under_one_column_name(write):
    text = (
        f"FILER_NAME,{HEADER},RATING_EXPERT_1,COMMENT_EXPERT_1,RATING_EXPERT_1\n"
        "Oak,A,agent,x,Highly relevant,why,relevant\nElm,B,agent,x,,,I\nElm,C,agent,x,,,\n"
    )
    rated, unrated = read_rated([write(text)])
    assert [(row.filing, row.gain, row.level) for row in rated] == [("Oak", 1.5, 3), ("Elm", 0, 0)]
    assert unrated == 1


def test_final_ratings_are_joined_by_id(write):
    rows = write(f"UNIQUE_ID,{HEADER}\n1,A,agent,x\n2,B,agent,y\n")
    labels = write('UNIQUE_ID,Rating,Final Rating\n2,"H,R",H\n1,"I,N",N\n', "labels.csv")
    assert [row.gain for row in read_rated([rows], labels)[0]] == [0, 2]
