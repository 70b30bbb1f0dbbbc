"""Numbers the arrangements of a point's eight neighbours on a line, as common/engine/nnue/ does."""
import itertools

import torch
from torch import Tensor
from torch.nn import functional

from tools.training.lessons import SIZE

REACH = 4
FREE, OWN, THEIRS, EDGE = range(4)
# As (row, column). The first two are straight and the others diagonal, and each kind has its own rows.
STEPS = ((0, 1), (1, 0), (1, 1), (-1, 1))

Side = tuple[int, ...]


def key_of(side: Side) -> int:
    return sum(code << 2 * distance for distance, code in enumerate(side))


# One side's neighbours, nearest first. Past the edge there is only edge.
SIDES = sorted((side for side in itertools.product(range(4), repeat=REACH)
                if all(far == EDGE for near, far in zip(side, side[1:]) if near == EDGE)), key=key_of)
SIDE_NUMBERS = {side: number for number, side in enumerate(SIDES)}
# A line reads the same from either end.
PAIRS = [(high, low) for high in range(len(SIDES)) for low in range(high + 1)]
PATTERN_COUNT = len(PAIRS)


def pattern_of(first: Side, second: Side) -> int:
    low, high = sorted((SIDE_NUMBERS[first], SIDE_NUMBERS[second]))
    return high * (high + 1) // 2 + low


def patterns_by_key() -> Tensor:
    patterns = [0] * (1 << 4 * REACH)
    for first, second in itertools.product(SIDES, repeat=2):
        patterns[key_of(first + second)] = pattern_of(first, second)
    return torch.tensor(patterns)


def with_colours_swapped() -> Tensor:
    swapped = [tuple((FREE, THEIRS, OWN, EDGE)[code] for code in side) for side in SIDES]
    return torch.tensor([pattern_of(swapped[high], swapped[low]) for high, low in PAIRS])


def open_fives() -> Tensor:
    """For each pattern and colour, how many rows of five through the point lack 1, 2, ... 5 stones."""
    counts = [[0.0] * 10 for _ in PAIRS]
    for pattern, (high, low) in enumerate(PAIRS):
        line = SIDES[high][::-1] + SIDES[low]
        for start, colour in itertools.product(range(REACH + 1), (OWN, THEIRS)):
            others = line[start:start + REACH]
            if set(others) <= {FREE, colour}:
                counts[pattern][5 * (colour - OWN) + others.count(FREE)] += 1
    return torch.tensor(counts)


def line_keys(boards: Tensor) -> Tensor:
    """For each board, point and direction, the key of the neighbours."""
    padded = functional.pad(boards.int(), (REACH,) * 4, value=EDGE)
    offsets = [way * distance for way in (-1, 1) for distance in range(1, REACH + 1)]
    keys = torch.zeros(len(STEPS), *boards.shape, dtype=torch.int32, device=boards.device)
    for key, (down, across) in zip(keys, STEPS):
        for slot, offset in enumerate(offsets):
            row, column = REACH + offset * down, REACH + offset * across
            key.add_(padded[:, row:row + SIZE, column:column + SIZE], alpha=4 ** slot)
    return keys.flatten(2).permute(1, 2, 0).long()
