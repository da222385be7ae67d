from pathlib import Path
from typing import Literal

import spacy

from finspan.tasks.ratings.corpus import labelled_sets
from finspan.training.evaluation import evaluate_sets
from finspan.training.script import run_script


def main(pipeline: Path, assets: Path, output: Path, part: Literal["dev", "test"] = "test") -> None:
    """Score a pipeline on the model-labelled ratings whose texts are under ASSETS."""
    sets = labelled_sets(assets, part)
    if "English news" not in sets:
        print(f"{assets / 'public/en/ratings'} is absent, so its items are not scored.\n")
    for table in evaluate_sets(spacy.load(pipeline), sets, output):
        print(table)


if __name__ == "__main__":
    run_script(main)
