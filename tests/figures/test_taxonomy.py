import zipfile
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from finspan.errors import InputError
from finspan.figures.figure import Figure, Period, Summation
from finspan.figures.taxonomy import Taxonomy, read_taxonomy, summations
from finspan.figures.xbrl import Conflict

ROLE = "http://www.xbrl.org/2003/role"
PARTS = (("t:sales", 1), ("t:cost", -1))
TAXONOMY = Taxonomy({}, {"income": {"t:net": PARTS}, "again": {"t:net": PARTS}})


def linkbase(kind, body):
    locators = "".join(
        f'<loc x:href="t.xsd#t_{n}" x:label="{n}"/>' for n in ("net", "sales", "cost")
    )
    return (
        '<linkbase xmlns="http://www.xbrl.org/2003/linkbase" xmlns:x="http://www.w3.org/1999/xlink">'
        f'<{kind}Link x:role="income">{locators}{body}</{kind}Link></linkbase>'
    )


LABELS = linkbase(
    "label",
    f'<label x:label="l" x:role="{ROLE}/terseLabel" xml:lang="de-DE">Umsatz</label>'
    f'<label x:label="l" x:role="{ROLE}/label" xml:lang="de">Umsatzerlöse</label>'
    f'<label x:label="l" x:role="{ROLE}/documentation" xml:lang="de">Siehe HGB</label>'
    f'<label x:label="l" x:role="{ROLE}/label" xml:lang="en">Sales</label>'
    '<labelArc x:from="sales" x:to="l"/>',
)
COST = '<calculationArc x:from="net" x:to="cost" weight="-1.0" order="2" {}/>'
CALCULATION = linkbase(
    "calculation", COST.format("") + '<calculationArc x:from="net" x:to="sales" weight="1"/>'
)


def figure(name, value, **changes):
    period = Period(date(2024, 12, 31))
    stated = Figure(f"t:{name}", None, period, Decimal(value), Decimal(1), "EUR", "xbrl", "a.xbrl")
    return replace(stated, **changes)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lab.xml").write_text(LABELS, encoding="utf-8")
    (tmp_path / "cal.xml").write_text(CALCULATION, encoding="utf-8")
    return tmp_path


def test_folder_and_package_give_labels_and_calculations(folder):
    expected = Taxonomy({"t:sales": ("Umsatzerlöse", "Umsatz")}, {"income": {"t:net": PARTS}})
    assert read_taxonomy([folder]) == expected
    with zipfile.ZipFile(folder / "t.zip", "w") as package:
        package.writestr("t/lab.xml", LABELS)
        package.writestr("t/cal.xml", CALCULATION)
        package.writestr("__MACOSX/t/._cal.xml", b"\0")
    assert read_taxonomy([folder / "t.zip"]) == expected
    assert read_taxonomy([folder / "lab.xml"], "en").labels == {"t:sales": ("Sales",)}


def test_extension_prohibits_an_arc(folder):
    prohibition = linkbase("calculation", COST.format('use="prohibited" priority="1"'))
    (folder / "a.xml").write_text(prohibition)
    assert read_taxonomy([folder]).calculations == {"income": {"t:net": PARTS[:1]}}


def test_schema_names_the_concept_behind_an_id(folder):
    (folder / "t.xsd").write_text(
        '<schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:own="urn:t"'
        ' targetNamespace="urn:t"><element id="t_sales" name="Revenue"/></schema>'
    )
    assert list(read_taxonomy([folder]).labels) == ["own:Revenue"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<a/>", "no XBRL linkbase"),
        ("a.zip", "text", "zip archive"),
        ("a.xml", CALCULATION.replace("-1.0", "-1,0"), "is no number"),
    ],
)
def test_bad_input(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        read_taxonomy([tmp_path / name])


def test_calculation_binds_once_and_in_any_letter_case():
    net, sales, cost = figure("net", 3), figure("Sales", 5), figure("cost", 2)
    assert summations([cost, net, sales], TAXONOMY) == [Summation(net, ((sales, 1), (cost, -1)))]


@pytest.mark.parametrize(
    "changes",
    [{"currency": "USD"}, {"period": Period(date(2023, 12, 31))}, {"dimensions": (("a", "b"),)}],
)
def test_parts_share_the_context_of_their_total(changes):
    assert summations([figure("net", 3), figure("sales", 5, **changes)], TAXONOMY) == []


def test_disputed_part_keeps_a_calculation_from_binding():
    figures, costs = [figure("net", 3), figure("sales", 5)], (figure("cost", 2), figure("cost", 9))
    assert summations([*figures, *costs], TAXONOMY) == []
    assert summations(figures, TAXONOMY, [Conflict(costs)]) == []
