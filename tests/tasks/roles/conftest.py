"""Invented rows in which lawsuits matter and exhibits do not, and a ranker trained on them."""

import csv

import pytest

BANKS = ("Alder Bank", "Birch Trust Company", "Cedar Capital", "Dunlin Securities")
SNIPPETS = {
    "Highly relevant": "In May 2015, {bank}, as {role}, filed a complaint for ${n} million.",
    "Relevant": "Fees paid to {bank} as {role} were {n} percent of our expenses. They are fixed.",
    "Neutral": "4.{n} Indenture with {bank}, as {role}, incorporated by reference to Exhibit 4.",
    "Irrelevant": "Mr. Oak served as {role} of a university for {n} years, and knows {bank}.",
}


@pytest.fixture(scope="session")
def rated_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rated")
    for filing, bank in enumerate(BANKS):
        with (folder / f"{filing}.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["MENTIONED_FINANCIAL_ENTITY", "ROLE", "THREE_SENTENCES", "RATING_1"])
            for n, role in enumerate(("Trustee", "trustees", "agent"), start=3 * filing + 2):
                for rating, snippet in SNIPPETS.items():
                    writer.writerow([bank, role, snippet.format(bank=bank, role=role, n=n), rating])
    return folder


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    """The folder of a pipeline with rules for names, and vectors for four words."""
    import numpy as np
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    names = [
        *BANKS,
        "U.S. Bank",
        "the Board of Trustees",
        "Elm Credit Agreement",
        "the Fir Group's",
    ]
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "ORG", "pattern": n} for n in names])
    words = ("complaint", "Fees", "Indenture", "university")
    for word, vector in zip(words, np.eye(4, dtype="float32"), strict=True):
        nlp.vocab.set_vector(word, vector)
    folder = tmp_path_factory.mktemp("english")
    nlp.to_disk(folder)
    return folder


@pytest.fixture(scope="session")
def ranker_folder(rated_folder, english, tiny_encoder, tmp_path_factory):
    from finspan.tasks.roles.fit import train_ranker
    from finspan.tasks.roles.rated import read_rated

    folder = tmp_path_factory.mktemp("ranker") / "model-best"
    train_ranker(read_rated([rated_folder])[0], folder, encoder=str(tiny_encoder), parser=english)
    return folder
