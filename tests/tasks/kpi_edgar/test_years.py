from finspan.corpora.annotation import LabelledSpan
from finspan.corpora.token_labels import TokenLabels, from_tokens
from finspan.tasks.kpi_edgar.years import reverse_years


def sentence(text, **labels):
    spans = [LabelledSpan(at, at + 1, label) for label, at in labels.items()]
    return from_tokens(TokenLabels(text.split(), spans, [], {}))


def test_labels_follow_their_years():
    given = sentence("Rent was 5 , 4 and 3 in 2021 , 2020 and 2019", kpi=0, cy=2, py=4, py1=6)
    wanted = sentence("Rent was 5 , 4 and 3 in 2019 , 2020 and 2021", kpi=0, py1=2, py=4, cy=6)
    assert reverse_years(given) == wanted


def test_a_value_without_its_year_or_with_a_change_stays():
    for given in (
        sentence("Rent was 5 , and 4 in 2020", cy=2, py=5),
        sentence("Rent rose 1 to 5 in 2021 from 4 in 2020", increase=2, cy=4, py=8),
    ):
        assert reverse_years(given) == given
