from pathlib import Path

from finspan.tasks.prospectus.corpus import write_corpus
from finspan.tasks.prospectus.definition import read_definitions
from finspan.training.script import run_script


def main(output: Path, folders: list[Path], seed: int = 0) -> None:
    """Write the keywords and examples of each datapoint that a TOML file in FOLDERS defines."""
    definitions = read_definitions(folders)
    write_corpus(definitions, output, seed=seed)
    for each in definitions:
        print(f"{each.name}: {len(each.keywords)} keywords, {len(each.examples)} examples")


if __name__ == "__main__":
    run_script(main)
