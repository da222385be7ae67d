import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
import spacy
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from finspan.corpora.docs import write_docbin
from finspan.layers.encoder.model import encoder_shim
from finspan.training.base_models import fetch_spacy_model

ROOT = Path(__file__).parents[2]
GROUPS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
ENTRY_POINTS = [
    EntryPoint(name, target, group) for group in GROUPS for name, target in GROUPS[group].items()
]
# These need word vectors or a keyword file; their tasks' tests train them.
TAGGERS = ("dexter", "fin", "prospectus")
CONFIGS = [path for path in sorted((ROOT / "configs").glob("*.cfg")) if path.stem not in TAGGERS]
VARIANTS = {
    **{path.stem: (path.name, {}) for path in CONFIGS},
    "hgb without tags": ("hgb.cfg", {"vars.tags": []}),
    "hgb by path": ("hgb.cfg", {"components.relations.model.context": "dependency_path"}),
}


@pytest.mark.parametrize("entry", ENTRY_POINTS, ids=lambda entry: entry.name)
def test_an_entry_point_registers_its_name(entry):
    entry.load()
    if entry.group == "spacy_factories":
        assert spacy.Language.has_factory(entry.name)
    else:
        assert spacy.registry.get(entry.group.removeprefix("spacy_"), entry.name) is entry.load()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_config_trains_its_encoder(variant, tiny_encoder, blank, sample_annotations, tmp_path):
    name, overrides = VARIANTS[variant]
    path, corpus = ROOT / "configs" / name, tmp_path / "corpus.spacy"
    write_docbin(blank, sample_annotations[-6:], corpus)
    overrides = overrides | {
        "paths.train": str(corpus),
        "paths.dev": str(corpus),
        "components.transformer.model.name": str(tiny_encoder),
        "components.transformer.model.layers": 2,
        "training.max_steps": 3,
    }
    shipped = spacy.util.load_config(path)
    if shipped["components"]["transformer"]["model"].get("frozen_layers"):
        overrides["components.transformer.model.frozen_layers"] = 1
    if syntax := shipped["paths"].get("syntax"):
        overrides["paths.syntax"] = str(fetch_spacy_model(Path(syntax).name, ROOT / "models"))
    nlp = init_nlp(spacy.util.load_config(path, overrides=overrides))
    *_, weights = (
        weights
        for key, weights in encoder_shim(
            nlp.get_pipe("transformer").model
        ).module.named_parameters()
        if key.startswith("encoder") and key.endswith("bias")
    )
    assert not weights.any()
    train(nlp)
    assert weights.any()
