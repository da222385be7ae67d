"""One tokenizer for both languages."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry

from finspan.tasks.ratings.scheme import TOKEN

TOKENIZER = "finspan.RatingsTokenizer.v1"


@registry.tokenizers(TOKENIZER)
def configure_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab, infix_finditer=TOKEN.finditer)
