"""The classifiers of Repke's FEIII 2017 submission, their soft vote and its ranking score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC
from spacy.language import Language
from spacy.tokens import Doc

from finspan.tasks.roles.rated import LEVELS
from finspan.tasks.roles.statistics import shape
from finspan.tasks.roles.table import Mention

VOTE = "vote"

Views = Mapping[str, Any]
"""For each classifier, a matrix with a row for each mention."""

_SENTENCES = 3
# An SVM's probabilities are fitted on held-out folds, each of which needs a row of every level.
_CALIBRATION_FOLDS = 3


def describe_views(mentions: Sequence[Mention], nlp: Language) -> Views:
    texts = list(dict.fromkeys(mention.snippet for mention in mentions))
    parsed = dict(zip(texts, nlp.pipe(texts, batch_size=32), strict=True))
    docs = [parsed[mention.snippet] for mention in mentions]
    words = [[token.lemma_.lower() or token.lower_ for token in d if token.is_alpha] for d in docs]
    return {
        "bow": CountVectorizer(ngram_range=(1, 3)).fit_transform(map(" ".join, words)),
        "emb": np.array([_sentence_vectors(doc) for doc in docs]),
        "syn": np.array(list(map(_syntax, mentions, docs))),
    }


def predict_levels(
    views: Views, levels: np.ndarray, groups: np.ndarray, train: np.ndarray, test: np.ndarray
) -> dict[str, np.ndarray]:
    """For each classifier and their vote, the probability of each level in the rows `test`.

    Each group of rows has classifiers of its own: one group for all rows, or one for each role.
    """
    found = {name: np.zeros((len(test), len(LEVELS))) for name in views}
    for group in np.unique(groups[test]):
        wanted, own = groups[test] == group, train[groups[train] == group]
        for name, view in views.items():
            rows = own if len(own) else train
            found[name][wanted] = _probabilities(name, view[rows], levels[rows], view[test[wanted]])
    return found | {VOTE: np.mean(list(found.values()), axis=0)}


def ranking_score(probabilities: np.ndarray) -> np.ndarray:
    """The likeliest level, counted from 1, times its probability."""
    return (probabilities.argmax(axis=1) + 1) * probabilities.max(axis=1)


def _probabilities(name: str, features: Any, levels: np.ndarray, wanted: Any) -> np.ndarray:
    counts = np.bincount(levels, minlength=len(LEVELS))
    learnable = counts >= _CALIBRATION_FOLDS
    if learnable.sum() < 2:
        return np.tile(counts / counts.sum(), (wanted.shape[0], 1))
    if name == "bow":
        # The vocabulary is that of the training rows alone.
        seen = np.flatnonzero(features.getnnz(axis=0))
        features, wanted = features[:, seen], wanted[:, seen]
    rows = np.flatnonzero(learnable[levels])
    probabilities = np.zeros((wanted.shape[0], len(LEVELS)))
    classifier = _classifier(name).fit(features[rows], levels[rows])
    probabilities[:, learnable] = classifier.predict_proba(wanted)
    return probabilities


def _classifier(name: str) -> Any:
    if name == "syn":
        return RandomForestClassifier(random_state=0)
    scaler, svm = {
        "bow": (TfidfTransformer(sublinear_tf=True), LinearSVC(random_state=0)),
        "emb": (StandardScaler(), SVC()),
    }[name]
    return make_pipeline(scaler, CalibratedClassifierCV(svm, cv=_CALIBRATION_FOLDS, ensemble=False))


def _sentence_vectors(doc: Doc) -> np.ndarray:
    """Three side by side. A snippet of more sentences is cut into three runs of them."""
    sentences = list(doc.sents)
    vectors = np.zeros((_SENTENCES, doc.vocab.vectors_length))
    for at, run in enumerate(np.array_split(np.arange(len(sentences)), _SENTENCES)):
        if len(run):
            vectors[at] = doc[sentences[run[0]].start : sentences[run[-1]].end].vector
    return vectors.ravel()


def _syntax(mention: Mention, doc: Doc) -> list[float]:
    tags, names = Counter(token.pos_ for token in doc), Counter(name.label_ for name in doc.ents)
    lemmas = Counter(token.lemma_ for token in doc if token.is_alpha and not token.is_stop)
    repeated = sum(count > 1 for count in lemmas.values())
    return [
        *shape(mention).values(),
        repeated,
        repeated / max(1, lemmas.total()),
        names["ORG"],
        names["PERSON"],
        tags["VERB"] + tags["AUX"],
        tags["ADV"],
        tags["ADJ"],
        tags["PUNCT"] + tags["SYM"],
        sum(len(token) == 1 and token.pos_ not in ("PUNCT", "SYM") for token in doc),
        sum(mention.entity in one.text and mention.role_word in one.text for one in doc.sents),
    ]
