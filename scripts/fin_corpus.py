from pathlib import Path
from random import Random

import spacy

from finspan.corpora.docs import write_docbin
from finspan.corpora.jsonl import write_jsonl
from finspan.errors import InputError
from finspan.tasks.fin.corpus import draw_passes, read_documents
from finspan.training.script import run_script

HELD_OUT = (2, 5)


def main(fin5: Path, wikigold: Path, output: Path, passes: int = 10, seed: int = 0) -> None:
    """Hold out FIN5's second and fifth agreement and wikigold's last five articles."""
    agreements, articles = read_documents(fin5), read_documents(wikigold)
    for path, documents, least in ((fin5, agreements, max(HELD_OUT)), (wikigold, articles, 6)):
        if len(documents) < least:
            raise InputError(path, f"needs at least {least} documents, parted by -DOCSTART-")
    dev = [each for number in HELD_OUT for each in agreements[number - 1]]
    train = [each for n, own in enumerate(agreements, 1) if n not in HELD_OUT for each in own]
    parts = {
        "train": draw_passes(train, passes, Random(seed)),
        "dev": dev,
        "all": draw_passes(train + dev, passes, Random(seed)),
        "wikigold-train": (each for article in articles[:-5] for each in article),
        "wikigold-dev": (each for article in articles[-5:] for each in article),
    }
    nlp = spacy.blank("en", config={"nlp.tokenizer": {"@tokenizers": "finspan.WordTokenizer.v1"}})
    for name, part in parts.items():
        print(f"{name}: {write_docbin(nlp, part, output / f'{name}.spacy')} sentences")
    write_jsonl(dev, output / "dev.jsonl")


if __name__ == "__main__":
    run_script(main)
