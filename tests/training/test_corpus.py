from collections import Counter

from finspan.corpora.annotation import Annotation, LabelledSpan
from finspan.lang.lexicon import load_lexicon
from finspan.training.corpus import Augmentation, split_by_report, training_mix


def sentences(folder, reports, each=2):
    return [
        Annotation(
            f"Die Vorräte betragen TEUR {n + 1} in {folder} {report}.",
            (LabelledSpan(4, 11, "ITEM"),),
            source=f"{folder}/{report}.xml",
        )
        for report in range(reports)
        for n in range(each)
    ]


def folders(annotations):
    return Counter(annotation.source.split("/")[0] for annotation in annotations)


def mix(annotations, copies=0, limit=1000):
    return training_mix(annotations, load_lexicon(), Augmentation(copies, copies, 0, limit), seed=0)


def test_no_report_is_on_both_sides():
    train, development = split_by_report(sentences("sample", 40) + sentences("own", 20), seed=0)
    assert folders(development) == {"sample": 4, "own": 2}
    assert len(train) == 114
    assert not {a.source for a in train} & {a.source for a in development}


def test_a_users_few_reports_are_all_trained_on():
    train, development = split_by_report(sentences("sample", 3) + sentences("own", 5), seed=0)
    assert (folders(train)["own"], folders(development)) == (10, {"sample": 2})


def test_a_sentence_of_the_development_set_is_not_trained_on_from_another_report():
    repeated = [Annotation("Wie im Vorjahr.", source=f"own/{n}.xml") for n in range(20)]
    train, development = split_by_report(repeated, seed=0)
    assert (train, len(development)) == ([], 1)


def test_few_real_sentences_are_repeated():
    assert folders(mix(sentences("sample", 50) + sentences("own", 2))) == {"sample": 100, "own": 12}


def test_very_many_real_sentences_leave_the_sample_its_share():
    mixed = mix(sentences("sample", 50) + sentences("own", 500), copies=2, limit=300)
    assert folders(mixed) == {"sample": 100, "own": 200}
