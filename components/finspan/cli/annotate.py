from dataclasses import replace
from typing import Annotated, Literal

import typer
from typer import Option

from finspan.cli import options
from finspan.cli.outputs import format_of, write_text
from finspan.supervision.options import AnnotatorOptions

Format = Literal["jsonl", "spert", "iob"]
_BY_SUFFIX: dict[str, Format] = {".json": "spert", ".iob": "iob", ".conll": "iob", ".txt": "iob"}
_DEFAULT = AnnotatorOptions()


def annotate(
    reports: options.Reports,
    xbrl: options.Xbrl = None,
    output: options.Output = None,
    format: Annotated[
        Format | None,
        Option("--format", "-f", help="Default: by the suffix of -o, else jsonl."),
    ] = None,
    lexicon: options.Lexicons = None,
    taxonomy: options.Taxonomies = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    by_rounding: Annotated[
        bool, Option(help="Match values by unit, scale and rounding, not by leading digits.")
    ] = _DEFAULT.by_rounding,
    whole_item: Annotated[
        bool, Option(help="Compare stems, and never label a piece of a longer item.")
    ] = _DEFAULT.whole_item,
    prior_and_change: Annotated[
        bool, Option(help="Label prior-year values and changes too.")
    ] = _DEFAULT.prior_and_change,
    unknown_ranges: Annotated[
        bool, Option(help="Mark what the statements say nothing about as unknown.")
    ] = _DEFAULT.unknown_ranges,
    tables: Annotated[
        bool, Option(help="Use the report's tables as well as the XBRL.")
    ] = _DEFAULT.tables,
    drop_doubtful: Annotated[
        bool, Option(help="Drop pairs that the wording casts doubt on.")
    ] = _DEFAULT.drop_doubtful,
    paraphrases: Annotated[
        bool, Option(help="Also link other words for a line, where the digits leave no doubt.")
    ] = _DEFAULT.paraphrases,
    min_digits: Annotated[
        int, Option(metavar="N", help="Amounts with fewer digits match nothing.")
    ] = _DEFAULT.min_digits,
    similarity: Annotated[
        Literal["levenshtein", "vectors"],
        Option(help="How words are compared with a line's names."),
    ] = _DEFAULT.similarity,
    vectors_model: Annotated[
        str, Option(metavar="PATH_OR_PACKAGE", help="A spaCy pipeline with word vectors.")
    ] = _DEFAULT.vectors_model,
    threshold: Annotated[
        float, Option(metavar="X", help="The least similarity, from 0 to 1.")
    ] = _DEFAULT.threshold,
) -> None:
    """Label the prose from the report's own figures, as training data."""
    try:
        chosen = AnnotatorOptions(
            by_rounding=by_rounding,
            whole_item=whole_item,
            prior_and_change=prior_and_change,
            unknown_ranges=unknown_ranges,
            tables=tables,
            drop_doubtful=drop_doubtful,
            paraphrases=paraphrases,
            min_digits=min_digits,
            similarity=similarity,
            threshold=threshold,
        )
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None

    from finspan.batch.jobs import plan_jobs
    from finspan.batch.tasks import Annotate
    from finspan.cli.running import Run, term_files
    from finspan.corpora.formats import format_labelled
    from finspan.corpora.jsonl import from_record
    from finspan.loading import find_pipeline

    planned = plan_jobs(reports, xbrl)
    if similarity == "vectors":
        chosen = replace(chosen, vectors_model=find_pipeline(vectors_model))
    export = format or format_of(output, _BY_SUFFIX, "jsonl")
    run = Run(Annotate(**term_files(lexicon, taxonomy), options=chosen), planned, jobs, scheduler)
    run.write(
        lambda records, path: write_text(format_labelled(map(from_record, records), export), path),
        output,
    )
