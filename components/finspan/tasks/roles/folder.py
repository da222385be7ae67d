"""Where a trained ranker lies, and what its folder holds."""

from pathlib import Path

from finspan.errors import InputError

TRAINED = Path("training/roles/model-best")
WEIGHTS, ENCODER, RECOGNIZER = "ranker.json", "encoder", "recognizer"


def find_ranker(model: str | Path | None) -> Path:
    folder = TRAINED if model is None else Path(model)
    if not (folder / WEIGHTS).is_file():
        advice = "train one with `spacy project run roles`, or give its folder with --model"
        raise InputError(folder, f"no ranker here; {advice}")
    return folder
