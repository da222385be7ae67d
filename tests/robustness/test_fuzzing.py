from dataclasses import replace
from random import Random

import pytest
from fuzzing import run
from fuzzing.mutations import mutate
from fuzzing.readers import readers


@pytest.fixture(autouse=True)
def _no_time_limit(monkeypatch):
    monkeypatch.setattr(run, "CPU_SECONDS", 0)


@pytest.mark.parametrize("name", readers())
def test_changed_files_are_read_or_refused(name, tmp_path):
    outcome = run.fuzz(readers()[name], range(4 if name == "lexicon" else 12), tmp_path)
    assert outcome.faults == {}


def test_a_crash_is_kept_once_with_the_input_of_its_seed(tmp_path):
    reader = readers()["text"]

    def fragile(path):
        return reader.seeds.index(path.read_bytes())

    [(fault, path)] = run.fuzz(replace(reader, read=fragile), range(5), tmp_path).faults.items()
    assert fault.startswith("ValueError")
    rng = Random(int(path.stem.removeprefix("fault-")))
    assert path.read_bytes() == mutate(rng.choice(reader.seeds), reader.mutation, rng)


def test_a_hang_is_a_fault(tmp_path, monkeypatch):
    reader = readers()["text"]

    def endless(path):
        while path.read_bytes() not in reader.seeds:
            pass

    monkeypatch.setattr(run, "CPU_SECONDS", 0.02)
    [fault] = run.fuzz(replace(reader, read=endless), [0], tmp_path).faults
    assert fault.startswith("TooSlow")
