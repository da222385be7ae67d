from pathlib import Path

from finspan.corpora.sample.flawed import write_flawed_report
from finspan.corpora.sample.generate import write_sample
from finspan.training.script import run_script


def main(folder: Path, reports: int = 100, seed: int = 0, flawed: bool = False) -> None:
    """Write the synthetic sample, or one synthetic report with planted errors."""
    folder.mkdir(parents=True, exist_ok=True)
    if flawed:
        print(f"Planted {len(write_flawed_report(folder, seed=seed))} wrong amounts in {folder}")
        return
    for earlier in folder.glob("synthetic-*"):
        earlier.unlink()
    write_sample(folder, reports=reports, seed=seed)
    print(f"Wrote {reports} synthetic reports to {folder}")


if __name__ == "__main__":
    run_script(main)
