"""Reads the games that `engine-bench lessons` wrote, and serves their positions in batches."""
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Sequence

import numpy as np
import torch
from torch import Tensor

SIZE = 15
POINTS = SIZE * SIZE
NO_POINT = 255
SCORE_PER_LOGIT = 200
DECIDED = 29000
RULES = ("freestyle", "standard", "renju")
# Whose move it is: under freestyle, under standard, Black's under Renju, or White's.
ROLE_COUNT = 4
OPPONENT_OF_ROLE = (0, 1, 3, 2)

HEADER = b"gomoku-lessons 1\n"
RECORD = np.dtype([("point", "u1"), ("ply", "u1"), ("best", "u1"), ("flags", "u1"), ("score", "<i2")])
DETOUR, QUIET = 1, 2
# A position's chance is its search's, blended with the later searches' and so with the result.
SHARE_OF_LATER = 0.75


@dataclass
class Batch:
    boards: Tensor  # 0 where a point is free, 1 for the mover's stone, 2 for the opponent's.
    role: Tensor
    last: Tensor
    before_last: Tensor
    best: Tensor  # NO_POINT where every move loses.
    chance: Tensor


@dataclass
class Lessons:
    """Positions, each as the first `ply` stones of a game and then `last`."""
    plies_by_game: Tensor  # When each point was taken.
    game: Tensor
    ply: Tensor
    role: Tensor
    last: Tensor
    before_last: Tensor
    best: Tensor
    chance: Tensor

    def batch(self, picks: Tensor) -> Batch:
        taken_at = self.plies_by_game[self.game[picks]]
        ply = self.ply[picks, None]
        last = self.last[picks].long()
        boards = (taken_at < ply) * (2 - ((taken_at ^ ply) & 1))
        boards.scatter_(1, last[:, None], 2)
        return Batch(boards.view(-1, SIZE, SIZE), self.role[picks].long(), last,
                     self.before_last[picks].long(), self.best[picks].long(), self.chance[picks])


def blended_chances(score: Tensor, game: Tensor, ply: Tensor, flags: Tensor) -> Tensor:
    chance = torch.sigmoid(score / SCORE_PER_LOGIT)
    later = torch.full((int(game[-1]) + 1,), -1.0, device=score.device)
    for now in range(int(ply.max()), -1, -1):
        at = torch.nonzero((ply == now) & (flags & DETOUR == 0))[:, 0]
        after = later[game[at]]
        share = torch.where(flags[at] & QUIET != 0, SHARE_OF_LATER, 1.0)
        share[(after < 0) | (score[at].abs() > DECIDED)] = 0
        chance[at] = later[game[at]] = share * (1 - after) + (1 - share) * chance[at]
    return chance


def read(path: Path, device: str) -> Lessons:
    """The file's name must hold its rules, as in 3-renju.lessons."""
    rules = [index for index, name in enumerate(RULES) if name in path.name]
    if len(rules) != 1:
        raise ValueError(f"{path}: the name must hold one of {', '.join(RULES)}")
    content = path.read_bytes()
    body = content[len(HEADER):]
    if not content.startswith(HEADER) or not body or len(body) % RECORD.itemsize:
        raise ValueError(f"{path} holds no lessons, or is cut short")
    records = np.frombuffer(body, RECORD)
    point, ply, best, flags, score = (torch.from_numpy(records[name].copy()).to(device)
                                      for name in ("point", "ply", "best", "flags", "score"))
    played = flags & DETOUR == 0
    starts = played & (ply == 0)
    game = starts.cumsum(0) - 1
    # A game's stones are numbered in order, and a detour leaves from one of them.
    in_order = starts[0] and torch.where(
        played, ply == torch.arange(len(ply), device=device) - torch.nonzero(starts)[game, 0],
        (ply > 0) & (ply <= torch.bincount(game[played])[game])).all()
    if not in_order or point.max() >= POINTS or ((best >= POINTS) & (best != NO_POINT)).any():
        raise ValueError(f"{path} is damaged")
    plies_by_game = torch.full((int(game[-1]) + 1, POINTS), NO_POINT, dtype=torch.uint8, device=device)
    plies_by_game[game[played], point[played].long()] = ply[played]
    before_last = torch.where(ply > 0, point[torch.nonzero(starts)[game, 0] + ply - 1], NO_POINT)
    role = rules[0] + (1 - (ply & 1)) * (RULES[rules[0]] == "renju")
    best[score < -DECIDED] = NO_POINT
    columns = (game, ply, role, point, before_last, best, blended_chances(score, game, ply, flags))
    return Lessons(plies_by_game, *(column[flags & QUIET != 0] for column in columns))


def read_all(paths: Sequence[Path], device: str) -> Lessons:
    parts = [read(path, device) for path in paths]
    games = 0
    for part in parts:
        part.game += games
        games += len(part.plies_by_game)
    return Lessons(*(torch.cat([getattr(part, field.name) for part in parts]) for field in fields(Lessons)))
