"""spaCy's tokenizer, with every money amount a token of its own."""

from collections.abc import Callable, Iterable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import registry

from finspan.lang.rules import rules_for

# spaCy stops at a million characters, which a listed company's annual report exceeds.
_MAX_LENGTH = 20_000_000


class ReportTokenizer(Tokenizer):
    def __call__(self, text: str) -> Doc:
        find_amounts = rules_for(self.vocab.lang).find_amounts
        numbers = [(amount.start, amount.end) for amount in find_amounts(text)]
        return recut(super().__call__(text), numbers, merge=True)


@registry.tokenizers("finspan.Tokenizer.v1")
def configure_tokenizer() -> Callable[[Language], Tokenizer]:
    def create(nlp: Language) -> Tokenizer:
        nlp.max_length = _MAX_LENGTH
        stock = registry.tokenizers.get("spacy.Tokenizer.v1")()(nlp)
        return ReportTokenizer(
            nlp.vocab,
            rules=stock.rules,
            prefix_search=stock.prefix_search,
            suffix_search=stock.suffix_search,
            infix_finditer=stock.infix_finditer,
            url_match=stock.url_match,
        )

    return create


def recut(doc: Doc, ranges: Iterable[tuple[int, int]], *, merge: bool) -> Doc:
    """The same text with a token boundary at both ends of each range of characters.

    With `merge`, each range becomes a single token.
    """
    loose = [
        (start, end)
        for start, end in ranges
        if (span := doc.char_span(start, end)) is None or (merge and len(span) > 1)
    ]
    if not loose:
        return doc
    text = doc.text
    cuts = {0, len(text)} | {cut for token in doc for cut in (token.idx, token.idx + len(token))}
    for start, end in loose:
        if merge:
            cuts.difference_update(range(start, end))
        cuts |= {start, end}
    words: list[str] = []
    spaces: list[bool] = []
    ordered = sorted(cuts)
    for piece in map(text.__getitem__, map(slice, ordered, ordered[1:])):
        if piece == " " and words and not spaces[-1]:
            spaces[-1] = True
        else:
            words.append(piece)
            spaces.append(False)
    return Doc(doc.vocab, words=words, spaces=spaces)
