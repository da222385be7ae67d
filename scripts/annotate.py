import json
from pathlib import Path

from finspan.corpora.jsonl import naming_place, write_jsonl
from finspan.data_files import write_json
from finspan.errors import InputError
from finspan.files import write_pieces
from finspan.progress import progress
from finspan.supervision.options import AnnotatorOptions
from finspan.training.script import run_script
from finspan.training.sources import (
    Assets,
    Labels,
    describe_other_tasks,
    describe_sources,
    user_lexicon,
)


def main(assets: Path, corpus: Path, labels: Labels = "both", options: str = "{}") -> None:
    """Label the reports under ASSETS. OPTIONS is a JSON object of the annotator's options."""
    with naming_place("--options", options):
        chosen = AnnotatorOptions(**json.loads(options))
    folder = Assets(assets, user_lexicon(assets), chosen, labels)
    sources = [folder.read_report(path) for path in progress(folder.reports(), "reports")]
    sources += folder.labelled_files()
    print(describe_sources(sources))
    if others := describe_other_tasks(assets, sources):
        print(others)
    if not any(source.annotations for source in sources):
        raise InputError(assets, "no sentence in it could be labelled")
    write_jsonl((a for source in sources for a in source.annotations), corpus / "labels.jsonl")
    sentences = dict.fromkeys(sentence for source in sources for sentence in source.sentences)
    write_pieces(["\n".join(sentences)], corpus / "sentences.txt")
    records = [source.to_record() for source in sources]
    write_json(records, corpus / "sources.json")


if __name__ == "__main__":
    run_script(main)
