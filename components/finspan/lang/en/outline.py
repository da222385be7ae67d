"""How an English sentence is cut down to its outline, such as "■ rose from ○ to ●"."""

from finspan.lang.en.months import MONTH
from finspan.lang.en.period import PERCENT
from finspan.lang.outline import Outliner

_TIME = (
    rf"(?:{MONTH} \d\d?\b|\d\d?(?:st|nd|rd|th)? {MONTH}|(?:FY ?)?(?:19|20)\d\d(?:/\d\d)?\b|Q[1-4]\b"
    r"|(?i:years?|quarters?|months?|weeks?|periods?|half)(?:-end|-ago|-to-date|-over-year)?\b)"
)
_TIME_WORD = (
    r"(?i:the|a|this|fiscal|financial|full|first|second|third|fourth|three|six|nine|twelve|same"
    r"|prior|previous|last|current|comparable|corresponding|end|ended|ending|of|and|in|to|date)"
)
_LEAD_IN = (
    r"(?i:(?:as |when )?compared (?:to|with)|versus|vs\.|as of|as at|in|for|during|at|from|over"
    r"|since)"
)
_ABOUT = r"approximately|about|around|nearly|almost|roughly|a total of|a record|a net|respectively"
_ADVERB = r"also|further|only|slightly|significantly|now|still|partially"
_MOSTLY = r"(?:primarily|mainly|largely|principally)"

outline = Outliner(
    (r"[“”\"]", ""),
    (r"■ ?\((?=(?i:exclu|inclu|non-|before|net of))([^()]*)\)", r"■ \1"),
    # The prior year's amount is of the same kind as the one that it follows.
    (r"○ ?\([^()○■]{0,30}●(?: (?:in|at|for|as of) [^()]*)?\)", "●"),
    (r"\s?\([^()●■]*\)", ""),
    (rf",? or {PERCENT} of (?:total |net )*(?:revenues?|sales),?", ""),
    (r"\b(?:year.on.year|in reported currency|as reported|on a reported basis)\b", ""),
    (rf",? (?:or|by) (?:approximately )?{PERCENT},?|(?:{PERCENT},? or\b|{PERCENT})", ""),
    # After an amount, these open its explanation.
    (rf"(?<=[○●]),? +{_MOSTLY}\b", ","),
    (rf" {_MOSTLY}\b", ""),
    (rf",? ?\b(?:{_ABOUT}|{_ADVERB})\b,?", " "),
    (
        rf"(?:,? ?\b{_LEAD_IN} )*(?:\b{_TIME_WORD}[ -])*\b{_TIME}"
        rf"(?:,?[ -](?:{_TIME_WORD}[ -])*{_TIME})*(?: ago| earlier| ended)?,?",
        " ",
    ),
    (r"\b(?i:the (?:company|group|corporation))(?!['’]|\w)|(?:[Tt]he )?◆(?!['’])", "we"),
    (r"\b(?i:our|its|the (?:company|group|corporation)['’]s)\b|◆['’]s?", "the"),
    (r"\s+", " "),
    (r"\b(?:(?i:the|an?|total|group|consolidated|overall|worldwide|GAAP) )+(?=■)", ""),
    (r"■,? net\b,?|■ balances?\b", "■"),
    (r"(?:○ ?(?:,? and|,) )*●(?: ?(?:,? and|,) ○)*", "●"),
    (r"○(?: ?(?:,? and|,) ○)+", "○"),
    (r"^[^\w■●○▲◇]+", ""),
)
