"""Draw the structured rating records that generated texts are written from."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from string import ascii_uppercase
from typing import Any


@dataclass(frozen=True, slots=True)
class Record:
    analyst: str
    surname: str
    firm: str
    company: str
    ticker: str
    action: str
    position: str
    former: str
    """The position before an upgrade or a downgrade."""
    trend: str
    """Whether the target is "higher" or "lower" than the start."""
    start: str
    target: str


@cache
def read_frames(name: str) -> dict[str, Any]:
    path = files("finspan.tasks.ratings") / "frames" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def draw_record(rng: Random, language: str) -> Record:
    scale = _entries(rng.choice(read_frames("names")["scales"][language]))
    better, worse = (scale[i] for i in sorted(rng.sample(range(len(scale)), 2)))
    action = rng.choice(["upgrade", "downgrade", "reiterate", "initiate"])
    position, former = (worse, better) if action == "downgrade" else (better, worse)
    if action in ("reiterate", "initiate"):
        position = rng.choice(scale)
    start = _draw_price(rng)
    target = start * rng.uniform(0.7, 1.4)
    analyst, company = draw_person(rng), draw_company(rng, language)
    return Record(
        analyst=analyst,
        surname=analyst.split()[-1],
        firm=draw_firm(rng, language),
        company=company,
        ticker=draw_ticker(rng, company),
        action=action,
        position=position.lower() if rng.random() < 0.2 else position,
        former=former,
        trend="higher" if target > start else "lower",
        start=_written(rng, start, language),
        target=_written(rng, target, language),
    )


def draw_person(rng: Random) -> str:
    middle = rng.choices(
        ["", f"{rng.choice(ascii_uppercase)}. ", f"{_pick(rng, 'surnames')} "], [20, 1, 1]
    )
    return f"{_pick(rng, 'first_names')} {middle[0]}{_pick(rng, 'surnames')}"


def draw_company(rng: Random, language: str) -> str:
    coined = _pick(rng, "heads") + _pick(rng, "tails")
    word, second, surname = _pick(rng, "words"), _pick(rng, "words"), _pick(rng, "surnames")
    trade = _pick(rng, "gewerbe" if language == "de" else "trades")
    letters = draw_letters(rng)
    names = {
        coined: 6,
        f"{coined} {trade}": 6,
        f"{word} {trade}": 2,
        f"{word} {second}": 2,
        f"{word} {second} {trade}": 2,
        word + rng.choice([second, second.lower(), surname]): 2,
        coined + rng.choice([word, surname]): 1,
        f"{surname} {trade}": 2,
        surname + rng.choice(["", "'s", f" & {_pick(rng, 'surnames')}", f"-{coined}"]): 2,
        letters + rng.choice(["", f" {trade}"]): 2,
        coined.upper() + rng.choice(["", f" {trade}"]): 1,
        rng.choice([f"{coined}.com", f"e{word}", f"{coined.lower()}", f"{word} of {coined}"]): 1,
        f"Norddeutsche {trade}" if language == "de" else _invent_firm(rng): 1,
    }
    return rng.choices(list(names), list(names.values()))[0]


def draw_firm(rng: Random, language: str) -> str:
    if rng.random() < 0.25:
        return _invent_firm(rng)
    return rng.choice(_entries(read_frames("names")["firms"][language]))


def draw_ticker(rng: Random, company: str) -> str:
    """Some letters of the name, as most symbols are."""
    letters = [letter for letter in company.upper() if letter in ascii_uppercase]
    rest = rng.sample(range(1, len(letters)), min(len(letters) - 1, rng.choice([1, 2, 2, 3, 3])))
    return "".join(letters[i] for i in [0, *sorted(rest)])


def draw_letters(rng: Random) -> str:
    return "".join(rng.choices(ascii_uppercase, k=rng.choice([2, 3, 3, 4, 4])))


def draw_amount(rng: Random, language: str) -> str:
    return _written(rng, _draw_price(rng), language)


def _invent_firm(rng: Random) -> str:
    name, surname = _pick(rng, rng.choice(["surnames", "words"])), _pick(rng, "surnames")
    ending = _pick(rng, "firm_endings")
    return rng.choice([f"{name} {ending}", f"{name} {surname}", f"{draw_letters(rng)} {ending}"])


def _draw_price(rng: Random) -> float:
    return 10 ** rng.triangular(0.3, 3.6, 1.6)


def _written(rng: Random, price: float, language: str) -> str:
    number = rng.choice([f"{price:,.0f}", f"{price:.0f}", f"{price:.0f}.00", f"{price:,.2f}"])
    return number.translate(str.maketrans(",.", ".,")) if language == "de" else number


def _pick(rng: Random, key: str) -> str:
    return rng.choice(_entries(read_frames("names")[key]))


@cache
def _entries(listed: str) -> list[str]:
    """Parted by semicolons where there are any, else by spaces."""
    return [entry.strip() for entry in listed.split(";" if ";" in listed else None)]
