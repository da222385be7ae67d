"""What the German name of an item means."""

from finspan.lang.de.qualifiers_words import WORDS
from finspan.lang.de.stems import stems
from finspan.lang.naming import Naming

NAMING = Naming(stems, WORDS)
meaning, near_meaning = NAMING.meaning, NAMING.near_meaning
