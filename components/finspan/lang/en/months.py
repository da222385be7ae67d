"""The English names of the months."""

MONTHS = tuple(
    "January February March April May June July August September October November December".split()
)
MONTH = rf"(?:{'|'.join([*MONTHS, 'Sept', *(name[:3] for name in MONTHS)])})\b\.?"
"""A pattern for a name or its abbreviation."""
