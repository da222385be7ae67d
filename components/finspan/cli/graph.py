from pathlib import Path
from typing import Annotated, Literal

import typer

from finspan.cli import options
from finspan.cli.outputs import format_of, output_file, write_text

Format = Literal["json", "graphml"]
_BY_SUFFIX: dict[str, Format] = {".graphml": "graphml"}


def graph(
    report: Annotated[Path, typer.Argument(metavar="REPORT", help=f"{options.FORMATS}.")],
    xbrl: options.Xbrl = None,
    output: options.Output = None,
    format: Annotated[
        Format | None,
        typer.Option("--format", "-f", help="Default: graphml for -o *.graphml, else json."),
    ] = None,
    prose_only: Annotated[
        bool, typer.Option("--prose-only", help="Leave out the figures of tables and XBRL.")
    ] = False,
    model: options.Model = None,
    lexicon: options.Lexicons = None,
    taxonomy: options.Taxonomies = None,
    gpu_id: options.GpuId = -1,
) -> None:
    """Export the knowledge graph of a report."""
    if prose_only and xbrl:
        raise typer.BadParameter("has no use with --prose-only", param_hint="--xbrl")
    if report.is_dir():
        raise typer.BadParameter(f"{report} is a folder; a graph is of one report")

    from finspan import api
    from finspan.audit.graph import format_graph
    from finspan.batch.jobs import plan_jobs
    from finspan.loading import find_pipelines, pipeline_folder

    (job,) = plan_jobs([report], xbrl)
    lexicon, taxonomy = lexicon or [], taxonomy or []
    pipelines = map(pipeline_folder, find_pipelines(model).values())
    output = output_file(output, [*job.inputs, *lexicon, *taxonomy, *pipelines])
    built = api.graph(
        report,
        xbrl,
        prose_only=prose_only,
        model=model,
        lexicon=lexicon,
        taxonomy=taxonomy,
        gpu_id=gpu_id,
    )
    write_text([format_graph(built, format or format_of(output, _BY_SUFFIX, "json"))], output)
