import os
import shutil
import subprocess
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from finspan.cli.app import app
from finspan.corpora.sample.flawed import write_flawed_report


@pytest.fixture(autouse=True)
def _in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def finspan():
    """Run a command in this process."""
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def start():
    """Start the installed command."""
    command, started = shutil.which("finspan", path=sysconfig.get_path("scripts")), []

    def start(*arguments, **environment):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(
            subprocess.Popen([command, *map(str, arguments)], env=os.environ | environment, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for number in range(1, 7):
        write_flawed_report(folder, seed=number)
        for path in list(folder.glob("synthetic-flawed.*")):
            path.rename(path.with_stem(f"synthetic-{number:04}"))
    return folder


@pytest.fixture
def archive(samples):
    return shutil.copytree(samples, Path("archive"))


@pytest.fixture
def flawed(samples):
    shutil.copy(samples / "synthetic-0001.xbrl", "flawed.xbrl")
    return shutil.copy(samples / "synthetic-0001.xml", Path("flawed.xml"))


@pytest.fixture
def stall():
    """Make a report a named pipe, so that whoever reads it waits there."""
    if not Path("/proc/self/fd").exists():
        pytest.skip("finding the reader of a pipe needs Linux")
    return Stall


class Stall:
    def __init__(self, report):
        self.report = report.absolute()
        self.kept = report.rename(report.with_suffix(".kept"))
        os.mkfifo(report)

    @contextmanager
    def reader(self):
        """Wait until a process that this test started reads the report."""
        with self.report.open("wb"):
            while not (readers := list(filter(self._reads, psutil.Process().children(True)))):
                pass
            yield readers[0]

    def restore(self):
        self.kept.replace(self.report)

    def _reads(self, process):
        try:
            return self.report in map(Path.readlink, Path(f"/proc/{process.pid}/fd").iterdir())
        except OSError:
            return False
