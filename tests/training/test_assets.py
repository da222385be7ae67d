import hashlib
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.training.assets import fetch_assets

TARGET = Path("assets/public/de/report.md")
CHECKSUM = hashlib.md5(b"Anhang").hexdigest()


@pytest.fixture
def local(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data/de").mkdir(parents=True)
    (tmp_path / "data/de/report.md").write_bytes(b"Anhang")
    return tmp_path / "data"


def fetch(local=None, group="de", **fields):
    asset = {"dest": str(TARGET), "checksum": CHECKSUM} | fields
    return [line.split(": ")[1] for line in fetch_assets([asset], group, local)]


def test_a_local_folder_is_copied_once(local):
    assert fetch(local) == ["fetched"]
    assert TARGET.read_bytes() == b"Anhang"
    assert fetch(local) == ["there already"]


def test_a_url_is_fetched(local):
    assert fetch(url=(local / "de/report.md").as_uri()) == ["fetched"]


def test_another_group_is_left_alone(local):
    assert fetch(local, group="en") == []


def test_a_file_without_a_url_is_skipped_aloud(local):
    assert fetch()[0].startswith("skipped")


def test_a_wrong_checksum_stops_the_step_and_leaves_no_file(local):
    with pytest.raises(InputError, match=f"has the checksum {CHECKSUM}, not 0"):
        fetch(local, checksum="0")
    assert list(TARGET.parent.iterdir()) == []


def test_a_failed_download_stops_the_step(local):
    with pytest.raises(InputError, match="could not be fetched"):
        fetch(url=(local / "gone.md").as_uri())
