"""A tiny encoder and a tiny pipeline, built once for all tests that ask for them.

Imports stay inside the fixtures, so that other tests never pay for PyTorch.
"""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def syntax_model():
    from finspan.corpora.base_models import fetch_spacy_model

    return fetch_spacy_model("de_core_news_sm", ROOT / "models")


@pytest.fixture(scope="session")
def sample_annotations():
    """Short sentences of the synthetic sample, and the flawed report's with other figures."""
    from finspan.corpora.sample.frames import read_frames
    from finspan.corpora.sample.generate import compose, draw_filing, draw_writer

    filings = [draw_filing(0, number, 60) for number in range(1, 9)]
    frames, rng = read_frames("demonstration.txt"), Random(0)
    for _ in range(16):
        writer = draw_writer(frames, rng)
        filings.append(compose(writer, list(filter(None, map(writer.books.cast, frames)))))
    return [
        annotation
        for filing in filings
        for annotation in filing.annotations("synthetic")
        if annotation.spans and len(annotation.text) < 140
    ]


@pytest.fixture(scope="session")
def tiny_encoder(sample_annotations, tmp_path_factory):
    """The folder of an untrained two-layer BERT."""
    import torch
    from tokenizers.pre_tokenizers import BertPreTokenizer
    from transformers import BertConfig, BertModel, BertTokenizer

    # Counted here, because the word-piece trainer breaks its ties differently on each run.
    text = " ".join(annotation.text for annotation in sample_annotations)
    counts = Counter(word for word, _ in BertPreTokenizer().pre_tokenize_str(text))
    words = {word for word in counts if word.isalpha()} | {"100", "20", "Euro", "Jahresende", "?"}
    endings = {word.lower() for word in words} | {"en", "er", "es", "ung", *text}
    pieces = sorted({*words, *text, *(f"##{ending}" for ending in endings)} - {" ", "## "})
    vocab = {p: i for i, p in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *pieces])}

    folder = tmp_path_factory.mktemp("tiny-encoder")
    BertTokenizer(vocab=vocab, do_lower_case=False).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(vocab),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        attention_probs_dropout_prob=0.0,
    )
    BertModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_pipeline(sample_annotations, tiny_encoder, syntax_model, tmp_path_factory):
    """The folder of configs/hgb.cfg, trained well enough for plain sentences, and quantized."""
    import spacy
    from spacy.training.initialize import init_nlp
    from spacy.training.loop import train

    from finspan.corpora.docs import write_docbin
    from finspan.layers.encoder.model import encoder_shim

    folder = tmp_path_factory.mktemp("tiny-pipeline")
    blank = spacy.blank("de", config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
    write_docbin(blank, sample_annotations, folder / "train.spacy")
    write_docbin(blank, sample_annotations[-4:], folder / "dev.spacy")
    overrides = {
        "paths.train": str(folder / "train.spacy"),
        "paths.dev": str(folder / "dev.spacy"),
        "paths.syntax": str(syntax_model),
        "vars.encoder": str(tiny_encoder),
        "vars.layers": 2,
        "vars.steps": 220,
        "vars.warmup_steps": 10,
        "components.transformer.model.learn_rate_factor": 0.5,
        "components.transformer.model.frozen_layers": 0,
        "components.transformer.model.train_embeddings": True,
        "training.optimizer.learn_rate.initial_rate": 0.004,
        "training.batcher.size": 200,
    }
    nlp = init_nlp(spacy.util.load_config(ROOT / "configs" / "hgb.cfg", overrides=overrides))
    train(nlp)
    encoder_shim(nlp.get_pipe("transformer").model).quantize()
    nlp.to_disk(folder / "model")
    return folder / "model"
