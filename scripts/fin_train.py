from pathlib import Path
from typing import Annotated

import typer
from spacy.cli.train import train

from finspan.errors import InputError
from finspan.tasks.fin.variants import SOURCE, VARIANTS
from finspan.training.script import run_script


def main(
    corpus: Path,
    output: Path,
    names: Annotated[list[str] | None, typer.Argument()] = None,
    configs: Path = Path("configs"),
    seed: int = 0,
    gpu_id: int = -1,
) -> None:
    """Train the wikigold pipeline and every variant, or those named, each into OUTPUT/NAME."""
    known = {SOURCE: VARIANTS["baseline"]} | VARIANTS
    if unknown := [name for name in names or () if name not in known]:
        raise InputError(unknown[0], f"is none of {', '.join(known)}")
    for name in names or known:
        prefix = f"{SOURCE}-" if name == SOURCE else ""
        overrides = known[name].overrides(output) | {"system.seed": seed}
        overrides |= {f"paths.{p}": str(corpus / f"{prefix}{p}.spacy") for p in ("train", "dev")}
        train(configs / known[name].config, output / name, use_gpu=gpu_id, overrides=overrides)


if __name__ == "__main__":
    run_script(main)
