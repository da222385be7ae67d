import json
import tomllib
from pathlib import Path

from finspan.training.release import release_pipeline
from finspan.training.script import run_script


def main(folder: Path, name: str, sources: Path | None = None, int8: bool = True) -> None:
    """Turn the last checkpoint, where the learning rate has run out, into FOLDER/model-best."""
    records = json.loads(sources.read_text(encoding="utf-8")) if sources else []
    used = [record for record in records if not record["left_out"]]
    # Counts only: the names of a user's reports would travel with the wheel.
    kinds = {"synthetic sample reports": True, "other reports and labelled files": False}
    counts = {kind: sum(r["synthetic"] == flag for r in used) for kind, flag in kinds.items()}
    files = [{"name": f"{count} {kind}"} for kind, count in counts.items() if count]
    meta = tomllib.loads(Path("configs/meta.toml").read_text(encoding="utf-8")).get(name, {})
    meta |= {"name": name, "sources": [*meta.get("sources", ()), *files]}
    release_pipeline(folder / "checkpoints/model-last", folder / "model-best", meta, int8=int8)
    print(f"Wrote {folder / 'model-best'}")


if __name__ == "__main__":
    run_script(main)
