"""Measure the tie-out on real reports: against a reference, with planted errors, and by listing."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from random import Random

import spacy
from spacy.language import Language

from finspan.api import check
from finspan.audit.extraction import extract_facts
from finspan.audit.fact import Fact
from finspan.audit.finding import Finding
from finspan.audit.review import Review
from finspan.audit.tie_out import tie_out
from finspan.files import read_text
from finspan.reports.report import Paragraph, Report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds tonkens, clubs and html")
    parser.add_argument(
        "--filings", nargs="+", metavar="FILE", help="of that folder, in their place"
    )
    parser.add_argument("model", help="a pipeline's path or package name")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    nlp = spacy.load(arguments.model)
    if arguments.filings:
        measure_filings(nlp, [arguments.data / name for name in arguments.filings], arguments.seed)
        return
    sets = {
        name: [check(path, model=nlp) for path in sorted((arguments.data / name).glob(pattern))]
        for name, pattern in {"tonkens": "*.xml", "clubs": "*.md", "html": "*.html"}.items()
    }
    if empty := [name for name, reports in sets.items() if not reports]:
        parser.error(f"{arguments.data / empty[0]} holds no report")
    print("tonkens against its reference")
    reference = arguments.data / "tonkens" / "tie-out.jsonl"
    for name, count in against_reference(sets["tonkens"][0], reference).items():
        print(f"  {name}: {count}")
    print("One digit changed in each amount that agreed")
    for name in ("tonkens", "clubs"):
        print_planted(nlp, name, sets[name], arguments.seed)
    print("Differences in clubs and html")
    print_differences([*sets["clubs"], *sets["html"]])


def measure_filings(nlp: Language, paths: list[Path], seed: int) -> None:
    filings = [check(path, model=nlp) for path in paths]
    for one in filings:
        prose = _prose(one.findings)
        print(f"{one.report.path.name}: {len(prose)} amounts")
        for name, findings in _by_tagging(one.report, prose).items():
            print(f"  {name}, {_shares(findings)}")
    print("One digit changed in each amount that agreed")
    for one in filings:
        print_planted(nlp, one.report.path.name, [one], seed)
    print("Differences")
    print_differences(filings)


def print_planted(nlp: Language, name: str, reports: list[Review], seed: int) -> None:
    rng = Random(seed)
    findings = [finding for one in reports for finding in mutated(nlp, one, rng)]
    print(f"  {name}, {_shares(findings)}")
    for finding in (f for f in findings if f.verdict == "agrees"):
        print(f"    {finding.fact.amount_text}, within {finding.tolerance}: {finding.reason}")


def print_differences(reports: list[Review]) -> None:
    for one in reports:
        for finding in (f for f in one.findings if f.verdict == "differs"):
            print(f"  {one.report.path.name}, {finding.kind}: {finding.reason}")
            print(f"    {finding.fact.sentence}")


def _shares(findings: list[Finding]) -> str:
    verdicts = Counter(finding.verdict for finding in findings)
    shares = (f"{v} {n} ({n / len(findings):.1%})" for v, n in verdicts.most_common())
    return f"{len(findings)} amounts: {', '.join(shares)}"


def _prose(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.kind == "prose"]


def _by_tagging(report: Report, findings: list[Finding]) -> dict[str, list[Finding]]:
    ends = {(p.location, tag.end) for p in report.paragraphs for tag in p.tags}
    tagged = [f for f in findings if _place(f.fact) in ends]
    return {"tagged": tagged, "untagged": [f for f in findings if _place(f.fact) not in ends]}


def against_reference(checked: Review, path: Path) -> Counter[str]:
    names = ("amounts", "listed", "agreeing", "ticked", "wrong", "flagged")
    counts = Counter(dict.fromkeys((*names, "false ticks", "false alarms"), 0))
    for truth, finding in paired(checked, path):
        verdicts = {truth["against_xbrl"], truth["against_tables"]}
        verdict = finding and finding.verdict
        is_wrong = "mismatch" in verdicts
        agrees = "match" in verdicts and not is_wrong
        counts.update(amounts=1, listed=finding is not None, agreeing=agrees, wrong=is_wrong)
        if verdict == "agrees":
            counts["ticked" if agrees else "false ticks"] += 1
        elif verdict == "differs":
            counts["flagged" if is_wrong else "false alarms"] += 1
    return counts


def paired(checked: Review, path: Path) -> Iterator[tuple[dict[str, str], Finding | None]]:
    """Each line of the reference with the finding on the same amount in the same words."""
    unused = _prose(checked.findings)
    for truth in map(json.loads, read_text(path).splitlines()):
        theirs = _letters(truth["sentence"][: truth["end"]])
        for position, finding in enumerate(unused):
            ours = _letters(finding.fact.sentence[: finding.fact.amount.end])
            same_value = not truth["eur"] or abs(finding.fact.value) == abs(Decimal(truth["eur"]))
            if same_value and (ours.endswith(theirs[-20:]) or theirs.endswith(ours[-20:])):
                yield truth, unused.pop(position)
                break
        else:
            yield truth, None


def mutated(nlp: Language, checked: Review, rng: Random) -> list[Finding]:
    """Each agreeing amount gets a copy of its paragraph, in which only it has a wrong digit."""
    paragraphs = {paragraph.location: paragraph for paragraph in checked.report.paragraphs}
    copies: dict[str, list[Paragraph]] = {}
    planted = set()
    agreeing = (f.fact for f in _prose(checked.findings) if f.verdict == "agrees")
    for number, fact in enumerate(agreeing):
        paragraph = paragraphs[fact.location or ""]
        text = _with_wrong_digit(paragraph.text[: fact.offset + len(fact.sentence)], fact, rng)
        copy = replace(paragraph, text=text, location=str(number))
        copies.setdefault(paragraph.location, []).append(copy)
        planted.add((str(number), fact.amount_span[1]))
    # Each copy keeps its place, under the headings and the notes on scale that stand above it.
    blocks = (copy for b in checked.report.blocks for copy in copies.get(b.location, [b]))
    report = replace(checked.report, blocks=tuple(blocks))
    lexicon = checked.lexicon
    findings = tie_out(report, extract_facts(nlp, report, lexicon), checked.figures, lexicon)
    found = [finding for finding in _prose(findings) if _place(finding.fact) in planted]
    if len(found) != len(planted):
        raise SystemExit(f"{report.path}: {len(planted) - len(found)} changed amounts were lost")
    return found


def _with_wrong_digit(text: str, fact: Fact, rng: Random) -> str:
    start, _ = fact.amount_span
    places = [start + i for i, character in enumerate(fact.amount_text) if character.isdigit()]
    place = rng.choice(places)
    digits = "123456789" if place == places[0] else "0123456789"
    return text[:place] + rng.choice(digits.replace(text[place], "")) + text[place + 1 :]


def _place(fact: Fact) -> tuple[str | None, int]:
    return fact.location, fact.amount_span[1]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


if __name__ == "__main__":
    main()
