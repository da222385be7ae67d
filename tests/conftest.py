"""A tiny encoder, pipeline and role ranker, built once for all tests that ask for them.

Imports stay inside the fixtures, so that other tests never pay for PyTorch.
"""

import csv
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
BANKS = ("Alder Bank", "Birch Trust Company", "Cedar Capital", "Dunlin Securities")
SNIPPETS = {
    "Highly relevant": "In May 2015, {bank}, as {role}, filed a complaint for ${n} million.",
    "Relevant": "Fees paid to {bank} as {role} were {n} percent of our expenses. They are fixed.",
    "Neutral": "4.{n} Indenture with {bank}, as {role}, incorporated by reference to Exhibit 4.",
    "Irrelevant": "Mr. Oak served as {role} of a university for {n} years, and knows {bank}.",
}


@pytest.fixture(scope="session")
def syntax_model():
    from finspan.training.base_models import fetch_spacy_model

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


@pytest.fixture(scope="session")
def rated_folder(tmp_path_factory):
    """Invented rows in which lawsuits matter and exhibits do not."""
    folder = tmp_path_factory.mktemp("rated")
    for filing, bank in enumerate(BANKS):
        with (folder / f"{filing}.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["MENTIONED_FINANCIAL_ENTITY", "ROLE", "THREE_SENTENCES", "RATING_1"])
            for n, role in enumerate(("Trustee", "trustees", "agent"), start=3 * filing + 2):
                for rating, snippet in SNIPPETS.items():
                    writer.writerow([bank, role, snippet.format(bank=bank, role=role, n=n), rating])
    return folder


@pytest.fixture(scope="session")
def english_parser(tmp_path_factory):
    """The folder of a pipeline with rules for names, and vectors for four words."""
    import numpy as np
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    names = [
        *BANKS,
        "U.S. Bank",
        "the Board of Trustees",
        "Elm Credit Agreement",
        "the Fir Group's",
    ]
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "ORG", "pattern": n} for n in names])
    words = ("complaint", "Fees", "Indenture", "university")
    for word, vector in zip(words, np.eye(4, dtype="float32"), strict=True):
        nlp.vocab.set_vector(word, vector)
    folder = tmp_path_factory.mktemp("english")
    nlp.to_disk(folder)
    return folder


@pytest.fixture(scope="session")
def ranker_folder(rated_folder, english_parser, tiny_encoder, tmp_path_factory):
    from finspan.tasks.roles.fit import train_ranker
    from finspan.tasks.roles.rated import read_rated

    folder = tmp_path_factory.mktemp("ranker") / "model-best"
    train_ranker(
        read_rated([rated_folder])[0], folder, encoder=str(tiny_encoder), parser=english_parser
    )
    return folder
