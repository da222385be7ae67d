import json
from pathlib import Path

from finspan.training.release import build_wheel, package_pipeline
from finspan.training.script import run_script


def main(pipeline: Path, scores: Path, output: Path) -> None:
    """Build a pipeline's wheel, and the library's where its source is in this folder."""
    by_set = json.loads(scores.read_text(encoding="utf-8"))
    print(f"Built {package_pipeline(pipeline, by_set, output)}")
    if Path("components/finspan").is_dir():
        print(f"Built {build_wheel(Path.cwd(), output)}")


if __name__ == "__main__":
    run_script(main)
