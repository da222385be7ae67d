"""Recognise a finding again in the next draft.

An id is "what-section-paragraph-n". Only `what` has to stay the same; the other parts tell apart
findings that read alike, such as one sentence printed in both Anhang and Lagebericht.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from decimal import Decimal
from hashlib import sha256

from finspan.audit.review import Review
from finspan.reports.report import Paragraph

# The parts of an id that must be equal, from the closest match to the loosest.
_MATCHES = ((0, 1, 2), (0, 1), (0, 2), (0,))


def finding_ids(review: Review) -> list[str]:
    """Changing what goes into them needs a new FORMAT_VERSION."""
    blocks = {block.location: block for block in review.report.blocks}
    year = review.figures.fiscal_year
    # Boilerplate recurs in other years and companies, where nobody has signed it off.
    engagement = (review.report.company or review.figures.company, year and year.end)
    seen: Counter[str] = Counter()
    ids = []
    for finding in review.findings:
        fact = finding.fact
        what = _digest(
            *engagement,
            *(finding.kind, finding.verdict, finding.reference),
            *(fact.sentence[: fact.amount.start], fact.sentence[fact.amount.start :]),
            *(fact.value, fact.currency, fact.role, fact.item, fact.concept),
        )[:16]
        block = blocks.get(fact.location or "")
        section = _digest(*block.headings) if block else _digest(fact.location)
        paragraph = _digest(block.text if isinstance(block, Paragraph) else None)
        stem = f"{what}-{section[:4]}-{paragraph[:4]}"
        seen[what] += 1
        ids.append(f"{stem}-{seen[what]}")
    return ids


def match_ids(old: Iterable[str], new: Iterable[str]) -> dict[str, str]:
    """The new id of each old one whose finding is unchanged and can be told from its twins."""
    old, new = set(filter(_is_id, old)), set(new)
    matches: dict[str, str] = {}
    for parts in _MATCHES:
        candidates = _grouped(new - set(matches.values()), parts)
        for key, twins in _grouped(old - matches.keys(), parts).items():
            if len(twins) == len(candidates[key]):
                matches.update(zip(twins, candidates[key], strict=True))
    return matches


def _is_id(text: str) -> bool:
    parts = text.split("-")
    return len(parts) == 4 and parts[3].isdecimal()


def _grouped(ids: set[str], parts: tuple[int, ...]) -> dict[tuple[str, ...], list[str]]:
    groups = defaultdict(list)
    for id_ in sorted(ids, key=lambda id_: int(id_.split("-")[3])):
        groups[tuple(id_.split("-")[part] for part in parts)].append(id_)
    return groups


def _digest(*values: object) -> str:
    texts = (f"{v.normalize():f}" if isinstance(v, Decimal) else str(v) for v in values)
    return sha256("\n".join(" ".join(text.split()) for text in texts).encode()).hexdigest()
