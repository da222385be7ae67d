"""The rules of one language, for code that serves all of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from finspan.lang.amount import Amount, Role
from finspan.lang.layout import Layout

_SENTENCES_KEPT = 4096
_LONGEST_KEPT = 4000


@dataclass(frozen=True, slots=True)
class Rules:
    code: str
    find_amounts: Callable[[str], Sequence[Amount]]
    """Remembers recent sentences, since several components ask about each."""
    split_sentences: Callable[[str], list[tuple[int, int]]]
    may_refer_back: Callable[[str], bool]
    cued_role: Callable[[str, Amount], Role | None]
    fellows_of: Callable[[str, Amount], Sequence[Amount]]
    """The amounts that have the same item as this one, for other periods."""
    stand_in: Callable[[str], str]
    pronouns: Mapping[str, tuple[str, ...]]
    """With the genders and numbers that each can stand for."""
    personal_pronouns: frozenset[str]
    """Those that stand for a subject."""
    layout: Layout


@cache
def rules_for(code: str) -> Rules:
    """German, unless the code is "en"."""
    return _english() if code == "en" else _german()


def _german() -> Rules:
    from finspan.lang.de import amounts, layout, pronouns, roles, sentences, stand_ins

    return Rules(
        code="de",
        find_amounts=_remembering(amounts.find_amounts),
        split_sentences=sentences.split_sentences,
        may_refer_back=pronouns.may_refer_back,
        cued_role=roles.cued_role,
        fellows_of=lambda sentence, amount: (),
        stand_in=stand_ins.stand_in,
        pronouns=pronouns.GENDERS,
        personal_pronouns=pronouns.PERSONAL,
        layout=layout.LAYOUT,
    )


def _english() -> Rules:
    from finspan.lang.en import amounts, layout, pronouns, respectively, roles, sentences, stand_ins

    return Rules(
        code="en",
        find_amounts=_remembering(amounts.find_amounts),
        split_sentences=sentences.split_sentences,
        may_refer_back=pronouns.may_refer_back,
        cued_role=roles.cued_role,
        fellows_of=respectively.fellows_of,
        stand_in=stand_ins.stand_in,
        pronouns=pronouns.GENDERS,
        personal_pronouns=frozenset(),
        layout=layout.LAYOUT,
    )


def _remembering(find: Callable[[str], list[Amount]]) -> Callable[[str], Sequence[Amount]]:
    @lru_cache(maxsize=_SENTENCES_KEPT)
    def remembered(text: str) -> tuple[Amount, ...]:
        return tuple(find(text))

    return lambda text: remembered(text) if len(text) <= _LONGEST_KEPT else tuple(find(text))
