"""Stand-ins for the encoder: contracts shout names that it knows only in title case."""

from collections.abc import Callable

from spacy.util import registry

_LONGEST_ACRONYM = 3


@registry.misc("finspan.title_case.v1")
def configure_title_case() -> Callable[[str], str]:
    return title_case


def title_case(word: str) -> str:
    return word.capitalize() if word.isupper() and len(word) > _LONGEST_ACRONYM else word
