import runpy

import pytest

from finspan.corpora.annotation import Annotation
from finspan.corpora.jsonl import write_jsonl
from finspan.errors import InputError


def test_converting_labels_never_replaces_them(scripts, tmp_path):
    (path := tmp_path / "labels.jsonl").write_text('{"text": "Kasse"}')
    with pytest.raises(InputError, match="is an input"):
        runpy.run_path(scripts / "convert.py")["main"]("de", path, [path])
    assert path.read_text() == '{"text": "Kasse"}'


def test_labels_that_fail_halfway_leave_the_earlier_file(tmp_path):
    def interrupted():
        yield Annotation("Kasse")
        raise KeyboardInterrupt

    (path := tmp_path / "labels.jsonl").write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_jsonl(interrupted(), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
