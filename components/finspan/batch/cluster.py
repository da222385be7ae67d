"""Run jobs on a Dask cluster whose workers see the same files under the same paths."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from threading import Lock

from finspan.batch.jobs import Job
from finspan.batch.tasks import Outcome, Task
from finspan.batch.workers import WorkerDied, Workers
from finspan.errors import InputError, require_extra

_log = logging.getLogger(__name__)
# A worker's threads share one pipeline, which is not made for that.
_one_at_a_time = Lock()


@contextmanager
def dask_cluster(task: Task, scheduler: str) -> Iterator[Workers]:
    require_extra("distributed", "dask")
    from distributed import Client, KilledWorker

    # A lost scheduler is told in one line below, and Dask would add its tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(scheduler, f"no Dask scheduler answers: {error}") from error

    def submit(job: Job) -> Callable[[], Outcome]:
        # Not pure, or Dask might answer with the result for an earlier version of the file.
        future = client.submit(_run, task, job, pure=False)

        def outcome() -> Outcome:
            try:
                return future.result()
            except KilledWorker:
                raise WorkerDied from None
            except (CancelledError, OSError) as error:
                raise InputError(scheduler, f"the scheduler was lost: {error}") from error

        return outcome

    with client:
        if not (count := len(client.nthreads())):
            _log.warning("%s: waiting for a worker", scheduler)
        yield Workers(submit, max(count, 8))  # A cluster that is still growing needs work to see.


def _run(task: Task, job: Job) -> Outcome:
    with _one_at_a_time:
        return task(job)
