"""The common line items of English filings, by their ids in the us-gaap taxonomy."""

from finspan.lang.lexicon import BuiltIn

_FILES = ("income", "balance_sheet", "cash_flow", "notes")

load_lexicon = BuiltIn("en", "us-gaap", _FILES).load
