"""Messages and progress, both on standard error."""

import sys
from datetime import timedelta
from time import monotonic

DIFFERS, COULD_NOT_RUN = 1, 2

_SECONDS_BETWEEN_LINES = 10


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


class Progress:
    """On a terminal, one line that is redrawn. In a log, a new line now and then."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._started = self._logged = monotonic()
        self._drawn = ""

    def show(self, done: int, resumed: int) -> None:
        if self._total < 2 or done == self._total:
            return
        now, line = monotonic(), f"{done}/{self._total} reports"
        if done > resumed:
            left = (now - self._started) / (done - resumed) * (self._total - done)
            line += f", {timedelta(seconds=round(left))} left"
        if sys.stderr.isatty():
            self._drawn = line
            print(line, end="\r", file=sys.stderr, flush=True)
        elif now - self._logged >= _SECONDS_BETWEEN_LINES:
            self._logged = now
            tell(line)

    def clear(self) -> None:
        if self._drawn:
            print(" " * len(self._drawn), end="\r", file=sys.stderr, flush=True)
            self._drawn = ""
