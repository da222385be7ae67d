"""Reading and writing files, with faults reported as InputError."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import chardet
from lxml import etree

from finspan.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "iso8859-15")
_NOT_TEXT = "is not text in UTF-8, UTF-16 or Windows-1252"
_control = re.compile("[\0-\6]")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error


def read_text(path: Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with "\\n" for every line end."""
    content = read_bytes(path)
    guess = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    try:
        text = content.decode(guess["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        raise InputError(path, _NOT_TEXT) from error
    if _control.search(text):
        raise InputError(path, _NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_xml(content: bytes, source: Path | str) -> etree._Element:
    """The root element. Nothing that the document refers to is opened or fetched."""
    if not content.strip():
        raise InputError(source, "is empty")
    parser = etree.XMLParser(
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(source, f"malformed XML: {error.msg}") from error


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """A path to write a file to, which replaces `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # The suffix stays because writers choose their format by it.
    temporary = target.with_name(f".{target.stem}-{uuid4().hex[:8]}{target.suffix}")
    try:
        yield temporary
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def write_pieces(pieces: Iterable[str], path: Path) -> None:
    """As UTF-8, to a file that appears only once it is complete."""
    with atomic_path(path) as temporary, temporary.open("w", encoding="utf-8") as file:
        file.writelines(pieces)
