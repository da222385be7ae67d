"""Read Markdown, by way of HTML."""

import re
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt

from finspan.errors import InputError
from finspan.files import read_text
from finspan.reports.assemble import assemble
from finspan.reports.grid import check_table_size
from finspan.reports.html import html_pieces, parse_html
from finspan.reports.report import Report

# Lists stay text: rendering would renumber "3. Vorräte" and take the sign from "- 83,0".
_parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
_parser.disable(["list", "code", "reference"])
_SKIPPED_LEVEL = _parser.options["maxNesting"]
"""The parser drops what is nested this deeply, and all that follows it."""

_front_matter = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n")
_bullet = re.compile(r"^[ \t]*[-*+][ \t]+(?=[^\s*-]|\*\*?\w)(?![\d.,]+\s*$)", re.MULTILINE)
_footnote = re.compile(r"\[\^(\w+)\]:?")
_pipe = re.compile(r"(?<!\\)\|")
_delimiter_row = re.compile(r"[\s|:]*-[\s|:-]*")


def read_markdown(path: Path) -> Report:
    # After a no-break space, "#" and "-" would not be markup.
    text = _front_matter.sub("", read_text(path).replace("\u00a0", " "))
    text = _footnote.sub(r"<sup>\1</sup>", _bullet.sub("\n• ", text))
    tokens = _parser.parse(_square_tables(text))
    if any(token.level >= _SKIPPED_LEVEL - 1 for token in tokens if token.tag == "blockquote"):
        raise InputError(path, f"quotations are nested too deeply ({_SKIPPED_LEVEL} levels)")
    html = _parser.renderer.render(tokens, _parser.options, {})
    return assemble(path, html_pieces(parse_html(html, path)))


def _square_tables(text: str) -> str:
    """Markdown drops the cells that a header lacks, and takes prose below a table for a row."""
    lines: list[str] = []
    for has_pipe, group in groupby(text.split("\n"), key=lambda line: "|" in line):
        block = list(group)
        rows = (
            [line.strip() for line in block if not _delimiter_row.fullmatch(line)]
            if has_pipe
            else []
        )
        if not rows or (
            len(rows) == len(block) and not all(row[0] == row[-1] == "|" for row in rows)
        ):
            lines += block
            continue
        cells = [_pipe.split(row.removeprefix("|").removesuffix("|")) for row in rows]
        width = max(map(len, cells))
        check_table_size(len(cells), width)
        cells.insert(1, ["-"] * width)
        lines += [
            "",
            *("|" + "|".join(row + [" "] * (width - len(row))) + "|" for row in cells),
            "",
        ]
    return "\n".join(lines)
