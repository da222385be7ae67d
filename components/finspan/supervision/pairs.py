"""The multi-match barrier: an amount is linked only where its line is named in the sentence too."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from finspan.figures.figures import Line
from finspan.lang.amount import Amount, Role
from finspan.lang.de.cues import CUES
from finspan.lang.de.roles import cued_role
from finspan.lang.lexicon import Lexicon
from finspan.supervision import german
from finspan.supervision.mentions import NEAR_EXACT, Mention, MentionFinder
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.phrases import Phrases
from finspan.supervision.values import Candidate, ValueIndex, digits

# An amount with fewer digits fits some figure by chance in most reports.
_TELLING_DIGITS = 3
_MAX_GAP = 300
_ROLES: tuple[Role, ...] = ("current", "prior", "change")

_Match = tuple[Amount, Candidate]


@dataclass(frozen=True, slots=True)
class Pair:
    mention: Mention
    amount: Amount
    role: Role


class PairFinder:
    def __init__(self, lines: Sequence[Line], lexicon: Lexicon, options: AnnotatorOptions) -> None:
        self._options = options
        self._values = ValueIndex(lines, options)
        self._names = MentionFinder(lexicon, options)

    def pairs(
        self, phrases: Phrases, amounts: Sequence[Amount], context: Sequence[str] = ()
    ) -> list[Pair]:
        """At most one for each amount, in order. Their items are the same or do not overlap.

        `context` is what the sentence may refer back to: its heading and the sentence before.
        """
        matches = [(a, found) for a in amounts for found in self._candidates(phrases.text, a)]
        lines = {id(found.line): found.line for _, found in matches}
        named = {key: self._names.mentions(phrases, line) for key, line in lines.items()}
        pairs = _consistent(self._possible(phrases, matches, named))
        if self._options.paraphrases and (rest := _open_matches(matches, pairs)):
            around = [phrases, *(Phrases(text, ()) for text in context)]
            loose = {
                key: self._names.paraphrases(phrases, lines[key], _evidence(matches, key), around)
                for key in {id(found.line) for _, found in rest}
            }
            possible = self._possible(phrases, rest, loose)
            pairs = _consistent([*pairs, *(p for p in possible if _is_its_item(phrases, p))])
        if self._options.drop_doubtful:
            return [pair for pair in pairs if not _is_forecast(phrases.text, pair, amounts)]
        return pairs

    def _possible(
        self, phrases: Phrases, matches: Sequence[_Match], mentions: Mapping[int, list[Mention]]
    ) -> list[Pair]:
        pairs = (
            Pair(mention, amount, found.role)
            for amount, found in matches
            for mention in _neighbours(mentions[id(found.line)], amount)
        )
        return [p for p in pairs if not (self._options.drop_doubtful and _is_doubtful(phrases, p))]

    def _candidates(self, sentence: str, amount: Amount) -> list[Candidate]:
        candidates = self._values.matching(amount)
        if not (candidates and self._options.prior_and_change):
            return candidates
        roles = _open_roles(sentence, amount)
        return [candidate for candidate in candidates if candidate.role in roles]


def _open_matches(matches: Sequence[_Match], pairs: Sequence[Pair]) -> list[_Match]:
    """Neither the amount nor the figure has a pair: a part may equal its total."""
    amounts = {pair.amount for pair in pairs}
    figures = {(id(pair.mention.line), pair.role) for pair in pairs}
    return [
        (amount, found)
        for amount, found in matches
        if amount not in amounts and (id(found.line), found.role) not in figures
    ]


def _evidence(matches: Sequence[_Match], line: int) -> int:
    """How many digits fit the line. Of three roles, one follows from the other two."""
    stated = {
        # Round figures and round amounts meet by chance, so their zeros do not count.
        found.role: digits(amount)[: len(found.size.value.normalize().as_tuple().digits)]
        for amount, found in matches
        if id(found.line) == line
    }
    return sum(sorted(map(len, set(stated.values())))[-2:])


def _is_its_item(phrases: Phrases, pair: Pair) -> bool:
    """Words that do not name the line must be tied to the amount by the sentence's build."""
    start, end = _gap(pair.mention, pair.amount)
    if pair.mention.start > pair.amount.start or not pair.amount.value:
        return False
    # A "Kapitalerhöhung von TEUR 5" is the change of a line, but its own value.
    if pair.role == "change" and cued_role(phrases.text, pair.amount) != "change":
        return False
    if all(token.word in german.TIES for token in phrases.between(start, end)):
        return True
    gap = german.ASIDE.sub("", phrases.text[start:end])
    return not (phrases.is_governed(pair.mention.start) or german.CLAUSE_END.search(gap))


