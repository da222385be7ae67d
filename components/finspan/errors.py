import shlex
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path


class InputError(Exception):
    """Something the user supplied cannot be used. Reads as one line: the file, then the cause."""

    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(str(source), cause)
        self.source = str(source)
        self.cause = " ".join(cause.split())

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


class PipelineError(InputError):
    """The pipeline cannot be used, whatever the report."""


class LimitError(Exception):
    """A part of a file is past a limit. Whoever knows the file reports it as an InputError."""


def require_extra(module: str, extra: str) -> None:
    """Stop with the install command unless `module`, which that extra brings, is there."""
    if find_spec(module) is None:
        # The packages themselves: under finspan's own name, an index may serve a stranger's.
        declared = (line.partition(";") for line in requires("finspan") or ())
        wanted = [name.strip() for name, _, marker in declared if f"'{extra}'" in marker]
        command = shlex.join(["pip", "install", *wanted])
        raise InputError(module, f"is missing; install the extra '{extra}' with: {command}")
