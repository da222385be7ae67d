"""Wordings by which an English amount is, or is not, simply its item's total.

Most read an outline, which has lost its dates, percentages and the articles before its item.
"""

from finspan.lang.cues import Cues
from finspan.lang.en.direction import SIGNS
from finspan.lang.en.outline import outline
from finspan.lang.en.period import stated_period
from finspan.lang.en.roles import MOVED, MOVEMENT
from finspan.lang.qualifiers import Companies, Qualifiers

_CLAUSE = r"[^,;○]*"
_IS = r"(?:was|were|is|are|totall?(?:ed|ing)|amounted|reached|stood at|remained|has been)"
_HAS = (
    r"(?:had|has|have|held|hold|reported|generated|recorded|recogni[sz]ed|incurred|delivered"
    r"|achieved|earned|posted|made|ended with|delivering|generating|resulting in|resulted in)"
)
_THEREOF = r"\b(?i:of which|of this|of that|of these|thereof)\b"
_CONTAINS = r"\b(?i:includ(?:es?|ed|ing)|inclusive of|consist\w*|compris\w+|composed of)\b"
_CAUSE = (
    r"\b(?i:due to|driven by|reflect\w+|result(?:ed|ing)? (?:of|from)|because|offset|impact\w*"
    r"|attributable to|benefit\w+ (?:from|by)|contribut\w+|affected|accounted for|relat\w+ to"
    r"|despite)\b"
)
_EXPECTS = (
    r"\b(?i:expect\w*|anticipat\w+|forecast\w*|project(?:s|ed)|plans? to|intends?|guidance|outlook"
    r"|target\w*|will|would|could|(?-i:may)|estimated? (?:that|to)|hypothetical|assum\w+)\b"
)
_ADJUSTED = (
    r"\b(?i:non-GAAP|non-IFRS|adjusted|excluding|exclusive of|without|pro.forma|underlying"
    r"|organic|constant.currency|like.for.like|as adjusted)\b"
)
_SEGMENT = r"(?:▲|\b(?i:segments?|divisions?|regions?|business units?|product lines?)\b)"
_ENTITY = (
    r"(?:◇|\b(?i:subsidiar(?:y|ies)|joint ventures?|investees?|affiliates?|associates|acquiree"
    r"|VIEs?|discontinued operations?|held.for.sale)\b)"
)
_NARROWING = (
    r"(?:from|for|in|on|of|under|at|with|within|outside|held|related|relating|associated"
    r"|attributable|arising|earned|generated|denominated|per)"
)
# What may stand right before an item without making it another.
_BEFORE_ITEM = (
    rf"(?:{_HAS}|{_IS}|of|in|and|to|with|from|for|on|by|while|but|that|as|including|includes?"
    r"|included|higher|lower|increased|decreased|negative|positive|record|strong)"
)
_MOVES = (
    rf"(?:{_IS}|{MOVED}|{MOVEMENT}|up|down|to|by|from|of|or|an?|as|at|compared|with|versus|flat"
    r"|which|representing|net|loss|income|profit|benefit|expense|○)"
)

