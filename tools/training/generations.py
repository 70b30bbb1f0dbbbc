"""Makes the weights by self-play, a generation at a time: ./run train FOLDER"""
import argparse
import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable


@dataclass(frozen=True)
class Generation:
    """The newest network plays some games, and a student studies them."""
    percent_of_games: int
    generations_studied: int = 4
    passes: int = 2
    batch: int = 1024
    polishes: bool = False
    # From the course's first network, or random weights, to shed what earlier students learnt by heart.
    begins_afresh: bool = False


PROGRAMS = Path(__file__).parents[2] / "build/bin"
POLISH = Generation(100, polishes=True)
# For rule sets with no teacher. The others start from freestyle's network, or else take its course.
COURSES = {
    "freestyle": [*[Generation(25)] * 4, *[Generation(100)] * 3,
                  Generation(100, passes=5, batch=4096, begins_afresh=True),
                  Generation(500, generations_studied=5, passes=14, batch=4096, begins_afresh=True),
                  Generation(10, generations_studied=6, batch=4096, polishes=True)],
    "standard": [Generation(80, polishes=True)],
    "caro": [Generation(10), Generation(30),
             Generation(160, generations_studied=2, passes=3, batch=4096, begins_afresh=True)],
    "renju": [Generation(15), Generation(40),
              Generation(160, generations_studied=2, passes=4, batch=4096, begins_afresh=True)],
}
WINNING_ELO = 30
MATCH = ("--ms", 10, "--sprt", 0, WINNING_ELO)
# A folder is resumed only with the same values of these.
SETTINGS = ("teacher", "games", "nodes", "seed")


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


def study_options(generation: Generation, start: Path | None) -> list[object]:
    words: list[object] = ["--passes", generation.passes, "--batch", generation.batch]
    if start:
        return [*words, "--start", start, *(["--polish"] if generation.polishes else [])]
    return [*words, *(["--thorough"] if generation.begins_afresh else [])]


