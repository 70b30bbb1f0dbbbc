"""The steps that a training is made of. Each leaves one file."""
import argparse
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import Callable

WINNING_ELO = 30
MATCH = ("--ms", 10, "--sprt", 0, WINNING_ELO)


def make(path: Path, write: Callable[[Path], object]) -> Path:
    """Each file appears whole and is made once, which is all that resuming needs."""
    if not path.exists():
        draft = path.with_name(path.name + ".draft")
        draft.unlink(missing_ok=True)
        write(draft)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    return path


def follow_plan(folder: Path, plan: str) -> None:
    """The files of one plan would be taken for those of another, so their folder names it."""
    folder.mkdir(exist_ok=True)
    if make(folder / "course.txt", lambda draft: draft.write_text(plan)).read_text() != plan:
        raise ValueError(f"{folder} was begun from another network or with other generations; "
                         "move it away to begin again")


def run(name: str, *command: object, capture: bool = False) -> str:
    done = subprocess.run([str(word) for word in command], stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE if capture else None, text=True)
    if done.returncode != 0:
        raise ValueError(f"{name} failed")
    return done.stdout


class Workshop:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options

    def seed(self, step: int) -> int:
        return int(1000 * self.options.seed + step)

    def call(self, program: str, *arguments: object, capture: bool = False) -> str:
        return run(program, self.options.programs.absolute() / program, *arguments,
                   "--threads", self.options.threads, capture=capture)

    def play(self, path: Path, rules: str, player: Path | None, percent_of_games: int, step: int) -> Path:
        """Without a player, the tables play."""
        return make(path, lambda draft: self.call(
            "engine-bench", "lessons", draft, "--rules", rules, "--seed", self.seed(step),
            *(("--network", player) if player else ()),
            "--games", max(self.options.games * percent_of_games // 100, 1), "--nodes", self.options.nodes))

    def keep_the_stronger(self, rules: str, student: Path, rival: Path | None, kept: Path) -> Path | None:
        """The rival stays unless the student wins a sequential test. None stands for the tables."""
        path = student.with_name(f"match-{self.options.match_games}.txt")
        report = make(path, lambda draft: draft.write_text(self.call(
            "engine-bench", "duel", "--networks", student, rival or "none", "--rules", rules, *MATCH,
            "--games", self.options.match_games, capture=True))).read_text()
        winner = student if f"accepts Elo +{WINNING_ELO}" in report else rival
        print(f"{rules}: {report}The best is {winner or 'still the tables'}", flush=True)
        if winner:
            # A longer match may overturn an earlier one.
            kept.unlink(missing_ok=True)
            make(kept, partial(shutil.copyfile, winner))
        return winner
