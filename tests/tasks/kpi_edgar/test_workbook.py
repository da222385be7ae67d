import pytest
from openpyxl import Workbook

from finspan.tasks.kpi_edgar.workbook import read_workbook


@pytest.fixture
def read(tmp_path):
    def read(*sentences):
        """Each word may carry its tag after a slash."""
        workbook = Workbook()
        workbook.active.append(["Possible relations:", "Explanation:"])
        sheet = workbook.create_sheet("0")
        sheet.append(["ACME_10-K.txt", "valid"])
        for sentence in sentences:
            words = [word.partition("/") for word in sentence.split()]
            sheet.append([])
            sheet.append(["Sentence", *(word for word, _, _ in words)])
            sheet.append(["Secondary Annotation", "kpi_9"])
            sheet.append(["Manual Annotations", *(tag or None for _, _, tag in words)])
        workbook.save(tmp_path / "kpi.xlsx")
        return read_workbook(tmp_path / "kpi.xlsx")

    return read


def pairs(annotation):
    texts = [annotation.text[span.start : span.end] for span in annotation.spans]
    return {(texts[relation.head], texts[relation.child]) for relation in annotation.relations}


def test_groups_and_subgroups_decide_what_is_related(read):
    splits = read(
        "Net/kpi_1 sales/kpi_1 of pens/thereof_1_1 were 5/cy_1_1 , of ink/thereof_1_2 4/py1_1_2 ; "
        "rent/kpi_2 was 3/cy_2 , tax/kpi_0 2/cy_0 on 7/false_positive"
    )
    assert splits["train"] == splits["test"] == []
    (sentence,) = splits["valid"]
    assert sentence.source == "ACME_10-K.txt"
    assert [span.label for span in sentence.spans][:5] == ["kpi", "thereof", "cy", "thereof", "py1"]
    assert pairs(sentence) == {
        *(("Net sales", other) for other in ("pens", "5", "ink", "4")),
        *[("pens", "5"), ("ink", "4"), ("rent", "3")],
    }


def test_deleted_malformed_and_empty_sentences_are_dropped(read):
    splits = read(
        "Rent/kpi_1 was 3/cy_1 ./delete",
        "Rent/kpi_1 and tax/kpi_1 were 3/cy_1",
        "It cost 3/false_positive",
        "Rent/kpi_1 rose 3/increase_py_1",
    )
    assert [pairs(sentence) for sentence in splits["valid"]] == [{("Rent", "3")}]
