from random import Random

import pytest
import torch
from spacy.tokens import Doc
from spacy.vocab import Vocab
from transformers import AutoModelForMaskedLM, AutoTokenizer

from finspan.errors import InputError
from finspan.lang.de.stand_ins import stand_in
from finspan.layers.encoder.model import build_encoder, encoder_shim
from finspan.layers.encoder.wordpieces import WordPieces
from finspan.training.adaptation import adapt_encoder, distinct_windows, mask, masked_loss


@pytest.fixture(scope="module")
def sentences(sample_annotations):
    return [annotation.text for annotation in sample_annotations]


@pytest.fixture(scope="module")
def tokenizer(tiny_encoder):
    return AutoTokenizer.from_pretrained(tiny_encoder)


def windows_of(sentences, tokenizer):
    return distinct_windows(sentences, WordPieces(tokenizer.backend_tokenizer, stand_in))


def test_the_loss_falls_and_the_pipeline_gets_the_new_weights(tiny_encoder, sentences, tmp_path):
    before, after = adapt_encoder(
        tiny_encoder, sentences, tmp_path, steps=20, seed=0, learn_rate=0.005
    )
    assert after < before - 1

    adapted, original = (build_encoder(name=str(f)).initialize() for f in (tmp_path, tiny_encoder))
    saved = AutoModelForMaskedLM.from_pretrained(tmp_path).get_input_embeddings().weight
    assert torch.equal(encoder_shim(adapted).module.get_input_embeddings().weight, saved)
    assert not torch.equal(encoder_shim(original).module.get_input_embeddings().weight, saved)
    batch = adapted.predict([Doc(Vocab(), words=["Die", "Vorräte"])])
    assert batch.doc_data[0].model_output.last_hidden_state.shape == (2, 64)


def test_a_seed_decides_the_result(tiny_encoder, sentences, tmp_path):
    first, again, other = (
        adapt_encoder(tiny_encoder, sentences[:40], tmp_path, steps=2, seed=seed)
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_sentences_are_read_through_the_stand_ins(tokenizer):
    texts = ["Die Vorräte betragen T€1.100.", "Die Vorräte betragen T€7.", " "]
    (window,) = windows_of(texts, tokenizer)
    pieces = tokenizer.convert_ids_to_tokens(window.ids)
    assert pieces == ["[CLS]", "Die", "Vorräte", "betragen", "Euro", "100", ".", "[SEP]"]


def test_only_a_sentence_s_own_pieces_are_masked(tokenizer, sentences):
    batch = mask(windows_of(sentences[:200], tokenizer), tokenizer, Random(0))
    frame = {tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id}
    assert not set(batch.targets.tolist()) & frame
    assert len(batch.targets) / batch.attended.sum() == pytest.approx(0.14, abs=0.02)
    hidden = batch.ids[batch.masked] == tokenizer.mask_token_id
    assert hidden.float().mean() == pytest.approx(0.8, abs=0.06)


def test_projecting_the_masked_pieces_alone_gives_the_full_loss(tiny_encoder, tokenizer, sentences):
    model = AutoModelForMaskedLM.from_pretrained(tiny_encoder).eval()
    model.get_output_embeddings().weight.data *= 20  # Untrained, every guess costs the same.
    batch = mask(windows_of(sentences[:8], tokenizer), tokenizer, Random(0))
    labels = torch.full_like(batch.ids, -100).masked_scatter(batch.masked, batch.targets)
    alone = masked_loss(model, batch).item()
    full = model(batch.ids, attention_mask=batch.attended, labels=labels).loss.item()
    assert alone == pytest.approx(full, rel=0.005)


def test_one_sentence_is_too_few(tiny_encoder, tmp_path):
    with pytest.raises(InputError, match="fewer than two different sentences"):
        adapt_encoder(tiny_encoder, ["Die Vorräte stiegen."] * 3, tmp_path, steps=1, seed=0)
