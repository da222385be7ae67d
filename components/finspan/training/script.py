from collections.abc import Callable

import typer

from finspan.errors import InputError


def run_script(main: Callable[..., None]) -> None:
    """Run a workflow step. Bad input stops it with one line."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    try:
        app()
    except InputError as error:
        typer.echo(error, err=True)
        raise SystemExit(2) from None
