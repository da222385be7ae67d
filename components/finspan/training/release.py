"""From a training checkpoint to the pipeline and the wheels that users take."""

import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy
from spacy.cli.package import package

from finspan.layers.encoder.model import encoder_shim


def release_pipeline(checkpoint: Path, target: Path, meta: dict[str, Any], *, int8: bool) -> None:
    # A checkpoint's strings are every name and amount of the training reports.
    nlp = spacy.load(checkpoint, exclude=["strings"])
    if int8:
        transformer: Any = nlp.get_pipe("transformer")
        encoder_shim(transformer.model).quantize()
    # No index may serve a version with a local part, so pip cannot take a stranger's "finspan".
    library = version("finspan")
    nlp.meta |= meta | {"version": library.split("+")[0], "requirements": [f"finspan=={library}"]}
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        nlp.to_disk(Path(scratch, "new"))
        if target.exists():
            target.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(target)


def build_wheels(pipeline: Path, library: Path, output: Path) -> list[Path]:
    """One for the library's source tree and one for the pipeline, replacing older ones."""
    with tempfile.TemporaryDirectory() as scratch:
        package(pipeline, Path(scratch), create_sdist=False, create_wheel=False)
        (pipeline_source,) = Path(scratch).iterdir()
        built = Path(scratch, "wheels")
        for source in (library, pipeline_source):
            command = ["-m", "build", "-qq", "--wheel", "--no-isolation", "-o", built, source]
            subprocess.run([sys.executable, *map(str, command)], check=True)
        output.mkdir(parents=True, exist_ok=True)
        wheels = []
        for wheel in sorted(built.iterdir()):
            for older in output.glob(f"{wheel.name.split('-')[0]}-*.whl"):
                older.unlink()
            wheels.append(Path(shutil.move(wheel, output)))
    return wheels
