"""Writes a network as the engine reads it: the struct Network of common/engine/nnue/network.hpp."""
import os
from pathlib import Path

import torch
from torch import Tensor

from tools.training import model
from tools.training.lessons import OPPONENT_OF_ROLE, RULES

HEADER = b"gomoku-network 1\n".ljust(64, b"\0")
ORDERING_PER_LOGIT = 128


def integers(values: Tensor, units: float, kind: str) -> bytes:
    return bytes(torch.round(values.detach().cpu() * units).numpy().astype(kind).tobytes())


def weights_of(weights: Tensor, units: int = model.WEIGHT_UNITS) -> bytes:
    """By pair of inputs, then output, as the processor multiplies them."""
    limit = model.WEIGHT_LIMIT / units
    pairs = weights.clamp(-limit, limit).view(len(weights), -1, 2)
    return integers(pairs.transpose(0, 1), units, "<i2")


def network_file(network: model.Network, blacks_role: int) -> bytes:
    first_weights, first_bias = network.first.folded()
    first_biases = first_bias + network.role_bias[[blacks_role, OPPONENT_OF_ROLE[blacks_role]]]
    bias_units = model.HIDDEN_UNITS * model.WEIGHT_UNITS
    return b"".join([
        HEADER,
        integers(network.lines()[blacks_role], model.FEATURE_UNITS, "i1"),
        weights_of(first_weights, model.FIRST_WEIGHT_UNITS),
        integers(first_biases, model.FEATURE_UNITS * model.SUM_DIVISOR * model.FIRST_WEIGHT_UNITS, "<i4"),
        weights_of(network.second.weight),
        integers(network.second.bias, bias_units, "<i4"),
        weights_of(network.focus.weight),
        # The engine rounds down.
        integers(network.focus.bias + 0.5 / model.FOCUS_UNITS, bias_units, "<i4"),
        weights_of(network.value.weight),
        integers(network.near_last, ORDERING_PER_LOGIT, "<i2"),
        integers(network.near_before_last, ORDERING_PER_LOGIT, "<i2"),
        integers(network.value.bias, bias_units, "<i4").ljust(64, b"\0"),
    ])


def export(network: model.Network, folder: Path) -> None:
    """A file for each rule set. Each appears whole, even if the training is interrupted."""
    folder.mkdir(parents=True, exist_ok=True)
    for role, rules in enumerate(RULES):
        draft = folder / f"{rules}.draft"
        draft.write_bytes(network_file(network, role))
        os.replace(draft, folder / f"{rules}.network")
