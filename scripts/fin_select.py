from pathlib import Path

from spacy.cli.train import train
from spacy.util import load_config

from finspan.tasks.fin.variants import VARIANTS, development_f1
from finspan.training.script import run_script


def main(variants: Path, corpus: Path, output: Path, longer: float = 2, gpu_id: int = -1) -> None:
    """Train the variant that is best on the development agreements anew, on all five.

    It takes LONGER times as many steps. The scores that training shows are of seen sentences.
    """
    scores = {name: development_f1(variants, name) for name in VARIANTS}
    best = max(scores, key=scores.__getitem__)
    print(f"Best on development data: {VARIANTS[best].title}, F1 {100 * scores[best]:.2f}")
    config = variants / best / "model-last/config.cfg"
    steps = round(longer * load_config(config)["vars"]["steps"])
    overrides = {"paths.train": str(corpus / "all.spacy"), "vars.steps": steps}
    train(config, output, use_gpu=gpu_id, overrides=overrides)


if __name__ == "__main__":
    run_script(main)
