"""These tests go over every reader, and take their files from the fuzzer."""

import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
# Only for this import, since scripts have names such as "evaluate" that libraries look for.
sys.path.append(str(SCRIPTS))
from fuzzing.readers import readers  # noqa: E402

sys.path.pop()


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, content, path=None):
        path = path or tmp_path / f"a{readers()[name].suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return readers()[name].read(path)

    return write_and_read


@pytest.fixture
def sound():
    return lambda name: readers()[name].seeds[0]


@pytest.fixture
def scripts():
    return SCRIPTS
