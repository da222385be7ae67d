from pathlib import Path

from finspan.training.base_models import fetch_spacy_model
from finspan.training.script import run_script


def main(name: str, folder: Path = Path("models")) -> None:
    """Fetch one of spaCy's taggers and parsers."""
    print(fetch_spacy_model(name, folder))


if __name__ == "__main__":
    run_script(main)
