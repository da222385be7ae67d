"""`spacy project run all` in a copy of the project, with a tiny encoder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
OWN_REPORT = """# Muster GmbH

## Bilanz zum 31. Dezember 2023

| Aktiva | 31.12.2023 EUR | 31.12.2022 EUR |
|---|---|---|
| A. Anlagevermögen | 410.300,00 | 395.100,00 |
| B. Umlaufvermögen | 128.450,00 | 131.900,00 |
| Summe Aktiva | 538.750,00 | 527.000,00 |

## Anhang

Das Anlagevermögen beläuft sich auf EUR 410.300,00.
"""

pytestmark = pytest.mark.timeout(400)


def run(*arguments, cwd, **environment):
    result = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory, tiny_encoder, syntax_model):
    folder = tmp_path_factory.mktemp("project")
    for name in ("project.yml", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    for name in ("components", "configs", "scripts", "assets/labels"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(syntax_model, folder / "models" / syntax_model.name)
    (folder / "assets/reports").mkdir()
    (folder / "assets/reports/muster.md").write_text(OWN_REPORT, encoding="utf-8")
    (folder / "assets/reports/broken.xml").write_text("<BA-Jahresabschluss>", encoding="utf-8")
    settings = {"sample_reports": 3, "per_concept": 0, "layers": 1, "steps": 5}
    overrides = [f"--vars.{key}={value}" for key, value in settings.items()]
    command = ["-m", "spacy", "project", "run", "all", ".", *overrides]
    output = run(*command, "--vars.encoder", tiny_encoder, cwd=folder)
    return folder, output


def test_it_says_which_reports_it_used_and_goes_on_past_a_bad_one(project):
    folder, output = project
    assert "3 synthetic reports" in output
    assert "reports/muster.md: distant labels for 1 sentences" in output
    assert "reports/broken.xml: unreadable" in output
    sources = json.loads((folder / "corpus/hgb/sources.json").read_text(encoding="utf-8"))
    assert [source["name"] for source in sources if source["left_out"]] == ["reports/broken.xml"]


def test_scores_are_written_and_called_synthetic(project):
    folder, _ = project
    scores = json.loads((folder / "metrics/hgb/scores.json").read_text(encoding="utf-8"))
    [(name, development)] = scores.items()
    assert name.endswith("(synthetic)")
    assert development["spans_sc_suggester_r"] > 0.9


def test_the_pipeline_needs_a_library_that_no_index_can_serve(project):
    [wheel] = (project[0] / "packages").glob("de_finspan_hgb-*.whl")
    with ZipFile(wheel) as archive:
        [name] = [name for name in archive.namelist() if name.endswith("METADATA")]
        metadata = archive.read(name).decode()
    [requirement] = [line for line in metadata.splitlines() if "Requires-Dist: finspan" in line]
    assert requirement.endswith("+local")
    assert "muster" not in metadata


def test_the_released_pipeline_holds_no_amount_of_the_training_reports(project):
    def strings(pipeline):
        return (project[0] / "training/hgb" / pipeline / "vocab/strings.json").read_text("utf-8")

    assert "410.300,00" in strings("checkpoints/model-last")
    assert "410.300,00" not in strings("model-best")


def test_the_wheels_load_by_name_away_from_the_source(project, tmp_path):
    site = tmp_path / "site"
    wheels = (project[0] / "packages").glob("*.whl")
    run("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, *wheels, cwd=tmp_path)
    program = (
        "import spacy, sys\n"
        "doc = spacy.load('de_finspan_hgb')('Die Vorräte betragen TEUR 334.')\n"
        "print(doc._.facts[0].value, sys.modules['finspan'].__file__)"
    )
    value, library = run("-c", program, cwd=tmp_path, PYTHONPATH=str(site)).split(maxsplit=1)
    assert value == "334000"
    assert library.startswith(str(site))
