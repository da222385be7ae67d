import json
from pathlib import Path

import spacy

from finspan.corpora.formats import read_labelled
from finspan.files import write_pieces
from finspan.training.evaluation import format_scores, predict_examples, score_examples
from finspan.training.evaluation_page import write_evaluation_page
from finspan.training.script import run_script
from finspan.training.sources import development_set, is_synthetic


def main(
    pipeline: Path, output: Path, labelled: list[str], assets: Path | None = None, gpu_id: int = -1
) -> None:
    """Score a pipeline on labelled files, and on the development set if ASSETS has its reports."""
    paths = [Path(path) for path in labelled if path]
    # Without their folders where that tells them apart, since the names travel with the wheel.
    alike = len({path.name for path in paths}) < len(paths)
    sets = {str(path) if alike else path.name: list(read_labelled(path)) for path in paths}
    if assets and (real := development_set(assets)):
        sets["model-labelled development set"] = real
    if gpu_id >= 0:
        spacy.require_gpu(gpu_id)
    nlp = spacy.load(pipeline)
    output.mkdir(parents=True, exist_ok=True)
    results = {}
    for number, (name, annotations) in enumerate(sets.items(), start=1):
        if synthetic := sum(is_synthetic(each.source) for each in annotations):
            name += " (synthetic)" if synthetic == len(annotations) else " (partly synthetic)"
        examples = predict_examples(nlp, annotations)
        results[name] = score_examples(nlp, examples)
        write_evaluation_page(examples, results[name], page := output / f"errors-{number}.html")
        print(f"{format_scores(name, results[name])}\nSentence by sentence: {page}\n")
    write_pieces([json.dumps(results, indent=1)], output / "scores.json")


if __name__ == "__main__":
    run_script(main)
