"""Write the synthetic sample: fictional reports, their XBRL instances and their exact labels."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, count, groupby, islice
from pathlib import Path
from random import Random

from finspan.corpora.jsonl import write_jsonl
from finspan.corpora.sample.accounts import (
    BY_FUNCTION,
    EXTRAORDINARY,
    Accounts,
    Outline,
    draw_accounts,
)
from finspan.corpora.sample.casting import Books, Cast
from finspan.corpora.sample.chart import INCOME
from finspan.corpora.sample.company import Company, draw_company
from finspan.corpora.sample.filing import Filing, Section
from finspan.corpora.sample.frames import Frame, load_frames, read_frames
from finspan.corpora.sample.house_style import draw_house_style
from finspan.corpora.sample.lines import is_total, is_true_of, readings
from finspan.corpora.sample.passage import Passage, paragraph
from finspan.corpora.sample.prose import Writer
from finspan.corpora.sample.tables import draw_layout

_ACCOUNTS_TRIED = 6
# What opens and closes a part of the report; other headings stand between, by name.
_HEADING_RANKS = {
    "Allgemeine Angaben": -2,
    "Bilanzierungs- und Bewertungsmethoden": -1,
    "Sonstige Angaben": 1,
    "Grundlagen des Unternehmens": -3,
    "Rahmenbedingungen": -2,
    "Geschäftsverlauf": -1,
    "Chancen- und Risikobericht": 1,
    "Prognosebericht": 2,
}


def write_sample(folder: Path, *, reports: int, seed: int, sentences: int = 60) -> None:
    """Write `synthetic-NNNN.xml`, `.xbrl` and `.jsonl`, each report from `sentences` frames."""
    for number in range(1, reports + 1):
        path = folder / f"synthetic-{number:04}.xml"
        filing = draw_filing(seed, number, sentences)
        filing.write(path)
        write_jsonl(filing.annotations(path.name), path.with_suffix(".jsonl"))


def draw_filing(seed: int, number: int, sentences: int) -> Filing:
    rng = Random(f"{seed}/report/{number}")
    hand = list(islice(_deal(seed, (number - 1) * sentences), sentences))
    writer = draw_writer(hand, rng)
    # A frame that is not true of this company waits for its next turn; a spare takes its place.
    spares = rng.sample(load_frames(), min(len(load_frames()), 2 * sentences))
    frames = {frame.source: frame for frame in chain(hand, spares)}.values()
    casts = islice(filter(None, map(writer.books.cast, frames)), sentences)
    plain = [cast for cast in boilerplate() if rng.random() < sentences / 75]
    return compose(writer, [*plain, *casts])


def draw_writer(frames: Sequence[Frame], rng: Random) -> Writer:
    """A company of which as many of the frames as possible are true, and its way of writing."""
    company, accounts = _draw_company_for(frames, rng)
    books = Books(accounts, company.sales, rng)
    return Writer(company, draw_house_style(company, rng), books, rng)


def compose(writer: Writer, casts: Sequence[Cast]) -> Filing:
    rng = writer.rng

    def place(cast: Cast) -> tuple[str, int, str]:
        return cast.frame.part, _HEADING_RANKS.get(cast.frame.heading, 0), cast.frame.heading

    sections = tuple(
        Section(part, heading, tuple(_paragraphs(list(map(writer.write, group)), rng)))
        for (part, _, heading), group in groupby(sorted(casts, key=place), place)
    )
    layouts = draw_layout(writer.company.year, rng)
    return Filing(writer.company, writer.books.accounts, layouts, sections, rng.random() < 0.3)


def _deal(seed: int, position: int) -> Iterator[Frame]:
    """All frames, shuffled anew for each round, from a position on."""
    first_round, offset = divmod(position, len(load_frames()))
    decks = (_deck(seed, round_) for round_ in count(first_round))
    return islice(chain.from_iterable(decks), offset, None)


@lru_cache(maxsize=2)
def _deck(seed: int, round_: int) -> list[Frame]:
    return Random(f"{seed}/round/{round_}").sample(load_frames(), len(load_frames()))


def _draw_company_for(frames: Sequence[Frame], rng: Random) -> tuple[Company, Accounts]:
    wanted: dict[str, int | None] = {}
    named: set[str] = set()
    speaks_of_loss = False
    for item in chain.from_iterable(frame.items for frame in frames):
        for rank, reading in enumerate(readings(item.words)):
            if rank == 0:
                named.add(reading.concept)
            elif not reading.concept.startswith("is."):
                continue
            direction = item.direction if is_total(item) else None
            if wanted.get(reading.concept) is None:
                wanted[reading.concept] = direction and direction * reading.wording.sign
            speaks_of_loss |= reading.concept == INCOME.concept and reading.wording.sign < 0
    extraordinary = any(line.concept in named for line in EXTRAORDINARY.walk())
    company = draw_company(rng, before_bilrug=rng.random() < (0.7 if extraordinary else 0.05))
    by_function = any(line.concept in named for line in BY_FUNCTION.walk())
    outline = Outline(
        sales=company.sales,
        profitable=rng.random() < (0.4 if speaks_of_loss else 0.92),
        by_function=rng.random() < (0.5 if by_function else 0.02),
        extraordinary=company.year.before_bilrug,
        wanted=wanted,
    )
    claims = [(frame, item) for frame in frames for item in frame.items if is_total(item)]
    return company, max(
        (draw_accounts(outline, rng) for _ in range(_ACCOUNTS_TRIED)),
        key=lambda accounts: sum(is_true_of(frame, item, accounts) for frame, item in claims),
    )


def _paragraphs(passages: list[Passage], rng: Random) -> Iterator[Passage]:
    sentences = [passage for passage in passages if not passage.is_list_item]
    while sentences:
        length = rng.randint(1, 3)
        yield paragraph(sentences[:length])
        del sentences[:length]
    yield from (passage for passage in passages if passage.is_list_item)


@cache
def boilerplate() -> tuple[Cast, ...]:
    return tuple(Cast(frame, {}) for frame in read_frames("boilerplate.txt"))
