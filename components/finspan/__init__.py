"""Extract line items and amounts from annual reports, and check them against the statements."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from finspan.api import annotate, check, extract, graph, load, predict, write_workpaper
    from finspan.audit.display import render
    from finspan.audit.tables import to_dataframe
    from finspan.errors import InputError
    from finspan.supervision.options import AnnotatorOptions
    from finspan.tasks.roles.rank import rank

__all__ = [
    "AnnotatorOptions",
    "InputError",
    "annotate",
    "check",
    "extract",
    "graph",
    "load",
    "predict",
    "rank",
    "render",
    "to_dataframe",
    "write_workpaper",
]

_OUTSIDE_API = {
    "AnnotatorOptions": "finspan.supervision.options",
    "InputError": "finspan.errors",
    "rank": "finspan.tasks.roles.rank",
    "render": "finspan.audit.display",
    "to_dataframe": "finspan.audit.tables",
}


def __getattr__(name: str) -> Any:
    # On first use, so that `import finspan` and `finspan --help` wait for nothing.
    if name not in __all__:
        raise AttributeError(f"module 'finspan' has no attribute {name!r}")
    return getattr(import_module(_OUTSIDE_API.get(name, "finspan.api")), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
