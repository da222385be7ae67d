from pathlib import Path

import spacy

from finspan.training.evaluation import evaluate_sets
from finspan.training.script import run_script
from finspan.training.sources import evaluation_sets


def main(
    pipeline: Path, output: Path, labelled: list[str], assets: Path | None = None, gpu_id: int = -1
) -> None:
    """Score a pipeline on labelled files, and on the development set if ASSETS has its reports."""
    sets = evaluation_sets([Path(path) for path in labelled if path], assets)
    if gpu_id >= 0:
        spacy.require_gpu(gpu_id)
    for table in evaluate_sets(spacy.load(pipeline), sets, output):
        print(table)


if __name__ == "__main__":
    run_script(main)
