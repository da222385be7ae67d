import json
from pathlib import Path
from typing import Any

import spacy

from finspan.corpora.jsonl import to_line
from finspan.files import read_text, write_pieces
from finspan.reports.read import read_report
from finspan.tasks.prospectus.answers import format_tally, tally
from finspan.tasks.prospectus.extraction import extract_datapoints
from finspan.training.script import run_script


def main(pipeline: Path, answers: Path, documents: Path, output: Path) -> None:
    """Extract from each of the DOCUMENTS that ANSWERS names, and count what is right."""
    nlp = spacy.load(pipeline)
    tagger: Any = nlp.get_pipe("tagger")
    for file, by_name in json.loads(read_text(answers)).items():
        datapoints = extract_datapoints(nlp, read_report(documents / file))
        write_pieces((to_line(each.to_record()) for each in datapoints), output / f"{file}.jsonl")
        print(file)
        for name in filter(tagger.labels.__contains__, by_name):
            result = tally([each for each in datapoints if each.name == name], by_name[name])
            print(format_tally(name, result))


if __name__ == "__main__":
    run_script(main)
