"""Measure the tie-out on real reports: against a reference, with planted errors, and by listing."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from random import Random

import spacy
from spacy.language import Language

from finspan.audit.extraction import extract_facts
from finspan.audit.fact import Fact
from finspan.audit.finding import Finding
from finspan.audit.tie_out import tie_out
from finspan.figures.figures import Figures, load_figures
from finspan.files import read_text
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report, xbrl_beside
from finspan.reports.report import Paragraph, Report


@dataclass(frozen=True, slots=True)
class Checked:
    report: Report
    figures: Figures
    findings: list[Finding]

    @property
    def prose(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind == "prose"]

    def by_tagging(self, findings: list[Finding]) -> dict[str, list[Finding]]:
        ends = {(p.location, tag.end) for p in self.report.paragraphs for tag in p.tags}
        tagged = [f for f in findings if _place(f.fact) in ends]
        return {"tagged": tagged, "untagged": [f for f in findings if _place(f.fact) not in ends]}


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
        name: [check(nlp, path) for path in sorted((arguments.data / name).glob(pattern))]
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
    filings = [check(nlp, path) for path in paths]
    for one in filings:
        print(f"{one.report.path.name}: {len(one.prose)} amounts")
        for name, findings in one.by_tagging(one.prose).items():
            print(f"  {name}, {_shares(findings)}")
    print("One digit changed in each amount that agreed")
    for one in filings:
        print_planted(nlp, one.report.path.name, [one], seed)
    print("Differences")
    print_differences(filings)


def print_planted(nlp: Language, name: str, reports: list[Checked], seed: int) -> None:
    rng = Random(seed)
    findings = [finding for one in reports for finding in mutated(nlp, one, rng)]
    print(f"  {name}, {_shares(findings)}")
    for finding in (f for f in findings if f.verdict == "agrees"):
        print(f"    {finding.fact.amount_text}, within {finding.tolerance}: {finding.reason}")


def print_differences(reports: list[Checked]) -> None:
    for one in reports:
        for finding in (f for f in one.findings if f.verdict == "differs"):
            print(f"  {one.report.path.name}, {finding.kind}: {finding.reason}")
            print(f"    {finding.fact.sentence}")


def _shares(findings: list[Finding]) -> str:
    verdicts = Counter(finding.verdict for finding in findings)
    shares = (f"{v} {n} ({n / len(findings):.1%})" for v, n in verdicts.most_common())
    return f"{len(findings)} amounts: {', '.join(shares)}"


def check(nlp: Language, path: Path) -> Checked:
    report = read_report(path)
    lexicon = load_lexicon(language=report.language)
    figures = load_figures(report, lexicon, xbrl_beside(path))
    facts = extract_facts(nlp, report, lexicon)
    return Checked(report, figures, tie_out(report, facts, figures, lexicon))


def against_reference(checked: Checked, path: Path) -> Counter[str]:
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


def paired(checked: Checked, path: Path) -> Iterator[tuple[dict[str, str], Finding | None]]:
    """Each line of the reference with the finding on the same amount in the same words."""
    unused = checked.prose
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


def mutated(nlp: Language, checked: Checked, rng: Random) -> list[Finding]:
    """Each agreeing amount gets a copy of its paragraph, in which only it has a wrong digit."""
    paragraphs = {paragraph.location: paragraph for paragraph in checked.report.paragraphs}
    copies: dict[str, list[Paragraph]] = {}
    planted = set()
    for number, fact in enumerate(f.fact for f in checked.prose if f.verdict == "agrees"):
        paragraph = paragraphs[fact.location or ""]
        text = _with_wrong_digit(paragraph.text[: fact.offset + len(fact.sentence)], fact, rng)
        copy = replace(paragraph, text=text, location=str(number))
        copies.setdefault(paragraph.location, []).append(copy)
        planted.add((str(number), fact.offset + fact.amount.end))
    # Each copy keeps its place, under the headings and the notes on scale that stand above it.
    blocks = (copy for b in checked.report.blocks for copy in copies.get(b.location, [b]))
    report = replace(checked.report, blocks=tuple(blocks))
    lexicon = load_lexicon(language=report.language)
    findings = tie_out(report, extract_facts(nlp, report, lexicon), checked.figures, lexicon)
    found = [
        finding
        for finding in Checked(report, checked.figures, findings).prose
        if _place(finding.fact) in planted
    ]
    if len(found) != len(planted):
        raise SystemExit(f"{report.path}: {len(planted) - len(found)} changed amounts were lost")
    return found


def _with_wrong_digit(text: str, fact: Fact, rng: Random) -> str:
    start = fact.offset + fact.amount.start
    places = [start + i for i, character in enumerate(fact.amount_text) if character.isdigit()]
    place = rng.choice(places)
    digits = "123456789" if place == places[0] else "0123456789"
    return text[:place] + rng.choice(digits.replace(text[place], "")) + text[place + 1 :]


def _place(fact: Fact) -> tuple[str | None, int]:
    return fact.location, fact.offset + fact.amount.end


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


if __name__ == "__main__":
    main()