class TrainingRun:
    """Each generation's student learns from the last one's games. The final one challenges the teacher."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folder: Path = options.folder

    def call(self, program: str, *arguments: object, capture: bool = False) -> str:
        command = [str(word) for word in (self.options.programs.absolute() / program, *arguments,
                                          "--threads", self.options.threads)]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE if capture else None,
                              text=True)
        if done.returncode != 0:
            raise ValueError(f"{program} failed")
        return done.stdout

    def teacher(self, rules: str) -> Path | None:
        path = Path(self.options.teacher or "", f"{rules}.network")
        return path if self.options.teacher and path.exists() else None

    def check_teachers(self) -> None:
        """A damaged file fails now, not hours later."""
        teachers = {rules: path for rules in COURSES if (path := self.teacher(rules))}
        if self.options.teacher and not teachers:
            raise ValueError(f"{self.options.teacher} holds no networks")
        for rules, path in teachers.items():
            self.call("engine-bench", "duel", "--networks", path, "--rules", rules, "--games", 1,
                      "--nodes", 10, capture=True)

    def prepare_folder(self) -> Path:
        settings = {name: str(getattr(self.options, name)) for name in SETTINGS}
        path = self.folder / "settings.json"
        self.folder.mkdir(parents=True, exist_ok=True)
        if not path.exists() and any(file.suffix != ".draft" for file in self.folder.iterdir()):
            raise ValueError(f"{self.folder} is not empty, and holds no training to resume")
        begun = json.loads(make(path, lambda draft: draft.write_text(json.dumps(settings))).read_text())
        if not isinstance(begun, dict):
            raise ValueError(f"{path} is damaged")
        for name in SETTINGS:
            if begun.get(name) != settings[name]:
                raise ValueError(f"{self.folder} was begun with --{name} {begun.get(name)}; resume it with "
                                 "that, or give it as --teacher to a new folder")
        return path

    def first_player(self, rules: str) -> Path | None:
        """None stands for the tables."""
        freestyle = self.folder / "freestyle.network"
        is_taught = rules != "freestyle" and freestyle.exists()
        return self.teacher(rules) or (freestyle if is_taught else self.teacher("freestyle"))

    def begin_course(self, rules: str, first_player: Path | None) -> list[Generation]:
        """The files of one course would be taken for those of another, so its folder names it."""
        if self.teacher(rules):
            course = [POLISH] * self.options.generations
        else:
            course = COURSES[rules if first_player else "freestyle"]
        start = hashlib.sha256(first_player.read_bytes()).hexdigest() if first_player else "the tables"
        plan = f"{course} from {start}\n"
        path = make(self.folder / rules / "course.txt", lambda draft: draft.write_text(plan))
        if path.read_text() != plan:
            raise ValueError(f"{path.parent} was begun from another network or with other generations; "
                             "move it away to begin again")
        return course

    def teach(self, rules: str) -> Path:
        options, folder = self.options, self.folder / rules
        folder.mkdir(exist_ok=True)
        player = first_player = self.first_player(rules)
        course = self.begin_course(rules, first_player)
        lessons: list[Path] = []
        for number, generation in enumerate(course, 1):
            print(f"{rules}, generation {number} of {len(course)}, taught by {player or 'the tables'}",
                  flush=True)
            common = ("--rules", rules, "--seed", 1000 * options.seed + number)
            games = max(options.games * generation.percent_of_games // 100, 1)
            lessons.append(make(folder / f"{number}.lessons", lambda draft: self.call(
                "engine-bench", "lessons", draft, *common, *(("--network", player) if player else ()),
                "--games", games, "--nodes", options.nodes)))
            start = first_player if generation.begins_afresh else player
            player = make(folder / f"{number}.network", lambda draft: self.call(
                "train-network", draft, *lessons[-generation.generations_studied:], *common,
                *study_options(generation, start)))
        assert player
        return player

    def keep_the_stronger(self, rules: str, student: Path) -> None:
        teacher = self.teacher(rules)
        path = student.with_name(f"match-{self.options.match_games}.txt")
        report = make(path, lambda draft: draft.write_text(self.call(
            "engine-bench", "duel", "--networks", student, teacher or "none", "--rules", rules, *MATCH,
            "--games", self.options.match_games, capture=True))).read_text()
        winner = student if f"accepts Elo +{WINNING_ELO}" in report else teacher
        print(f"{rules}: {report}The best is {winner or 'still the tables'}", flush=True)
        if winner:
            # A longer match may overturn an earlier one.
            kept = self.folder / f"{rules}.network"
            kept.unlink(missing_ok=True)
            make(kept, partial(shutil.copyfile, winner))

    def run(self) -> None:
        self.check_teachers()
        with self.prepare_folder().open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(f"another training is at work in {self.folder}") from None
            for rules in COURSES:
                if rules in self.options.rules:
                    self.keep_the_stronger(rules, self.teach(rules))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def absolute_path(text: str) -> Path:
    return Path(text).resolve()


def main() -> None:
    parser = argparse.ArgumentParser("./run train", description="Makes the network's weights by self-play.",
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("folder", type=absolute_path, help="for the games and the networks; resumed if begun")
    parser.add_argument("--teacher", type=absolute_path,
                        help="a folder of networks to start from; else the tables")
    parser.add_argument("--rules", nargs="+", choices=COURSES, default=list(COURSES),
                        help="the networks to make")
    parser.add_argument("--generations", type=positive, default=1, help="for a rule set that has a teacher")
    parser.add_argument("--games", type=positive, default=20_000,
                        help="in a usual generation; the others keep their ratios")
    parser.add_argument("--nodes", type=positive, default=1000, help="for a move in them")
    parser.add_argument("--match-games", type=positive, default=2000, help="the most in a match")
    parser.add_argument("--seed", type=positive, default=1, help="for the games and the training")
    parser.add_argument("--threads", type=positive, default=len(os.sched_getaffinity(0)), help="at work")
    parser.add_argument("--programs", type=Path, default=PROGRAMS, help="has engine-bench and train-network")
    options = parser.parse_args()
    try:
        TrainingRun(options).run()
    except (OSError, ValueError) as error:
        sys.exit(f"train: {error}")
    except KeyboardInterrupt:
        sys.exit("train: stopped; the same command goes on from here")


if __name__ == "__main__":
    main()
