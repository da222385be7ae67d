from pathlib import Path

import spacy

from finspan.corpora.docs import write_docbin
from finspan.corpora.jsonl import format_jsonl
from finspan.files import write_pieces
from finspan.tasks.kpi_edgar.workbook import read_workbook
from finspan.training.script import run_script


def main(workbook: Path, output: Path) -> None:
    """Write each split of the KPI-EDGAR workbook as annotation JSONL and as a DocBin."""
    nlp = spacy.blank("en")
    for split, sentences in read_workbook(workbook).items():
        write_pieces(format_jsonl(sentences), output / f"{split}.jsonl")
        write_docbin(nlp, sentences, output / f"{split}.spacy")
        relations = sum(len(sentence.relations) for sentence in sentences)
        print(f"{split}: {len(sentences)} sentences, {relations} relations")


if __name__ == "__main__":
    run_script(main)
