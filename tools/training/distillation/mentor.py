"""A residual network that sees the whole board, under every rule set. It is far too slow to search with."""
import random
from typing import Iterator

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d, pad

from .losses import played_policy, report, summed_losses
from .positions import BLACK, FREE, POINTS, RULES, SIDE, WHITE, Batch, Positions, drawn_from
from .small_network import CHANNELS, TAKEN, SmallNetwork, as_seen_by

BLOCKS = 6
# More than it needs, since a GPU is fastest on multiples of 16.
PLANES = CHANNELS + 16
BATCH = 1024
POLICY_SHARE = 0.3
# A byte holds a point's share of the policy, in these parts of a logit below certainty.
POLICY_UNITS = 16


def turned(planes: Tensor, symmetry: int) -> Tensor:
    return (planes.flip(1) if symmetry >= 4 else planes).rot90(symmetry % 4, (1, 2))


def turned_back(planes: Tensor, symmetry: int) -> Tensor:
    upright = planes.rot90(-(symmetry % 4), (1, 2))
    return upright.flip(1) if symmetry >= 4 else upright


class Mentor(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        # A trained small network's features spare it learning the lines.
        self.small = SmallNetwork().requires_grad_(False)
        self.stem = nn.Conv2d(PLANES, width, 3, padding=1, bias=False)
        trunk = torch.randn(BLOCKS, 2, width, 3, 3, width) * (2 / (9 * width)) ** 0.5
        trunk[:, 1] = 0
        self.trunk = nn.Parameter(trunk)
        self.by_point = nn.Linear(width, 64)
        self.rating = nn.Linear(64, 1)
        self.value = nn.Sequential(nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, 1))

    def planes(self, batch: Batch, size: int) -> Tensor:
        boards, mover = batch.boards.flatten(1), batch.mover[:, None]
        everywhere = torch.arange(POINTS, device=boards.device)
        facts = [boards == BLACK + mover, boards == WHITE - mover, boards == FREE, mover == 0,
                 everywhere == batch.recent[:, :1], everywhere == batch.recent[:, 1:],
                 *(batch.rules[:, None] == rules for rules in range(len(RULES))),
                 (batch.rules[:, None] == RULES.index("renju")) & (mover == 0)]
        known = torch.stack(torch.broadcast_tensors(*facts), 2).bfloat16()
        features = as_seen_by(batch.mover, self.small.features(batch.boards, self.small.lines))
        planes = torch.cat([4 * features, pad(known, (0, PLANES - CHANNELS - len(facts)))], 2)
        return planes.view(-1, SIDE, SIDE, PLANES)[:, :size, :size]

    def forward(self, batch: Batch, size: int, symmetry: int = 0) -> tuple[Tensor, Tensor]:
        """As SmallNetwork's, for boards of one size."""
        planes = turned(self.planes(batch, size), symmetry).contiguous().float()
        with torch.autocast(planes.device.type, torch.bfloat16, enabled=planes.is_cuda):
            state = self.stem(planes.permute(0, 3, 1, 2))
            for first, second in self.trunk.to(state.dtype).permute(0, 1, 2, 5, 3, 4):
                inner = conv2d(state.relu(), first, padding=1).relu_()
                state = state.add(conv2d(inner, second, padding=1), alpha=BLOCKS ** -0.5)
            points = self.by_point(state.permute(0, 2, 3, 1)).relu().float()
        value = self.value(torch.cat([points.sum((1, 2)) / POINTS, points.amax((1, 2)) / 4], 1)).flatten()
        ratings = pad(turned_back(self.rating(points), symmetry)[..., 0], (0, SIDE - size, 0, SIDE - size))
        return value, ratings.masked_fill(batch.boards != FREE, TAKEN).flatten(1)

    def examine(self, title: str, positions: Positions) -> None:
        batches = (positions[numbers] for _, numbers in in_batches(positions, positions.held_out))
        report(title, lambda batch: self(batch, int(batch.size[0])), batches)

    @torch.no_grad()
    def label(self, positions: Positions) -> tuple[Tensor, Tensor]:
        """Its chance and its policy for each position that is studied."""
        device = positions.studied.device
        chances = torch.zeros(len(positions), device=device)
        policies = torch.zeros(len(positions), POINTS, dtype=torch.uint8, device=device)
        for size, numbers in in_batches(positions, positions.studied):
            value, ratings = self(positions[numbers], size, random.randrange(8))
            chances[numbers] = value.sigmoid()
            policies[numbers] = (-POLICY_UNITS * ratings.log_softmax(1)).round().clamp(max=255).byte()
        return chances, policies


def in_batches(positions: Positions, numbers: Tensor) -> Iterator[tuple[int, Tensor]]:
    groups = positions.by_size(numbers)
    return ((size, batch) for size, group in groups.items() for batch in group.split(4 * BATCH))


class Muon:
    """Steps along a gradient whose singular values are all brought near one, which needs fewer steps."""

    def __init__(self, matrices: nn.Parameter) -> None:
        self.matrices = matrices
        self.momentum = torch.zeros_like(matrices)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        gradient = self.matrices.grad
        assert gradient is not None
        self.momentum.lerp_(gradient, 0.05)
        step = gradient.lerp(self.momentum, 0.95).flatten(3).flatten(0, 1)
        step /= step.norm(dim=(1, 2), keepdim=True) + 1e-12
        for _ in range(5):
            gram = step @ step.transpose(1, 2)
            step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
        self.matrices.mul_(1 - 0.05 * rate).sub_(step.view_as(gradient), alpha=rate)


def train_mentor(mentor: Mentor, positions: Positions, passes: float, pace: tuple[float, float]) -> None:
    """`pace` is the share of the full rate at the first step and at the last."""
    muon = Muon(mentor.trunk)
    adam = torch.optim.AdamW([weights for weights in mentor.parameters()
                              if weights.requires_grad and weights is not mentor.trunk], betas=(0.9, 0.99))
    groups = positions.by_size(positions.studied)
    steps = int(passes * len(positions.studied) / BATCH) + 1
    sizes = random.choices(list(groups), [len(group) for group in groups.values()], k=steps)
    for step, size in enumerate(sizes, 1):
        batch = positions[drawn_from(groups[size], BATCH)]
        value, policy = summed_losses(mentor(batch, size, random.randrange(8)), batch, batch.chance,
                                      played_policy(batch))
        mentor.zero_grad()
        (value + POLICY_SHARE * policy).backward()
        share = min(step / 200, pace[0] + (pace[1] - pace[0]) * (step - 1) / steps)
        adam.param_groups[0]["lr"] = 0.002 * share
        adam.step()
        muon.step(0.01 * share)
        if 4 * step // steps != 4 * (step - 1) // steps:
            mentor.examine(f"step {step} of {steps}, held out", positions)
