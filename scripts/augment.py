from pathlib import Path
from random import Random

import spacy
from rich.progress import track

from finspan.corpora.docs import write_docbin
from finspan.corpora.jsonl import read_jsonl, write_jsonl
from finspan.supervision.augment import augment
from finspan.training.script import run_script
from finspan.training.sources import user_lexicon
from finspan.training.split import split_by_report


def main(
    assets: Path,
    corpus: Path,
    copies_single: int = 4,
    copies_multi: int = 7,
    per_concept: int = 100,
    limit: int = 50_000,
    seed: int = 0,
) -> None:
    """Split the labels by report, augment the training part and write both as DocBin."""
    train, dev = split_by_report(list(read_jsonl(corpus / "labels.jsonl")), seed=seed)
    rng = Random(seed)
    train = rng.sample(train, min(len(train), limit))
    copies = list(
        augment(
            train,
            user_lexicon(assets),
            seed=seed,
            copies_single=copies_single,
            copies_multi=copies_multi,
            per_concept=per_concept,
        )
    )
    copies = rng.sample(copies, min(len(copies), limit - len(train)))
    nlp = spacy.blank("de", config={"nlp": {"tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}}})
    write_docbin(nlp, track([*train, *copies], "Writing"), corpus / "train.spacy")
    write_docbin(nlp, dev, corpus / "dev.spacy")
    write_jsonl(dev, corpus / "dev.jsonl")
    print(f"Training: {len(train)} sentences and {len(copies)} augmented copies")
    print(f"Development: {len(dev)} sentences of {', '.join(sorted({str(a.source) for a in dev}))}")


if __name__ == "__main__":
    run_script(main)
