"""Check a report's prose against its statements, and each against itself."""

from collections.abc import Sequence

from finspan.audit.checks.arithmetic import check_movements
from finspan.audit.checks.claim import Claim
from finspan.audit.checks.parts import check_parts
from finspan.audit.checks.prose import ProseCheck
from finspan.audit.checks.reading import Reader
from finspan.audit.checks.repetition import check_repetitions
from finspan.audit.checks.statements import StatementCheck
from finspan.audit.checks.tagged import TaggedCheck
from finspan.audit.fact import Fact
from finspan.audit.finding import Finding
from finspan.audit.reasons import Reasons
from finspan.figures.figures import Figures
from finspan.lang.lexicon import Lexicon
from finspan.reports.report import Report


def tie_out(
    report: Report, facts: Sequence[Fact], figures: Figures, lexicon: Lexicon
) -> list[Finding]:
    """One "prose" finding for each fact, in their order; then the findings of the other kinds."""
    say = Reasons(report.language, lexicon)
    check_prose, check_tagged = ProseCheck(figures, say), TaggedCheck(report, figures, say)
    checked: list[tuple[Claim, Finding]] = []
    arithmetic: list[Finding] = []
    earlier: list[Claim] = []
    for claims in Reader(report, figures, lexicon).sentences(facts):
        for claim, finding in zip(claims, check_prose(claims), strict=True):
            checked.append((claim, check_tagged(claim) if claim.tags else finding))
        same_paragraph = earlier and earlier[0].fact.location == claims[0].fact.location
        arithmetic += check_movements(claims, say)
        arithmetic += check_parts(claims, earlier if same_paragraph else [], say)
        earlier = claims
    return [
        *(finding for _, finding in checked),
        *arithmetic,
        *check_repetitions(checked, say),
        *(finding for claim, _ in checked for finding in check_tagged.against_tags(claim)),
        *StatementCheck(figures, str(report.path), say)(),
    ]
