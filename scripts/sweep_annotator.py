"""Score the distant annotator over value rules, minimum digits, similarities and thresholds."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer

from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.jsonl import read_json_lines
from finspan.data_files import write_json
from finspan.errors import InputError
from finspan.figures.figures import Figures, load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import find_reports, read_report, xbrl_beside
from finspan.reports.report import Report
from finspan.supervision.annotator import annotate, sentences_with_amounts
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.scoring import Link, links, read_reference, score
from finspan.training.script import run_script

MENDS = [field.name for field in fields(AnnotatorOptions) if isinstance(field.default, bool)]
# Reports that come without XBRL leave the thesis's method nothing but their tables.
THESIS: dict[str, Any] = {mend: False for mend in MENDS if mend != "tables"}
TIE_OUT = "tie-out.jsonl"
DIGITS = (1, 2, 3, 4)
THRESHOLDS = (0.7, 0.8, 0.9, 1.0)


def main(
    folder: Annotated[Path, typer.Argument(help="Holds the labelled reports, at any depth.")],
    labels: Path = Path("assets/labels/annotator.jsonl"),
    output: Path = Path("metrics/annotator.json"),
    vectors: Annotated[str | None, typer.Option(help="A spaCy pipeline with vectors.")] = None,
) -> None:
    reference = read_reference(labels)
    corpora = {split: list(_reports(folder, gold)) for split, gold in reference.items()}
    print(f"{'':47}" + "".join(f"{f'{s} ({len(g)})':>21}" for s, g in reference.items()))
    print(f"{'method':22}digits similarity   least" + "      P      R  F0.25" * len(corpora))
    rows = []
    for method, options in _settings(vectors):
        scores = {s: _scores(corpora[s], gold, options) for s, gold in reference.items()}
        rows.append({"method": method, "options": asdict(options), "scores": scores})
        print(
            f"{method:22}{options.min_digits:6} {options.similarity:12}{options.threshold:6}"
            + "".join(f"{s[k]:7.3f}" for s in scores.values() for k in ("p", "r", "f0.25"))
        )
    tie_outs = [_tie_out(path) for path in sorted(folder.rglob(TIE_OUT))]
    for found in tie_outs:
        print("{report}: {right} of {matches} XBRL matches right, {wrong} wrong".format(**found))
    write_json({"sweep": rows, "tie_outs": tie_outs}, output)


def _reports(folder: Path, reference: Sequence[Link]) -> Iterator[tuple[Report, Figures]]:
    paths = {path.name: path for path in find_reports([folder])}
    for name in sorted({link.report for link in reference}):
        if name not in paths:
            raise InputError(folder, f"lacks the labelled report {name}")
        report = read_report(paths[name])
        labelled = {link.sentence for link in reference if link.report == name}
        if lost := labelled - {fingerprint(text) for text, _ in sentences_with_amounts(report)}:
            raise InputError(paths[name], f"lacks {len(lost)} of its labelled sentences")
        yield report, load_figures(report, load_lexicon(), xbrl_beside(paths[name]))


def _tie_out(labels: Path) -> dict[str, Any]:
    """The defaults' current values from the XBRL, against the labelled tie-out of one report."""
    reports = find_reports([labels.parent])
    if len(reports) != 1 or not (xbrl := xbrl_beside(reports[0])):
        raise InputError(labels, "needs one report and its XBRL beside it")
    report, lexicon = read_report(reports[0]), load_lexicon()
    figures = load_figures(report, lexicon, xbrl)
    tagged = {line.concept for line in figures.lines for f in line.current if f.origin == "xbrl"}
    matches = {
        (fingerprint(record["sentence"]), record["start"]): {
            f"de-gaap-ci:{name}" for name in (record["concept"], *record["also_accept"])
        }
        for _, record in read_json_lines(labels)
        if record["against_xbrl"] == "match"
    }
    verdicts = [
        link.concept in matches.get((link.sentence, link.start), ())
        for link in links(annotate(report, figures, lexicon))
        if link.role == "current" and link.concept in tagged
    ]
    right, wrong = verdicts.count(True), verdicts.count(False)
    return {"report": report.path.name, "matches": len(matches), "right": right, "wrong": wrong}


def _settings(vectors: str | None) -> Iterator[tuple[str, AnnotatorOptions]]:
    default = AnnotatorOptions()
    yield "default", default
    for mend in MENDS:
        yield f"no {mend}", replace(default, **dict[str, Any]({mend: False}))
    bases = [default]
    if vectors:
        bases.append(replace(default, similarity="vectors", vectors_model=vectors))
    methods: dict[str, dict[str, Any]] = {
        "thesis": THESIS,
        "digit prefix": {"by_rounding": False},
        "rounding": {},
    }
    for method, base, digits, threshold in product(methods, bases, DIGITS, THRESHOLDS):
        yield method, replace(base, min_digits=digits, threshold=threshold, **methods[method])


def _scores(
    corpus: Sequence[tuple[Report, Figures]], reference: Sequence[Link], options: AnnotatorOptions
) -> dict[str, float]:
    lexicon = load_lexicon()
    found = [link for pair in corpus for link in links(annotate(*pair, lexicon, options))]
    result = score(found, reference, lexicon)
    return {
        "p": result.precision,
        "r": result.recall,
        "f0.25": result.f_score,
        "right": len(result.right),
        "wrong": len(result.wrong),
        "missed": len(result.missed),
    }


if __name__ == "__main__":
    run_script(main)
