import pytest
import spacy

from finspan.corpora.annotation import LabelledSpan
from finspan.corpora.docs import to_doc
from finspan.corpora.token_labels import TokenLabels, from_tokens
from finspan.tasks.kpi_edgar.periods import date_values


@pytest.mark.parametrize(
    ("predicted", "expected"),
    [
        ("Rent/kpi was 3/cy , 4/py and 5/py1 in 2019 , 2020 and 2021", "kpi py1 py cy"),
        ("In 2019 and 2020 rent was 3/cy and 4/py , tax 1/cy and 2/cy", "py cy py cy"),
        ("It was 3/py in 2018 and 4/py1 in 2019", "py1 py"),
        ("It was 3/cy in 2020 and 4/py before", "cy py"),
        ("It was 3/cy in 2020 , and 4/cy is due in 2025", "cy cy"),
        ("In 2019 and 2020 it was 3/cy , 4/py and 5/cy", "cy py cy"),
    ],
)
def test_a_value_takes_its_years_period_where_years_and_values_pair_off(predicted, expected):
    words = [word.partition("/") for word in predicted.split()]
    spans = [LabelledSpan(i, i + 1, label) for i, (_, _, label) in enumerate(words) if label]
    sentence = from_tokens(TokenLabels([word for word, _, _ in words], spans, [], {}))
    doc = date_values(to_doc(spacy.blank("en"), sentence))
    assert [span.label_ for span in doc.spans["sc"]] == expected.split()
