"""The network in floating point. Its weights are rounded as they will be in the engine."""
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.training import patterns
from tools.training.lessons import NO_POINT, OPPONENT_OF_ROLE, POINTS, ROLE_COUNT, SIZE, Batch

# These sizes and units are also in common/engine/nnue/network.hpp.
CHANNELS = 64
HIDDEN = 32
FEATURE_UNITS = 128
LINE_LIMIT = 63
SUM_DIVISOR = 4
HIDDEN_UNITS = 256
FIRST_WEIGHT_UNITS = 1024
WEIGHT_UNITS = 128
WEIGHT_LIMIT = 511
FOCUS_UNITS = 32
DISTANCE_CLASSES = 16


def rounded(values: Tensor, units: int) -> Tensor:
    """The gradient passes as if nothing were rounded."""
    return values + (torch.round(values * units) / units - values).detach()


class Dense(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        self.weight.data.clamp_(-WEIGHT_LIMIT / WEIGHT_UNITS, WEIGHT_LIMIT / WEIGHT_UNITS)
        return functional.linear(inputs, rounded(self.weight, WEIGHT_UNITS), self.bias)


class SumsLayer(nn.Module):
    """A dense layer that centres and scales its inputs first. Without that, half of its units die."""
    LEAST_SPREAD = 2

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.norm = nn.BatchNorm1d(inputs, eps=self.LEAST_SPREAD ** 2, affine=False, momentum=0.02)
        self.linear = nn.Linear(inputs, HIDDEN)

    def forward(self, sums: Tensor) -> Tensor:
        if not self.training:
            return functional.linear(sums, *self.folded())
        limit = self.LEAST_SPREAD * WEIGHT_LIMIT / FIRST_WEIGHT_UNITS
        self.linear.weight.data.clamp_(-limit, limit)
        return functional.linear(self.norm(sums), self.linear.weight, self.linear.bias)

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weights and biases of the one layer that does the same."""
        limit = WEIGHT_LIMIT / FIRST_WEIGHT_UNITS
        weights = self.linear.weight / torch.sqrt(self.norm.get_buffer("running_var") + self.norm.eps)
        weights = rounded(weights.clamp(-limit, limit), FIRST_WEIGHT_UNITS)
        return weights, self.linear.bias - (weights * self.norm.running_mean).sum(1)


class LineTables(nn.Module):
    """Computes the rows that the engine looks up, so that rare patterns learn from common ones."""
    fives: Tensor
    swapped: Tensor

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.register_buffer("sides", functional.one_hot(torch.tensor(patterns.SIDES)).flatten(1).float())
        self.register_buffer("pairs", torch.tensor(patterns.PAIRS))
        self.register_buffer("fives", patterns.open_fives())
        self.register_buffer("swapped", patterns.with_colours_swapped())
        self.from_side = nn.Sequential(nn.Linear(4 * patterns.REACH, width), nn.SiLU(),
                                       nn.Linear(width, width))
        self.from_fives = nn.Linear(self.fives.shape[1], width)
        self.trunk = nn.Sequential(nn.SiLU(), nn.Linear(width, width), nn.SiLU(), nn.Linear(width, width))
        self.by_role = nn.Parameter(torch.zeros(ROLE_COUNT, 1, 1, width))
        self.by_slant = nn.Parameter(torch.zeros(2, 1, width))
        self.out = nn.Sequential(nn.SiLU(), nn.LayerNorm(width), nn.Linear(width, CHANNELS // 2))

    def forward(self) -> Tensor:
        """By role, slant and pattern: the mover's channels, then the opponent's."""
        start = self.from_side(self.sides)[self.pairs].sum(1) + self.from_fives(self.fives)
        own = self.out(start + self.trunk(start) + self.by_slant + self.by_role)
        own = rounded(torch.tanh(own / 4) * (LINE_LIMIT / FEATURE_UNITS), FEATURE_UNITS)
        theirs = torch.stack([own[role] for role in OPPONENT_OF_ROLE]).index_select(2, self.swapped)
        return torch.cat([own, theirs], -1)


def distance_classes() -> Tensor:
    """By an earlier move and a point, as distance_class() in the engine."""
    points = torch.arange(POINTS)
    across = (points[:, None] % SIZE - points % SIZE).abs()
    along = (torch.div(points[:, None], SIZE, rounding_mode="floor")
             - torch.div(points, SIZE, rounding_mode="floor")).abs()
    high, low = torch.maximum(across, along), torch.minimum(across, along)
    classes = torch.full((NO_POINT + 1, POINTS), DISTANCE_CLASSES - 1)
    classes[:POINTS] = ((high * (high + 1) >> 1) + low).clamp(max=DISTANCE_CLASSES - 1)
    return classes


class Network(nn.Module):
    patterns_by_key: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("patterns_by_key", patterns.patterns_by_key())
        self.register_buffer("slants", torch.tensor([0, 0, 1, 1]))
        self.register_buffer("distances", functional.one_hot(distance_classes()).float(), persistent=False)
        self.lines = LineTables()
        self.first = SumsLayer(CHANNELS)
        self.role_bias = nn.Parameter(torch.zeros(ROLE_COUNT, HIDDEN))
        self.second = Dense(HIDDEN, HIDDEN)
        self.value = Dense(HIDDEN, 1)
        self.focus = Dense(HIDDEN, CHANNELS)
        self.near_last = nn.Parameter(torch.zeros(DISTANCE_CLASSES))
        self.near_before_last = nn.Parameter(torch.zeros(DISTANCE_CLASSES))

    def features(self, boards: Tensor, role: Tensor) -> Tensor:
        """By board, point and channel. A point with a stone has none."""
        table = functional.pad(self.lines().flatten(0, 2), (0, 0, 0, 1))
        rows = self.patterns_by_key[patterns.line_keys(boards)]
        rows += (2 * role[:, None, None] + self.slants) * patterns.PATTERN_COUNT
        rows.masked_fill_(boards.view(-1, POINTS, 1) != 0, len(table) - 1)
        sums = functional.embedding_bag(rows.reshape(-1, 4).int(), table, mode="sum",
                                        padding_idx=len(table) - 1)
        return functional.hardtanh(sums, 0, 127 / FEATURE_UNITS).view(len(boards), POINTS, -1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log-odds that the mover wins, and each point's log-chance of being best."""
        # Counting from the empty board keeps the sums the same on a larger one.
        every_role = torch.arange(ROLE_COUNT, device=batch.role.device)
        features = self.features(functional.pad(batch.boards, (0, 0, 0, 0, 0, ROLE_COUNT)),
                                 torch.cat([batch.role, every_role]))
        role = functional.one_hot(batch.role, ROLE_COUNT).float()
        sums = features.sum(1)
        sums = sums[:-ROLE_COUNT] - role @ sums[-ROLE_COUNT:]
        hidden = functional.relu(self.first(sums / SUM_DIVISOR) + role @ self.role_bias)
        value = self.value(functional.relu(self.second(hidden)))[:, 0]

        # The whole position decides which of a point's features matter.
        focus = rounded(self.focus(hidden), FOCUS_UNITS).clamp(-127 / FOCUS_UNITS, 127 / FOCUS_UNITS)
        focus = functional.pad(focus, (0, 0, 0, ROLE_COUNT))
        ratings = (features @ focus[:, :, None])[:-ROLE_COUNT, :, 0]
        ratings = ratings + (self.distances @ self.near_last).index_select(0, batch.last)
        ratings = ratings + (self.distances @ self.near_before_last).index_select(0, batch.before_last)
        return value, functional.log_softmax(ratings.masked_fill(batch.boards.flatten(1) != 0, -1e4), 1)
