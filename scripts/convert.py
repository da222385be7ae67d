from pathlib import Path

import spacy

from finspan.cli.outputs import refuse_unwritable
from finspan.corpora.docs import write_docbin
from finspan.corpora.formats import read_labelled
from finspan.training.script import run_script


def main(language: str, output: Path, labelled: list[Path]) -> None:
    """Write annotation JSONL, SpERT JSON or IOB files into one DocBin."""
    refuse_unwritable([output], labelled)
    annotations = (annotation for path in labelled for annotation in read_labelled(path))
    print(f"Wrote {write_docbin(spacy.blank(language), annotations, output)} texts to {output}")


if __name__ == "__main__":
    run_script(main)
