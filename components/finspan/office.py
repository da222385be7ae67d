"""Open the zip archive that a Word or Excel file is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from finspan.errors import InputError
from finspan.files import open_archive, read_bytes

# Both the formats before 2007 and encrypted files of today are compound files.
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


@contextmanager
def open_office(path: Path) -> Iterator[ZipFile]:
    content, suffix = read_bytes(path), path.suffix.lower()
    if content.startswith(_COMPOUND_FILE):
        if _ENCRYPTED in content:
            raise InputError(path, "is encrypted; save a copy without the password")
        raise InputError(path, f"is in the format of Office 97 to 2003; save it as a real {suffix}")
    if not content.startswith(b"PK"):
        raise InputError(path, f"is no {suffix} file, despite its name" if content else "is empty")
    with open_archive(path) as archive:
        yield archive
