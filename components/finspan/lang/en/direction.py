"""The English words for rise and fall, profit and loss, and a change in per cent."""

from finspan.lang.direction import Signs
from finspan.lang.en.amounts import ABOUT
from finspan.lang.en.numbers import NUMBER, parse_number
from finspan.lang.en.roles import MOVED, MOVEMENT
from finspan.lang.numbers import MINUS

_LOSS = r"(?i:loss(?:es)?|deficit|negative|outflows?|used|use of cash)"
_PROFIT = r"(?i:profit|surplus|positive|inflows?|provided|generated|net (?:income|earnings))"

SIGNS = Signs(
    # These read an outline.
    directions={
        "up": (
            r"(?i:\b(?:increas(?:ed?|ing)|grew|grown|growth|rose|risen|rise|up)\b)"
            r"|(?:●|was|were) higher"
        ),
        "down": (
            r"(?i:\b(?:decreas(?:ed?|ing)|declin(?:ed?|ing)|fell|fallen|dropped|reduction|down"
            r")\b)|(?:●|was|were) lower"
        ),
        "better": r"\bimprove(?:d|ment)\b",
        "worse": r"\b(?:worsened|deteriorat\w+)\b",
    },
    clause_break=r"[,;:] | (?:and|but|while|whereas|due to|driven by|as|primarily|mainly) ",
    not_a_movement=r"\b(?:not|expect\w*|plan\w*|forecast\w*|guidance)\b",
    word_before_amount=(
        rf"\b(?:(?P<loss>{_LOSS})|(?P<profit>{_PROFIT})"
        r"|(?P<income>benefit(?: from income taxes)?|credit|refund)"
        rf"|(?P<expense>expense|charge|provision))(?: of)? {ABOUT}$"
    ),
    loss=rf"\b{_LOSS}\b",
    loss_item=rf"(?!.*(?i:income|earnings|profit|gain|provided)).*\b{_LOSS}\b.*",
    negative_item=r"\b[Nn]egative ■|■ \w+ negative\b",
    new_subject=(
        rf"\b(?!(?:{MOVED}|{MOVEMENT}|{_LOSS}|to|from|by|of|an?|up|down|compared|with|as|versus"
        r"|or|representing)\b)[^\W\d]|;"
    ),
    level_opener=" to ",
    percentage=(
        rf"(?P<cue>\b(?:{MOVED}(?: by)?|{MOVEMENT} of|up|down) |,? or |\()"
        rf"(?P<rough>(?:approximately|about|around|nearly) )?(?P<sign>[{MINUS}+])?"
        rf"(?P<number>{NUMBER}) ?(?:%|percent|per cent)"
        r"(?![\w-]| (?:of|on an?|in constant|at constant|in local|excluding|organic\w*|operation))"
    ),
    bare_cues=("(", "or", ", or"),
    after_percentage=r"(?:,? (?:to|from|or) )?",
    before_percentage=r"[ ,)]*(?:an? )?",
    parse_number=parse_number,
)
