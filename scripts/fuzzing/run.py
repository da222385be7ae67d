"""Feed a reader changed files, and keep those that crash it or hold it up."""

import signal
import time
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NoReturn

from finspan.errors import InputError
from fuzzing.mutations import mutate
from fuzzing.readers import Reader

CPU_SECONDS = 3


class TooSlow(BaseException):
    """No reader catches it."""


@dataclass(slots=True)
class Outcome:
    inputs: int = 0
    refused: int = 0
    cpu_seconds: float = 0
    faults: dict[str, Path] = field(default_factory=dict)
    """The first input for each kind of error and line of code."""


def fuzz(reader: Reader, seeds: Iterable[int], folder: Path) -> Outcome:
    """One input for each seed. An input that kills the process is left in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"input{reader.suffix}"
    # Sound files must be read, and what they load is not held against a later input.
    for content in reader.seeds:
        path.write_bytes(content)
        reader.read(path)
    outcome, started = Outcome(), time.process_time()
    for seed in seeds:
        rng = Random(seed)
        path.write_bytes(mutate(rng.choice(reader.seeds), reader.mutation, rng))
        outcome.inputs += 1
        try:
            _read_in_time(reader, path)
        except InputError:
            outcome.refused += 1
        except (Exception, TooSlow) as error:
            if (fault := _describe(error)) not in outcome.faults:
                outcome.faults[fault] = path.replace(path.with_stem(f"fault-{seed}"))
    outcome.cpu_seconds = time.process_time() - started
    return outcome


def _read_in_time(reader: Reader, path: Path) -> None:
    def stop(*_: object) -> NoReturn:
        raise TooSlow

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        reader.read(path)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    last = [frames[1], *(frame for frame in frames if "/finspan/" in frame.filename)][-1]
    return f"{type(error).__name__} in {last.filename.rpartition('/finspan/')[2]}:{last.lineno}"
