"""The results of a run so far, kept on disk so that the next run can take up from there."""

import json
from hashlib import sha256
from pathlib import Path

import finspan
from finspan.batch.jobs import Job
from finspan.batch.tasks import Outcome, Task
from finspan.files import write_pieces
from finspan.loading import stamp


class Journal:
    """One file for each finished report, under a key of everything that its result depends on."""

    def __init__(self, folder: Path, task: Task) -> None:
        self._folder, self._task = folder, task
        library = Path(finspan.__file__).parent
        self._setting = repr(task), stamp([library, *task.shared_inputs()])

    def key(self, job: Job) -> str:
        """Taken before the work starts, so that a report edited meanwhile is done again."""
        return _digest((self._setting, job, stamp(job.inputs)))

    def get(self, job: Job, key: str) -> Outcome | None:
        try:
            entry = json.loads(self._path(job).read_bytes())
        except (FileNotFoundError, ValueError):  # A power cut can leave a file empty.
            return None
        if entry["keys"] != [key, stamp(self._task.other_files(job))]:
            return None
        return Outcome(tuple(entry["records"]), tuple(entry["notes"]))

    def put(self, job: Job, key: str, outcome: Outcome) -> None:
        keys = [key, stamp(self._task.other_files(job))]
        entry = {"keys": keys, "records": outcome.records, "notes": outcome.notes}
        write_pieces([json.dumps(entry)], self._path(job))

    def _path(self, job: Job) -> Path:
        return self._folder / f"{_digest(job.report)[:32]}.json"


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()
