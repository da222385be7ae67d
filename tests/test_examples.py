import json
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parent.parent / "examples" / "tie_out.ipynb"


def test_the_notebook_stores_no_outputs():
    assert not any(cell.get("outputs") for cell in nbformat.read(NOTEBOOK, 4).cells)


@pytest.mark.timeout(300)
def test_the_notebook_runs_and_finds_planted_errors(tiny_pipeline, tmp_path):
    for folder in ("examples", "training/hgb"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "training/hgb/model-best").symlink_to(tiny_pipeline)
    notebook = nbformat.read(NOTEBOOK, 4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path / "examples"}}).execute()
    shown = json.dumps([cell.get("outputs") for cell in notebook.cells])
    assert "<mark" in shown
    assert "transposed_digits" in shown
    assert (tmp_path / "workpaper/example/workpaper.html").is_file()
