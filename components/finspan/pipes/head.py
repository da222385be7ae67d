"""The training step that both heads share."""

from collections.abc import Iterable
from typing import Any

from spacy.pipeline import TrainablePipe
from spacy.training import Example
from thinc.api import Optimizer, set_dropout_rate
from thinc.types import Ragged


class CandidateHead(TrainablePipe):
    """A component that listens to the transformer and classifies candidates."""

    def training_candidates(self, examples: list[Example]) -> tuple[Any, Ragged]:
        """The candidates as `get_loss` takes them, and as the model does."""
        raise NotImplementedError

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples = list(examples)
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        docs = [example.predicted for example in examples]
        if not any(map(len, docs)):
            return losses
        candidates, rows = self.training_candidates(examples)
        set_dropout_rate(self.model, drop)
        # Also with no candidate: the transformer learns only once every listener has answered.
        logits, backprop = self.model.begin_update((docs, rows))
        loss, d_logits = self.get_loss(examples, (candidates, logits))
        backprop(d_logits)
        if sgd:
            self.finish_update(sgd)
        losses[self.name] += loss
        return losses
