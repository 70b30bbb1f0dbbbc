"""The lines' patterns, numbered as PatternIndex does, and their factors, as LineFactors has them."""
from typing import Hashable

import torch
from torch import Tensor

from .positions import BLACK, EDGE, FREE, SIDE, WHITE

REACH = 4
# A point's neighbours to one side, the nearest first, by their number in base four.
SIDES = {number: side for number in range(4 ** REACH)
         if EDGE not in (side := tuple(number >> 2 * step & 3 for step in range(REACH)))
         or set(side[side.index(EDGE):]) == {EDGE}}
PATTERNS = [low[::-1] + high for place, high in enumerate(SIDES.values())
            for low in list(SIDES.values())[:place + 1]]
ROWS = 2 * len(PATTERNS)
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (-1, 1))


class PatternIndex(torch.nn.Module):
    places: Tensor

    def __init__(self) -> None:
        super().__init__()
        places = torch.zeros(4 ** REACH, dtype=torch.int32)
        places[list(SIDES)] = torch.arange(len(SIDES), dtype=torch.int32)
        self.register_buffer("places", places)

    def forward(self, boards: Tensor) -> Tensor:
        """Each point's row of the network's lines, by direction, position and point."""
        framed = torch.nn.functional.pad(boards, [REACH] * 4, value=EDGE)

        def side(down: int, across: int) -> Tensor:
            number = torch.zeros_like(boards)
            for step in range(REACH, 0, -1):
                row, column = REACH + step * down, REACH + step * across
                number = 4 * number + framed[:, row:row + SIDE, column:column + SIDE]
            return self.places[number.flatten(1).long()]

        rows = []
        for down, across in DIRECTIONS:
            ahead, behind = side(down, across), side(-down, -across)
            high, low = torch.maximum(ahead, behind), torch.minimum(ahead, behind)
            rows.append((high * (high + 1) >> 1) + low + (len(PATTERNS) if down and across else 0))
        return torch.stack(rows)


def factor_keys(pattern: tuple[int, ...], viewer: int, slant: int, role: int) -> list[Hashable]:
    swapped = {BLACK: WHITE, WHITE: BLACK} if viewer == WHITE else {}
    line = tuple(swapped.get(code, code) for code in pattern)

    def fives(player: int) -> tuple[int, ...]:
        windows = (line[start:start + REACH] for start in range(REACH + 1))
        return tuple(sorted(window.count(player) for window in windows if set(window) <= {player, FREE}))

    def within(reach: int) -> tuple[int, ...]:
        near = line[REACH - reach:REACH + reach]
        return min(near, near[::-1])

    own, theirs = fives(BLACK), fives(WHITE)
    return [own, theirs, (own, slant, role), (own, theirs, role), (within(2), slant, role),
            (within(3), slant), (within(4), role)]


def line_factors(colours_differ: bool) -> Tensor:
    """By kind, the coarsest first, the factor of Black's and then White's half of each row."""
    halves = [factor_keys(pattern, viewer, slant, viewer * colours_differ)
              for slant in (0, 1) for pattern in PATTERNS for viewer in (BLACK, WHITE)]
    kinds = []
    for keys in zip(*halves):
        numbers: dict[Hashable, int] = {}
        kinds.append([numbers.setdefault(key, len(numbers)) for key in keys])
    return torch.tensor(kinds)
