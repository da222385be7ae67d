"""What a pipeline was made from, and under which licences, as spaCy's meta.json lists it."""

from pathlib import Path
from typing import Any

from huggingface_hub import ModelCard
from spacy.language import Language
from spacy.util import load_meta

Source = dict[str, Any]


def base_models(nlp: Language) -> list[Source]:
    """The encoders that it started from, and the spaCy pipelines whose parts it holds."""
    config = nlp.config.interpolate()
    models = (component.get("model", {}) for component in config["components"].values())
    encoders = {m["name"] for m in models if m.get("@architectures") == "finspan.Encoder.v1"}
    folders = (Path(str(path)) for path in config["paths"].values() if path)
    metas = [load_meta(path / "meta.json") for path in folders if (path / "meta.json").is_file()]
    return [
        *map(_encoder, sorted(encoders)),
        *(
            {"name": f"{meta['lang']}_{meta['name']}"}
            | {key: meta[key] for key in ("author", "url", "license") if meta.get(key)}
            for meta in metas
        ),
    ]


def licence_line(sources: list[Source]) -> str:
    return "; ".join(f"{s['name']}: {s['license']}" for s in sources if s.get("license"))


def _encoder(name: str) -> Source:
    folder = Path(name)
    try:
        licence = ModelCard.load(folder / "README.md" if folder.is_dir() else name).data.license
    except (OSError, ValueError):  # No card, or no network: a finished training is worth more.
        licence = None
    return {"name": folder.name if folder.is_dir() else name, "license": licence or "unknown"}
