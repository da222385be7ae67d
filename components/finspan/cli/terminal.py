"""Exit codes, and messages on standard error."""

import sys

DIFFERS, COULD_NOT_RUN = 1, 2


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
