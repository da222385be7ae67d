import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc
from spacy.vocab import Vocab
from thinc.api import Adam

from finspan.lang.de.stand_ins import stand_in
from finspan.layers.encoder.model import build_encoder, encoder_shim


@pytest.fixture
def encoder(tiny_encoder):
    return build_encoder(name=str(tiny_encoder), simplify=stand_in).initialize()


def rows_of(encoder, *texts):
    batch = encoder.predict([Doc(Vocab(), words=text.split()) for text in texts])
    return [data.model_output.last_hidden_state for data in batch.doc_data]


@pytest.mark.parametrize("length", [1, 13, 14, 15, 27, 100])
def test_windows_supply_every_piece_once(encoder, length):
    ids = list(range(1000, 1000 + length))
    windows = encoder_shim(encoder).pieces.windows(ids, 16)
    assert [piece for window in windows for piece in window.ids[window.keep]] == ids
    assert max(len(window.ids) for window in windows) <= 16


def test_text_past_512_pieces_is_read(encoder):
    stock, sales = rows_of(encoder, "und " * 900 + "Vorräte", "und " * 900 + "Umsatzerlöse")
    assert stock.shape == sales.shape == (901, 64)
    assert abs(stock[-1] - sales[-1]).max() > 0.5


def test_the_digits_of_an_amount_do_not_matter(encoder):
    assert_allclose(*rows_of(encoder, "Vorräte TEUR 334", "Vorräte T€ 1.200,50"), atol=1e-5)


def test_padding_changes_nothing(encoder):
    (alone,) = rows_of(encoder, "Die Vorräte betragen viel")
    _, beside = rows_of(encoder, "Die Vorräte betragen viel .", "Die Vorräte betragen viel")
    assert_allclose(alone, beside, atol=1e-5)


def test_a_token_that_the_vocabulary_drops_still_gets_a_vector(encoder):
    (data,) = encoder.predict([Doc(Vocab(), words=["Die", "\n", "\u00ad", "Vorräte"])]).doc_data
    assert data.align.lengths.tolist() == [1, 1, 1, 1]


def test_training_after_quantizing_replaces_what_was_stored(encoder, tiny_encoder):
    shim = encoder_shim(encoder)
    (exact,) = rows_of(encoder, "Die Vorräte")
    shim.quantize()
    (quantized,) = rows_of(encoder, "Die Vorräte")
    assert 0 < abs(exact - quantized).max() < 0.1

    rows, backprop = shim(shim.pieces.windows([10, 11], 16), True)
    backprop(numpy.random.default_rng(0).normal(size=rows.shape).astype("f"))
    encoder.finish_update(Adam(0.5))
    (trained,) = rows_of(encoder, "Die Vorräte")
    assert abs(trained - quantized).max() > 0.5
    loaded = build_encoder(name="not needed", simplify=stand_in).from_bytes(encoder.to_bytes())
    assert_allclose(rows_of(loaded, "Die Vorräte")[0], trained, atol=0.02)
    assert str(tiny_encoder).encode() not in shim.to_bytes()


def test_a_loaded_encoder_can_train_after_it_has_predicted(encoder):
    loaded = build_encoder(name="not needed").from_bytes(encoder.to_bytes())
    (before,) = rows_of(loaded, "Die Vorräte")
    shim = encoder_shim(loaded)
    rows, backprop = shim(shim.pieces.windows([10, 11], 16), True)
    backprop(numpy.random.default_rng(0).normal(size=rows.shape).astype("f"))
    loaded.finish_update(Adam(0.5))
    assert abs(rows_of(loaded, "Die Vorräte")[0] - before).max() > 0.5


def test_int8_vectors_do_not_depend_on_the_batch(encoder):
    encoder_shim(encoder).quantize()
    (alone,) = rows_of(encoder, "Die Vorräte")
    assert_array_equal(rows_of(encoder, "Der Umsatz", "Die Vorräte", "und " * 40)[1], alone)
