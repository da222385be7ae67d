"""The pipelines that are compared on FIN: the rows of DEXTER's table 2, and the transformer."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from finspan.files import read_text

SOURCE = "wikigold"
"""The out-of-domain pipeline, which must be trained before any that transfers from it."""


@dataclass(frozen=True, slots=True)
class Variant:
    title: str
    paper_f1: float | None = None
    transfer: tuple[str, ...] = ()
    keywords: bool = False
    config: str = "dexter.cfg"

    def overrides(self, folder: Path) -> dict[str, Any]:
        """Of its config. `folder` holds each trained variant under its name."""
        overrides: dict[str, Any] = {}
        if self.transfer:
            overrides["paths.source"] = str(folder / SOURCE / "model-last")
            overrides["initialize.components.tagger.transfer"] = list(self.transfer)
        if not self.keywords:
            overrides["components.tagger.model.keywords"] = None
        return overrides


_BOTH = ("words", "characters")
VARIANTS = {
    "baseline": Variant("Baseline", 84.14),
    "domain": Variant("Domain", 84.73, keywords=True),
    "word": Variant("Word", 85.48, ("words",)),
    "character": Variant("Character", 84.36, ("characters",)),
    "projection": Variant("Projection", 83.33, ("projection",)),
    "word-character": Variant("Word + Character", 87.48, _BOTH),
    "word-character-domain": Variant("Word + Character + Domain", 85.35, _BOTH, keywords=True),
    "all": Variant(
        "Word + Character + Domain + Projection", 82.96, (*_BOTH, "projection"), keywords=True
    ),
    "transformer": Variant("Transformer + Domain", keywords=True, config="fin.cfg"),
}


def development_f1(folder: Path, name: str) -> float:
    """As training recorded it at its last step."""
    meta = json.loads(read_text(folder / name / "model-last/meta.json"))
    return meta["performance"]["spans_sc_f"]
