import pytest

GROUP = ("## ", "## Konzern-")
DEFERRED_TAXES = ("C. Rechnungsabgrenzungsposten", "C. Aktive latente Steuern")


@pytest.mark.parametrize(
    ("amount", "verdict"), [("52.274", "agrees"), ("81.900", "uncertain"), ("52.724", "differs")]
)
def test_deferred_taxes_may_be_stated_before_netting(verdicts, amount, verdict):
    text = f"Die [aktiven latenten Steuern] betragen EUR {amount}."
    assert verdicts(text, edit=DEFERRED_TAXES) == verdict


@pytest.mark.parametrize(
    ("heading", "verdict"),
    [
        ("Geschäftsverlauf\n\n#### Fernwärme", "uncertain"),
        ("Eichwald Logistik GmbH", "uncertain"),
        ("Geschäftsverlauf\n\n#### Umsatzentwicklung", "differs"),
        ("Lage der Lindwerk GmbH", "differs"),
    ],
)
def test_a_heading_may_name_an_activity_or_another_company(verdicts, heading, verdict):
    assert verdicts("Der [Umsatz] betrug TEUR 3.100.", heading=heading) == verdict


def test_a_group_report_may_have_a_section_on_its_parent(verdicts):
    text = "Die [Vorräte] betragen TEUR 310."
    assert verdicts(text, heading="Konzernlage", edit=GROUP) == "differs"
    assert verdicts(text, heading="Konzernmutter im Einzelabschluss", edit=GROUP) == "uncertain"


def test_only_the_subscribed_capital_of_a_group_is_that_of_its_parent(verdicts):
    text = "Das [#] der Muttergesellschaft beläuft sich auf TEUR 5.000."
    options = {"heading": "Konzernanhang", "edit": GROUP}
    assert verdicts(text.replace("#", "Stammkapital"), **options) == "agrees"
    assert verdicts(text.replace("#", "Eigenkapital"), **options) == "unchecked"
    assert verdicts("Im Konzern beträgt das [Stammkapital] TEUR 5.000.", **options) == "agrees"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Wir halten ein Drittel des [Stammkapitals] von TEUR 5.000.", "uncertain"),
        ("Unser Anteil am [Stammkapital] beträgt TEUR 40.", "uncertain"),
        ("Es besteht eine [Rückstellung] von TEUR 60.", "uncertain"),
        ("Aus dem Umbau ergeben sich [Steuerrückstellungen] von TEUR 60.", "uncertain"),
        ("Der [Personalaufwand] liegt TEUR 90 über dem Vorjahr.", "uncertain"),
        ("Bei vollem Zins betrügen die [Rückstellungen] TEUR 815.", "unchecked"),
        ("Damit erzielte die Gesellschaft einen [Umsatz] von TEUR 14.900.", "differs"),
        ("Die [Vorräte] von TEUR 788 betreffen Ware der Tochtergesellschaft.", "agrees"),
        ("Von den Tochterunternehmen bezogen wir [Umsatzerlöse] von TEUR 12.468.", "agrees"),
        ("Von den Tochterunternehmen bezogen wir [Umsatzerlöse] von TEUR 3.100.", "uncertain"),
        ("Die {Rückstellungen} sanken. Auf [Steuerrückstellungen] entfallen TEUR 143.", "agrees"),
        ("Auf [Steuerrückstellungen] entfallen TEUR 143.", "unchecked"),
        ("Im {Eigenkapital} ist ein [Jahresfehlbetrag] von TEUR 1.662 enthalten.", "agrees"),
        ("Im {Jahresfehlbetrag} sind [Personalkosten] von TEUR 240 enthalten.", "uncertain"),
        ("Bei den [Vorräten] im Gesamtbetrag von TEUR 788 überwiegt Holz.", "agrees"),
        ("Der [Lagerbestand] sank auf TEUR 788.", "agrees"),
    ],
)
def test_whose_amount_it_is_and_whether_all_of_the_line(verdicts, text, verdict):
    assert verdicts(text) == verdict


def test_the_short_form_of_a_long_caption(verdicts):
    caption = "Aufwendungen für Roh-, Hilfs- und Betriebsstoffe"
    edit = ("Materialaufwand", f"{caption} und für bezogene Waren")
    assert verdicts(f"Die [{caption}] lagen bei TEUR 6.321.", edit=edit) == "agrees"


@pytest.mark.parametrize(
    ("change", "verdict"),
    [("TEUR +1.526", "agrees"), ("TEUR +1.256", "differs"), ("TEUR -1.526", "differs")],
)
def test_a_signed_amount_in_brackets_is_the_change(verdicts, change, verdict):
    assert verdicts(f"Ursache sind die [Sachanlagen] ({change}).", roles="d") == verdict
