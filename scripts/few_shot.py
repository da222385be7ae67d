import json
import tomllib
from pathlib import Path

import spacy
from spacy.training import Example

from finspan.corpora.docs import to_doc
from finspan.corpora.formats import read_labelled
from finspan.errors import InputError
from finspan.files import read_text, write_pieces
from finspan.pipes.few_shot.component import count_invalid
from finspan.training.evaluation import format_scores, predict_examples, score_examples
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
    try:
        nlp = spacy.blank(language)
    except ImportError as error:
        raise InputError(language, "is no language code that spaCy can load here") from error
    settings = {"response_format": response_format, "parallel": parallel}
    nlp.add_pipe("finspan_few_shot", config=settings | {"parameters": {"max_tokens": max_tokens}})
    docs = [to_doc(nlp, annotation) for path in labelled for annotation in read_labelled(path)]
    extractor = nlp.get_pipe("finspan_few_shot")
    extractor.initialize(  # type: ignore[attr-defined]
        lambda: (Example(doc, doc) for doc in docs),
        shots=shots,
        descriptions=read_descriptions(descriptions) if descriptions else None,
    )
    try:
        output.mkdir(parents=True, exist_ok=True)
        (output / "scores.json").unlink(missing_ok=True)
        nlp.to_disk(output)
    except OSError as error:
        raise InputError(output, f"cannot be written: {error.strerror}") from error
    print(f"Saved the pipeline to {output}")
    if evaluate:
        examples = predict_examples(nlp, list(read_labelled(evaluate)))
        scores = score_examples(nlp, examples) | count_invalid(examples)
        print(format_scores(str(evaluate), scores))
        print(f"Invalid answers: {scores['invalid_answers']}")
        write_pieces([json.dumps(scores, indent=1)], output / "scores.json")


def read_descriptions(path: Path) -> dict[str, str]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, f'expected lines such as ITEM = "a line item": {error}') from error


if __name__ == "__main__":
    run_script(main)
