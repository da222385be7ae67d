import shlex
from pathlib import Path
from typing import Annotated

import typer


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where it goes.")]) -> None:
    """Lay out a spaCy project that trains the pipelines."""
    from finspan.training.new_project import create_project

    create_project(folder)
    print(f"Created the project. Put any reports to learn from into {folder / 'assets/reports'}.")
    print(f"Then train:\n  cd {shlex.quote(str(folder))}\n  spacy project run all")
