import pytest

INSTANCE = """<xbrl xmlns="http://www.xbrl.org/2003/instance"
  xmlns:iso4217="http://www.xbrl.org/2003/iso4217"
  xmlns:ci="http://www.xbrl.de/taxonomies/de-gaap-ci-2016-04-01">
<context id="now"><entity><identifier scheme="urn:example">1</identifier></entity>
<period><instant>2024-06-30</instant></period></context>
<unit id="eur"><measure>iso4217:EUR</measure></unit>{}</xbrl>"""
TAG = "ci:bs.ass.currAss.inventory"


@pytest.fixture
def instance(tmp_path):
    def write(*values):
        facts = (f'<{TAG} contextRef="now" unitRef="eur" decimals="2">{v}</{TAG}>' for v in values)
        path = tmp_path / "report.xbrl"
        path.write_text(INSTANCE.format("".join(facts)), encoding="utf-8")
        return path

    return write


def test_xbrl_against_the_printed_figure(check, verdicts, instance):
    assert verdicts(kind="xbrl", xbrl=instance("787525.64")) == "agrees"
    (finding,) = check(kind="xbrl", xbrl=instance("778525.64"))
    assert (finding.verdict, finding.cause) == ("differs", "transposed_digits")
    amount = finding.fact.amount
    assert finding.fact.sentence[amount.start : amount.end] == "778.525,64"


@pytest.mark.parametrize(
    ("amount", "expected"), [("788", "uncertain"), ("779", "uncertain"), ("640", "differs")]
)
def test_prose_that_fits_only_one_of_two_sources_gets_no_tick(verdicts, instance, amount, expected):
    assert (
        verdicts(f"Die [Vorräte] betragen TEUR {amount}.", xbrl=instance("778525.64")) == expected
    )


def test_conflicting_duplicates(check, instance):
    (finding,) = check(kind="xbrl", xbrl=instance("787525.64", "12.00"))
    assert finding.verdict == "differs"
    assert "787.525,64 EUR; 12 EUR" in finding.reason


def test_a_total_that_its_lines_do_not_reach(check):
    assert {finding.verdict for finding in check(kind="sum")} == {"agrees"}
    findings = check(kind="sum", edit=("143.000,00", "134.000,00"))
    wrong = [(f.fact.item, f.reference, f.difference) for f in findings if f.verdict == "differs"]
    assert wrong == [("Rückstellungen", 806_000, 9_000)]
