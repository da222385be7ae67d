from random import Random

import pytest

from finspan.corpora.sample.frames import Blank, Item, load_frames, parse_frame, read_frames
from finspan.corpora.sample.generate import draw_writer
from finspan.corpora.sample.lines import DERIVED, is_total
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.stems import stems

FRAMES = [*load_frames(), *read_frames("boilerplate.txt"), *read_frames("demonstration.txt")]


def test_wholes_come_before_their_parts():
    frame = parse_frame("Auf [b-/A Boni] entfallen {b*} der [A Rückstellungen] von {A.prior#}.")
    assert frame.items == (
        Item("A", "Rückstellungen", None, None, ("prior",)),
        Item("b", "Boni", -1, "A", ("current",)),
    )
    assert Blank("A", "prior", bare=True) in frame.pieces


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Die [A Vorräte betragen {A}.", "malformed mark"),
        ("Die [A Vorräte] <stiegen|sanken auf {A}.", "malformed mark"),
        ("Die [A Vorräte] betragen {B}.", "amount of an item"),
        ("Die [a/B Waren] betragen {a}.", "part of an item"),
    ],
)
def test_a_faulty_frame_is_refused(source, cause):
    with pytest.raises(ValueError, match=cause):
        parse_frame(source)


def test_every_capital_letter_names_a_line():
    unknown = [
        item.words
        for frame in FRAMES
        for item in frame.items
        if item.is_line and not is_total(item) and stems(item.words) not in DERIVED
    ]
    assert unknown == []


def written(frame, writers):
    """The frame as it stands, from the first company of which it is true."""
    for attempt in range(200):
        writer = next(writers, None) or draw_writer([frame], Random(f"{frame.source}{attempt}"))
        writer.books.invented.clear()
        if (cast := writer.books.cast(frame)) and cast.frame is frame:
            return writer.write(cast)
    pytest.fail(f"true of no company: {frame.source}")


def test_every_frame_is_written_with_exactly_its_amounts_and_relations():
    writers = [draw_writer([], Random(seed)) for seed in range(60)]
    for number, frame in enumerate(FRAMES):
        passage = written(frame, iter([writers[number % len(writers)]]))
        sentences = list(passage.annotations())
        for sentence in sentences:
            sentence.validate()
            values = [(span.start, span.end) for span in sentence.spans if span.label == "VALUE"]
            assert [(a.start, a.end) for a in find_amounts(sentence.text)] == values, sentence.text
        owned = [mark for mark in passage.marks if mark.label == "VALUE" and mark.letter != "?"]
        related = [r for sentence in sentences for r in sentence.relations if r.label != "PART_OF"]
        assert len(related) == len(owned), passage.text
