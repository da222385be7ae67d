"""Where jobs run: in this process, or in worker processes on this machine."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Lock

from finspan.batch.jobs import Job
from finspan.batch.tasks import Outcome, Task
from finspan.errors import PipelineError

_THREAD_LIMITS = (
    *("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"),
    *("VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS"),
)


class WorkerDied(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Workers:
    submit: Callable[[Job], Callable[[], Outcome]]
    """Starts a job, and returns a function that waits for its outcome or raises WorkerDied."""
    count: int


def useful_workers(task: Task, reports: int) -> int:
    """One for each core, as far as there is work and memory for it."""
    most = reports // task.reports_per_worker
    if most < 2 or getattr(task, "gpu_id", -1) >= 0:
        return 1
    from loky import cpu_count  # Unlike the standard library's, it knows a container's quota.
    from psutil import virtual_memory

    return max(1, min(most, cpu_count(), virtual_memory().available // task.bytes_per_worker))


@contextmanager
def this_process(task: Task) -> Iterator[Workers]:
    yield Workers(lambda job: partial(task, job), 1)


@contextmanager
def local_processes(task: Task, count: int) -> Iterator[Workers]:
    """Unlike in a ProcessPoolExecutor, the death of one process leaves the others' jobs alone."""
    processes = [_Process(task) for _ in range(count)]
    idle: SimpleQueue[_Process] = SimpleQueue()
    for process in processes:
        idle.put(process)

    def run(job: Job) -> Outcome:
        process = idle.get()
        try:
            return process.run(job)
        finally:
            idle.put(process)

    with ThreadPoolExecutor(count) as threads:
        try:
            yield Workers(lambda job: threads.submit(run, job).result, count)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            for process in processes:
                process.close()


class _Process:
    """Starts with its first job, and again with the one after its death."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._lock = Lock()
        self._closed = False
        self._process: multiprocessing.process.BaseProcess | None = None

    def run(self, job: Job) -> Outcome:
        with self._lock:
            if self._closed:
                raise WorkerDied
            if self._process is None:
                self._start()
        try:
            self._connection.send(job)
            answer = self._connection.recv()
        except (EOFError, OSError):
            self._stop()
            raise WorkerDied from None
        if isinstance(answer, PipelineError):
            raise answer
        return answer

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(self._task, theirs), daemon=True)
            process.start()
        self._process = process

    def _stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._process = None


def _serve(task: Task, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process ends its workers itself.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    with suppress(EOFError, OSError):  # The main process is gone.
        while True:
            try:
                connection.send(task(connection.recv()))
            except PipelineError as error:
                connection.send(error)