_FIRM = {
    "forecast": (rf"{_EXPECTS}[^;]*●", rf"●{_CLAUSE}{_EXPECTS}"),
    "limit": (
        r"\b(?:(?<!was )(?<!were )(?<!, )up to|at least|at most|between(?: ○ and)?|maximum of"
        r"|minimum of|not? (?:more|less) than|(?:not to )?exceed\w*|rang\w+ (?:of|from)) ●",
    ),
    "adjusted": (
        rf"{_ADJUSTED}[^;]*●",
        rf"●,? (?:on an? )?{_ADJUSTED}|■,? (?:before|after(?! tax)|net of)\b",
        r"●,? (?:net of|after.tax)",
    ),
    "entity": (rf"{_ENTITY}[^;]*●|\btheir ■", rf"● {_NARROWING} (?:\w+ ){{0,3}}{_ENTITY}"),
    "segment": (rf"{_SEGMENT}[^;]*●", rf"● {_NARROWING} (?:\w+ ){{0,3}}{_SEGMENT}"),
    "cause": (rf"{_CAUSE}[^;]*●", r"\bchanges? in [^;○]*■"),
    "part": (
        rf"■[^;]*(?:{_THEREOF}|{_CONTAINS})[^;■]*●",
        r"(?i:included (?:in|within)|within|of the) ■[^;]*●|● of the ■|^Of ■",
        r"●[^;]*\b(?:included|recorded|recogni[sz]ed|classified|reported) (?:with)?in ■",
        r"●[^;■]*\b(?:within|as part of|component of) ■|\b(?:portion|part|component) of ■",
    ),
    "narrower": (
        rf"■ (?:{_NARROWING}|by) (?![○●])",
        r"● (?:of ■ )?(?:related|relating|associated|attributable)\b",
        rf"(?<![\w'’-])(?!(?i:{_BEFORE_ITEM}|\w+['’]s) )[\w'’-]+ ■|■-|-■|[/&] ?■|■ ?/",
        rf"\b(?!(?i:{MOVEMENT}|amount|balance)s? )[^\W\d]+ (?:of|on|for|from) ■",
    ),
}
_DOUBTFUL = {
    "movement": (
        r"\b(?:acquir\w+|acquisition|assumed|issued|repaid|sold|purchased|wrote|written|reclassif\w+"
        r"|allocated|capitali[sz]ed|adoption|adjustment)\b",
    ),
    "segment": (
        r"^(?:In|For|At|Within|Under|On|Across) (?!addition|total|contrast|comparison)[^,■]*, ■",
    ),
    "part": (
        rf"● {_NARROWING} (?![■○●])",
        # "■ of ● were pledged" speaks of just so much.
        rf"■ of ● (?!(?:and|compared|versus|up|down|an?|{MOVED}"
        rf"|{_IS} (?:○|up|down|driven|due))(?!\w))\w",
    ),
    # The item is one of a list.
    "adjusted": (r"^[^○]*\ws,? and ■|■,? and (?![○●])|■, \w+ \w+,? and\b",),
}
_PLAIN = (
    rf"(?:^|[,;:] |\b(?:and|while|but) )■:?(?:,? {_MOVES})*,? ●",
    rf"\b[Ww]e (?:{_HAS} )+(?:[^■]* and )?■ of(?:,? {_MOVES})*,? ●",
    r"\b[Ww]e (?:had|has|have|held|generated|incurred) ● (?:of|in) ■(?:[,.]| and|$)",
    rf"^(?:The )?(?:● (?i:{MOVEMENT}) in ■|(?i:{MOVEMENT}) in ■ (?:of|was) ●)",
)
_LEGAL_FORM = (
    r"(?:Inc\.?|LLC|L\.?P\.|Ltd\.?|Limited|Corp\.|Corporation|plc|PLC|GmbH|S\.A\.|[BN]\.V\.)"
)
_PARENT = r"\b(?i:parent company|parent entity|company.only)\b"
_NEVER = r"(?!)"

CUES = Cues(
    outline,
    Qualifiers(
        firm=_FIRM,
        doubtful=_DOUBTFUL,
        plain=_PLAIN,
        items={"part": (r"^(?i:assets?|liabilit(?:y|ies)|equity|sales?|cash|expenses?|costs?)$",)},
        headings={
            "forecast": (r"(?i:outlook|guidance|prospects)",),
            "period": (r"(?i:subsequent events?|events after|post.balance)",),
            "adjusted": (r"(?i:non-GAAP|non-IFRS|alternative performance|pro.forma)",),
            "segment": (_SEGMENT,),
            "entity": (rf"{_ENTITY}|(?i:acquisition|business combination|divestiture|guarantor)",),
        },
        earlier_sentence={"segment": (_SEGMENT,), "entity": (_ENTITY,)},
        contained=(
            rf"(?:{_THEREOF}|{_CONTAINS})[^;]*■",
            r"■[^;]*●[^;]*\b(?:included|recorded|classified) (?:with)?in\b",
        ),
        whole_opening=r"(?i:(?:included in|within|of) )?(?i:(?:the|our) )?",
        back_reference=rf"{_THEREOF}|(?:This|These|It|They)\b",
        thereof=rf"{_THEREOF}|{_CONTAINS}",
        of_another_noun=rf"\b(?!(?i:{MOVEMENT}) )\w+ of ●",
        definite_item=_NEVER,
        roughly=(
            r"\b(?:approximately|about|around|nearly|almost|roughly|some|over|under"
            r"|(?:more|less) than|in excess of)\s$"
        ),
        exhaustive=r"\b(?:consist\w* of|compris\w+|composed of|made up of)\b",
        hedge=(
            r"\b(?:primarily|mainly|mostly|largely|principally|substantially|includ\w+|offset|net"
            r"|less|other|remain\w+|respectively)\b|\band \D+$"
        ),
        deduction=r"\b(?:offset|net|less|cash|benefits?|discounts?|charges?)\b",
        key_figure=r"(?i:(?:adjusted )?EBITDA|EBIT|free cash flow|net debt)",
    ),
    Companies(
        legal_form=_LEGAL_FORM,
        company=rf"(?:(?<![\w.])(?!The |In |At |For )[A-Z][\w.&]*,? ){{1,5}}{_LEGAL_FORM}(?!\w)",
        # The tagged figures are those of the group, where there is one.
        group=_NEVER,
        of_group=_PARENT,
        parent=_PARENT,
        parents_statements=_PARENT,
        single_statements=_PARENT,
        group_statements=_NEVER,
    ),
    SIGNS,
    stated_period,
)
