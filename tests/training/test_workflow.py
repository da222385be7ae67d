"""From the library's wheel to a work paper, away from the source, with a tiny encoder."""

import json
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from finspan.training.release import build_wheel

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


def run(*command, cwd, status=(0,)):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode in status, result.stdout + result.stderr
    return result.stdout


def install(wheel, python):
    options = ["--no-deps", "--no-index", "--ignore-installed"]
    run(python, "-m", "pip", "install", *options, wheel, cwd=python.parent)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """An environment with the library from its wheel, and this one's dependencies."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    install(build_wheel(ROOT, folder), folder / "bin/python")
    return folder / "bin/python"


@pytest.fixture(scope="module")
def project(python, tmp_path_factory, tiny_encoder, syntax_model):
    folder = tmp_path_factory.mktemp("work") / "Prüfung 2023"
    run(python.with_name("finspan"), "new", folder, cwd=folder.parent)
    shutil.copytree(syntax_model, folder / "models" / syntax_model.name)
    (folder / "assets/reports/muster.md").write_text(OWN_REPORT, encoding="utf-8")
    (folder / "assets/reports/broken.xml").write_text("<BA-Jahresabschluss>", encoding="utf-8")
    settings = {"sample_reports": 3, "per_concept": 0, "layers": 1, "steps": 5}
    overrides = [f"--vars.{key}={value}" for key, value in settings.items()]
    command = [python, "-m", "spacy", "project", "run", "all", ".", *overrides]
    return folder, run(*command, "--vars.encoder", tiny_encoder, cwd=folder)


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


def test_the_wheel_holds_scores_sources_and_licences(project, tiny_encoder):
    [wheel] = (project[0] / "packages").iterdir()
    meta = json.loads(ZipFile(wheel).read("de_finspan_hgb/meta.json"))
    assert meta["performance"]["dev.jsonl (synthetic): spans_sc_suggester_r"] > 0.9
    assert [source["name"] for source in meta["sources"]] == [
        "3 synthetic sample reports",
        "1 other reports and labelled files",
        tiny_encoder.name,
        "de_core_news_sm",
    ]
    assert meta["license"] == f"{tiny_encoder.name}: unknown; de_core_news_sm: MIT"


def test_the_packaged_pipeline_is_found_by_name(python, project, tmp_path):
    install(next((project[0] / "packages").iterdir()), python)
    program = (
        "import spacy, sys\n"
        "doc = spacy.load('de_finspan_hgb')('Die Vorräte betragen TEUR 334.')\n"
        "print(doc._.facts[0].value, sys.modules['finspan'].__file__)"
    )
    value, library = run(python, "-c", program, cwd=tmp_path).split(maxsplit=1)
    assert value == "334000"
    assert library.startswith(str(python.parents[1]))
    report = project[0] / "assets/reports/muster.md"
    output = run(python.with_name("finspan"), "check", report, cwd=tmp_path, status=(0, 1))
    assert "1 amount in the prose" in output
    assert (tmp_path / "workpaper/workpaper.html").is_file()
