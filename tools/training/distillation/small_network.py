"""The engine's network and its file. network.hpp has the layout, and layers.hpp the units."""
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from .patterns import ROWS, PatternIndex
from .positions import FREE, NO_POINT, POINTS, SIDE, SIZES, Batch, empty_boards

CHANNELS, HIDDEN, DISTANCES = 64, 32, 16
FEATURE_UNITS, FOCUS_UNITS = 128, 32
LINE_LIMIT, WEIGHT_LIMIT = 63, 511
FEATURE_LIMIT, FOCUS_LIMIT = 127 / FEATURE_UNITS, 127 / FOCUS_UNITS
SUM_SCALE = 0.25
HEADER_SIZE = 64
# A rating that leaves a taken point no share of the policy.
TAKEN = -1e4


class Part(NamedTuple):
    shape: tuple[int, ...]
    integer: str
    units: float
    is_matrix: bool = False  # Its file has the inputs in pairs.


HEAD = {"first": Part((CHANNELS, HIDDEN), "<i2", 1 << 10, True),
        "first_bias": Part((2, HIDDEN), "<i4", 1 << 19),
        "second": Part((HIDDEN, HIDDEN), "<i2", 1 << 7, True),
        "second_bias": Part((HIDDEN,), "<i4", 1 << 15),
        "focus": Part((HIDDEN, CHANNELS), "<i2", 1 << 7, True),
        "focus_bias": Part((CHANNELS,), "<i4", 1 << 15),
        "value": Part((HIDDEN, 1), "<i2", 1 << 7, True),
        "near": Part((2, DISTANCES), "<i2", 1 << 7),
        "value_bias": Part((1,), "<i4", 1 << 15)}
FILE = np.dtype([("header", f"S{HEADER_SIZE}"), ("lines", "i1", (ROWS, CHANNELS)),
                 *((name, part.integer, part.shape) for name, part in HEAD.items()), ("padding", "S60")])


class Features(torch.autograd.Function):
    """Each free point's four rows, added and clipped. They are exact in half the bytes of a float."""
    # Most points share a few rows, and a GPU's additions to one row wait for each other.
    COPIES = 8

    @staticmethod
    def forward(context: Any, lines: Tensor, rows: Tensor, is_free: Tensor) -> Tensor:
        short = lines.bfloat16()
        sums = short[rows[0].long()] + short[rows[1].long()] + short[rows[2].long()] + short[rows[3].long()]
        features = sums.clamp(0, FEATURE_LIMIT) * is_free[..., None]
        context.save_for_backward(rows, features)
        return features

    @staticmethod
    def backward(context: Any, by_features: Tensor) -> tuple[Tensor, None, None]:
        rows, features = context.saved_tensors
        passed = by_features.float() * ((features > 0) & (features < FEATURE_LIMIT))
        copy = torch.arange(len(features), device=rows.device)[:, None] % Features.COPIES
        by_lines = passed.new_zeros(Features.COPIES * ROWS, CHANNELS)
        for direction in range(len(rows)):
            by_lines.index_put_((rows[direction] + ROWS * copy,), passed, accumulate=True)
        return by_lines.view(-1, ROWS, CHANNELS).sum(0), None, None


def as_seen_by(mover: Tensor, channels: Tensor) -> Tensor:
    """Turns Black's and White's halves into the mover's and the waiter's, or back."""
    is_white = mover.view(-1, *[1] * (channels.dim() - 1)) == 1
    return torch.where(is_white, channels.roll(CHANNELS // 2, -1), channels)


def distance_classes(points: Tensor) -> Tensor:
    everywhere = torch.arange(POINTS, device=points.device)
    down = (everywhere // SIDE - points[..., None] // SIDE).abs()
    across = (everywhere % SIDE - points[..., None] % SIDE).abs()
    high, low = torch.maximum(down, across), torch.minimum(down, across)
    classes = ((high * (high + 1) >> 1) + low).clamp(max=DISTANCES - 1)
    return classes.masked_fill(points[..., None] == NO_POINT, DISTANCES - 1)


class SmallNetwork(nn.Module):
    lines: Tensor
    classes: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.patterns = PatternIndex()
        self.register_buffer("lines", torch.zeros(ROWS, CHANNELS))
        # NO_POINT's come last.
        self.register_buffer("classes", distance_classes(torch.tensor([*range(POINTS), NO_POINT])))
        self.head = nn.ParameterDict({
            name: (2 * torch.rand(part.shape) - 1) * part.is_matrix / part.shape[0] ** 0.5
            for name, part in HEAD.items()})

    def features(self, boards: Tensor, lines: Tensor) -> Tensor:
        features: Tensor = Features.apply(lines, self.patterns(boards), boards.flatten(1) == FREE)
        return features

    def forward(self, batch: Batch, lines: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds that the mover wins, and each point's rating in logits."""
        head = self.head
        empty = self.features(empty_boards(torch.arange(SIZES.start, SIZES.stop, device=lines.device)), lines)
        features = self.features(batch.boards, lines).float()
        sums = (features.sum(1) - empty.float().sum(1)[batch.size - SIZES.start]) * SUM_SCALE
        first = (as_seen_by(batch.mover, sums) @ head["first"] + head["first_bias"][batch.mover]).relu()
        second = (first @ head["second"] + head["second_bias"]).relu()
        value = (second @ head["value"] + head["value_bias"]).flatten()
        # The engine rounds a focus down.
        focus = first @ head["focus"] + head["focus_bias"] - 0.5 / FOCUS_UNITS
        focus = as_seen_by(batch.mover, focus.clamp(-FOCUS_LIMIT, FOCUS_LIMIT))
        near = head["near"][:, self.classes]
        last, before_last = batch.recent.unbind(1)
        ratings = (features * focus[:, None]).sum(2) + near[0, last] + near[1, before_last]
        return value, ratings.masked_fill(batch.boards.flatten(1) != FREE, TAKEN)

    def keep_within_limits(self) -> None:
        for name, part in HEAD.items():
            if part.is_matrix:
                self.head[name].data.clamp_(-WEIGHT_LIMIT / part.units, WEIGHT_LIMIT / part.units)

    def read(self, path: Path) -> None:
        content = path.read_bytes()
        if len(content) != FILE.itemsize or not content.startswith(b"gomoku-network 2 "):
            raise ValueError(f"{path} holds no network of version 2")
        file = np.frombuffer(content, FILE)[0]
        self.lines.copy_(torch.tensor(file["lines"]) / FEATURE_UNITS)
        for name, part in HEAD.items():
            weights = torch.tensor(file[name]) / part.units
            if part.is_matrix:
                weights = weights.view(-1, part.shape[1], 2).transpose(1, 2).reshape(part.shape)
            self.head[name].data.copy_(weights)

    def write(self, path: Path, rules: str) -> None:
        file = np.zeros((), FILE)
        file["header"] = f"gomoku-network 2 {rules}\n".encode()
        file["lines"] = (self.lines * FEATURE_UNITS).round().cpu().numpy()
        for name, part in HEAD.items():
            weights = self.head[name].data * part.units
            if part.is_matrix:
                weights = weights.view(-1, 2, part.shape[1]).transpose(1, 2).reshape(part.shape)
            file[name] = weights.round().cpu().numpy()
        path.write_bytes(file.tobytes())
