"""A task's labels and examples, and the prompt that they make."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from spacy.tokens import Doc

from finspan.errors import InputError
from finspan.pipes.few_shot.answer import relation_type, write_answer
from finspan.pipes.relations import SPANS_KEY, UNKNOWN_KEY, get_relations

_SPANS_ONLY = 'List each span of the user\'s text under "spans", with its label.'
_WITH_RELATIONS = (
    'List each pair of related spans of the user\'s text under "relations". Its type is the '
    "head's label, the relation and the child's label. Spans in no pair go under \"spans\"."
)
_CLOSING = "Copy each span exactly from the text, and keep the text's order. Answer in JSON only."


@dataclass(frozen=True, slots=True)
class Task:
    labels: list[str]
    allowed: list[list[str]]
    """Head label, child label and relation."""
    descriptions: dict[str, str]
    examples: list[list[str]]
    """A text and its answer."""

    def messages(self, text: str) -> list[dict[str, str]]:
        """Only the last one varies, so that a server can reuse its work on the others."""
        turns = [("system", self._instructions())]
        for example, answer in self.examples:
            turns += [("user", example), ("assistant", answer)]
        return [{"role": role, "content": content} for role, content in [*turns, ("user", text)]]

    def _instructions(self) -> str:
        def described(label: str) -> str:
            return f"- {label}: {self.descriptions.get(label, '')}".rstrip(": ")

        lines = [_WITH_RELATIONS if self.allowed else _SPANS_ONLY]
        lines += ["Labels:", *map(described, self.labels)]
        if self.allowed:
            lines += ["Relations:", *map(described, sorted({row[2] for row in self.allowed}))]
            lines += ["Types:", *(f"- {relation_type(*triple)}" for triple in self.allowed)]
        return "\n".join([*lines, _CLOSING])


def learn_task(docs: Sequence[Doc], shots: int, descriptions: Mapping[str, str]) -> Task:
    labels = {span.label_ for doc in docs for span in doc.spans.get(SPANS_KEY, ())}
    allowed = {(r.head.label_, r.child.label_, r.label) for d in docs for r in get_relations(d)}
    if not labels:
        raise InputError("labelled data", "holds no span to take as an example")
    known = labels | {label for _, _, label in allowed}
    for label, description in descriptions.items():
        if label not in known:
            cause = f"'{label}' is not among the data's labels: {', '.join(sorted(known))}"
            raise InputError("descriptions", cause)
        if not isinstance(description, str):
            raise InputError("descriptions", f"that of '{label}' must be a text")
    examples = []
    for doc in _choose_examples(docs, shots):
        answer = write_answer(doc)
        shown = answer if allowed else {"spans": answer["spans"]}
        examples.append([doc.text, json.dumps(shown, ensure_ascii=False)])
    return Task(sorted(labels), sorted(map(list, allowed)), dict(descriptions), examples)


def _choose_examples(docs: Sequence[Doc], shots: int) -> list[Doc]:
    """Short texts that show every label once, then random ones until there are `shots`."""

    def cost(doc: Doc) -> tuple[bool, int]:
        # A text with an unknown range may lack labels, and so teach the model to skip them.
        return bool(doc.spans.get(UNKNOWN_KEY)), len(doc.text)

    candidates = sorted({doc.text: doc for doc in docs if doc.text.strip()}.values(), key=cost)
    shown = [_labels(doc) for doc in candidates]
    missing, chosen = set().union(*shown), []

    def worth(i: int) -> tuple[bool, bool, float]:
        (partial, length), new = cost(candidates[i]), len(shown[i] & missing)
        return new > 0, not partial, new**2 / length

    while missing:
        chosen.append(max(range(len(candidates)), key=worth))
        missing -= shown[chosen[-1]]
    rng = Random(0)
    shorter = [i for i in range(max(len(candidates) // 2, shots)) if i < len(candidates)]
    others = [i for i in rng.sample(shorter, len(shorter)) if i not in chosen]
    others.sort(key=lambda i: cost(candidates[i])[0])
    chosen += others[: max(shots - len(chosen), 0)]
    return [candidates[i] for i in chosen]


def _labels(doc: Doc) -> set[str]:
    spans = doc.spans.get(SPANS_KEY, ())
    return {span.label_ for span in spans} | {relation.label for relation in get_relations(doc)}
