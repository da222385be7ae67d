from pathlib import Path

from finspan.corpora.jsonl import read_jsonl
from finspan.training.corpus import Augmentation, split_by_report, training_mix, write_corpus
from finspan.training.script import run_script
from finspan.training.sources import user_lexicon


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
    train, development = split_by_report(list(read_jsonl(corpus / "labels.jsonl")), seed=seed)
    settings = Augmentation(copies_single, copies_multi, per_concept, limit)
    mix = training_mix(train, user_lexicon(assets), settings, seed=seed)
    write_corpus(mix, development, corpus)
    reports = sorted({str(each.source) for each in development})
    print(f"Training: {len(train)} labelled sentences, {len(mix)} after augmentation")
    print(f"Development: {len(development)} sentences of {', '.join(reports)}")


if __name__ == "__main__":
    run_script(main)
