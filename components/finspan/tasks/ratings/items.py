"""Join the project's labels, kept as hashes and offsets, to the public news items they are for."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from finspan.corpora.annotation import Annotation
from finspan.corpora.fingerprints import fingerprint
from finspan.corpora.jsonl import from_record, naming_place, read_json_lines, read_jsonl
from finspan.files import parse_xml, read_bytes


def labelled_items(labels: Path, public: Path) -> list[Annotation]:
    """Those that are found in `en/ratings` and `de/ratings` under `public`."""
    spaced = (" ".join(text.split()) for text in _texts(public))
    texts = {fingerprint(text): text for text in spaced}
    found = []
    for place, record in read_json_lines(labels):
        with naming_place(labels, place):
            if text := texts.get(record["sentence"]):
                found.append(from_record(record | {"text": text}))
    return found


def _texts(public: Path) -> Iterator[str]:
    for path in public.glob("en/ratings/*.jsonl"):
        yield from (item.text for item in read_jsonl(path))
    for path in public.glob("de/ratings/*.xml"):
        for item in parse_xml(read_bytes(path), path).iter("item"):
            for part in ("title", "description"):
                yield html.unescape(re.sub("<[^>]+>", " ", item.findtext(part) or ""))
