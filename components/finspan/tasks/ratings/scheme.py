"""The entities and relations of Krstev et al. (2023), and the tokens that their window counts."""

import re

ANALYST, FIRM, COMPANY, TICKER = "ANALYST_NAME", "ANALYST_COMPANY", "COMPANY", "TICKER"
ACTION, POSITION, START, TARGET = "ACTION", "POSITION", "PRICE_START", "PRICE_TARGET"
DETAILS = (ACTION, POSITION, START, TARGET)
ENTITIES = (ANALYST, FIRM, COMPANY, TICKER, *DETAILS)

WORKS_AT, HAS_TICKER = "ANALYST_WORKS_AT", "HAS_TICKER"
ANALYZES, ASSIGNS, AFFECTS = "ANALYZES", "ASSIGNS", "AFFECTS"

ALLOWED = (
    (ANALYST, FIRM, WORKS_AT),
    (COMPANY, TICKER, HAS_TICKER),
    *((rater, COMPANY, ANALYZES) for rater in (ANALYST, FIRM)),
    *((rater, detail, ASSIGNS) for rater in (ANALYST, FIRM) for detail in DETAILS),
    *((detail, COMPANY, AFFECTS) for detail in DETAILS),
)
"""Head label, child label, relation."""

WINDOW = 40
"""The most tokens between two related entities."""

TOKEN = re.compile(r"\d+(?:[.,'’]\d+)*|\w+|\S")
"""Every mark stands alone, so that "$LUV", "Siemens-Aktie" and "450p" come apart."""
