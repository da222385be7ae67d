"""Spans and relations from a language model that is shown a few labelled examples."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example
from spacy.util import logger, minibatch

from finspan.errors import InputError
from finspan.files import read_bytes
from finspan.layers.focus import focus_sentences
from finspan.pipes.few_shot.alignment import Place, align
from finspan.pipes.few_shot.answer import InvalidAnswerError, answer_schema, read_answer
from finspan.pipes.few_shot.chat import Chat, Reply
from finspan.pipes.few_shot.endpoint import Endpoint
from finspan.pipes.few_shot.task import Task, learn_task
from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, set_relations
from finspan.pipes.scorers import score_spans
from finspan.progress import progress

_TASK_FILE = "task.json"


@dataclass(frozen=True, slots=True)
class Settings:
    response_format: str
    parameters: dict[str, Any]
    timeout: float
    retries: int
    parallel: int


@Language.factory(
    "finspan_few_shot",
    assigns=["doc.spans", "doc._.relations"],
    default_config={
        "response_format": "json_schema",
        "parameters": {"temperature": 0, "max_tokens": 1024},
        "timeout": 120.0,
        "retries": 2,
        "parallel": 1,
        "scorer": {"@scorers": "finspan.relation_scorer.v1"},
    },
    default_score_weights={"rel_f": 0.8, "spans_sc_f": 0.2},
)
def make_few_shot_extractor(
    nlp: Language,
    name: str,
    response_format: Literal["json_schema", "json_object", "text"],
    parameters: dict[str, Any],
    timeout: float,
    retries: int,
    parallel: int,
    scorer: Callable,
) -> "FewShotExtractor":
    if timeout <= 0 or parallel < 1 or retries < 0:
        raise InputError(name, "timeout and parallel must be above 0, and retries at least 0")
    settings = Settings(response_format, parameters, timeout, retries, parallel)
    return FewShotExtractor(name, settings, scorer)


class FewShotExtractor:
    def __init__(self, name: str, settings: Settings, scorer: Callable) -> None:
        self.name, self.settings, self.scorer = name, settings, scorer
        self.task = Task([], [], {}, [])
        # No setting, since settings are saved: a pipeline's author must not get its users' text.
        self.endpoint: Endpoint | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.task.labels)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        shots: int = 8,
        descriptions: dict[str, str] | None = None,
    ) -> None:
        docs = [example.reference for example in get_examples()]
        self.task = learn_task(docs, shots, descriptions or {})

    def __call__(self, doc: Doc) -> Doc:
        [doc] = self.pipe([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 64) -> Iterator[Doc]:
        """One request for each sentence. An invalid answer leaves its sentence `unknown`."""
        if not self.task.labels:
            raise InputError(self.name, "has no labels; initialize it with labelled examples")
        settings, parameters = self.settings, self._parameters()
        endpoint = self.endpoint or Endpoint.from_environment()
        chat = Chat(endpoint, timeout=settings.timeout, retries=settings.retries)
        invalid: Counter[str] = Counter()
        asked = 0

        def ask(text: str) -> Reply:
            return chat.ask(self.task.messages(text), parameters)

        answers = progress(None, "answers")
        with closing(chat), ThreadPoolExecutor(settings.parallel) as pool, answers:
            for batch in minibatch(docs, batch_size):
                sentences = [[s for s in focus_sentences(doc) if s.text.strip()] for doc in batch]
                texts = dict.fromkeys(sentence.text for of_doc in sentences for sentence in of_doc)
                replies = {}
                # Leaving this loop with an error cancels the requests that have not begun.
                for text, reply in zip(texts, pool.map(ask, texts), strict=True):
                    replies[text] = reply
                    answers.update()
                asked += sum(map(len, sentences))
                for doc, of_doc in zip(batch, sentences, strict=True):
                    self._annotate(doc, [(s, replies[s.text]) for s in of_doc])
                    invalid.update(span.label_ for span in doc.spans[UNKNOWN_KEY])
                    yield doc
        if invalid:
            kinds = ", ".join(f"{kind}: {count}" for kind, count in invalid.most_common())
            logger.warning("%d of %d answers were invalid (%s)", invalid.total(), asked, kinds)

    def _parameters(self) -> dict[str, Any]:
        parameters = dict(self.settings.parameters)
        if self.settings.response_format == "json_schema":
            schema = answer_schema(self.task.labels, self.task.allowed)
            named = {"name": "answer", "strict": True, "schema": schema}
            parameters["response_format"] = {"type": "json_schema", "json_schema": named}
        elif self.settings.response_format == "json_object":
            parameters["response_format"] = {"type": "json_object"}
        return {key: value for key, value in parameters.items() if value is not None}

    def _annotate(self, doc: Doc, replies: list[tuple[Span, Reply]]) -> None:
        scores: dict[Place, float] = {}
        relations, unknown = [], []
        for sentence, reply in replies:
            try:
                if reply.cut_off:
                    raise InvalidAnswerError("cut off")
                answer = read_answer(reply.content, self.task.labels, self.task.allowed)
                spans, found = align(answer, sentence)
            except InvalidAnswerError as fault:
                unknown.append(Span(doc, sentence.start, sentence.end, str(fault)))
            else:
                scores |= spans
                relations += found
        places = sorted(scores)
        doc.spans[SPANS_KEY] = SpanGroup(
            doc,
            name=SPANS_KEY,
            spans=[Span(doc, *place) for place in places],
            attrs={"scores": [scores[place] for place in places]},
        )
        doc.spans[UNKNOWN_KEY] = unknown
        set_relations(doc, relations)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        examples = list(examples)
        return score_spans(examples) | self.scorer(examples) | count_invalid(examples)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return json.dumps(asdict(self.task), ensure_ascii=False, indent=1).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "FewShotExtractor":
        self.task = Task(**json.loads(data))
        return self

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        path.mkdir(parents=True, exist_ok=True)
        (path / _TASK_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> "FewShotExtractor":
        return self.from_bytes(read_bytes(path / _TASK_FILE))


def count_invalid(examples: Iterable[Example]) -> dict[str, Any]:
    kinds = Counter(s.label_ for e in examples for s in e.predicted.spans.get(UNKNOWN_KEY, ()))
    return {"invalid_answers": kinds.total(), "invalid_per_kind": dict(kinds.most_common())}
