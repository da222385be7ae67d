import zipfile
from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.figures.calculations import summations
from finspan.figures.figure import Figure, Period, Summation
from finspan.figures.instance import Conflict, Instance
from finspan.figures.taxonomy import read_taxonomy
from finspan.figures.xbrl import read_xbrl

ROLE = "http://www.xbrl.org/2003/role"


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


NET, SALES, COSTS = figure("net", 3), figure("sales", 5), figure("cost", 2)


def apply(folder, *figures, schema="t.xsd", **instance):
    instance = Instance(Path("a.xbrl"), figures, schemas=frozenset([schema]), **instance)
    return summations(instance, read_taxonomy([folder]).calculations)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lab.xml").write_text(LABELS, encoding="utf-8")
    (tmp_path / "cal.xml").write_text(CALCULATION, encoding="utf-8")
    return tmp_path


def test_folder_and_package_give_labels_and_calculations(folder):
    expected = read_taxonomy([folder])
    assert expected.labels == {"t:sales": ("Umsatzerlöse", "Umsatz")}
    assert apply(folder, NET, SALES, COSTS) == ([Summation(NET, ((SALES, 1), (COSTS, -1)))], [])
    with zipfile.ZipFile(folder / "t.zip", "w") as package:
        package.writestr("t/lab.xml", LABELS)
        package.writestr("t/cal.xml", CALCULATION)
        package.writestr("__MACOSX/t/._cal.xml", b"\0")
    assert read_taxonomy([folder / "t.zip"]) == expected
    assert read_taxonomy([folder / "lab.xml"], "en").labels == {"t:sales": ("Sales",)}


def test_extension_prohibits_an_arc(folder):
    prohibition = linkbase("calculation", COST.format('use="prohibited" priority="1"'))
    (folder / "a.xml").write_text(prohibition)
    assert apply(folder, NET, SALES, COSTS)[0] == [Summation(NET, ((SALES, 1),))]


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


def test_calculation_binds_once_and_in_any_letter_case(folder):
    (folder / "again.xml").write_text(CALCULATION.replace("income", "again"))
    sales = figure("Sales", 5)
    assert apply(folder, COSTS, NET, sales)[0] == [Summation(NET, ((sales, 1), (COSTS, -1)))]


@pytest.mark.parametrize(
    "changes",
    [{"currency": "USD"}, {"period": Period(date(2023, 12, 31))}, {"dimensions": (("a", "b"),)}],
)
def test_parts_share_the_context_of_their_total(folder, changes):
    assert apply(folder, NET, figure("sales", 5, **changes)) == ([], [])


def test_disputed_part_keeps_a_calculation_from_binding(folder):
    assert apply(folder, NET, SALES, conflicts=(Conflict((COSTS, figure("cost", 9))),))[0] == []


def test_calculations_of_another_version_are_listed_and_not_applied(folder):
    sums, [note] = apply(folder, NET, SALES, COSTS, schema="t-2013.xsd")
    assert (sums, note.key, note.location) == ([], "other_taxonomy", "cal.xml")
    assert note.values == {"schemas": "t.xsd", "instance": "a.xbrl", "used": "t-2013.xsd"}


def test_another_version_prohibits_nothing(folder):
    prohibition = linkbase("calculation", COST.format('use="prohibited" priority="1"'))
    (folder / "later.xml").write_text(prohibition.replace("t.xsd", "t-2099.xsd"))
    assert len(apply(folder, NET, SALES, COSTS)[0][0].parts) == 2


@pytest.mark.parametrize(
    ("namespace", "reference", "applies"),
    [
        ("urn:other", "https://example.org/2024/t.xsd", True),
        ("urn:t", "shell.xsd", True),
        ("http://example.org/t", "shell.xsd", True),
        ("urn:other", "shell.xsd", False),
    ],
)
def test_an_instance_names_its_taxonomy_by_schema_or_namespace(
    folder, namespace, reference, applies
):
    (folder / "t.xsd").write_text('<schema targetNamespace="urn:t"/>')
    (folder / "a.xbrl").write_text(
        f'<xbrl xmlns="http://www.xbrl.org/2003/instance" xmlns:t="{namespace}">'
        '<schemaRef xmlns="http://www.xbrl.org/2003/linkbase"'
        f' xmlns:x="http://www.w3.org/1999/xlink" x:href="{reference}"/>'
        '<context id="c"><period><instant>2024-12-31</instant></period></context>'
        '<unit id="u"><measure>iso4217:EUR</measure></unit>'
        '<t:net contextRef="c" unitRef="u">3</t:net><t:sales contextRef="c" unitRef="u">3</t:sales>'
        "</xbrl>"
    )
    sums, notes = summations(read_xbrl(folder / "a.xbrl"), read_taxonomy([folder]).calculations)
    assert (len(sums), len(notes)) == ((1, 0) if applies else (0, 1))


@pytest.mark.parametrize("concept", ["farm:net.harvest", "farm:Harvest"])
def test_a_total_is_not_added_up_without_the_module_of_a_possible_part(folder, concept):
    sums, [note] = apply(folder, NET, SALES, COSTS, replace(SALES, concept=concept))
    assert (sums, note.key, note.values["module"]) == ([], "missing_module", "farm")
    elsewhere = replace(SALES, concept=concept, statement="assets")
    assert len(apply(folder, NET, SALES, COSTS, elsewhere)[0]) == 1


def test_a_total_is_not_added_up_past_a_subtotal_that_is_left_out(folder):
    wages = '<loc x:href="t.xsd#t_wages" x:label="w"/><calculationArc x:from="cost" x:to="w"/>'
    (folder / "more.xml").write_text(linkbase("calculation", wages))
    sums, [note] = apply(folder, NET, SALES, figure("wages", 2))
    assert (sums, note.key, note.values["part"]) == ([], "missing_subtotal", "t:cost")
