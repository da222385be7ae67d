"""The `finspan` command. Its modules import the library only once their command runs."""

import atexit
import gc
import io
import os
import sys
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from finspan.cli.annotate import annotate
from finspan.cli.check import check
from finspan.cli.extract import extract
from finspan.cli.graph import graph
from finspan.cli.new import new
from finspan.cli.predict import predict
from finspan.cli.rank import rank
from finspan.cli.terminal import COULD_NOT_RUN, tell
from finspan.errors import InputError

_CLOSED_PIPE = 141  # What a shell reports for SIGPIPE.

# Plain help, since importing rich takes longer than all the rest.
app = typer.Typer(
    name="finspan",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"finspan {version('finspan')}")
        raise typer.Exit


@app.callback()
def _finspan(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Extract line items and amounts from annual reports, and check them against the statements."""


def _with_exit_codes(command: Callable[..., None]) -> Callable[..., None]:
    """No fault may exit with 1, which says that something differs."""

    @wraps(command)
    def run(**options: Any) -> None:
        try:
            try:
                command(**options)
            finally:
                sys.stdout.flush()
        except (typer.Exit, typer.BadParameter):
            raise
        except BrokenPipeError:
            # Or Python would flush, and fail, once more on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(_CLOSED_PIPE) from None
        except InputError as error:
            tell(str(error))
        except OSError as error:
            path = error.filename2 or error.filename or options.get("output") or "standard output"
            tell(f"{path}: {error.strerror or error}")
        except Exception:
            traceback.print_exc()  # A fault of finspan's own, which its makers need to see.
        else:
            return
        raise typer.Exit(COULD_NOT_RUN)

    return run


for _command in (extract, check, graph, annotate, predict, rank, new):
    app.command()(_with_exit_codes(_command))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # PyTorch and spaCy bring very many lasting objects, which are not worth sweeping again and
    # again while they are imported, nor once more on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    app()
