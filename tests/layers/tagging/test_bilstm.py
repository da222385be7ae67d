import numpy
import pytest
import torch
from thinc.types import Ragged

from finspan.layers.tagging.bilstm import bilstm


def test_output_and_gradient_equal_pytorchs_on_each_sequence_alone():
    model = bilstm(3, 4).initialize()
    reference = torch.nn.LSTM(3, 2, bidirectional=True)
    ahead, back = (lstm.state_dict() for lstm in model.layers[0].shims[0]._model.lstms)
    reference.load_state_dict(ahead | {f"{name}_reverse": value for name, value in back.items()})
    rows = torch.randn(7, 3, requires_grad=True)
    expected = torch.cat([reference(part)[0] for part in rows.split([2, 4, 1])])
    expected.sum().backward()

    lengths = numpy.array([2, 4, 1], dtype="i")
    output, backprop = model.begin_update(Ragged(rows.detach().numpy(), lengths))
    assert output.dataXd == pytest.approx(expected.detach().numpy(), abs=1e-5)
    gradient = backprop(Ragged(numpy.ones((7, 4), dtype="f"), lengths))
    assert gradient.dataXd == pytest.approx(rows.grad.numpy(), abs=1e-5)
