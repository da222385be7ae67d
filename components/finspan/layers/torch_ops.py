"""Thinc's CPU backend with PyTorch's matrix product.

Thinc's own runs on one core, and at a third of the speed on processors newer than its BLIS.
NumPy's would start a second pool of threads that competes with PyTorch's.
"""

from collections.abc import Callable
from typing import Any

import torch
from spacy.language import Language
from spacy.util import registry
from thinc.api import Model, NumpyOps


class TorchProductOps(NumpyOps):
    def gemm(
        self, x: Any, y: Any, out: Any = None, trans1: bool = False, trans2: bool = False
    ) -> Any:
        left, right = torch.as_tensor(self.as_contig(x)), torch.as_tensor(self.as_contig(y))
        product = torch.mm(left.T if trans1 else left, right.T if trans2 else right).numpy()
        if out is None:
            return product
        out[...] = product
        return out


@registry.callbacks("finspan.torch_products.v1")
def configure_torch_products() -> Callable[[Language], Language]:
    return use_torch_products


def use_torch_products(nlp: Language) -> Language:
    ops = TorchProductOps()
    for _, component in nlp.components:
        if isinstance(model := getattr(component, "model", None), Model):
            for layer in model.walk():
                if type(layer.ops) is NumpyOps:
                    layer.ops = ops
    return nlp
