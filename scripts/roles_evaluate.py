from pathlib import Path

from finspan.data_files import write_json
from finspan.errors import require_extra
from finspan.training.script import run_script


def main(
    model: Path,
    output: Path,
    rated: list[Path],
    test: Path | None = None,
    test_labels: Path | None = None,
    parser: Path = Path("models/en_core_web_md"),
    folds: int = 5,
    repeats: int = 3,
) -> None:
    """Compare the role ranker with Repke's classifiers, by filing and on test rows."""
    require_extra("sklearn", "roles")
    from finspan.tasks.roles.candidates import load_parser
    from finspan.tasks.roles.comparison import compare, format_comparison
    from finspan.tasks.roles.folder import find_ranker
    from finspan.tasks.roles.ranker import load_ranker
    from finspan.tasks.roles.rated import read_rated

    train, _ = read_rated(rated)
    held_out, unrated = read_rated([test], test_labels) if test else ([], 0)
    print(f"{len(train)} training rows, {len(held_out)} test rows, and {unrated} unrated test rows")
    ranker, nlp = load_ranker(find_ranker(model)), load_parser(parser)
    results = compare(ranker, nlp, train, held_out, folds=folds, repeats=repeats)
    write_json(results, output / "scores.json")
    for name, scores in results.items():
        print(f"\n{format_comparison(name, scores)}")


if __name__ == "__main__":
    run_script(main)
