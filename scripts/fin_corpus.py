from pathlib import Path

from finspan.tasks.fin.corpus import write_corpus
from finspan.training.script import run_script


def main(fin5: Path, wikigold: Path, output: Path, passes: int = 10, seed: int = 0) -> None:
    """Hold out FIN5's second and fifth agreement and wikigold's last five articles."""
    for name, count in write_corpus(fin5, wikigold, output, passes=passes, seed=seed).items():
        print(f"{name}: {count} sentences")


if __name__ == "__main__":
    run_script(main)
