"""Each reader, with the files that it starts from."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.formats import LabelFormat, format_labelled, read_labelled
from finspan.figures.figures import load_figures
from finspan.figures.spreadsheet.read import read_spreadsheet
from finspan.figures.taxonomy import read_taxonomy
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report
from finspan.reports.report import Report
from finspan.tasks.prospectus.definition import read_definition
from finspan.tasks.roles.table import read_table
from fuzzing import german, tagged
from fuzzing.mutations import Mutation, in_json, in_text, in_xml, in_zip

_LEXICON = """["is.netIncome"]
wordings = ["Periodenüberschuss", "Periodenverlust [m -]"]

["club:transfers"]
kind = "asset"
parent = "bs.ass.currAss.receiv"
equivalents = ["club:fees"]
wordings = ["Forderungen aus Transfer"]
"""
_ROLES = """UNIQUE_ID,MENTIONED_FINANCIAL_ENTITY,ROLE,THREE_SENTENCES,SCORE
1,Müller Bank,Trustee,"Müller Bank, as trustee, holds the ""notes""."
2,Example Trust,Agents,Example Trust is the agent.,0.5
"""
_EXAMPLES = "".join(f'  "The auditor is [[Büro {number}]].",\n' for number in range(6))
_DEFINITION = f'keywords = ["auditor", "accountant"]\nexamples = [\n{_EXAMPLES}]\n'
_SPANS = (LabelledSpan(4, 11, "ITEM", "de-gaap-ci:bs.ass"), LabelledSpan(26, 29, "VALUE"))
_LABELLED = (
    Annotation(
        "Die Vorräte betragen TEUR 334.",
        _SPANS,
        (LabelledRelation(0, 1, "HAS_VALUE"),),
        unknown=((12, 20),),
        source="a.xml",
    ),
    Annotation("Es sind 5 €", (LabelledSpan(8, 11, "VALUE"),), words=("Es", "sind", "5", "€")),
)


@dataclass(frozen=True, slots=True)
class Reader:
    suffix: str
    read: Callable[[Path], object]
    mutation: Mutation
    seeds: list[bytes]


@cache
def readers() -> dict[str, Reader]:
    english = tagged.english_page().replace(b"/inlineXBRL", b"")
    pages = [f"<html><body>{german.html_body()}</body></html>".encode(), english]
    sheets = [german.statements(), german.LEDGER]
    jsonl, spert, iob = ("".join(format_labelled(_LABELLED, one)) for one in LabelFormat)
    return {
        "bundesanzeiger": Reader(".xml", _report, in_xml, [german.bundesanzeiger()]),
        "html": Reader(".html", _report, in_xml, pages),
        "inline": Reader(".xhtml", _report, in_xml, [tagged.english_page(), tagged.german_page()]),
        "package": Reader(".zip", _report, in_zip, [tagged.package()]),
        "markdown": Reader(".md", _report, in_text, [german.markdown()]),
        "text": Reader(".txt", _report, in_text, [german.text()]),
        "pdf": Reader(".pdf", _report, in_text, [german.pdf()]),
        "docx": Reader(".docx", _report, in_zip, [german.docx()]),
        "instance": Reader(".xbrl", _instance, in_xml, [tagged.instance()]),
        "linkbase": Reader(".xml", _linkbase, in_xml, [tagged.linkbase()]),
        "csv": Reader(".csv", _spreadsheet, in_text, [sheet.encode() for sheet in sheets]),
        "xlsx": Reader(".xlsx", _spreadsheet, in_zip, list(map(german.workbook, sheets))),
        "lexicon": Reader(".toml", lambda path: load_lexicon([path]), in_text, [_LEXICON.encode()]),
        "jsonl": Reader(".jsonl", _labelled, in_json, [jsonl.encode()]),
        "spert": Reader(".json", _labelled, in_json, [json.dumps(json.loads(spert)).encode()]),
        "iob": Reader(".iob", _labelled, in_text, [iob.encode()]),
        "feiii": Reader(".csv", lambda path: read_table(path).mentions, in_text, [_ROLES.encode()]),
        "datapoint": Reader(".toml", read_definition, in_text, [_DEFINITION.encode()]),
    }


def _report(path: Path) -> object:
    report = read_report(path)
    return report.blocks, load_figures(report, load_lexicon(language=report.language))


@cache
def _undated_report() -> Report:
    """It fits an instance of any year."""
    text = re.sub(r"(31\.12\.)?2023", "Geschäftsjahr", german.markdown().decode())
    with TemporaryDirectory() as folder:
        (path := Path(folder, "report.md")).write_text(re.sub(r"\S*2022", "Vorjahr", text), "utf-8")
        return read_report(path)


def _instance(path: Path) -> object:
    return load_figures(_undated_report(), load_lexicon(), path)


def _linkbase(path: Path) -> object:
    (instance := path.with_name("instance.xbrl")).write_bytes(tagged.instance())
    taxonomy = read_taxonomy([path])
    load_lexicon().with_labels(taxonomy.labels)
    return taxonomy.labels, load_figures(Report(path, ()), load_lexicon(), instance, taxonomy)


def _spreadsheet(path: Path) -> object:
    return read_spreadsheet(path, load_lexicon(), None)


def _labelled(path: Path) -> object:
    """What was read can be written again."""
    annotations = list(read_labelled(path))
    return ["".join(format_labelled(annotations, one)).encode() for one in LabelFormat]
