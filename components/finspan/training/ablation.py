"""Train one small pipeline for each variant of the recipe, and score it on real sentences."""

import contextlib
import io
import statistics
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import spacy
from spacy.cli.train import train

from finspan.corpora.annotation import Annotation
from finspan.supervision.options import AnnotatorOptions
from finspan.training.corpus import Augmentation, training_mix, write_corpus
from finspan.training.evaluation import predict_examples, score_examples
from finspan.training.sources import Assets, Labels, Source, is_synthetic, user_lexicon


@dataclass(frozen=True)
class Variant:
    name: str
    sample_labels: Labels = "distant"
    real_labels: Labels = "distant"
    real_share: float = 1.0
    """How many of the real reports are used."""
    options: AnnotatorOptions = field(default_factory=AnnotatorOptions)
    augmented: bool = True
    overrides: Mapping[str, Any] = field(default_factory=dict)
    """Of the training config."""
    repeated: bool = False
    """Whether it is run with every seed, as its difference from a neighbour is small."""

    def but(self, name: str, overrides: Mapping[str, Any] = {}, **changes: Any) -> "Variant":
        changes = {"repeated": False} | changes
        return replace(self, name=name, overrides={**self.overrides, **overrides}, **changes)


@dataclass(frozen=True)
class Experiment:
    config: Path
    assets: Path
    development: Sequence[Annotation]
    overrides: Mapping[str, Any]
    limit: int

    def run(self, variant: Variant, seed: int) -> dict[str, Any]:
        copies = (2, 3, 1) if variant.augmented else (0, 0, 0)
        settings = Augmentation(*copies, limit=self.limit)
        labelled = self._labelled(variant, seed)
        mix = training_mix(labelled, user_lexicon(self.assets), settings, seed=seed)
        with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
            folder = Path(name)
            write_corpus(mix, mix[:1], folder)
            overrides = {
                "paths.train": str(folder / "train.spacy"),
                "paths.dev": str(folder / "dev.spacy"),
                "system.seed": seed,
                "training.logger.progress_bar": None,
            }
            train(
                self.config, folder, overrides={**overrides, **self.overrides, **variant.overrides}
            )
            nlp = spacy.load(folder / "model-last")
            scores = score_examples(nlp, predict_examples(nlp, self.development))
        return scores | {"labelled": len(labelled)}

    def _labelled(self, variant: Variant, seed: int) -> list[Annotation]:
        sample = _sources(self.assets, variant.options, variant.sample_labels, synthetic=True)
        real = _sources(self.assets, variant.options, variant.real_labels, synthetic=False)
        real = Random(seed).sample(real, round(variant.real_share * len(real)))
        return [annotation for source in (*sample, *real) for annotation in source.annotations]


@cache
def _sources(
    folder: Path, options: AnnotatorOptions, labels: Labels, *, synthetic: bool
) -> list[Source]:
    assets = Assets(folder, user_lexicon(folder), options, labels)
    paths = [p for p in assets.reports() if is_synthetic(assets.name_of(p)) == synthetic]
    return [source for source in map(assets.read_report, paths) if not source.left_out]


def format_row(name: str, runs: Sequence[dict[str, Any]]) -> str:
    """A Markdown row: means, with the lowest and highest F1 where there are several seeds."""

    def cell(values: list[float], *, spread: bool = False) -> str:
        text = f"{100 * statistics.mean(values):.1f}"
        if spread and len(values) > 1:
            text += f" ({100 * min(values):.1f} to {100 * max(values):.1f})"
        return text

    current = [run["rel_per_type"]["HAS_VALUE"] for run in runs]
    cells = [
        name,
        str(round(statistics.mean(run["labelled"] for run in runs))),
        cell([run["spans_sc_f"] for run in runs]),
        *(cell([scores[key] for scores in current], spread=key == "f") for key in "prf"),
        cell([run["rel_f"] for run in runs]),
    ]
    return f"| {' | '.join(cells)} |"
