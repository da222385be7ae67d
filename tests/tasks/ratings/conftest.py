import pytest


@pytest.fixture(scope="session")
def blank():
    import spacy

    from finspan.tasks.ratings.tokenizer import TOKENIZER

    return spacy.blank("xx", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})


@pytest.fixture(scope="session")
def marked_doc(blank):
    from finspan.corpora.docs import to_doc
    from finspan.tasks.ratings.markup import from_markup

    return lambda marked: to_doc(blank, from_markup(marked))
