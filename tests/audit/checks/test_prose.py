from decimal import Decimal

import pytest


def test_a_wrong_amount_differs_from_the_figure_that_its_item_names(check):
    (finding,) = check("Die [Vorräte] betragen TEUR 781.")
    assert finding.verdict == "differs"
    assert finding.fact.concept == "de-gaap-ci:bs.ass.currAss.inventory"
    assert (finding.reference, finding.difference) == (Decimal("787525.64"), Decimal("-6525.64"))
    assert finding.tolerance == Decimal("500.005")
    assert "787.525,64 EUR" in finding.reason
    assert finding.reference_source.startswith("Bilanz")


@pytest.mark.parametrize(
    "text",
    [
        "Die [Vorräte] betragen TEUR 788.",
        "Die [Vorräte] betragen 0,8 Mio. EUR.",
        "Die [Transferforderungen] belaufen sich auf TEUR 456 (Vj. TEUR 321).",
        "Die [Bankschulden] stiegen von TEUR 1.015 um TEUR 2.902 auf TEUR 3.917.",
        "Die [Sachanlagen] erhöhten sich um TEUR 1.526.",
        "Die [Sachanlagen] erhöhten sich um TEUR 1.525.",
        "Die [Rückstellungen und Verbindlichkeiten] betragen zusammen TEUR 5.578.",
        "Die [Forderungen und sonstigen Vermögensgegenstände] betragen TEUR 1.691.",
        "Das [Umlaufvermögen] beträgt TEUR 2.478.",
        "Das [Rohergebnis] beträgt TEUR 6.147.",
        "Der [Umsatz] lag bei 12,5 Mio. EUR (Vorjahr: EUR 11.250.300).",
        "Es entstand ein [Jahresfehlbetrag] von 1,66 Mio. EUR (Vorjahr: Überschuss von TEUR 313).",
        "Das [Jahresergebnis] beträgt TEUR -1.662.",
        "Wir schließen mit einem negativen [Jahresergebnis] von TEUR 1.662 ab.",
        "Der [Personalaufwand] beträgt TEUR 7.694.",
        "Der [Personalaufwand] beträgt TEUR -7.694.",
        "Der [passive Rechnungsabgrenzungsposten] beträgt TEUR 71.",
        "In den {Rückstellungen} sind [Steuerrückstellungen] von TEUR 143 enthalten.",
        "Die {Rückstellungen} betragen TEUR 815. Davon betreffen [Steuern] TEUR 143.",
        "Die [Vorräte] bestehen aus Holz. Diese sanken auf TEUR 788.",
        "Zum 30.06.2023 betrugen die [Vorräte] TEUR 912.",
        "Im Geschäftsjahr 2022/23 betrug der [Umsatz] TEUR 11.250.",
        "Die [Verbindlichkeiten] gegenüber Kreditinstituten betragen TEUR 3.917.",
        "Die sonstigen [Rückstellungen] betragen TEUR 672.",
        "[Verbindlichkeiten] bestehen gegenüber Kreditinstituten in Höhe von TEUR 3.917.",
    ],
)
def test_agrees(verdicts, text):
    assert set(verdicts(text).split()) == {"agrees"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Die [Vorräte] betragen TEUR 787.", None),
        ("Die [Vorräte] betragen TEUR 188.", None),
        ("Der [Umsatz] der Lindwerk GmbH stieg im Berichtsjahr auf TEUR 92.468.", None),
        ("Der [Umsatz] stieg aufgrund reger Nachfrage auf TEUR 12.469.", None),
        ("Der [Umsatz] lag mit TEUR 32.468 über der Prognose.", None),
        ("Die [Vorräte] (TEUR 288) betreffen Holz.", None),
        ("Die [Sachanlagen] erhöhten sich um TEUR 1.527.", None),
        ("In den {Rückstellungen} sind [Steuerrückstellungen] von TEUR 643 enthalten.", None),
        ("Die [Vorräte] betragen EUR 788.", "scale"),
        ("Die [Vorräte] betragen 7,88 Mio. EUR.", "scale"),
        ("Die [Vorräte] betragen TEUR 878.", "transposed_digits"),
        ("Die [Vorräte] betragen TEUR 912.", "swapped_periods"),
        ("Wir erzielten einen [Jahresüberschuss] von TEUR 1.662.", "sign"),
        ("Das [Jahresergebnis] beträgt TEUR 1.662.", "sign"),
        ("Der [Verlustvortrag] beträgt TEUR 2.413.", "sign"),
        ("Die [Vorräte] stiegen um TEUR 125.", "sign"),
    ],
)
def test_differs(check, text, cause):
    assert [(f.verdict, f.cause) for f in check(text)] == [("differs", cause)]


