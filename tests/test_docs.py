"""The manual's examples run, and its commands and links name what exists."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import srsly
from markdown_it import MarkdownIt
from typer.main import get_command
from typer.testing import CliRunner

from finspan.cli.app import app
from finspan.corpora.sample.flawed import write_flawed_report
from finspan.training.new_project import create_project

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PROJECT = srsly.read_yaml(ROOT / "project.yml")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

BALANCE_SHEET = [
    ("Aktiva", "31.12.2023 EUR", "31.12.2022 EUR"),
    ("A. Anlagevermögen", "410.300,00", "395.100,00"),
    ("B. Umlaufvermögen", "128.450,00", "131.900,00"),
    ("Summe Aktiva", "538.750,00", "527.000,00"),
]
CUSTODIAN = "The Fund has appointed Banque du Nord as the custodian of the assets of the Fund."
LABELLED = '{"text": "Acme lends.", "spans": [{"start": 0, "end": 4, "label": "ORG"}]}\n'
TEXT_FILES = {
    "news.txt": "UBS upgrades Acme to Buy.\n",
    "sentences.jsonl": '{"text": "Harbor State Bank will lend to Borrower."}\n',
    "trial-balance.csv": "Konto;Posten;Saldo;S/H\n1600;Kassenbestand;9,50;S\n4400;Umsatz;9,50;H\n",
    **dict.fromkeys(("train.jsonl", "dev.jsonl"), LABELLED),
    **dict.fromkeys(("train.iob", "dev.iob"), "Acme B-ORG\nlends O\n"),
}


def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def command_lines(block):
    return [line for line in block.replace("\\\n", " ").splitlines() if line.strip()]


@pytest.fixture(scope="module")
def pipelines(tiny_pipeline, ranker_folder, tiny_encoder, sample_annotations, tmp_path_factory):
    """By task. Most are untrained, which is enough for an example to run."""
    import spacy
    from spacy.training.initialize import init_nlp

    from finspan.corpora.docs import write_docbin

    folder = tmp_path_factory.mktemp("pipelines")
    corpus, keywords = folder / "corpus.spacy", folder / "keywords.json"
    write_docbin(spacy.blank("xx"), sample_annotations[-6:], corpus)
    srsly.write_json(keywords, [{"label": x, "pattern": "custodian"} for x in ("ITEM", "VALUE")])
    built = {"hgb": tiny_pipeline, "roles": ranker_folder}
    for task in ("sec", "kpi-edgar", "ratings", "fin", "prospectus"):
        config = spacy.util.load_config(ROOT / "configs" / f"{task}.cfg")
        config["paths"] |= {"train": str(corpus), "dev": str(corpus), "keywords": str(keywords)}
        config["components"]["transformer"]["model"] |= {"name": str(tiny_encoder), "layers": 1}
        built[task] = folder / task
        init_nlp(config).to_disk(built[task])
    return built


@pytest.fixture(scope="module")
def files(rated_folder, tmp_path_factory):
    """Those that the examples name."""
    folder = tmp_path_factory.mktemp("files")
    write_flawed_report(folder, seed=0)
    (folder / "archive").mkdir()
    for path in list(folder.glob("synthetic-flawed.*")):
        for stem in ("report", "archive/2022", "archive/2023"):
            shutil.copy(path, folder / f"{stem}{path.suffix}")
    shutil.copy(ROOT / "tests/reports/samples/quarter.htm", folder / "filing.htm")
    shutil.copy(rated_folder / "0.csv", folder / "mentions.csv")
    for name, text in TEXT_FILES.items():
        (folder / name).write_text(text, encoding="utf-8")

    pdf = runpy.run_path(ROOT / "tests/reports/documents/conftest.py")
    report = [
        *pdf["lines"](60, 60, "Bilanz zum 31. Dezember 2023"),
        *pdf["table"](100, *BALANCE_SHEET),
        *pdf["lines"](60, 200, "Das Anlagevermögen beträgt TEUR 410."),
    ]
    pages = {"report": report, "draft-2": report, "prospectus": pdf["lines"](60, 60, CUSTODIAN)}
    for stem, page in pages.items():
        (folder / f"{stem}.pdf").write_bytes(pdf["pdf_bytes"]([page]))
    return folder


@pytest.fixture
def project(files, pipelines, tmp_path, monkeypatch):
    create_project(tmp_path)
    shutil.copytree(files, tmp_path, dirs_exist_ok=True)
    for task, pipeline in pipelines.items():
        (tmp_path / "training" / task).mkdir(parents=True)
        (tmp_path / "training" / task / "model-best").symlink_to(pipeline)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run_script(monkeypatch, capsys):
    """In this process, since a new one takes seconds to import PyTorch."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setenv("COLUMNS", "200")

    def run(script, *arguments):
        monkeypatch.setattr(sys, "argv", [script, *arguments])
        try:
            runpy.run_path(ROOT / script, run_name="__main__")
        except SystemExit as end:
            if end.code:
                pytest.fail(f"{shlex.join(sys.argv)}: {end.code} {capsys.readouterr().err}")
        return capsys.readouterr().out

    return run


