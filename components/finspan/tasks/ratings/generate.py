"""Write news texts from rating records. The frames say where each field goes, and so its label."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.tasks.ratings import records
from finspan.tasks.ratings.markup import MARK, from_markup

SYNTHETIC = "synthetic"
_SHARES = {
    ("en", "headline"): 36,
    ("en", "post"): 18,
    ("en", "paragraph"): 13,
    ("en", "other_news"): 6,
    ("de", "headline"): 12,
    ("de", "paragraph"): 13,
    ("de", "other_news"): 2,
}
_RUN_ON = {"paragraph": 0.07, "headline": 0.06}
_choice = re.compile(r"\[([^\[\]]*)\]")
_slot = re.compile(r"<([^\W\d]+)(\d*)>")
_word_start = re.compile(r"(?<![\w'’])(?=[a-z])\w+")
_SMALL_WORDS = {"a", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}


def generate(count: int, seed: int) -> Iterator[Annotation]:
    rng = Random(seed)
    for language, kind in rng.choices(list(_SHARES), list(_SHARES.values()), k=count):
        marked = write_text(rng, language, kind)
        # Headlines too: a file with one to a line may be read as a wrapped paragraph.
        for numbers in ("456", "789"):
            if rng.random() < _RUN_ON.get(kind, 0):
                marked += " " + _renumbered(write_text(rng, language, kind), numbers)
        if language == "en" and kind != "paragraph":
            marked = _cased(rng, marked, titled=0.1 if kind == "post" else 0.8)
        yield replace(from_markup(marked), source=SYNTHETIC)


def write_text(rng: Random, language: str, kind: str) -> str:
    """In the markup of `from_markup`."""
    rules = records.read_frames(language)
    drawn: dict[str, records.Record] = defaultdict(lambda: records.draw_record(rng, language))
    fresh = {
        "other": lambda: records.draw_company(rng, language),
        "person": lambda: records.draw_person(rng),
        "letters": lambda: records.draw_letters(rng),
        "amount": lambda: records.draw_amount(rng, language),
        "number": lambda: str(rng.randint(2, 28)),
    }

    def expand(name: str, ratings: str) -> str:
        # What several ratings share, such as their firm, comes from the first of them.
        record = drawn[ratings[0]]
        if name in fresh:
            return fresh[name]()
        if hasattr(record, name):
            return getattr(record, name)
        variants = (f"{name}_{record.action}", f"{name}_{record.trend}", name)
        wordings = next(rules[variant] for variant in variants if variant in rules)
        text = rng.choice(wordings.strip().split("\n"))
        while _choice.search(text):
            text = _choice.sub(lambda choice: rng.choice(choice[1].split("|")), text)
        text = MARK.sub(lambda mark: f"{{{mark[1]}:{mark[2]}{mark[3] or ratings}}}", text)
        return _slot.sub(lambda slot: expand(slot[1], slot[2] or ratings), text)

    text = re.sub(r" (?=[,;]|\.(?: |$))", "", " ".join(expand(kind, "1").split()))
    text = re.sub(r"(?<!\.)\.\.(?!\.)", ".", text)
    return text[0].upper() + text[1:]


def _renumbered(marked: str, numbers: str) -> str:
    """So that its ratings stay apart from those of the text before it."""
    later = str.maketrans("123", numbers)
    return MARK.sub(lambda mark: f"{{{mark[1]}:{mark[2]}{mark[3].translate(later)}}}", marked)


def _cased(rng: Random, marked: str, *, titled: float) -> str:
    if rng.random() < 0.02:
        return marked.upper()
    if rng.random() > titled:
        return marked
    small = rng.choice([_SMALL_WORDS, set()])
    return _word_start.sub(lambda w: w[0] if w[0] in small else w[0][0].upper() + w[0][1:], marked)