@pytest.mark.parametrize("amount", ["12.468", "3.100"])
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Die Miete beträgt TEUR #.", "kein Posten"),
        ("Der [Auftragsbestand] beträgt TEUR #.", "keinem Posten"),
        ("Die [Umsatzerlöse] betreffen mit TEUR # Stammkunden.", "Teil"),
        ("Von den [Umsatzerlösen] entfallen TEUR # auf Möbel.", "Teil"),
        ("Hiervon sind [Umsatzerlöse] von TEUR # noch offen.", "Teil"),
        ("In den {Vorräten} sind [Umsatzerlöse] von TEUR # enthalten.", "Teil"),
        ("Im Segment Küchen stieg der [Umsatz] auf TEUR #.", "Segment"),
        ("In Frankreich betrug der [Umsatz] TEUR #.", "Region"),
        ("Die Eichwald GmbH erzielte einen [Umsatz] von TEUR #.", "anderes Unternehmen"),
        ("Unsere Tochter erzielte einen [Umsatz] von TEUR #.", "anderes Unternehmen"),
        ("Wir erwarten einen [Umsatz] von TEUR #.", "Prognose"),
        ("Es wird mit einem [Umsatz] von TEUR # gerechnet.", "Prognose"),
        ("Der Bonus gilt für [Umsätze] bis zu TEUR #.", "Grenze"),
        ("Ohne Sondereffekte betrug der [Umsatz] TEUR #.", "bereinigt"),
        ("Der bereinigte [Umsatz] betrug TEUR #.", "bereinigt"),
        ("Die [Umsatzerlöse] aus Lizenzen betragen TEUR #.", "enger"),
        ("Die Wertberichtigungen auf [Umsatzerlöse] betragen TEUR #.", "enger"),
        ("Im Vorjahr war der [Umsatz] um TEUR # gestiegen.", "weder"),
        ("Im Geschäftsjahr 2019/20 betrug der [Umsatz] TEUR #.", "weder"),
        ("Der [Umsatz] beträgt TUSD #.", "Währung"),
        ("Der [Umsatz] beträgt TEUR # je Filiale.", "je Einheit"),
    ],
)
def test_another_thing_is_unchecked_whether_or_not_its_digits_fit(check, text, reason, amount):
    (finding,) = check(text.replace("#", amount))
    assert (finding.verdict, finding.reference) == ("unchecked", None)
    assert reason in finding.reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Der [Rechnungsabgrenzungsposten] beträgt TEUR 71.", "mehreren Posten"),
        ("Im Jahr 2023 betrug der [Umsatz] TEUR 11.900.", "Zeitraum"),
        ("Es wurden [Sachanlagen] von TEUR 240 verkauft.", "Vorgang"),
        ("Die [Vorräte] betragen rund TEUR 800.", "ungefähr"),
        ("Die [Forderungen und sonstigen Vermögensgegenstände] betragen TEUR 1.690.", "gerundet"),
        ("Die [Sachanlagen] betragen TEUR 1.526.", "Veränderung"),
        ("Wir halten die Eichwald GmbH. Das [Stammkapital] beträgt TEUR 5.000.", "anderen Unter"),
        ("Wir halten die Eichwald GmbH. Das [Eigenkapital] beträgt TEUR 90.", "anderen Unter"),
    ],
)
def test_uncertain(check, text, reason):
    (finding,) = check(text)
    assert finding.verdict == "uncertain"
    assert reason in finding.reason


@pytest.mark.parametrize(("heading", "verdict"), [("Passiva", "agrees"), ("Aktiva", "differs")])
def test_the_heading_tells_the_same_caption_on_both_sides_apart(verdicts, heading, verdict):
    text = "Der [Rechnungsabgrenzungsposten] beträgt TEUR 71."
    assert verdicts(text, heading=heading) == verdict


def test_a_guv_that_starts_at_rohergebnis_has_no_sales(verdicts):
    edit = ("1. Umsatzerlöse", "1. Rohergebnis")
    assert verdicts("Der [Umsatz] beträgt TEUR 12.468.", edit=edit) == "unchecked"


def test_a_part_passes_its_prior_year_on_and_leaves_the_total_alone(verdicts):
    text = "Die [Vorräte] betragen TEUR 788, davon TEUR 300 (Vj. TEUR 912) in Bremen."
    assert verdicts(text) == "agrees unchecked unchecked"


def test_the_wording_outranks_a_wrong_role(check, verdicts):
    text = "Die [Vorräte] betragen TEUR 788 (Vj. TEUR #)."
    assert check(text.replace("#", "912"), roles="cc")[1].fact.role == "prior"
    assert verdicts(text.replace("#", "788"), roles="cc") == "agrees uncertain"


def test_an_agreeing_prior_year_settles_a_doubtful_sentence(verdicts):
    text = "Die [Vorräte] schlummern mit TEUR 350#."
    assert verdicts(text.replace("#", "")) == "uncertain"
    assert verdicts(text.replace("#", " (Vj. TEUR 912)")) == "differs agrees"


def test_swapped_years_both_differ(check):
    findings = check("Die [Vorräte] betragen TEUR 912 (Vj. TEUR 788).")
    assert [f.cause for f in findings] == ["swapped_periods"] * 2
