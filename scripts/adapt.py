from pathlib import Path

from finspan.training.adaptation import adapt_encoder
from finspan.training.script import run_script


def main(
    encoder: str, sentences: Path, output: Path, steps: int = 300, seed: int = 0, gpu_id: int = -1
) -> None:
    """Go on with the encoder's masked language modelling on SENTENCES, one to a line."""
    lines = sentences.read_text(encoding="utf-8").split("\n")
    before, after = adapt_encoder(encoder, lines, output, steps=steps, seed=seed, gpu_id=gpu_id)
    print(f"Held-out loss went from {before:.2f} to {after:.2f}. Wrote {output}")


if __name__ == "__main__":
    run_script(main)