def run_command(line, run_script):
    match shlex.split(line, comments=True):
        case ["finspan", command, *arguments]:
            result = CliRunner().invoke(app, [command, *arguments], catch_exceptions=False)
            assert result.exit_code <= (command == "check"), f"{line}\n{result.output}"
        case ["python", script, *arguments] if script.startswith("scripts/"):
            run_script(script, *arguments)
        case ["cp" | "echo" | "mkdir", *_]:
            subprocess.run(line, shell=True, check=True)
        case _:
            pytest.fail(f"{line}: may download or train, so its block should be `console`")


@each_page
@pytest.mark.timeout(300)
@pytest.mark.usefixtures("project")
def test_the_examples_run(page, run_script):
    names = {}
    for block in (token for token in tokens(page) if token.type == "fence"):
        if title := re.search(r'title="(.+)"', block.info):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(block.content, encoding="utf-8")
        elif block.info == "python":
            # Padded, so that a traceback gives the page's line.
            exec(compile("\n" * (block.map[0] + 1) + block.content, page, "exec"), names)
        elif block.info == "sh":
            for line in command_lines(block.content):
                run_command(line, run_script)


def commands_not_run(page):
    for token in tokens(page):
        if token.type == "code_inline":
            yield token.content
        elif token.type == "fence" and token.info == "console":
            for line in command_lines(token.content):
                yield from line.removeprefix("$ ").split(" && ")


def options(words):
    return {word.split("=")[0] for word in words if re.match(r"--?[a-z]", word)}


def unknown_names(line, run_script):
    from spacy.util import dict_to_dot, load_config

    words = re.sub(r"^python (-m )?|[][]| #.*", "", line).split()
    match words:
        case ["make", *targets]:
            return set(targets) - set(re.findall(r"(?m)^(\w+):", (ROOT / "Makefile").read_text()))
        case ["finspan", name, *rest] if not name.startswith("-"):
            if (command := get_command(app).commands.get(name)) is None:
                return {name}
            return options(rest) - {o for p in command.params for o in (*p.opts, *p.secondary_opts)}
        case ["spacy", "project", "run", name, *rest]:
            steps = {*PROJECT["workflows"], *(step["name"] for step in PROJECT["commands"])}
            known = {"--force", *(f"--vars.{variable}" for variable in PROJECT["vars"])}
            return ({name} - steps) | (options(rest) - known)
        case ["spacy", "train", config, *rest]:
            settings = dict_to_dot(load_config(ROOT / config))
            return options(rest) - {"--output", "--gpu-id", *(f"--{key}" for key in settings)}
        case [path, *rest] if re.fullmatch(r"(scripts|configs)/[\w.-]+", path):
            if not (ROOT / path).is_file():
                return {path}
            if named := options(rest):
                return named - set(re.findall(r"--?[\w-]+", run_script(path, "--help")))
    return set()


@each_page
def test_the_commands_that_are_not_run_exist(page, run_script):
    unknown = {line: unknown_names(line, run_script) for line in commands_not_run(page)}
    assert {line: names for line, names in unknown.items() if names} == {}


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ("make run tests", {"tests"}),
        ("finspan checks x", {"checks"}),
        ("finspan check x --figures y [--sort] -o z", {"--sort"}),
        ("spacy project run al . --vars.seed 1 --vars.step 2", {"al", "--vars.step"}),
        ("python -m spacy train configs/sec.cfg --paths.dev x --paths.test y", {"--paths.test"}),
        ("python scripts/write_sample.py x --flawed --flaw", {"--flaw"}),
        ("python scripts/sample.py", {"scripts/sample.py"}),
    ],
)
def test_a_wrong_name_is_noticed(line, unknown, run_script):
    assert unknown_names(line, run_script) == unknown


def anchors(page):
    """As GitHub derives them from the headings."""
    found = tokens(page)
    titles = (found[i + 1].content for i, each in enumerate(found) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    for token in tokens(page):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and "://" not in address:
            path, _, anchor = address.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_the_links_resolve(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) - {target for target, _ in links(PAGES[0])} == set()
