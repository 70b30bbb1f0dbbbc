"""The quiet positions of engine-bench's lessons, as tensors. positions.cpp reads them the same way."""
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

RULES = ("freestyle", "standard", "caro", "renju")
SIZES = range(15, 21)
# Every board lies in the corner of one of the largest size.
SIDE = SIZES[-1]
POINTS = SIDE * SIDE
FREE, BLACK, WHITE, EDGE = range(4)
NO_POINT = -1
NEVER = 255

LESSON = np.dtype([("cell", "<i2"), ("ply", "<i2"), ("best", "<i2"), ("score", "<i2"), ("size", "u1"),
                   ("flags", "u1")])
DETOUR, QUIET = 1, 2
NO_CELL = 1023
DECIDED = 29_000
SCORE_PER_LOGIT = 200
SHARE_OF_LATER = 0.75


class Batch(NamedTuple):
    boards: Tensor  # By position, row and column.
    size: Tensor
    rules: Tensor
    mover: Tensor  # 0 for Black.
    recent: Tensor  # The points of the last two stones, the last first.
    best: Tensor  # NO_POINT where every move loses.
    chance: Tensor


def empty_boards(sizes: Tensor) -> Tensor:
    line = torch.arange(SIDE, device=sizes.device)
    return (torch.maximum(line[:, None], line) >= sizes[:, None, None]).int() * EDGE


def drawn_from(numbers: Tensor, most: int) -> Tensor:
    return numbers[torch.randint(len(numbers), (min(most, len(numbers)),), device=numbers.device)]


def read_lessons(path: Path) -> tuple[int, NDArray[np.void]]:
    header, _, body = path.read_bytes().partition(b"\n")
    headers = [f"gomoku-lessons 2 {rules}".encode() for rules in RULES]
    if header not in headers or not body or len(body) % LESSON.itemsize:
        raise ValueError(f"{path} holds no lessons of version 2, or is cut short")
    return headers.index(header), np.frombuffer(body, LESSON)


def chances_of(lessons: NDArray[np.void]) -> NDArray[np.float64]:
    """A search's chance, blended with the later searches' and so with the result."""
    chances: NDArray[np.float64] = (1 + np.tanh(lessons["score"] / (2 * SCORE_PER_LOGIT))) / 2
    is_played = lessons["flags"] & DETOUR == 0
    is_followed = is_played & np.roll(is_played & (lessons["ply"] > 0), -1)
    blended = np.flatnonzero(is_followed & (np.abs(lessons["score"]) <= DECIDED))
    plies = lessons["ply"][blended]
    for ply in np.unique(plies)[::-1]:
        at = blended[plies == ply]
        share = np.where(lessons["flags"][at] & QUIET, SHARE_OF_LATER, 1)
        chances[at] += share * (1 - chances[at + 1] - chances[at])
    return chances


def points_of(cells: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.where(cells == NO_CELL, NO_POINT, cells // 32 * SIDE + cells % 32).astype(np.int16)


def columns_of(path: Path) -> dict[str, Tensor]:
    rules, lessons = read_lessons(path)
    plies, points = lessons["ply"], points_of(lessons["cell"])
    is_played = lessons["flags"] & DETOUR == 0
    is_first = is_played & (plies == 0)
    games = np.cumsum(is_first) - 1
    starts = np.flatnonzero(is_first)[games]
    taken_at = np.full((games[-1] + 1, POINTS), NEVER, np.uint8)
    taken_at[games[is_played], points[is_played]] = plies[is_played]
    columns = {"game": games, "ply": plies, "size": lessons["size"],
               "rules": np.full(len(lessons), rules, np.uint8),
               "recent": np.stack([points, np.where(plies > 0, points[starts + plies - 1], NO_POINT)], 1),
               "best": np.where(lessons["score"] < -DECIDED, NO_POINT, points_of(lessons["best"])),
               "chance": chances_of(lessons).astype(np.float32),
               "is_held_out": starts >= len(lessons) - len(lessons) // 64}
    is_quiet = lessons["flags"] & QUIET != 0
    return {"taken_at": torch.from_numpy(taken_at),
            **{name: torch.from_numpy(column[is_quiet]) for name, column in columns.items()}}


class Positions:
    """The last games of each file are held out, to show how a network does on games that it never studied."""

    def __init__(self, paths: list[Path], device: torch.device) -> None:
        with ThreadPoolExecutor() as readers:
            files = list(readers.map(columns_of, paths))
        for place, file in enumerate(files):
            file["game"] += sum(len(earlier["taken_at"]) for earlier in files[:place])
        self.columns = {name: torch.cat([file[name] for file in files]).to(device) for name in files[0]}
        self.studied = torch.where(~self.columns["is_held_out"])[0]
        self.held_out = torch.where(self.columns["is_held_out"])[0]

    def __len__(self) -> int:
        return len(self.columns["ply"])

    def by_size(self, numbers: Tensor) -> dict[int, Tensor]:
        groups = {size: numbers[self.columns["size"][numbers] == size] for size in SIZES}
        return {size: group for size, group in groups.items() if len(group)}

    def __getitem__(self, numbers: Tensor) -> Batch:
        game, ply, size, rules, recent, best = (self.columns[name][numbers].long() for name in
                                                ("game", "ply", "size", "rules", "recent", "best"))
        # A detour's stone is not among its game's.
        is_last = torch.arange(POINTS, device=numbers.device) == recent[:, :1]
        taken_at = torch.where(is_last, ply[:, None].int(), self.columns["taken_at"][game].int())
        stones = (is_last | (taken_at < ply[:, None])) * (BLACK + taken_at % 2)
        boards = stones.view(-1, SIDE, SIDE) + empty_boards(size)
        return Batch(boards, size, rules, (ply + 1) % 2, recent, best, self.columns["chance"][numbers])
