"""From a training checkpoint to the pipeline and the wheels that users take."""

import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
from spacy.cli.package import package
from spacy.util import load_meta
from spacy_transformers import Transformer

from finspan.data_files import read_toml
from finspan.files import atomic_folder
from finspan.layers.encoder.model import encoder_shim
from finspan.training.credits import base_models, licence_line


def stated_meta(name: str, settings: Path, sources: Path | None) -> dict[str, Any]:
    """The pipeline's table in `settings`, with the number of files that `sources` lists as used."""
    records = json.loads(sources.read_text(encoding="utf-8")) if sources else []
    used = [record for record in records if not record["left_out"]]
    # Counts only: the names of a user's reports would travel with the wheel.
    kinds = {"synthetic sample reports": True, "other reports and labelled files": False}
    counts = {kind: sum(r["synthetic"] == flag for r in used) for kind, flag in kinds.items()}
    files = [{"name": f"{count} {kind}"} for kind, count in counts.items() if count]
    meta = read_toml(settings).get(name, {})
    return meta | {"name": name, "sources": [*meta.get("sources", ()), *files]}


def release_pipeline(checkpoint: Path, target: Path, meta: dict[str, Any], *, int8: bool) -> None:
    # A checkpoint's strings are every name and amount of the training reports.
    nlp = spacy.load(checkpoint, exclude=["strings"])
    if int8:
        for _, component in nlp.pipeline:
            if isinstance(component, Transformer):
                encoder_shim(component.model).quantize()
    sources = [*meta.get("sources", ()), *base_models(nlp)]
    # The checkpoint's own scores are those of training, before the encoder was quantized.
    meta = meta | {"sources": sources, "license": licence_line(sources), "performance": {}}
    # No index may serve a version with a local part, so pip cannot take a stranger's "finspan".
    library = version("finspan")
    nlp.meta |= meta | {"version": library.split("+")[0], "requirements": [f"finspan=={library}"]}
    with atomic_folder(target) as draft:
        nlp.to_disk(draft)


def package_pipeline(pipeline: Path, scores: dict[str, dict[str, Any]], output: Path) -> Path:
    """`scores` holds each set's, by its name, and goes into the wheel's metadata."""
    meta = load_meta(pipeline / "meta.json")
    meta["performance"] = {
        f"{name}: {key}": value
        for name, by_key in scores.items()
        for key, value in by_key.items()
        if isinstance(value, float)
    }
    with tempfile.TemporaryDirectory() as scratch:
        source, meta_path = Path(scratch, "source"), Path(scratch, "meta.json")
        source.mkdir()
        meta_path.write_text(json.dumps(meta), encoding="utf-8")
        package(pipeline, source, meta_path, create_sdist=False, create_wheel=False)
        return build_wheel(next(source.iterdir()), output)


def build_wheel(source: Path, output: Path) -> Path:
    """Replaces older wheels of the same name."""
    with tempfile.TemporaryDirectory() as scratch:
        command = ["-m", "build", "-qq", "--wheel", "--no-isolation", "-o", scratch, str(source)]
        subprocess.run([sys.executable, *command], check=True)
        (wheel,) = Path(scratch).iterdir()
        output.mkdir(parents=True, exist_ok=True)
        for older in output.glob(f"{wheel.name.split('-')[0]}-*.whl"):
            older.unlink()
        return Path(shutil.move(wheel, output))
