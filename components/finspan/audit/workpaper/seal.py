"""Tell a workbook that is as finspan wrote it from one that anybody has saved since.

Colours, drawings and much else that a reviewer can add are invisible to a comparison of cells.
"""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from openpyxl.workbook import Workbook

_PROPERTIES = "docProps/core.xml"
_PLACEHOLDER = "finspan-seal"


def save_sealed(workbook: Workbook, path: Path) -> None:
    workbook.properties.identifier = _PLACEHOLDER
    workbook.save(buffer := BytesIO())
    with ZipFile(buffer) as saved, ZipFile(path, "w", ZIP_DEFLATED) as sealed:
        for name in saved.namelist():
            content = saved.read(name)
            if name == _PROPERTIES:
                content = content.replace(_PLACEHOLDER.encode(), _seal(saved))
            sealed.writestr(name, content)


def is_untouched(content: bytes) -> bool:
    try:
        with ZipFile(BytesIO(content)) as archive:
            return _seal(archive) in archive.read(_PROPERTIES)
    except (BadZipFile, KeyError):
        return False


def _seal(archive: ZipFile) -> bytes:
    parts = [
        (p.filename, p.CRC, p.file_size) for p in archive.filelist if p.filename != _PROPERTIES
    ]
    return sha256(repr(sorted(parts)).encode()).hexdigest().encode()
