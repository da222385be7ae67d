"""The multi-match barrier: an amount is linked only where its line is named in the sentence too."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from finspan.figures.figures import Line
from finspan.lang.amount import Amount, Role
from finspan.lang.de.lexicon import Lexicon
from finspan.lang.de.qualifiers import qualifier_of
from finspan.lang.de.qualifiers_outline import outline
from finspan.lang.de.roles import cued_role
from finspan.supervision import german
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.phrases import Phrases
from finspan.supervision.similarity import build_similarity
from finspan.supervision.values import Candidate, ValueIndex, digits

# An amount with fewer digits fits some figure by chance in most reports.
_TELLING_DIGITS = 3
_NEAR_EXACT = 0.95
_MAX_GAP = 300
_ROLES: tuple[Role, ...] = ("current", "prior", "change")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    line: Line
    score: float

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end

    def restates(self, other: "Mention") -> bool:
        """The same words, for a line that the report prints in more than one table."""
        same_words = (self.start, self.end) == (other.start, other.end)
        return same_words and other.line.concept in (None, self.line.concept)


@dataclass(frozen=True, slots=True)
class Pair:
    mention: Mention
    amount: Amount
    role: Role


class PairFinder:
    def __init__(self, lines: Sequence[Line], lexicon: Lexicon, options: AnnotatorOptions) -> None:
        self._lexicon = lexicon
        self._options = options
        self._values = ValueIndex(lines, options)
        self._similarity = build_similarity(options)

    def pairs(self, phrases: Phrases, amounts: Sequence[Amount]) -> list[Pair]:
        """At most one for each amount, in order. Their items are the same or do not overlap."""
        ngrams: list[tuple[int, int]] | None = None
        mentions: dict[int, list[Mention]] = {}
        possible = []
        for amount in amounts:
            for candidate in self._candidates(phrases.text, amount):
                if ngrams is None:
                    ngrams = list(phrases.ngrams(whole=self._options.whole_item))
                line = candidate.line
                if id(line) not in mentions:
                    mentions[id(line)] = self._mentions(phrases, ngrams, line)
                for mention in _neighbours(mentions[id(line)], amount):
                    pair = Pair(mention, amount, candidate.role)
                    if not (self._options.drop_doubtful and _is_doubtful(phrases, pair)):
                        possible.append(pair)
        pairs = _consistent(possible)
        if self._options.drop_doubtful:
            return [pair for pair in pairs if not _is_forecast(phrases.text, pair, amounts)]
        return pairs

    def _candidates(self, sentence: str, amount: Amount) -> list[Candidate]:
        candidates = self._values.matching(amount)
        if not (candidates and self._options.prior_and_change):
            return candidates
        roles = _open_roles(sentence, amount)
        return [candidate for candidate in candidates if candidate.role in roles]

    def _names(self, line: Line) -> list[str]:
        entry = self._lexicon.entry(line.concept) if line.concept else None
        names = [wording.text for wording in entry.wordings] if entry else []
        for caption in line.captions if self._options.tables else ():
            # A row such as "auf Sachanlagen" continues its heading.
            continues = line.parents and caption.split(" ")[0] in german.SPECIFYING
            names.append(f"{line.parents[-1]} {caption}" if continues else caption)
        phrases = filter(None, map(german.HEAD_AND_MODIFIER.fullmatch, names))
        return names + [phrase[2] + phrase[1].lower() for phrase in phrases]

    def _mentions(
        self, phrases: Phrases, ngrams: Sequence[tuple[int, int]], line: Line
    ) -> list[Mention]:
        """Where the sentence names the line, in order: of overlapping n-grams, the closest."""
        names, found = self._names(line), []
        for start, end in ngrams:
            score = self._similarity(phrases.text[start:end], names)
            if self._options.whole_item and (noun := phrases.without_adjective(start)):
                # The adjective may make it another item, so this is never near-exact.
                bare = self._similarity(phrases.text[noun:end], names)
                score = max(score, 0.9 * (bare >= _NEAR_EXACT))
            mention = Mention(start, end, line, score)
            if score >= self._options.threshold and not (
                self._options.drop_doubtful and _is_stray_row(phrases, mention)
            ):
                found.append(mention)
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda m: (-m.score, m.start - m.end)):
            if not any(map(mention.overlaps, kept)):
                kept.append(mention)
        return sorted(kept, key=lambda mention: mention.start)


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


def _is_stray_row(phrases: Phrases, mention: Mention) -> bool:
    """Outside the statements a row may as well be a segment, a person or a share price."""
    if mention.line.concept or mention.line.statement != "other":
        return False
    tokens = phrases.between(mention.start, mention.end)
    return mention.score < _NEAR_EXACT or all(token.kind != "money_noun" for token in tokens)


def _is_doubtful(phrases: Phrases, pair: Pair) -> bool:
    if len(digits(pair.amount)) < _TELLING_DIGITS and pair.mention.score < _NEAR_EXACT:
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
    qualifier = qualifier_of(outline(sentence, pair.amount, amounts, item, ()))
    return qualifier is not None and qualifier.name in ("forecast", "limit")


def _preference(pair: Pair) -> tuple[object, ...]:
    mention, line = pair.mention, pair.mention.line
    start, end = _gap(mention, pair.amount)
    return (
        mention.start > pair.amount.start,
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
