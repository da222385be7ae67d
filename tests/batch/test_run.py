from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import loky
import psutil
import pytest

from finspan.batch import run
from finspan.batch.tasks import Extract, Outcome
from finspan.batch.workers import Workers, useful_workers


def test_only_a_few_jobs_are_started_ahead_of_the_output(monkeypatch):
    started = []

    def submit(job):
        started.append(job)
        return Outcome

    monkeypatch.setattr(run, "local_processes", lambda *_: nullcontext(Workers(submit, 2)))
    jobs = [Path(str(number)) for number in range(500)]
    results = run.run_jobs(Extract(pipelines={}), jobs, processes=2)
    ahead = [(result.job, len(started) - done) for done, result in enumerate(results)]
    assert [job for job, _ in ahead] == jobs
    assert max(count for _, count in ahead) == 32


@pytest.mark.parametrize(
    ("reports", "gigabytes", "gpu_id", "expected"),
    [(5, 64, -1, 1), (40, 64, -1, 3), (500, 64, -1, 8), (500, 4, -1, 4), (500, 64, 0, 1)],
)
def test_workers_are_limited_by_work_cores_and_memory(
    monkeypatch, reports, gigabytes, gpu_id, expected
):
    monkeypatch.setattr(loky, "cpu_count", lambda: 8)
    memory = SimpleNamespace(available=gigabytes << 30)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    assert useful_workers(Extract(pipelines={}, gpu_id=gpu_id), reports) == expected
