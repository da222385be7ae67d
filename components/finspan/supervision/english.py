"""The English words by which the annotator finds the phrase that names an item."""

import re

from finspan.lang.en.amounts import ABOUT
from finspan.lang.en.months import MONTHS
from finspan.lang.en.roles import MOVED, MOVEMENT

JOINERS = frozenset(", & and or of for on from in to by under before per".split())
"""These may join the pieces of one item."""
DETERMINERS = frozenset("a an the our its their these those company’s company's".split())
OUTSIDE = frozenset(
    """
    about achieved addition additional after all also amounted another any approximately are as
    associated at be been being between billion both but can certain company compared comprised
    comprises consisted consisting consists could decrease decreased decreases did do does driven
    due during each ended ending equal estimates excludes excluding expect expected expects first
    fiscal following fourth further generated had has have he higher however if include included
    includes including increase increased increases incurred into is it less lower made mainly
    million month months more most nearly next nine no not offset only over partially period periods
    primarily quarter quarters recognized recorded reflecting reflects relating remained remains
    reported represented representing represents respectively resulted resulting second she should
    since six some such than that there they third this thousand three through totaled totaling
    totalled totalling totals twelve up upon versus was we were when where which while who will with
    within would year years
    """.split()
) | {"related to", *map(str.lower, MONTHS)}
"""No item holds these."""

WORD = re.compile(r"related to|[^\W\d_][\w’'&/–-]*(?:\.\w\.)?|\((?:[a-z]+|non-GAAP)\)|\d[\d.,]*|\S")
_BEING = (
    rf"(?:was|were|is|are|totall?ed|totals?|amounted to|{MOVED}(?: by)?)"
    rf"(?:,? (?:[\d.]+ ?(?:%|percent),? )?(?:or|to|from|respectively,))?"
)
LEADS_TO_AMOUNT = re.compile(rf",? (?:(?:{_BEING}|of|totall?ing|for|by) (?:up to )?{ABOUT}|\()")
"""All that stands between an item and its amount."""
SUBJECT_OF_AMOUNT = re.compile(rf"[^$€£;]* {_BEING} {ABOUT}")
LEADS_TO_ITEM = re.compile(
    rf"(?:,? respectively,?)? (?:(?:{MOVEMENT} )?(?:of|in|on) )?(?:(?:the|our|its) )?"
)
"""All that stands between an amount and its item."""
COMPLETES = re.compile(r" (?:of|for|from|on|by|and) (?:(?:the|our|its) )?(?:Company[’']s )?")
PART_WORD = re.compile(r"\b(?:of which|includ(?:ed|es|ing)|consist(?:ed|s|ing)|comprised)\b")
