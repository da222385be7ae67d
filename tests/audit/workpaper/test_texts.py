import re
from datetime import date

import pytest

from finspan.audit.workpaper.texts import format_location, format_note, load_texts
from finspan.reports.note import Note

GERMAN = load_texts("de")


def test_both_catalogues_word_the_same_notes_with_the_same_values():
    german, english = (
        {key: set(re.findall(r"{\w+}", text)) for key, text in load_texts(language)["note"].items()}
        for language in ("de", "en")
    )
    assert german == english


@pytest.mark.parametrize(
    ("note", "wording"),
    [
        (
            Note("no_amount", "Bilanz, table 1, row 4, column 2", {"text": "row 3"}),
            "Bilanz, Tabelle 1, Zeile 4, Spalte 2: „row 3“ ist kein Betrag",
        ),
        (Note("wrong_unit", "table 2", {"role": "prior"}), "Tabelle 2: die Beträge (Vorjahr)"),
        (Note("misdated_column", "table 2", {"end": date(2024, 6, 30)}), "zum 30.06.2024"),
    ],
)
def test_a_note_is_wholly_german(note, wording):
    assert wording in format_note(note, GERMAN)


@pytest.mark.parametrize(
    ("location", "german"),
    [
        ("Zu table 3, ¶ 4", "Zu table 3, ¶ 4"),
        ("table 1, row 2, added up from its rows", "Tabelle 1, Zeile 2, aus den Zeilen addiert"),
        ("table 1, row 2 … table 1, row 5", "Tabelle 1, Zeile 2 … Tabelle 1, Zeile 5"),
    ],
)
def test_a_location_is_worded_but_its_headings_are_not(location, german):
    assert format_location(location, GERMAN) == german
