import re
from decimal import Decimal

from finspan.audit.reasons import Reasons, catalogue
from finspan.lang.de import qualifiers as patterns
from finspan.lang.lexicon import load_lexicon


def test_both_languages_have_every_message_with_the_same_fields():
    for texts in catalogue().values():
        german, english = (set(re.findall(r"\{\w+\}", texts[code])) for code in ("de", "en"))
        assert german == english


def test_every_cue_has_its_reason():
    doubts = [*patterns.DOUBTFUL, *patterns.HEADINGS, *patterns.EARLIER_SENTENCE]
    keys = {f"firm_{name}" for name in patterns.FIRM} | {f"doubt_{name}" for name in doubts}
    assert keys <= catalogue().keys()


def test_messages_and_numbers_follow_the_language():
    german, english = (Reasons(code, load_lexicon()) for code in ("de", "en"))
    assert german.money(Decimal("-1234.5"), "EUR") == "-1.234,50 EUR"
    assert english.money(Decimal("1234000.00"), "EUR") == "1,234,000 EUR"
    assert english("no_item") == "No item was recognised for this amount."
