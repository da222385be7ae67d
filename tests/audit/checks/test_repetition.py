import pytest


def test_the_mention_that_disagrees_with_the_statements_is_the_odd_one(check):
    texts = "Die [Vorräte] betragen TEUR 878.", "Der [Vorratsbestand] liegt bei TEUR 788."
    (finding,) = check(*texts, kind="repetition")
    assert (finding.fact.value, finding.reference) == (878_000, 788_000)
    assert (finding.verdict, finding.cause) == ("differs", "transposed_digits")


@pytest.mark.parametrize(
    ("item", "second", "expected"),
    [
        ("Auftragsbestand", "Der [#] liegt bei TEUR 4.310.", "differs"),
        ("Auftragsbestand", "Der [#] liegt bei 4,2 Mio. EUR.", ""),
        ("Auftragsbestand", "Im Segment Küchen liegt der [#] bei TEUR 900.", ""),
        ("Auftragsbestand", "Im Vorjahr lag der [#] bei TEUR 900.", ""),
        ("Zuschuss", "Der [#] liegt bei TEUR 900.", "uncertain"),
    ],
)
def test_an_item_outside_the_statements(verdicts, item, second, expected):
    texts = f"Der [{item}] beträgt TEUR 4.210.", second.replace("#", item)
    assert verdicts(*texts, kind="repetition") == expected
