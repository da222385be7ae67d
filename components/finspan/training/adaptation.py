"""Adapt an encoder to the user's reports by masked language modelling."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import spacy
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer, get_linear_schedule_with_warmup

from finspan.errors import InputError
from finspan.lang.de.stand_ins import stand_in
from finspan.layers.encoder.torch_encoder import has_fast_bfloat16
from finspan.layers.encoder.wordpieces import Window, WordPieces
from finspan.pipes.tokenizer import configure_tokenizer
from finspan.progress import progress

_WINDOW = 256
_PIECES_PER_STEP = 1024
_MASKED_SHARE = 0.15
_HELD_OUT_SHARE, _HELD_OUT_LIMIT = 0.05, 300


@dataclass(frozen=True, slots=True)
class MaskedBatch:
    ids: torch.Tensor
    attended: torch.Tensor
    masked: torch.Tensor
    """All three are (windows, pieces)."""
    targets: torch.Tensor
    """What stood at the masked positions."""


def adapt_encoder(
    name: str | Path,
    sentences: Iterable[str],
    output: Path,
    *,
    steps: int,
    seed: int,
    gpu_id: int = -1,
    learn_rate: float = 5e-5,
) -> tuple[float, float]:
    """Save a folder that `vars.encoder` can name. Returns the held-out loss before and after."""
    rng = Random(seed)
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(name)
    windows = distinct_windows(sentences, WordPieces(tokenizer.backend_tokenizer, stand_in))
    if len(windows) < 2:
        raise InputError(name, "cannot be adapted to fewer than two different sentences")
    rng.shuffle(windows)
    cut = min(_HELD_OUT_LIMIT, max(1, int(len(windows) * _HELD_OUT_SHARE)))
    held_out = [mask(group, tokenizer, rng) for group in _by_length(windows[:cut])]

    model = AutoModelForMaskedLM.from_pretrained(name, dtype=torch.float32)
    model.to(torch.device("cpu" if gpu_id < 0 else f"cuda:{gpu_id}"))
    before = _mean_loss(model, held_out)
    batches = (mask(group, tokenizer, rng) for group in _epochs(windows[cut:], rng))
    _train(model, batches, steps, learn_rate)
    after = _mean_loss(model, held_out)
    model.save_pretrained(output)
    tokenizer.save_pretrained(output)
    return before, after


def distinct_windows(sentences: Iterable[str], pieces: WordPieces) -> list[Window]:
    """Sentences that differ only in their amounts are one, or the held-out part would leak."""
    tokenize = configure_tokenizer()(spacy.blank("de"))
    distinct = dict.fromkeys(
        tuple(piece for token in pieces.of_tokens(tokenize(sentence)[:]) for piece in token)
        for sentence in map(str.strip, sentences)
    )
    return [window for ids in distinct for window in pieces.windows(list(ids), _WINDOW)]


def mask(windows: list[Window], tokenizer: Any, rng: Random) -> MaskedBatch:
    """As BERT was trained: of the chosen pieces 80 % are hidden, 10 % swapped, 10 % left."""
    original = torch.nn.utils.rnn.pad_sequence(
        [torch.tensor(window.ids) for window in windows],
        batch_first=True,
        padding_value=tokenizer.pad_token_id,
    )
    lengths = torch.tensor([len(window.ids) for window in windows])
    ids, masked = original.clone(), torch.zeros_like(original, dtype=torch.bool)
    for row, window in enumerate(windows):
        own = range(window.keep.start, window.keep.stop)
        for column in rng.sample(own, max(1, round(len(own) * _MASKED_SHARE))):
            masked[row, column] = True
            if (draw := rng.random()) < 0.8:
                ids[row, column] = tokenizer.mask_token_id
            elif draw < 0.9:
                ids[row, column] = rng.randrange(tokenizer.vocab_size)
    return MaskedBatch(ids, torch.arange(ids.shape[1]) < lengths[:, None], masked, original[masked])


def masked_loss(model: Any, batch: MaskedBatch) -> torch.Tensor:
    """The mean over the masked pieces, the only ones projected onto the vocabulary."""
    device = model.device
    masked = batch.masked.to(device)
    projection = model.get_output_embeddings()
    with (
        projection.register_forward_pre_hook(lambda _, inputs: inputs[0][masked]),
        torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bfloat16(device)),
    ):
        logits = model(batch.ids.to(device), attention_mask=batch.attended.to(device)).logits
    return torch.nn.functional.cross_entropy(logits.float(), batch.targets.to(device))


def _train(model: Any, batches: Iterator[MaskedBatch], steps: int, learn_rate: float) -> None:
    adam = torch.optim.AdamW(model.parameters(), learn_rate, weight_decay=0.01, fused=True)
    schedule = get_linear_schedule_with_warmup(adam, steps // 16, steps)
    model.train()
    for batch in progress(islice(batches, steps), "steps", steps):
        masked_loss(model, batch).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        adam.step()
        schedule.step()
        adam.zero_grad()


def _mean_loss(model: Any, batches: list[MaskedBatch]) -> float:
    model.eval()
    with torch.no_grad():
        total = sum(masked_loss(model, batch).item() * len(batch.targets) for batch in batches)
    return total / sum(len(batch.targets) for batch in batches)


def _epochs(windows: list[Window], rng: Random) -> Iterator[list[Window]]:
    while True:
        groups = list(_by_length(rng.sample(windows, len(windows))))
        yield from rng.sample(groups, len(groups))


def _by_length(windows: list[Window]) -> Iterator[list[Window]]:
    """Groups that need little padding."""
    ordered = sorted(windows, key=lambda window: -len(window.ids))
    start = 0
    while start < len(ordered):
        end = start + _PIECES_PER_STEP // len(ordered[start].ids)
        yield ordered[start:end]
        start = end
