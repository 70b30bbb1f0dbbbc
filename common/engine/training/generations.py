"""Makes the weights by self-play, a generation at a time: ./run train FOLDER"""
import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common.engine.training.export import export
from common.engine.training.lessons import RULES, read_all
from common.engine.training.train import DEVICE, new_network, train

BENCH = Path(__file__).parents[3] / "build/bin/engine-bench"
# Standard differs little from freestyle, and the rule sets share most of the trainer's weights.
PERCENT_OF_GAMES = {"freestyle": 60, "standard": 13, "renju": 27}
NODES = 2000
RATE, LAST_ROUNDS_RATE = 0.003, 0.002
GENERATIONS_STUDIED = 2
WINNING_ELO = 30
MATCH = ("--ms", 10, "--sprt", 0, WINNING_ELO)


class School:
    """The best player so far plays, a student learns from its games, and then challenges it."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.student = new_network(options.seed)
        self.teachers: dict[str, Path] = {}
        if options.teacher:
            self.teachers = {rules: options.teacher / f"{rules}.network" for rules in RULES}
        self.lessons: list[Path] = []

    def bench(self, *arguments: object) -> str:
        command = [str(word) for word in (self.options.bench, *arguments, "--threads", self.options.threads)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def play(self, folder: Path, round_number: int) -> list[Path]:
        """Games that an interrupted run left are kept."""
        paths = [folder / f"{round_number}-{rules}.lessons" for rules in RULES]
        for index, (rules, path) in enumerate(zip(RULES, paths)):
            if path.exists():
                continue
            teacher = ["--network", self.teachers[rules]] if rules in self.teachers else []
            draft = path.with_suffix(".draft")
            report = self.bench("lessons", draft, *teacher, "--rules", rules, "--nodes", NODES,
                                "--games", max(self.options.games * PERCENT_OF_GAMES[rules] // 100, 1),
                                "--seed", 1000 * self.options.seed + len(RULES) * round_number + index)
            draft.rename(path)
            print(report.replace(str(draft), str(path)), end="", flush=True)
        return paths

    def teach(self, generation: int, folder: Path) -> None:
        """Each round's games are played while the student studies those before."""
        rounds = self.options.rounds
        first, last = (generation - 1) * rounds + 1, generation * rounds
        with ThreadPoolExecutor(1) as background:
            playing = background.submit(self.play, folder, first)
            for number in range(first, last + 1):
                print(f"Generation {generation}, round {number - first + 1} of {rounds}", flush=True)
                self.lessons += playing.result()
                if number < last:
                    playing = background.submit(self.play, folder, number + 1)
                studied = read_all(self.lessons[-GENERATIONS_STUDIED * rounds * len(RULES):], DEVICE)
                train(self.student, studied, self.options.steps, self.options.batch,
                      RATE if number < last else LAST_ROUNDS_RATE)
                export(self.student, folder)

    def promote_if_stronger(self, rules: str, student: Path) -> bool:
        report = self.bench("duel", "--networks", student, self.teachers.get(rules, "none"), "--rules", rules,
                            "--games", self.options.match_games, *MATCH)
        print(f"{rules}: {report}", end="", flush=True)
        if f"accepts Elo +{WINNING_ELO}" not in report:
            return False
        self.teachers[rules] = student
        shutil.copy(student, self.options.folder)
        return True

    def run(self) -> None:
        for generation in range(1, self.options.generations + 1):
            folder = self.options.folder / f"generation-{generation}"
            folder.mkdir(parents=True, exist_ok=True)
            self.teach(generation, folder)
            won = [rules for rules in RULES if self.promote_if_stronger(rules, folder / f"{rules}.network")]
            print(f"Generation {generation} won under: {', '.join(won) or 'no rules'}", flush=True)
            if not won:
                break


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser("./run train", description="Makes the network's weights by self-play.",
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("folder", type=Path, help="for the games, and the networks that win their matches")
    parser.add_argument("--teacher", type=Path, help="a folder of networks to start from; else the tables")
    parser.add_argument("--generations", type=positive, default=5, help="fewer if one wins no match")
    parser.add_argument("--rounds", type=positive, default=4, help="in a generation")
    parser.add_argument("--games", type=positive, default=18_000, help="in a round")
    parser.add_argument("--steps", type=positive, default=4200, help="of training, in a round")
    parser.add_argument("--batch", type=positive, default=8192, help="positions in a step")
    parser.add_argument("--match-games", type=positive, default=2000, help="the most in a match")
    parser.add_argument("--seed", type=positive, default=1, help="for the games and the training")
    parser.add_argument("--threads", type=positive, default=max(len(os.sched_getaffinity(0)) - 1, 1),
                        help="games at once")
    parser.add_argument("--bench", type=Path, default=BENCH, help="the program that plays")
    try:
        School(parser.parse_args()).run()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"train: {error}")


if __name__ == "__main__":
    main()
