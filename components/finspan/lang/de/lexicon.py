"""The line items of HGB statements, by their ids in the de-gaap-ci taxonomy."""

from finspan.lang.lexicon import BuiltIn

_FILES = ("income", "assets", "liabilities", "appropriation")

load_lexicon = BuiltIn("de", "de-gaap-ci", _FILES).load
