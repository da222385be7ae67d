import pytest

from finspan.errors import InputError
from finspan.training.new_project import create_project


def test_an_editable_install_lays_out_the_project_beside_other_files(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    create_project(tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".gitignore", "assets", "configs", "project.yml", "scripts"}
    assert (tmp_path / "assets/labels/dev.jsonl").is_file()
    assert (tmp_path / ".gitignore").read_text() == "mine"


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "project.yml").write_text("mine")
    with pytest.raises(InputError, match=r"already holds project\.yml"):
        create_project(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(InputError, match="is a file"):
        create_project(tmp_path / "project.yml")
