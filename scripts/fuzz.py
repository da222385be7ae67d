"""Fuzz the readers: anything but an InputError is a fault, and so is a slow input."""

import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from fuzzing.readers import readers
from fuzzing.run import fuzz

from finspan.errors import InputError
from finspan.training.script import run_script


def main(
    folder: Path,
    names: Annotated[list[str] | None, typer.Argument(metavar="[READER]...")] = None,
    minutes: float = 10,
    seed: int = 0,
) -> None:
    """Fuzz each READER, or all, for some minutes. Inputs that show a fault are kept in FOLDER."""
    if unknown := [name for name in names or () if name not in readers()]:
        raise InputError(unknown[0], f"is no reader; there are {', '.join(readers())}")
    failed = False
    for name in names or readers():
        outcome = fuzz(readers()[name], _seeds(seed, minutes), folder / name)
        counts = f"{outcome.inputs:,} inputs, {outcome.refused:,} refused"
        print(f"{name}: {counts}, {outcome.cpu_seconds:.0f} s of CPU", flush=True)
        for fault, path in outcome.faults.items():
            print(f"  {fault}: {path}", flush=True)
            failed = True
    raise typer.Exit(int(failed))


def _seeds(first: int, minutes: float) -> Iterator[int]:
    end, seeds = time.monotonic() + 60 * minutes, count(first)
    while time.monotonic() < end:
        yield next(seeds)


if __name__ == "__main__":
    run_script(main)
