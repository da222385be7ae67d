from pathlib import Path


class InputError(Exception):
    """Something the user supplied cannot be used. Reads as one line: the file, then the cause."""

    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(str(source), cause)
        self.source = str(source)
        self.cause = " ".join(cause.split())

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
