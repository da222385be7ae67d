import pytest

from finspan.reports.read import read_report


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_report(path)

    return write_and_read


@pytest.fixture
def prose(read):
    return lambda name, content: [paragraph.text for paragraph in read(name, content).paragraphs]
