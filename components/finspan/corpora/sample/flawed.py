"""A synthetic report with errors planted in its prose, to show what the tie-out finds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from random import Random

from finspan.corpora.sample.accounts import Years
from finspan.corpora.sample.casting import Cast
from finspan.corpora.sample.frames import Blank, Frame, read_frames
from finspan.corpora.sample.generate import boilerplate, compose, draw_writer
from finspan.corpora.sample.house_style import HouseStyle
from finspan.corpora.sample.prose import Writer, euros
from finspan.lang.amount import Role
from finspan.lang.de.spelling import AmountStyle

REPORT_NAME = "synthetic-flawed.xml"
_UNIT = AmountStyle("TEUR {}", 3, 0)
_CENTS_PER_UNIT = 100_000
_STYLE = HouseStyle(
    units=(_UNIT,),
    prior_cue="Vorjahr: ",
    bracket_rate=1,
    bare_prior=False,
    unit_after_bracket=False,
    percent=" %",
    long_dates=True,
)
_ROLES: tuple[Role, Role] = ("current", "prior")


@dataclass(frozen=True, slots=True)
class PlantedError:
    """One wrong amount. Swapped years make two."""

    kind: str
    item: str
    concept: str | None
    role: Role
    stated: Decimal
    correct: Decimal
    """Both in euros."""


def write_flawed_report(folder: Path, *, seed: int) -> list[PlantedError]:
    """Write `synthetic-flawed.xml` and its `.xbrl`. Tables and XBRL hold the right figures."""
    rng = Random(f"{seed}/flawed")
    writer, casts = _draw_report(read_frames("demonstration.txt"), rng)
    plain = [index for index, cast in enumerate(casts) if _can_take_an_error(cast)]
    errors: list[PlantedError] = []
    for index, kind in zip(sorted(rng.sample(plain, len(_ERRORS))), _ERRORS, strict=True):
        cast = casts[index]
        right = cast.amounts["A"]
        casts[index] = replace(
            cast, amounts={"A": replace(right, years=_ERRORS[kind](right.years))}
        )
        errors += _differences(kind, cast, casts[index])
    compose(writer, [*boilerplate(), *casts]).write(folder / REPORT_NAME)
    return errors


def _draw_report(frames: list[Frame], rng: Random) -> tuple[Writer, list[Cast]]:
    """A mid-sized company of which every frame is true as it stands."""
    while True:
        writer = draw_writer(frames, rng)
        casts = [c for frame in frames if (c := writer.books.cast(frame)) and c.frame is frame]
        if (
            len(casts) == len(frames)
            and 30e6 < euros(writer.company.sales) < 200e6
            and sum(map(_can_take_an_error, casts)) >= len(_ERRORS)
        ):
            return replace(writer, style=_STYLE), casts


def _can_take_an_error(cast: Cast) -> bool:
    blanks = [piece for piece in cast.frame.pieces if isinstance(piece, Blank)]
    if blanks != [Blank("A", bracket=True)]:
        return False
    current, prior = map(_digits, cast.amounts["A"].years)
    # Every kind of error must move the amount by more than rounding could.
    return len(current) > 2 and current[1] != current[2] and abs(int(current) - int(prior)) > 2


def _differences(kind: str, right: Cast, wrong: Cast) -> Iterator[PlantedError]:
    own, words = right.amounts["A"], right.frame.items[0].words
    for role, correct, stated in zip(_ROLES, own.years, wrong.amounts["A"].years, strict=True):
        if stated != correct:
            yield PlantedError(
                kind, words, own.concept, role, _UNIT.round(euros(stated)), euros(correct)
            )


def _digits(cents: int) -> str:
    return _UNIT.spell(euros(cents), bare=True).text.replace(".", "")


def _transpose_digits(years: Years) -> Years:
    first, second, third, *rest = list(_digits(years.current))
    return years._replace(current=int("".join((first, third, second, *rest))) * _CENTS_PER_UNIT)


def _mistype_digit(years: Years) -> Years:
    first, second, *rest = list(_digits(years.current))
    mistyped = "".join((first, str((int(second) + 3) % 10), *rest))
    return years._replace(current=int(mistyped) * _CENTS_PER_UNIT)


_ERRORS: dict[str, Callable[[Years], Years]] = {
    "transposed digits": _transpose_digits,
    "wrong digit": _mistype_digit,
    "wrong scale": lambda years: years._replace(current=years.current * 1000),
    "swapped years": lambda years: Years(years.prior, years.current),
}
