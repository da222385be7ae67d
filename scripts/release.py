from pathlib import Path

from finspan.training.release import release_pipeline, stated_meta
from finspan.training.script import run_script


def main(folder: Path, name: str, sources: Path | None = None, int8: bool = True) -> None:
    """Turn the last checkpoint, where the learning rate has run out, into FOLDER/model-best."""
    meta = stated_meta(name, Path("configs/meta.toml"), sources)
    release_pipeline(folder / "checkpoints/model-last", folder / "model-best", meta, int8=int8)
    print(f"Wrote {folder / 'model-best'}")


if __name__ == "__main__":
    run_script(main)
