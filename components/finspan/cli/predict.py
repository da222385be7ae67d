from pathlib import Path
from typing import Annotated

import typer

from finspan.cli import options
from finspan.cli.outputs import output_file, write_text

_PREDICTED = ("spans", "relations", "unknown")


def predict(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help='Annotation JSONL; only "text" is needed.')
    ],
    output: options.Output = None,
    model: options.Model = None,
    gpu_id: options.GpuId = -1,
) -> None:
    """Predict spans and relations for annotation JSONL."""
    from finspan import api
    from finspan.corpora.jsonl import read_records, to_line, to_record
    from finspan.loading import find_pipelines, pipeline_folder

    lines = list(read_records(file))
    output = output_file(output, [file, *map(pipeline_folder, find_pipelines(model).values())])
    predictions = api.predict((given for _, given in lines), model=model, gpu_id=gpu_id)
    write_text(
        (
            to_line(record | {key: found[key] for key in _PREDICTED if key in found})
            for (record, _), found in zip(lines, map(to_record, predictions), strict=True)
        ),
        output,
    )
