"""The work paper as one HTML file that loads nothing."""

from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from finspan.audit.finding import VERDICTS
from finspan.audit.review import Review
from finspan.audit.tables import printable
from finspan.audit.workpaper.hierarchy import hierarchy
from finspan.audit.workpaper.marks import passages, row_anchor
from finspan.audit.workpaper.summary import SYMBOLS, by_urgency, summarize
from finspan.audit.workpaper.texts import Texts, format_location, format_number

_PAGE = Path(__file__).with_name("page")


def render_page(review: Review, texts: Texts) -> str:
    style, script = ((_PAGE / name).read_text("utf-8") for name in ("style.css", "script.js"))
    style += (_PAGE / "layout.css").read_text("utf-8")
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = partial(format_number, texts=texts)
    environment.filters["location"] = partial(format_location, texts=texts)
    environment.filters["row_anchor"] = row_anchor
    environment.globals.update(texts=texts, verdicts=VERDICTS, symbols=SYMBOLS)
    page = environment.get_template("page.html").render(
        review=review,
        summary=summarize(review, texts),
        findings=by_urgency(review),
        passages=passages(review),
        hierarchy=hierarchy(review),
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}; "
            "base-uri 'none'; form-action 'none'"
        ),
    )
    return printable(page)


def _source(code: str) -> str:
    return f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
