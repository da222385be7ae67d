"""Find the tables that were typed with tab stops, and hand them on as aligned text."""

from collections.abc import Iterator, Sequence

from lxml import etree

from finspan.reports.grid import is_figure
from finspan.reports.markup import Element, all_text

_MAX_CAPTIONS = 6
_CAPTION_LENGTH = 160


def set_tabbed_tables(root: Element) -> None:
    blocks = list(root)
    texts = [_line(block) for block in blocks]
    for start, end in _runs(texts):
        while start and "\t" in (texts[start - 1] or "").rstrip():
            start -= 1
        aligned = etree.Element("pre")
        aligned.text = "\n".join(text or "" for text in texts[start:end])
        blocks[start].addprevious(aligned)
        for block in blocks[start:end]:
            root.remove(block)
        texts[end - 1] = None


def _line(block: Element) -> str | None:
    """None for what cannot be a row."""
    if block.tag not in ("p", "li") or any(child.tag not in ("span", *"biu") for child in block):
        return None
    text = all_text(block)
    return text if len(text) < _CAPTION_LENGTH else None


def _runs(texts: Sequence[str | None]) -> Iterator[tuple[int, int]]:
    runs: list[list[int]] = [[]]
    for index, text in enumerate(texts):
        if text and "\t" in text and any(is_figure(c.strip()) for c in text.split("\t")[1:]):
            runs[-1].append(index)
        elif runs[-1] and (not _is_caption(text) or index - runs[-1][-1] > _MAX_CAPTIONS):
            runs.append([])
    return ((run[0], run[-1] + 1) for run in runs if len(run) > 1)


def _is_caption(text: str | None) -> bool:
    return text is not None and not text.rstrip().endswith((".", ":"))
