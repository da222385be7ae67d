from pathlib import Path

import spacy

from finspan.corpora.formats import read_labelled
from finspan.files import write_pieces
from finspan.tasks.fin.variants import VARIANTS, development_f1
from finspan.training.evaluation import predict_examples, score_examples
from finspan.training.script import run_script


def main(variants: Path, test: Path, output: Path) -> None:
    """Print DEXTER's table 2 for the trained variants, and write it to OUTPUT as Markdown."""
    sentences = list(read_labelled(test))
    lines = ["| Architecture | Development | Test | Paper's test |", "|---|---|---|---|"]
    print(*lines, sep="\n")
    for name, variant in VARIANTS.items():
        development = development_f1(variants, name)
        nlp = spacy.load(variants / name / "model-last")
        tested = score_examples(nlp, predict_examples(nlp, sentences))["spans_sc_f"]
        cells = [f"{100 * development:.2f}", f"{100 * tested:.2f}", str(variant.paper_f1 or "")]
        lines.append(f"| {' | '.join([variant.title, *cells])} |")
        print(lines[-1], flush=True)
    write_pieces((f"{line}\n" for line in lines), output)


if __name__ == "__main__":
    run_script(main)
