from collections import Counter
from pathlib import Path

from finspan.data_files import write_json
from finspan.lang.lexicon import load_lexicon
from finspan.loading import load_pipeline
from finspan.progress import progress
from finspan.training.filing_scores import count_hits, format_counts, outcomes
from finspan.training.filings import Filings, Part
from finspan.training.script import run_script


def main(pipeline: Path, output: Path, assets: Path, part: Part = "test", gpu_id: int = -1) -> None:
    """Score a pipeline on the held-out companies' filings, against the tags stripped from them."""
    nlp, lexicon = load_pipeline(pipeline, gpu_id, "en"), load_lexicon(language="en")
    counts = {
        report.path.name: count_hits(list(outcomes(nlp, report, lexicon)), lexicon)
        for report in progress(list(Filings(assets).reports(part)), "reports")
    }
    if not counts:
        print(f"No filing is of a {part} company; name yours in {assets}/labels/sec/held-out.toml")
        return
    counts["all"] = sum(counts.values(), Counter())
    print(format_counts(counts))
    write_json(counts, output / f"tags-{part}.json")


if __name__ == "__main__":
    run_script(main)
