"""`doc._.ratings`: a view of the spans and relations, so that it survives whatever they do."""

from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

from finspan.pipes.pipeline import require_component
from finspan.pipes.relations import get_relations, set_relations
from finspan.reports.report import Report
from finspan.tasks.ratings.passages import passages
from finspan.tasks.ratings.precedence import settle
from finspan.tasks.ratings.rating import Rating
from finspan.tasks.ratings.rows import get_ratings

RATING_BUILDER = "finspan_ratings"

Doc.set_extension("ratings", getter=get_ratings, force=True)


@Language.component(RATING_BUILDER, requires=["doc._.relations"], assigns=["doc._.ratings"])
def build_ratings(doc: Doc) -> Doc:
    set_relations(doc, settle(get_relations(doc)))
    return doc


def extract_ratings(nlp: Language, report: Report) -> list[Rating]:
    """The ratings of each heading, paragraph or listed headline, in reading order."""
    require_component(nlp, RATING_BUILDER, "analyst ratings")
    return [
        replace(rating, source=str(report.path), location=location)
        for doc, location in nlp.pipe(passages(report), as_tuples=True)
        for rating in get_ratings(doc)
    ]
