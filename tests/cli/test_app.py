import json
import os
from pathlib import Path

import pytest

from finspan import api

MODEL = ("--model", "model")


@pytest.fixture
def unloadable(monkeypatch):
    """A pipeline that is found, and fails the test if it is loaded."""
    Path("model").mkdir()
    Path("model/config.cfg").touch()
    monkeypatch.setattr(api, "load_pipeline", lambda *_: pytest.fail("the pipeline was loaded"))


def imported(process):
    lines = process.communicate()[1].splitlines()
    return {line.split("|")[-1].strip() for line in lines if line.startswith("import time")}


@pytest.mark.parametrize("arguments", [["--help"], ["annotate", "--help"], ["check", "--wrong"]])
def test_help_and_usage_errors_import_nothing_heavy(start, arguments):
    modules = imported(start(*arguments, PYTHONPROFILEIMPORTTIME="1"))
    assert "typer" in modules
    assert not modules & {"finspan.api", "spacy", "torch", "numpy", "rich", "lxml"}


def test_annotate_imports_no_model_library(start, flawed):
    modules = imported(start("annotate", flawed, "-f", "iob", PYTHONPROFILEIMPORTTIME="1"))
    assert "finspan.supervision.annotator" in modules
    assert not modules & {"spacy", "torch", "openpyxl", "distributed"}


def test_output_is_utf8_in_any_locale(start, finspan, flawed):
    process = start("annotate", flawed, LC_ALL="C", PYTHONUTF8="0", PYTHONIOENCODING="ascii")
    output = process.communicate()[0]
    assert "ö" in output
    assert output == finspan("annotate", flawed).stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_is_quiet(start, archive, jobs):
    process = start("annotate", archive, "--jobs", jobs)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["extract", "gone.xml"], "gone.xml: no such file or folder"),
        (["extract", "broken.xml"], "broken.xml: malformed XML"),
        (["extract", "flawed.xbrl"], "flawed.xbrl: is an XBRL"),
        (["extract", "flawed.xml", "--lexicon", "broken.xml"], "broken.xml: "),
        (["extract", "flawed.xml", "--taxonomy", "flawed.xml"], "holds no XBRL linkbase"),
        (["extract", "flawed.xml", "-o", "model"], "model: is a folder or a device"),
        (["extract", "flawed.xml", "-o", os.devnull], "is a folder or a device"),
        (["graph", "broken.xml"], "broken.xml: malformed XML"),
        (["predict", "broken.xml"], "broken.xml: line 1: "),
        (["check", "broken.xml"], "broken.xml: malformed XML"),
        (["check", "flawed.xml", "--xbrl", "gone.xbrl"], "xml: gone.xbrl: cannot be read"),
        (["check", "flawed.xml", "--xbrl", "broken.xml"], "broken.xml: malformed XML"),
        (["check", ".", "--xbrl", "flawed.xbrl"], "flawed.xbrl: can belong to one report only"),
        (["check", "flawed.xml", "--previous", "gone"], "gone: no such file or folder"),
        (["check", "flawed.xml", "--previous", "broken.xml"], "broken.xml: "),
        (["check", "flawed.xml", "-o", "broken.xml"], "broken.xml: is a file, not a folder"),
    ],
)
def test_bad_input_is_one_line_before_the_pipeline_loads(
    finspan, flawed, unloadable, arguments, message
):
    Path("broken.xml").write_text("<a>")
    before = set(Path().iterdir())
    result = finspan(*arguments, *MODEL)
    (line,) = result.stderr.splitlines()
    assert message in line
    assert (result.exit_code, result.stdout, set(Path().iterdir())) == (2, "", before)


@pytest.mark.parametrize(
    "arguments",
    [
        ["extract", "flawed.xml", *MODEL, "-o", "./flawed.xml"],
        ["extract", "flawed.xml", *MODEL, "-o", "model/config.cfg"],
        ["graph", "flawed.xml", *MODEL, "-o", "link"],
        ["annotate", ".", "-o", "flawed.xbrl"],
        ["predict", "in.jsonl", *MODEL, "-o", "in.jsonl"],
        ["check", "workpaper.html", *MODEL, "-o", "."],
    ],
)
def test_no_command_overwrites_an_input(finspan, flawed, unloadable, arguments):
    Path("link").symlink_to(flawed)
    Path("in.jsonl").write_text(json.dumps({"text": "Kasse"}))
    Path("workpaper.html").write_text("<p>Kasse</p>")
    result = finspan(*arguments)
    assert result.exit_code == 2
    assert result.stderr.endswith(": is an input, and would be overwritten\n")


def test_a_read_only_output_stays(finspan, flawed):
    Path("out.jsonl").write_text("signed")
    Path("out.jsonl").chmod(0o444)
    result = finspan("annotate", flawed, "-o", "out.jsonl")
    assert result.stderr == "out.jsonl: is read-only, and would be replaced\n"
    assert (result.exit_code, Path("out.jsonl").read_text()) == (2, "signed")


def test_a_failed_run_leaves_the_earlier_output(finspan):
    Path("broken.xml").write_text("<a>")
    Path("out.jsonl").write_text("earlier")
    assert finspan("annotate", "broken.xml", "-o", "out.jsonl").exit_code == 2
    assert Path("out.jsonl").read_text() == "earlier"


def test_a_fault_of_finspan_never_exits_as_a_difference(finspan, flawed, monkeypatch):
    monkeypatch.setattr(api, "annotate", lambda *_, **__: 1 / 0)
    result = finspan("annotate", flawed)
    assert result.exit_code == 2
    assert result.stderr.startswith("flawed.xml: finspan failed on it: ZeroDivisionError")
