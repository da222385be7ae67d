"""A linear-chain CRF over IOB2 tags: O, then B and I of each label in turn."""

from collections.abc import Callable
from typing import Any

import numpy
import torch
from thinc.api import Model, to_numpy
from thinc.types import Ragged
from torch.nn.utils.rnn import pad_sequence
from torchcrf import CRF

_PARAMETERS = ("start_transitions", "transitions", "end_transitions")
_FORBIDDEN = -1e4


def begin_tag(label: int) -> int:
    """The tag after it continues the span."""
    return 2 * label + 1


def crf() -> Model[Ragged, Ragged]:
    """Holds the transition scores. Tag scores pass through it, to `crf_loss` or `best_tags`."""
    params: dict[str, Any] = dict.fromkeys(_PARAMETERS)
    return Model("crf", _forward, init=_init, params=params, dims={"nO": None})


def crf_loss(model: Model, scores: Ragged, allowed: numpy.ndarray) -> tuple[float, Ragged]:
    """The negative log probability, per sentence, of all paths that keep to the allowed tags.

    Adds the transitions' gradients to the model, and returns those of the scores.
    """
    module, rows = _module(model), torch.tensor(to_numpy(scores.dataXd), requires_grad=True)
    mask = _padded(torch.ones(len(rows), dtype=torch.bool), scores)
    path = _padded(torch.tensor(allowed.argmax(axis=1)), scores)
    loss = -module(_padded(rows, scores), path, mask, reduction="mean")
    if allowed.sum() > len(allowed):
        # Both terms hold the score of that one path, so only their normalisers remain.
        kept = rows.masked_fill(torch.tensor(~allowed), _FORBIDDEN)
        loss = loss + module(_padded(kept, scores), path, mask, reduction="mean")
    d_rows, *d_parameters = torch.autograd.grad(
        loss, [rows, *(getattr(module, name) for name in _PARAMETERS)], materialize_grads=True
    )
    for name, gradient in zip(_PARAMETERS, d_parameters, strict=True):
        model.inc_grad(name, model.ops.asarray(gradient.numpy()))
    return loss.item(), Ragged(model.ops.asarray2f(d_rows.numpy()), scores.lengths)


@torch.enable_grad()
def best_tags(model: Model, scores: Ragged) -> tuple[numpy.ndarray, numpy.ndarray]:
    """For each token, its tag on the best path, and the probability of that tag over all paths."""
    module, rows = _module(model), torch.tensor(to_numpy(scores.dataXd), requires_grad=True)
    padded, mask = _padded(rows, scores), _padded(torch.ones(len(rows), dtype=torch.bool), scores)
    with torch.no_grad():
        tags = torch.tensor([tag for path in module.decode(padded, mask) for tag in path])
    # The log likelihood's gradient at a tag of the path is 1 less its marginal probability.
    (gradient,) = torch.autograd.grad(module(padded, _padded(tags, scores), mask), rows)
    return tags.numpy(), (1 - gradient[torch.arange(len(tags)), tags]).clamp(0, 1).numpy()


def _forward(model: Model, scores: Ragged, is_train: bool) -> tuple[Ragged, Callable]:
    return scores, lambda d_scores: d_scores


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    tags = numpy.arange(model.get_dim("nO"))
    continues = (tags > 0) & (tags % 2 == 0)
    same_label = (tags[:, None] + 1) // 2 == (tags + 1) // 2
    forbidden = (continues, continues & ~same_label, numpy.zeros(len(tags)))
    for name, where in zip(_PARAMETERS, forbidden, strict=True):
        model.set_param(name, model.ops.asarray(_FORBIDDEN * where, dtype="float32"))


def _module(model: Model) -> CRF:
    """On the CPU whatever the model runs on: its steps are too small for a GPU."""
    module = CRF(model.get_dim("nO"))
    module.load_state_dict({n: torch.tensor(to_numpy(model.get_param(n))) for n in _PARAMETERS})
    return module


def _padded(rows: torch.Tensor, like: Ragged) -> torch.Tensor:
    return pad_sequence(list(rows.split(like.lengths.tolist())))
