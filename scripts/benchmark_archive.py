"""Time `finspan annotate` and `finspan check` on a generated archive, at a tenth and in full."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter

import psutil

from finspan.corpora.sample.generate import write_sample
from finspan.data_files import write_json

SAMPLING_SECONDS = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--annotate", type=int, default=5604, metavar="N", help="reports")
    parser.add_argument("--check", type=int, default=500, metavar="N", help="reports")
    parser.add_argument("--model", help="the pipeline for check")
    parser.add_argument("--jobs", help="worker processes, if not finspan's own choice")
    parser.add_argument("--output", type=Path, help="a JSON file for the figures")
    arguments = parser.parse_args()
    sizes = {"annotate": arguments.annotate, "check": arguments.check}
    rows = []
    with TemporaryDirectory() as temporary:
        generated = Path(temporary, "generated")
        print(f"Generating {max(sizes.values())} reports", file=sys.stderr)
        write_sample(generated, reports=max(sizes.values()), seed=0)
        reports = sorted(generated.glob("*.xml"))
        print("| Command | Reports | Seconds | Reports a second | Peak MB |\n|---|--:|--:|--:|--:|")
        for command, size in sizes.items():
            options = ["--jobs", arguments.jobs] if arguments.jobs else []
            if command == "check" and arguments.model:
                options += ["--model", arguments.model]
            for count in filter(None, (size // 10, size)):
                folder = link(reports[:count], Path(temporary, f"{command}-{count}"))
                seconds, peak = measure([command, str(folder), "-o", f"{folder}-out", *options])
                print(f"| {command} | {count} | {seconds:.1f} | {count / seconds:.1f} | {peak} |")
                rows.append({"command": command, "reports": count, "s": seconds, "mb": peak})
    if arguments.output:
        write_json(rows, arguments.output)


def link(reports: list[Path], folder: Path) -> Path:
    folder.mkdir()
    for report in reports:
        for path in (report, report.with_suffix(".xbrl")):
            os.link(path, folder / path.name)
    return folder


def measure(arguments: list[str]) -> tuple[float, int]:
    """Wall time, and the most resident megabytes of the command and its workers together."""
    finspan = shutil.which("finspan", path=sysconfig.get_path("scripts")) or "finspan"
    started, peak = perf_counter(), 0
    with TemporaryFile("w+", encoding="utf-8") as messages:
        process = subprocess.Popen(
            [finspan, *arguments], stdout=subprocess.DEVNULL, stderr=messages
        )
        root = psutil.Process(process.pid)
        while process.returncode is None:
            with suppress(psutil.NoSuchProcess):
                tree = (root, *root.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in tree))
            with suppress(subprocess.TimeoutExpired):
                process.wait(SAMPLING_SECONDS)
        if process.returncode not in (0, 1):  # 1 is a difference that check found.
            messages.seek(0)
            sys.exit(f"finspan {arguments[0]} exited with {process.returncode}:\n{messages.read()}")
    return perf_counter() - started, peak >> 20


if __name__ == "__main__":
    main()
