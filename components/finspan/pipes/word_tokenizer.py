"""A tokenizer without exceptions: runs of letters and digits, and each other character alone."""

import re
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import registry

_mark, _leading_mark = re.compile(r"[^\w\s]"), re.compile(r"^[^\w\s]")


@registry.tokenizers("finspan.WordTokenizer.v1")
def configure_word_tokenizer() -> Callable[[Language], Tokenizer]:
    """A name can then end before or after any full stop, as in "Inc." and "S.A."."""
    return lambda nlp: Tokenizer(
        nlp.vocab, prefix_search=_leading_mark.search, infix_finditer=_mark.finditer
    )
