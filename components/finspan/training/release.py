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

from finspan.layers.encoder.model import encoder_shim
from finspan.training.credits import base_models, licence_line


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
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        nlp.to_disk(Path(scratch, "new"))
        if target.exists():
            target.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(target)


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
