"""Tell which pages show text that cannot be read without OCR."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from finspan.errors import InputError
from finspan.reports.note import Note
from finspan.reports.pdf.pages import Page
from finspan.reports.pieces import Image

_FEW_WORDS = 25
"""As many as a stamp, a page number and a running head add to a scan."""
_SCAN_SHARE = 0.4
_PICTURE_SHARE = 0.03
_OUTLINES = 300
_LOGO_PAGES = 3
_PAGES_WITH_A_COVER = 10

_undecoded = re.compile("[\0-\x1f\ufffd\ue000-\uf8ff]")


def unread_pages(path: Path, pages: Sequence[Page]) -> list[Note]:
    """A note for each scan and picture. A file that is half scans or more is refused."""
    scans = {page.number for page in pages if _needs_ocr(page)}
    with_text = [page for page in pages if page.directions and page.number not in scans]
    if not with_text and any(page.pictures for page in pages):
        scans = {page.number for page in pages}
    if scans and len(scans) >= len(with_text):
        share = f"{len(scans)} of {len(pages)} pages"
        raise InputError(path, f"is scanned or has no readable text ({share}); it needs OCR first")
    repeats = Counter(round(share, 4) for page in pages for share in set(page.pictures))
    notes = []
    for page in pages:
        shares = (share for share in page.pictures if repeats[round(share, 4)] < _LOGO_PAGES)
        is_cover = page.number == 1 and len(pages) >= _PAGES_WITH_A_COVER
        if page.number in scans and not is_cover:
            notes.append(Note("scanned_page", f"page {page.number}"))
        elif page.number in scans or sum(shares) >= _PICTURE_SHARE:
            notes.append(Image("").note(f"page {page.number}"))
    return notes


def _needs_ocr(page: Page) -> bool:
    words = [word.text for direction in page.directions for word in direction]
    if len(words) < _FEW_WORDS:
        return sum(page.pictures) >= _SCAN_SHARE or page.drawings >= _OUTLINES
    # A font without a table of its characters yields codes instead of letters.
    return 2 * sum(len(word) > 1 and bool(_undecoded.search(word)) for word in words) > len(words)
