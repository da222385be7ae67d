from random import Random

import pytest

from finspan.corpora.iob import read_iob_documents
from finspan.errors import InputError
from finspan.tasks.fin.corpus import draw_passes
from finspan.tasks.mention_swap import mention
from finspan.tasks.prospectus.definition import parse_example


def test_sentences_are_grouped_by_document(tmp_path):
    path = tmp_path / "loans.txt"
    path.write_text("-DOCSTART- -X- O O\n\nA O\n\nB I-ORG\n\n-DOCSTART- -X- O O\n\nC O\n")
    assert [[each.text for each in own] for own in read_iob_documents(path)] == [["A", "B"], ["C"]]


def test_a_fault_names_the_line_of_the_whole_file(tmp_path):
    path = tmp_path / "loans.txt"
    path.write_text("A O\n\n-DOCSTART- O\n\nC what\n")
    with pytest.raises(InputError, match=r"loans\.txt: line 5"):
        read_iob_documents(path)


def test_passes_keep_and_swap_names_but_thin_out_defined_terms():
    named = ["[[Ann Lee]] pays [[Lender]] .", "Signed : [[Bo]]"]
    sentences = [parse_example(text, "PER") for text in [*named, *["[[Lender]] agrees"] * 20]]
    drawn = list(draw_passes(sentences, 30, Random(0)))
    assert len(drawn) == 30 * (2 + 12)
    paying = {tuple(mention(each, s) for s in each.spans) for each in drawn if "pays" in each.text}
    assert paying == {("Ann Lee", "Lender"), ("Bo", "Lender")}
