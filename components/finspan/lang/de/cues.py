"""The German cues, put together for the checks."""

from finspan.lang.cues import Cues
from finspan.lang.de import qualifiers as patterns
from finspan.lang.de.direction import SIGNS
from finspan.lang.de.outline import outline
from finspan.lang.de.period import stated_period
from finspan.lang.qualifiers import Companies, Qualifiers

CUES = Cues(
    outline,
    Qualifiers(
        firm=patterns.FIRM,
        doubtful=patterns.DOUBTFUL,
        plain=patterns.PLAIN,
        items=patterns.ITEMS,
        headings=patterns.HEADINGS,
        earlier_sentence=patterns.EARLIER_SENTENCE,
        contained=patterns.CONTAINED,
        whole_opening=patterns.WHOLE_OPENING,
        back_reference=patterns.REFERS_BACK,
        thereof=patterns.THEREOF,
        of_another_noun=patterns.OF_ANOTHER_NOUN,
        definite_item=patterns.DEFINITE_ITEM,
        roughly=patterns.ROUGHLY,
        exhaustive=patterns.EXHAUSTIVE,
        hedge=patterns.HEDGE,
        key_figure=patterns.KEY_FIGURE,
    ),
    Companies(
        legal_form=patterns.LEGAL_FORM,
        company=patterns.COMPANY,
        group=patterns.GROUP,
        of_group=patterns.OF_GROUP,
        parent=patterns.SINGLE,
        parents_statements="Einzelabschluss",
        single_statements="Jahresabschluss",
        group_statements="(?i:konzern)|Gruppe",
    ),
    SIGNS,
    lambda at: stated_period(at.sentence, at.amount, at.previous_end, at.year_end),
)
