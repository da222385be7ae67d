"""Time whole processes: each command on each report, and further command lines as given."""

import shlex
import tempfile
from pathlib import Path

import typer
from benchmark_speed import run_command

from finspan.training.script import run_script

COMMANDS = ("extract", "check", "graph", "annotate")


def main(reports: list[Path], also: list[str] = typer.Option([])) -> None:  # noqa: B008
    """The default pipelines serve the REPORTS. Each --also is the arguments of one `finspan`."""
    print(f"{'':40}{''.join(f'{command:>10}' for command in COMMANDS)}{'peak MB':>10}")
    for report in reports:
        with tempfile.TemporaryDirectory() as scratch:
            runs = [run_command([c, str(report), "-o", f"{scratch}/{c}"]) for c in COMMANDS]
        times = "".join(f"{seconds:10.1f}" for seconds, _ in runs)
        print(f"{report.name[:39]:40}{times}{max(peak for _, peak in runs):10.0f}", flush=True)
    for line in also:
        seconds, peak = run_command(shlex.split(line))
        print(f"{seconds:6.1f} s{peak:6.0f} MB  finspan {line}", flush=True)


if __name__ == "__main__":
    run_script(main)
