from pathlib import Path

from finspan.corpora.formats import read_labelled
from finspan.data_files import write_json
from finspan.errors import InputError
from finspan.pipes.few_shot.component import count_invalid
from finspan.training.evaluation import format_scores, predict_examples, score_examples
from finspan.training.few_shot import build_few_shot, save_few_shot
from finspan.training.script import run_script


def main(
    language: str,
    output: Path,
    labelled: list[Path],
    descriptions: Path | None = None,
    shots: int = 8,
    max_tokens: int = 1024,
    parallel: int = 1,
    response_format: str = "json_schema",
    evaluate: Path | None = None,
) -> None:
    """Save a few-shot pipeline for the task of LABELLED. Only --evaluate asks a model."""
    if response_format not in ("json_schema", "json_object", "text"):
        raise InputError("--response-format", "must be json_schema, json_object or text")
    parameters = {"max_tokens": max_tokens}
    settings = {"response_format": response_format, "parallel": parallel, "parameters": parameters}
    nlp = build_few_shot(language, labelled, settings, shots=shots, descriptions=descriptions)
    save_few_shot(nlp, output)
    print(f"Saved the pipeline to {output}")
    if evaluate:
        examples = predict_examples(nlp, list(read_labelled(evaluate)))
        scores = score_examples(nlp, examples) | count_invalid(examples)
        print(format_scores(str(evaluate), scores))
        print(f"Invalid answers: {scores['invalid_answers']}")
        write_json(scores, output / "scores.json")


if __name__ == "__main__":
    run_script(main)
