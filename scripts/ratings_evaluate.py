import json
from pathlib import Path
from typing import Literal

import spacy

from finspan.files import write_pieces
from finspan.tasks.ratings.corpus import labelled_sets
from finspan.training.evaluation import format_scores, predict_examples, score_examples
from finspan.training.evaluation_page import write_evaluation_page
from finspan.training.script import run_script


def main(pipeline: Path, assets: Path, output: Path, part: Literal["dev", "test"] = "test") -> None:
    """Score a pipeline on the model-labelled ratings whose texts are under ASSETS."""
    sets = labelled_sets(assets, part)
    if "English news" not in sets:
        print(f"{assets / 'public/en/ratings'} is absent, so its items are not scored.\n")
    nlp = spacy.load(pipeline)
    output.mkdir(parents=True, exist_ok=True)
    results = {}
    for number, (name, annotations) in enumerate(sets.items(), start=1):
        examples = predict_examples(nlp, annotations)
        results[name] = score_examples(nlp, examples)
        write_evaluation_page(examples, results[name], page := output / f"errors-{number}.html")
        print(f"{format_scores(name, results[name])}\nText by text: {page}\n")
    write_pieces([json.dumps(results, indent=1)], output / "scores.json")


if __name__ == "__main__":
    run_script(main)
