import json
from contextlib import nullcontext
from pathlib import Path

from path_leak import paths_for_labelled_pairs_only

from finspan.data_files import write_json
from finspan.errors import InputError
from finspan.supervision.options import AnnotatorOptions
from finspan.training.ablation import Experiment, Variant, format_row
from finspan.training.script import run_script
from finspan.training.sources import development_set

HEADER = (
    "| Variant | Labelled sentences | Span F1 | HAS_VALUE P | R | F1 | All relations F1 |\n"
    "|---|---|---|---|---|---|---|"
)
LEAKY = "dependency path, built for labelled pairs only"


def variants(adapted: Path) -> list[Variant]:
    no_tags: dict[str, list[str]] = {"vars.tags": []}
    tags = {"vars.tags": ["POS", "DEP"]}
    adapt = {"vars.encoder": str(adapted)}
    path = {"components.relations.model.context": "dependency_path"}
    distant = Variant("distant labels", augmented=False, overrides=no_tags, repeated=True)
    augmented = distant.but("+ augmentation", augmented=True, repeated=True)
    mends = {
        "digit prefix in place of rounding": AnnotatorOptions(by_rounding=False, min_digits=3),
        "no whole items": AnnotatorOptions(whole_item=False),
        "no prior years and changes": AnnotatorOptions(prior_and_change=False),
        "no unknown ranges": AnnotatorOptions(unknown_ranges=False),
        "no tables": AnnotatorOptions(tables=False),
    }
    sample = Variant("sample with its frames' labels", "both", real_share=0, repeated=True)
    return [
        distant,
        augmented,
        augmented.but("+ adaptation", adapt, repeated=True),
        augmented.but("+ POS and DEP", adapt | tags, repeated=True),
        *(augmented.but(name, options=options) for name, options in mends.items()),
        augmented.but("no real reports", real_share=0),
        augmented.but("half of the real reports", real_share=0.5),
        sample,
        sample.but("without POS and DEP", no_tags, repeated=True),
        sample.but("dependency path as context", path),
        sample.but(LEAKY, path),
        sample.but("with real reports, distant labels", real_share=1, repeated=True),
        sample.but("with half of them, model-labelled too", real_share=0.5, real_labels="both"),
        sample.but("with all of them, model-labelled too", real_share=1, real_labels="both"),
    ]


def main(
    config: Path,
    assets: Path,
    adapted: Path,
    output: Path,
    layers: int = 3,
    steps: int = 240,
    seeds: int = 2,
) -> None:
    """Print the ablation table. Runs already in OUTPUT are not repeated."""
    development = development_set(assets)
    if not development:
        raise InputError(assets, "holds no report of the development set; run the fetch step")
    budget = {
        "vars.layers": layers,
        "vars.steps": steps,
        "vars.warmup_steps": steps // 10,
        "training.batcher.size": 400,
        "components.transformer.model.frozen_layers": layers // 3,
    }
    experiment = Experiment(config, assets, development, budget, limit=16 * steps)
    done = json.loads(output.read_text(encoding="utf-8")) if output.exists() else {}
    print(HEADER)
    for variant in variants(adapted):
        keys = [f"{variant.name}, {layers} layers, {steps} steps, seed {s}" for s in range(seeds)]
        keys = keys if variant.repeated else keys[:1]
        for seed, key in enumerate(keys):
            if key not in done:
                with paths_for_labelled_pairs_only() if variant.name == LEAKY else nullcontext():
                    done[key] = experiment.run(variant, seed)
                write_json(done, output)
        print(format_row(variant.name, [done[key] for key in keys]), flush=True)


if __name__ == "__main__":
    run_script(main)
