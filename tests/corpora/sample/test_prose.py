from dataclasses import replace
from datetime import date
from random import Random

import pytest

from finspan.corpora.sample.accounts import Years
from finspan.corpora.sample.casting import Books
from finspan.corpora.sample.company import Company, FiscalYear
from finspan.corpora.sample.frames import parse_frame
from finspan.corpora.sample.house_style import HouseStyle
from finspan.corpora.sample.prose import Writer
from finspan.lang.de.spelling import AmountStyle

THOUSAND = 100_000
INVENTORY = Years(334 * THOUSAND, 300 * THOUSAND)
ACCOUNTS = {
    "bs.ass.currAss.inventory": INVENTORY,
    "bs.ass.fixAss.tan": Years(700 * THOUSAND, 900 * THOUSAND),
    "is.netIncome": Years(-50 * THOUSAND, 20 * THOUSAND),
}
STYLE = HouseStyle((AmountStyle("TEUR {}", 3, 0),), "Vj. ", 1, False, False, " %", True)


def writer(seed=0, **style):
    rng = Random(seed)
    company = Company("Elvora GmbH", "Hovau", FiscalYear(date(2019, 7, 1)), 10**9)
    return Writer(company, replace(STYLE, **style), Books(ACCOUNTS, company.sales, rng), rng)


def write(source, **style):
    author = writer(**style)
    cast = author.books.cast(parse_frame(source))
    return cast and author.write(cast)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("[A+ Vorräte] {A*}, {A.pct} mehr", "Vorräte TEUR 334 (Vj. TEUR 300), 11,3 % mehr"),
        ("[A Vorräte] ({A*})", "Vorräte (TEUR 334; Vj. TEUR 300)"),
        ("[A+ Vorräte] (+{A.change})", "Vorräte (TEUR +34)"),
        ("das [A Jahresergebnis] von {A*}", "das Jahresergebnis von TEUR -50 (Vj. TEUR 20)"),
        ("ein [A Jahresfehlbetrag] von {A*}", "ein Jahresfehlbetrag von TEUR 50"),
        ("Im Mai $year und August $year", "Im Mai 2020 und August 2019"),
        ("$year endete <|> am $date.", "2019/2020 endete am 30. Juni 2020."),
    ],
)
def test_writes_the_true_figures(source, text):
    assert write(source).text == text


def test_the_unit_can_follow_the_bracket():
    style = {"units": (AmountStyle("{} T€", 3, 0),), "prior_cue": "", "unit_after_bracket": True}
    assert write("[A Vorräte] {A*}", **style).text == "Vorräte 334 (300) T€"


def test_a_profit_word_is_not_used_for_a_loss():
    assert write("Der [A Jahresüberschuss] beträgt {A}.") is None


def test_a_line_that_moved_the_other_way_is_swapped():
    passage = write("Bei den [A- Vorräten] blieben {A}.")
    assert passage.text.endswith(" blieben TEUR 700.")
    assert "Sachanlage" in passage.text
    assert {mark.concept for mark in passage.marks} == {"de-gaap-ci:bs.ass.fixAss.tan"}


def test_labels_stay_within_their_sentence():
    passage = write("Die [A Vorräte] stiegen. [A Sie] betragen {A*}, davon {b} [b/A Ersatzteile].")
    first, second = passage.annotations()
    assert (first.text, first.relations) == ("Die Vorräte stiegen.", ())
    words = [second.text[span.start : span.end] for span in second.spans]
    assert [(words[r.head], r.label, r.child) for r in second.relations] == [
        ("Sie", "HAS_VALUE", 1),
        ("Sie", "HAS_PRIOR_VALUE", 2),
        ("Ersatzteile", "HAS_VALUE", 3),
        ("Ersatzteile", "PART_OF", 0),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_parts_and_shares_stay_below_the_total(seed):
    books = writer(seed).books
    whole = books.cast(parse_frame("[A Vorräte]: {A.part}, [b/A Holz] {b}, [c/A Öl] {c}")).amounts
    parts = [*whole["A"].shares, whole["b"].years, whole["c"].years]
    assert all(0 < sum(part[year] for part in parts) < INVENTORY[year] for year in (0, 1))
    share = books.cast(parse_frame("Übernommen wurden [a Vorräte] von {a}.")).amounts["a"]
    assert 0 < share.years.current < INVENTORY.current
    assert share.concept is None


def test_an_invented_item_keeps_its_amount():
    books = writer().books
    first = books.cast(parse_frame("Der [a+ Auftragsbestand] stieg auf {a}."))
    again = books.cast(parse_frame("Die Höhe des [b Auftragsbestands] ist {b}."))
    assert first.amounts["a"].years == again.amounts["b"].years
    assert books.cast(parse_frame("Der [a- Auftragsbestand] sank auf {a}.")) is None
