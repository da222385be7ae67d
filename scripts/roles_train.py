from pathlib import Path

from finspan.errors import require_extra
from finspan.training.script import run_script


def main(
    output: Path,
    rated: list[Path],
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2",
    parser: Path = Path("models/en_core_web_md"),
) -> None:
    """Train the role ranker on rated FEIII tables, or folders of them."""
    require_extra("sklearn", "roles")
    from finspan.tasks.roles.fit import train_ranker
    from finspan.tasks.roles.rated import read_rated

    rows, unrated = read_rated(rated)
    print(f"Training on {len(rows)} rows; {unrated} more lack a rating or a snippet")
    train_ranker(rows, output, encoder=encoder, parser=parser)


if __name__ == "__main__":
    run_script(main)
