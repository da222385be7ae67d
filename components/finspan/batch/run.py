"""Run a task on many reports, and yield the outcomes in the reports' order."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import islice

from finspan.batch.cluster import dask_cluster
from finspan.batch.jobs import Job
from finspan.batch.journal import Journal
from finspan.batch.tasks import Outcome, Task
from finspan.batch.workers import (
    WorkerDied,
    Workers,
    local_processes,
    this_process,
    useful_workers,
)

# Enough that one long report does not leave the other workers idle; few, to keep memory flat.
_AHEAD_PER_WORKER = 16


@dataclass(frozen=True, slots=True)
class Result:
    job: Job
    outcome: Outcome
    resumed: bool = False


def run_jobs(
    task: Task,
    jobs: Sequence[Job],
    *,
    processes: int | None = None,
    scheduler: str | None = None,
    journal: Journal | None = None,
) -> Generator[Result, None, None]:
    """With a journal, a report that it holds is not done again."""
    with _workers(task, len(jobs), processes, scheduler) as workers:
        started = (_start(job, workers, journal) for job in jobs)
        pending = deque(islice(started, _AHEAD_PER_WORKER * workers.count))
        while pending:
            yield pending.popleft()()
            pending.extend(islice(started, 1))


def _workers(
    task: Task, reports: int, processes: int | None, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler:
        return dask_cluster(task, scheduler)
    count = min(processes, reports) if processes else useful_workers(task, reports)
    return local_processes(task, count) if count > 1 else this_process(task)


def _start(job: Job, workers: Workers, journal: Journal | None) -> Callable[[], Result]:
    key = journal.key(job) if journal else ""
    if journal and (earlier := journal.get(job, key)):
        return lambda: Result(job, earlier, resumed=True)
    wait = workers.submit(job)

    def finish() -> Result:
        try:
            outcome = wait()
        except WorkerDied:
            outcome = _retry(job, workers)
        if journal and not outcome.error:
            journal.put(job, key, outcome)
        return Result(job, outcome)

    return finish


def _retry(job: Job, workers: Workers) -> Outcome:
    """Once, since a worker can die through no fault of the report."""
    try:
        return workers.submit(job)()
    except WorkerDied:
        return Outcome(error=f"{job.source}: its worker died twice, perhaps for lack of memory")
