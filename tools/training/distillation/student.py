"""Trains the engine's network on the mentor's opinions, with student.cpp's factors and rates."""
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding

from .losses import played_policy, report, summed_losses
from .mentor import POLICY_UNITS
from .patterns import ROWS, line_factors
from .positions import FREE, Batch, Positions, drawn_from
from .small_network import CHANNELS, FEATURE_UNITS, LINE_LIMIT, SmallNetwork

BATCH = 16384
POLICY_SHARE = 0.15
# The games' own labels have the rest: the mentor knows the tactics less well than a search.
MENTOR_SHARE = 0.8
GRADED_DECAY = (0.05, 0.05, 0.05, 0.4, 0.4, 2, 2)
COARSE_KINDS = 2


def loss_of(network: SmallNetwork, lines: Tensor, batch: Batch, chances: Tensor, policies: Tensor) -> Tensor:
    said = (policies.float() / -POLICY_UNITS).exp() * (batch.boards.flatten(1) == FREE)
    value, policy = summed_losses(network(batch, lines), batch, batch.chance.lerp(chances, MENTOR_SHARE),
                                  played_policy(batch).lerp(said, MENTOR_SHARE))
    return value + POLICY_SHARE * policy


class Student:
    def __init__(self, network: SmallNetwork, colours_differ: bool, positions: Positions,
                 labels: tuple[Tensor, Tensor]) -> None:
        """A network with no lines yet starts from random ones. Any other is drawn back towards its start."""
        self.network, self.colours_differ, self.positions = network, colours_differ, positions
        self.chances, self.policies = labels
        self.start = network.lines.clone()
        self.kinds = line_factors(colours_differ).to(self.start.device)
        self.factors = [nn.Parameter(self.start.new_zeros(int(kind.max()) + 1, CHANNELS // 2))
                        for kind in self.kinds]
        is_new = not self.start.any()
        for factors in self.factors[:COARSE_KINDS * is_new]:
            nn.init.uniform_(factors, -0.06, 0.06)
        decays = GRADED_DECAY if is_new else [1] * len(self.kinds)
        self.adam = torch.optim.AdamW(
            [{"params": network.parameters(), "weight_decay": 0.03, "share": 1},
             *({"params": [factors], "weight_decay": decay, "share": 0.3}
               for factors, decay in zip(self.factors, decays))], betas=(0.9, 0.99), eps=0.01)

    def lines(self) -> Tensor:
        """Rounded as in the file, but with the gradient of what was not."""
        halves = torch.stack(list(map(embedding, self.kinds, self.factors))).sum(0)
        limit = LINE_LIMIT / FEATURE_UNITS
        lines = (self.start + halves.view(ROWS, CHANNELS)).clamp(-limit, limit)
        return (lines.detach() * FEATURE_UNITS).round() / FEATURE_UNITS + (lines - lines.detach())

    def study(self, passes: float, rate: float) -> None:
        studied = self.positions.studied
        # Compiling joins the lookups with the sums, and takes longer than a small study on a processor.
        loss = torch.compile(loss_of) if studied.is_cuda else loss_of
        steps = int(passes * len(studied) / BATCH) + 1
        for step in range(1, steps + 1):
            self.adam.zero_grad()
            numbers = drawn_from(studied, BATCH)
            loss(self.network, self.lines(), self.positions[numbers], self.chances[numbers],
                 self.policies[numbers]).backward()
            if not self.colours_differ:
                by_bias = self.network.head["first_bias"].grad
                by_bias[:] = by_bias.sum(0)
            for group in self.adam.param_groups:
                group["lr"] = rate * group["share"] * min(step / 50, 1.5 * (steps + 1 - step) / steps, 1)
            self.adam.step()
            self.network.keep_within_limits()
            if 4 * step // steps != 4 * (step - 1) // steps:
                self.network.lines.copy_(self.lines().detach())
                self.examine(f"step {step} of {steps}, held out")

    def examine(self, title: str) -> None:
        report(title, lambda batch: self.network(batch, self.network.lines),
               (self.positions[numbers] for numbers in self.positions.held_out.split(BATCH)))
