"""Parse the sentence frames. docs/sample.md gives their syntax."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from finspan.corpora.sample.chart import data_rows

_DIRECTIONS = {"+": 1, "-": -1, "=": 0, "": None}
_mark = re.compile(
    r"\[(?P<item>[A-Ha-h])(?P<direction>[-+=]?)(?:/(?P<whole>[A-Ha-h]))? (?P<words>[^][{}<>]+)\]"
    r"|\{(?P<owner>[A-Ha-h?])(?:\.(?P<kind>prior|change|part|pct))?(?P<flag>[*#]?)\}"
)
_stray_mark = re.compile(r"[][{}<>|]")
choice = re.compile(r"<([^<>]*)>")
_pronoun = re.compile(
    r"(?i)er|sie|es|ihn|ihm|ihnen|d(?:ies|ess|er)(?:e[mnrs]?)?|(?:letzt|erst)ere[mnrs]?"
)


@dataclass(frozen=True, slots=True)
class Mention:
    letter: str
    words: str
    direction: int | None = None
    """1 if the sentence says that the item rose, -1 if it fell, 0 if it is unchanged."""
    whole: str | None = None

    @property
    def is_pronoun(self) -> bool:
        return bool(_pronoun.fullmatch(self.words))


@dataclass(frozen=True, slots=True)
class Blank:
    """A place for an amount or a percentage."""

    letter: str
    kind: str = "current"
    bracket: bool = False
    bare: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    """All that one frame says of one letter."""

    letter: str
    words: str
    direction: int | None
    whole: str | None
    kinds: tuple[str, ...]
    """Of its blanks, in order."""

    @property
    def is_line(self) -> bool:
        return self.letter.isupper()


@dataclass(frozen=True, slots=True)
class Frame:
    source: str
    part: str
    heading: str
    pieces: tuple[str | Mention | Blank, ...]
    items: tuple[Item, ...]
    """Wholes before their parts."""

    @property
    def sign(self) -> int:
        """1 or -1 if the frame calls a result positive or negative, else 0."""
        text = self.source.lower()
        return ("positiv" in text) - ("negativ" in text)

    def mentions(self, item: Item) -> list[Mention]:
        return [p for p in self.pieces if isinstance(p, Mention) and p.letter == item.letter]


def parse_frame(source: str, part: str = "Anhang", heading: str = "") -> Frame:
    pieces: list[str | Mention | Blank] = []
    position = 0
    for mark in _mark.finditer(source):
        pieces.append(source[position : mark.start()])
        position = mark.end()
        if mark["item"]:
            direction = _DIRECTIONS[mark["direction"]]
            pieces.append(Mention(mark["item"], mark["words"], direction, mark["whole"]))
        else:
            flag = mark["flag"]
            pieces.append(Blank(mark["owner"], mark["kind"] or "current", flag == "*", flag == "#"))
    pieces.append(source[position:])
    if any(isinstance(p, str) and _stray_mark.search(choice.sub("", p)) for p in pieces):
        raise ValueError(f"malformed mark in frame: {source}")
    return Frame(source, part, heading, tuple(filter(None, pieces)), _items(source, pieces))


def _items(source: str, pieces: list[str | Mention | Blank]) -> tuple[Item, ...]:
    mentions = [piece for piece in pieces if isinstance(piece, Mention)]
    blanks = [piece for piece in pieces if isinstance(piece, Blank)]
    waiting = {}
    for letter in dict.fromkeys(mention.letter for mention in mentions):
        own = [mention for mention in mentions if mention.letter == letter]
        waiting[letter] = Item(
            letter,
            min(own, key=lambda mention: mention.is_pronoun).words,
            next((mention.direction for mention in own if mention.direction is not None), None),
            next((mention.whole for mention in own if mention.whole), None),
            tuple(blank.kind for blank in blanks if blank.letter == letter),
        )
    if any(blank.letter not in (*waiting, "?") for blank in blanks):
        raise ValueError(f"amount of an item that the frame does not name: {source}")
    items: dict[str, Item] = {}
    while waiting:
        ready = [item for item in waiting.values() if item.whole in (None, *items)]
        if not ready:
            raise ValueError(f"part of an item that the frame does not name: {source}")
        items |= {item.letter: waiting.pop(item.letter) for item in ready}
    return tuple(items.values())


def read_frames(name: str) -> list[Frame]:
    frames = []
    part = heading = ""
    for row in data_rows(name):
        if row.startswith("## "):
            part, heading = row.removeprefix("## ").strip().split(": ", 1)
        else:
            frames.append(parse_frame(row.strip(), part, heading))
    return frames


@cache
def load_frames() -> tuple[Frame, ...]:
    names = sorted(file.name for file in files(__package__).joinpath("frames").iterdir())
    return tuple(
        frame for name in names if name.endswith(".txt") for frame in read_frames(f"frames/{name}")
    )
