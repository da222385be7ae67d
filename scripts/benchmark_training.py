"""Time training steps against those of spacy-transformers' own model in fp32."""

import time
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import spacy
from spacy.language import Language
from spacy.training import Corpus, Example
from spacy.training.initialize import init_nlp
from spacy.util import minibatch
from thinc.api import Adam

from finspan.layers.encoder import torch_encoder
from finspan.training.script import run_script

WARM_UP, STEPS, BATCH = 2, 12, 24


def main(config: Path, corpus: Path) -> None:
    """Both train the same encoder on the same batches; the plain one has one stock head only."""
    paths = {"paths.train": str(corpus), "paths.dev": str(corpus)}
    ours = init_nlp(spacy.util.load_config(config, overrides=paths))
    examples = list(islice(Corpus(corpus, gold_preproc=True)(ours), (WARM_UP + STEPS) * BATCH))
    batches = list(minibatch(sorted(examples, key=len), BATCH))
    Random(0).shuffle(batches)
    training = ours.config["training"]
    frozen, annotating = training["frozen_components"], training["annotating_components"]
    plain = sentences_per_second(plain_pipeline(ours, examples), batches)
    print(f"Plain spacy-transformers: {plain:.1f} sentences/s")
    in_fp32 = patch.object(torch_encoder, "has_fast_bfloat16", lambda device: False)
    for name, precision in (("finspan", nullcontext()), ("finspan in fp32", in_fp32)):
        with precision:
            speed = sentences_per_second(ours, batches, exclude=frozen, annotates=annotating)
        print(f"{name}: {speed:.1f} sentences/s, {speed / plain:.1f} times")


def plain_pipeline(ours: Language, examples: list[Example]) -> Language:
    nlp = spacy.blank(str(ours.lang), vocab=ours.vocab)
    nlp.add_pipe("transformer", config={"model": {"name": ours.config["vars"]["encoder"]}})
    listener = {
        "@architectures": "spacy-transformers.TransformerListener.v1",
        "pooling": {"@layers": "reduce_mean.v1"},
    }
    nlp.add_pipe("spancat", config={"model": {"tok2vec": listener}})
    nlp.initialize(lambda: examples)
    return nlp


def sentences_per_second(nlp: Language, batches: list[list[Example]], **options: Any) -> float:
    optimizer, start = Adam(1e-5), 0.0
    for step, batch in enumerate(batches):
        if step == WARM_UP:
            start = time.perf_counter()
        nlp.update(batch, sgd=optimizer, **options)
    return STEPS * BATCH / (time.perf_counter() - start)


if __name__ == "__main__":
    run_script(main)
