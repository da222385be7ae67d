"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

FORMATS = "PDF, DOCX, XML, HTML, inline XBRL (also zipped), Markdown or text"

Reports = Annotated[
    list[Path],
    Argument(metavar="REPORT...", help=f"{FORMATS}; or folders of them."),
]
Model = Annotated[
    str | None,
    Option(
        "--model",
        "-m",
        metavar="PATH_OR_PACKAGE",
        help="The pipeline. Default: training/hgb/model-best, else the package de_finspan_hgb; "
        "for an English report training/sec/model-best, else en_finspan_sec.",
    ),
]
GpuId = Annotated[
    int, Option("--gpu-id", "-g", min=-1, metavar="N", help="The GPU's id, or -1 for the CPU.")
]
Xbrl = Annotated[
    Path | None,
    Option(
        "--xbrl",
        "--figures",
        metavar="FILE",
        help="The report's XBRL, or its statements or trial balance as CSV or XLSX. "
        "Default: the .xbrl file of the same name beside it.",
    ),
]
Lexicons = Annotated[
    list[Path] | None,
    Option("--lexicon", metavar="FILE", help="A TOML file of more line items. Repeatable."),
]
Taxonomies = Annotated[
    list[Path] | None,
    Option(
        "--taxonomy",
        metavar="PATH",
        help="Label and calculation linkbases, as a file, folder or zip. Repeatable.",
    ),
]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output."),
]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs",
        "-j",
        min=1,
        metavar="N",
        help="Worker processes. Default: one for each core, if there are enough reports.",
    ),
]
Scheduler = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address."),
]
