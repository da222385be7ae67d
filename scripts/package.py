from pathlib import Path

from finspan.training.release import build_wheels
from finspan.training.script import run_script


def main(pipeline: Path, output: Path) -> None:
    """Build the wheels of the library and of a pipeline."""
    for wheel in build_wheels(pipeline, Path.cwd(), output):
        print(f"Built {wheel}")


if __name__ == "__main__":
    run_script(main)
