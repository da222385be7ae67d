"""Split by report, then augment the training part alone."""

from collections.abc import Sequence
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.training.sources import is_synthetic

_DEVELOPMENT_SHARE = 0.05
_DEVELOPMENT_REPORTS = 3


def split_by_report(
    annotations: Sequence[Annotation], *, seed: int
) -> tuple[list[Annotation], list[Annotation]]:
    """Training and development sentences. Of a user's first 19 reports, all are trained on."""
    rng = Random(seed)
    names = sorted({annotation.source or "" for annotation in annotations})
    held_out: set[str] = set()
    for synthetic in (True, False):
        group = [name for name in names if is_synthetic(name) == synthetic]
        count = min(int(len(group) * _DEVELOPMENT_SHARE), _DEVELOPMENT_REPORTS)
        held_out.update(rng.sample(group, count))
    if not held_out and len(names) > 1:
        held_out.add(rng.choice([name for name in names if is_synthetic(name)] or names))
    development = [each for each in annotations if each.source in held_out]
    # Companies repeat their sentences from year to year.
    seen = {each.text for each in development}
    return [each for each in annotations if each.text not in seen], development
