"""Turn sentences into the windows of word pieces that the encoder reads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from spacy.tokens import Span
from tokenizers import Tokenizer


@dataclass(frozen=True, slots=True)
class Window:
    ids: list[int]
    """With the encoder's special pieces around them."""
    keep: slice
    """The positions whose vectors this window supplies."""


class WordPieces:
    def __init__(self, tokenizer: Tokenizer, simplify: Callable[[str], str] | None) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer = tokenizer
        self._simplify = simplify
        probe = tokenizer.encode("?")
        own = [i for i, special in enumerate(probe.special_tokens_mask) if not special]
        self._prefix, self._suffix = probe.ids[: own[0]], probe.ids[own[-1] + 1 :]
        self._blank = probe.ids[own[-1]]
        self._split_cached = lru_cache(maxsize=100_000)(self._split)

    def of_tokens(self, sentence: Span) -> list[list[int]]:
        """At least one piece for each token."""
        pieces, spaced = [], True
        for token in sentence:
            pieces.append(self._split_cached(token.text, spaced))
            spaced = bool(token.whitespace_)
        return pieces

    def windows(self, ids: list[int], size: int) -> list[Window]:
        """Overlapping windows, so that every piece is read once with context on both sides."""
        lead = len(self._prefix)
        room = size - lead - len(self._suffix)
        margin = room // 8
        windows, done = [], 0
        while done < len(ids):
            start = max(0, done - margin)
            end = min(len(ids), start + room)
            kept = end if end == len(ids) else end - margin
            keep = slice(lead + done - start, lead + kept - start)
            windows.append(Window(self._prefix + ids[start:end] + self._suffix, keep))
            done = kept
        return windows

    def _split(self, word: str, spaced: bool) -> list[int]:
        if self._simplify:
            word = self._simplify(word)
        # Byte-level vocabularies tell a word's first piece by the space before it.
        text = f" {word}" if spaced else word
        return self.tokenizer.encode(text, add_special_tokens=False).ids or [self._blank]
