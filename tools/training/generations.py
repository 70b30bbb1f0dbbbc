"""Makes the weights by self-play, a generation at a time: ./run train FOLDER"""
import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tools.training.export import export
from tools.training.lessons import RULES, read_all
from tools.training.train import DEVICE, new_network, train

BENCH = Path(__file__).parents[2] / "build/bin/engine-bench"
# Standard differs little from freestyle, and the rule sets share most of the trainer's weights.
PERCENT_OF_GAMES = {"freestyle": 60, "standard": 13, "renju": 27}
NODES = 2000
RATE, LAST_ROUNDS_RATE = 0.003, 0.002
GENERATIONS_STUDIED = 2
WINNING_ELO = 30
MATCH = ("--ms", 10, "--sprt", 0, WINNING_ELO)


class TrainingRun:
    """The best player so far plays, a student learns from its games, and then challenges it."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.student = new_network(options.seed)
        self.lessons: list[Path] = []
        self.running: subprocess.Popen[str] | None = None

    def bench(self, *arguments: object) -> str:
        command = [str(word) for word in (self.options.bench.absolute(), *arguments)]
        self.running = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        report = self.running.communicate()[0]
        if self.running.returncode != 0:
            raise ValueError(f"engine-bench {arguments[0]} failed")
        return report

    def best(self, rules: str) -> Path:
        """Where there is no such file, the tables are the best."""
        return Path(self.options.folder, f"{rules}.network")

    def prepare_folder(self) -> None:
        folder, teacher = self.options.folder, self.options.teacher
        if folder.exists() and any(folder.iterdir()):
            raise ValueError(f"{folder} is not empty; to go on from it, give it as --teacher to a new one")
        networks = [teacher / self.best(rules).name for rules in RULES] if teacher else []
        networks = [network for network in networks if network.exists()]
        if teacher and not networks:
            raise ValueError(f"{teacher} holds no networks")
        for network in networks:
            self.bench("opinion", network)  # Fails now, not hours later, if the file is damaged.
        folder.mkdir(parents=True, exist_ok=True)
        for network in networks:
            shutil.copyfile(network, folder / network.name)
        for rules in RULES:
            print(f"{rules} starts from {teacher if self.best(rules).exists() else 'the tables'}", flush=True)

    def play(self, folder: Path, round_number: int) -> list[Path]:
        paths = [folder / f"{round_number}-{rules}.lessons" for rules in RULES]
        for index, (rules, path) in enumerate(zip(RULES, paths)):
            teacher = ["--network", self.best(rules)] if self.best(rules).exists() else []
            print(self.bench("lessons", path, *teacher, "--rules", rules, "--nodes", NODES,
                             "--games", max(self.options.games * PERCENT_OF_GAMES[rules] // 100, 1),
                             "--seed", 1000 * self.options.seed + len(RULES) * round_number + index,
                             "--threads", self.options.threads), end="", flush=True)
        return paths

    def teach(self, generation: int, folder: Path) -> None:
        """Each round's games are played while the student studies those before."""
        rounds = self.options.rounds
        first, last = (generation - 1) * rounds + 1, generation * rounds
        with ThreadPoolExecutor(1) as background, ExitStack() as cleanup:
            cleanup.callback(self.stop_games)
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

    def stop_games(self) -> None:
        """Or an error in the training would not show until they ended."""
        if self.running:
            self.running.terminate()

    def promote_if_stronger(self, rules: str, student: Path) -> bool:
        teacher = self.best(rules) if self.best(rules).exists() else "none"
        report = self.bench("duel", "--networks", student, teacher, "--rules", rules, *MATCH,
                            "--games", self.options.match_games, "--threads", self.options.threads)
        print(f"{rules}: {report}", end="", flush=True)
        if f"accepts Elo +{WINNING_ELO}" not in report:
            return False
        shutil.copyfile(student, self.best(rules))
        return True

    def run(self) -> None:
        self.prepare_folder()
        for generation in range(1, self.options.generations + 1):
            folder = self.options.folder / f"generation-{generation}"
            folder.mkdir()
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
    parser.add_argument("folder", type=Path, help="a new one, for the games and the best networks so far")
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
    options = parser.parse_args()
    if options.batch < 2:
        parser.error("--batch must be 2 or more")
    try:
        TrainingRun(options).run()
    except (OSError, ValueError) as error:
        sys.exit(f"train: {error}")
    except KeyboardInterrupt:
        sys.exit(f"train: stopped; the best networks so far are in {options.folder}")


if __name__ == "__main__":
    main()
