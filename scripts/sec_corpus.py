from pathlib import Path

from finspan.data_files import write_json
from finspan.errors import InputError
from finspan.progress import progress
from finspan.supervision.filing_variants import variants
from finspan.training.corpus import write_corpus
from finspan.training.filings import Filings, split_by_company
from finspan.training.script import run_script
from finspan.training.sources import Labels, describe_sources


def main(
    assets: Path, corpus: Path, labels: Labels = "both", sentences: int = 16_000, seed: int = 0
) -> None:
    """Label the English filings under ASSETS, and vary the training part up to SENTENCES."""
    folder = Filings(assets, labels)
    filings = [folder.read(path) for path in progress(folder.paths(), "reports")]
    sources = [filing.source for filing in filings]
    print(describe_sources(sources))
    train, development = split_by_company(filings, seed=seed)
    if not train:
        raise InputError(assets, "too few sentences could be labelled; filings need inline XBRL")
    mix = [*train, *variants(train, sentences // len(train) - 1, seed)]
    write_corpus(mix, development, corpus, "en")
    records = [source.to_record() for source in sources]
    write_json(records, corpus / "sources.json")
    print(f"Training: {len(train)} labelled sentences, {len(mix)} with their variants")
    print(f"Development: {len(development)} sentences")


if __name__ == "__main__":
    run_script(main)
