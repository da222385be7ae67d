"""Give the facts of an English filing their roles by the filing's own periods.

The pipeline reads one sentence, and cannot know whether 2023 is the year reported on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from finspan.audit.checks.claim import Claim
from finspan.audit.checks.timing import Timing
from finspan.audit.fact import Fact
from finspan.figures.cover import cover_periods
from finspan.figures.figures import Figures
from finspan.figures.inline import read_inline
from finspan.lang.cues import cues_for
from finspan.lang.lexicon import Lexicon
from finspan.reports.report import Report


def dated_facts(facts: Sequence[Fact], report: Report, lexicon: Lexicon) -> Iterator[Fact]:
    periods = (read_inline(report).periods if report.filing else None) or cover_periods(report)
    timing, cues = Timing(report, Figures(periods=periods), lexicon), cues_for(report.language)
    paragraphs = {paragraph.location: paragraph for paragraph in report.paragraphs}
    for (location, _), group in groupby(facts, lambda fact: (fact.location or "", fact.offset)):
        siblings = list(group)
        for position, fact in enumerate(siblings):
            claim = Claim(fact, fact.role, "", "single", cues)
            role = timing(claim, siblings, position, paragraphs[location]).role
            yield replace(fact, role=role) if fact.item else fact
