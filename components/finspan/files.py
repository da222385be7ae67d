"""Reading and writing files, within limits, with faults reported as InputError."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import chardet
from lxml import etree

from finspan.errors import InputError

_MB = 10**6
MAX_FILE_BYTES = 500 * _MB
"""Below the gigabyte at which libxml2 refuses a single text or attribute, such as an image."""
MAX_EXPANDED_BYTES = 1000 * _MB
MAX_MEMBERS = 10_000
MAX_DEPTH = 200

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "iso8859-15")
_NOT_TEXT = "is not text in UTF-8, UTF-16 or Windows-1252"
TOO_DEEP = f"elements are nested too deeply (over {MAX_DEPTH} levels); closing tags are missing"
_ENCRYPTED = 0x1
_control = re.compile("[\0-\6]")


def read_bytes(path: Path) -> bytes:
    try:
        _check_size(path.stat().st_size, path)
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
        huge_tree=True,
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        cause = TOO_DEEP if "Excessive depth" in error.msg else f"malformed XML: {error.msg}"
        raise InputError(source, cause) from error
    check_depth(root, source)
    return root


def check_depth(root: etree._Element, source: Path | str) -> None:
    if root.xpath("/*" * (MAX_DEPTH + 1)):
        raise InputError(source, TOO_DEEP)


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """A zip archive within the limits, to be read in memory. Damage met in the block is reported.

    A member never expands past its declared size: `zipfile` stops there and finds the CRC wrong.
    """
    content = read_bytes(path)
    damaged = "cannot be read as a zip archive"
    try:
        archive = zipfile.ZipFile(BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(path, f"{damaged}: {error}") from error
    _check_members(archive.infolist(), path)
    try:
        yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise InputError(path, f"{damaged}: {error}") from error


def _check_members(members: list[zipfile.ZipInfo], path: Path) -> None:
    if len(members) > MAX_MEMBERS:
        raise InputError(path, f"holds {len(members):,} files; the limit is {MAX_MEMBERS:,}")
    if (size := sum(member.file_size for member in members)) > MAX_EXPANDED_BYTES:
        cause = f"expands to {size // _MB:,} MB; the limit is {MAX_EXPANDED_BYTES // _MB:,} MB"
        raise InputError(path, cause)
    for member in members:
        _check_size(member.file_size, f"{path}/{member.filename}")
        if member.flag_bits & _ENCRYPTED:
            raise InputError(path, "is protected by a password")
        if member.header_offset < 0 or not member.filename:
            raise InputError(path, "cannot be read as a zip archive: its directory is damaged")
        # Other methods expand a block in full before its size is looked at.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(path, "is not compressed by Deflate; zip it again with the defaults")


def _check_size(size: int, source: Path | str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(source, f"has {size // _MB:,} MB; the limit is {MAX_FILE_BYTES // _MB} MB")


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


def remove_drafts(target: Path) -> None:
    """Those that `atomic_path` left behind in a run that was killed."""
    for draft in target.parent.glob(f".{target.stem}-{'[0-9a-f]' * 8}{target.suffix}"):
        draft.unlink(missing_ok=True)


@contextmanager
def atomic_folder(target: Path) -> Iterator[Path]:
    """A path to write a folder to, which replaces `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        yield (draft := Path(scratch, "new"))
        if target.exists():
            target.rename(Path(scratch, "old"))
        draft.rename(target)


def write_pieces(pieces: Iterable[str], path: Path) -> None:
    """As UTF-8, to a file that appears only once it is complete."""
    with atomic_path(path) as temporary, temporary.open("w", encoding="utf-8") as file:
        file.writelines(pieces)