def _open_roles(sentence: str, amount: Amount) -> list[Role]:
    """The roles that the wording does not contradict."""
    if cue := cued_role(sentence, amount):
        return [cue]
    before = sentence[max(0, amount.start - _MAX_GAP) : amount.start]
    roles: list[Role] = [] if german.SET_IN_PRIOR_YEAR.match(before) else ["current"]
    if german.EARLIER_WORD.search(before):
        roles.append("prior")
    if german.CHANGE_WORD.search(before + amount.text):
        roles.append("change")
    return roles


def _neighbours(mentions: Sequence[Mention], amount: Amount) -> Iterator[Mention]:
    index = bisect_left(mentions, amount.start, key=lambda mention: mention.start)
    for mention in mentions[max(0, index - 1) : index + 1]:
        start, end = _gap(mention, amount)
        if end - start <= _MAX_GAP:
            yield mention


def _gap(mention: Mention, amount: Amount) -> tuple[int, int]:
    if mention.start < amount.start:
        return mention.end, amount.phrase_start
    return amount.phrase_end, mention.start


def _is_doubtful(phrases: Phrases, pair: Pair) -> bool:
    misspelt = not pair.mention.loose and pair.mention.score < NEAR_EXACT
    if misspelt and len(digits(pair.amount)) < _TELLING_DIGITS:
        return True
    start, end = _gap(pair.mention, pair.amount)
    if pair.mention.end == start and (verb := german.SAME_SUBJECT.search(phrases.text, start, end)):
        start = verb.end()
    tokens = phrases.between(start, end)
    rivals = [
        token
        for token in tokens
        if token.kind == "money_noun" and not german.CARRIED_AT.match(phrases.text, token.start)
    ]
    if pair.mention.start > pair.amount.start:
        apart = rivals or german.NEXT_CLAUSE.search(phrases.text, start, end)
        return bool(apart) or phrases.follows_its_noun(pair.amount)
    if german.PART_WORD.search(phrases.text, start, end):
        return True
    if not rivals:
        return False
    # In "sank wegen höherer Zinsen auf TEUR 5" the other item is only the cause.
    is_cause = any(t.word in german.CAUSAL and t.start < rivals[0].start for t in tokens)
    return not (is_cause and german.LEVEL_WORD.search(phrases.text, rivals[-1].end, end))


def _is_forecast(sentence: str, pair: Pair, amounts: Sequence[Amount]) -> bool:
    """A forecast is a round number, which now and then is this year's figure too."""
    if len(digits(pair.amount).rstrip("0")) > _TELLING_DIGITS:
        return False
    item = (pair.mention.start, pair.mention.end)
    qualifier = CUES.qualifiers.of_outline(CUES.outline(sentence, pair.amount, amounts, item, {}))
    return qualifier is not None and qualifier.name in ("forecast", "limit")


def _preference(pair: Pair) -> tuple[object, ...]:
    mention, line = pair.mention, pair.mention.line
    start, end = _gap(mention, pair.amount)
    return (
        mention.loose,
        mention.start > pair.amount.start,
        line.statement == "other" and line.concept is None,
        end - start if mention.loose else 0,
        -mention.score,
        end - start,
        _ROLES.index(pair.role),
        line.concept is None,
        # The year's result stands in the balance sheet as well; prose means the earned one.
        not (line.concept or "").partition(":")[2].startswith("is."),
    )


def _consistent(possible: Sequence[Pair]) -> list[Pair]:
    """The best pairs that give an amount one item, and an item one line."""
    pairs: dict[int, Pair] = {}
    owners: dict[int, Mention] = {}
    for pair in sorted(possible, key=_preference):
        mention = pair.mention
        if (owner := owners.get(mention.start)) and owner.restates(mention):
            mention = owner
        characters = range(mention.start, mention.end)
        if pair.amount.start not in pairs and all(
            owners.get(position, mention) is mention for position in characters
        ):
            pairs[pair.amount.start] = replace(pair, mention=mention)
            owners.update(dict.fromkeys(characters, mention))
    return [pairs[start] for start in sorted(pairs)]
