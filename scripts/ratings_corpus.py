from pathlib import Path

from finspan.tasks.ratings.corpus import write_corpus
from finspan.training.script import run_script


def main(assets: Path, output: Path, generated: int = 11_000, seed: int = 0) -> None:
    """Write the corpus of analyst ratings, with any labelled files under ASSETS/ratings."""
    for origin, count in write_corpus(assets, output, generated=generated, seed=seed).items():
        print(f"{count:7,} texts: {origin}")


if __name__ == "__main__":
    run_script(main)
