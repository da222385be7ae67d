"""Find a report's candidate sentences by keyword and heading, and tag their values."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from spacy.language import Language

from finspan.layers.tagging.keywords import KEYWORDS_KEY
from finspan.pipes.relations import SPANS_KEY
from finspan.reports.report import Report
from finspan.tasks.prospectus.datapoint import Datapoint
from finspan.tasks.prospectus.passages import Passage, read_passages


@dataclass(frozen=True, slots=True)
class Candidate:
    passage: Passage
    caption: str | None
    names: frozenset[str]
    """The datapoints whose keywords the caption or the sentence has."""

    @property
    def text(self) -> str:
        return f"{self.caption}: {self.passage.sentence}" if self.caption else self.passage.sentence


def extracts_datapoints(nlp: Language) -> bool:
    """Whether the pipeline has keywords for each label that it tags."""
    pipes = dict(nlp.pipeline)
    keywords, tagged = (set(getattr(pipes.get(n), "labels", ())) for n in (KEYWORDS_KEY, "tagger"))
    return bool(tagged) and tagged <= keywords


def extract_datapoints(nlp: Language, report: Report) -> list[Datapoint]:
    """Each statement of a value, in reading order."""
    candidates = list(find_candidates(nlp, report))
    # Sub-funds repeat their sentences, and like lengths pad least.
    texts = sorted(dict.fromkeys(candidate.text for candidate in candidates), key=len)
    docs = dict(zip(texts, nlp.pipe(texts), strict=True))
    datapoints = []
    for candidate in candidates:
        passage, spans = candidate.passage, docs[candidate.text].spans[SPANS_KEY]
        sentence_start = len(candidate.text) - len(passage.sentence)
        datapoints += [
            Datapoint(
                name=span.label_,
                value=span.text,
                sentence=passage.sentence,
                caption=candidate.caption,
                source=str(report.path),
                location=passage.location,
                confidence=score,
            )
            for span, score in zip(spans, spans.attrs["scores"], strict=True)
            if span.label_ in candidate.names and span.start_char >= sentence_start
        ]
    return datapoints


def find_candidates(nlp: Language, report: Report) -> Iterator[Candidate]:
    mark_keywords = nlp.get_pipe(KEYWORDS_KEY)

    @cache
    def names_in(text: str) -> frozenset[str]:
        doc = mark_keywords(nlp.make_doc(text))
        return frozenset(keyword.label_ for keyword in doc.spans[KEYWORDS_KEY])

    for passage in read_passages(report):
        caption = next(filter(names_in, passage.captions), None)
        if names := names_in(passage.sentence) | names_in(caption or ""):
            yield Candidate(passage, caption, names)
