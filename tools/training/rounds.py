"""./run train --distil: a large network studies many more games, and new small ones learn its opinions."""
import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .workshop import Workshop, follow_plan, make, run


@dataclass(frozen=True)
class Pupil:
    """What a rule set's course ended with."""
    network: Path
    lessons: list[Path]


@dataclass(frozen=True)
class Round:
    """The mentor studies the games so far, while the processor plays more."""
    passes: float
    pace: tuple[float, float]


@dataclass(frozen=True)
class Study:
    percent_of_games: int  # In each round.
    passes: int
    rate: float


ROUNDS = [Round(2, (1, 1)), Round(1.2, (1, 0.6)), Round(0.9, (0.6, 0))]
# Freestyle's student begins from random weights, and the others from it.
STUDIES = {"freestyle": Study(300, 30, 0.004), "standard": Study(100, 20, 0.0015),
           "caro": Study(40, 20, 0.003), "renju": Study(150, 20, 0.003)}
# Their seeds follow those of any course.
FIRST_STEP = 900


class Distillation:
    def __init__(self, workshop: Workshop, python: str, folder: Path, pupils: dict[str, Pupil]) -> None:
        self.workshop, self.python, self.folder, self.pupils = workshop, python, folder, pupils
        self.lessons = {rules: list(pupil.lessons) for rules, pupil in pupils.items()}

    def call(self, step: int, *arguments: object) -> None:
        run("distillation", self.python, "-B", "-m", "tools.training.distillation", *arguments,
            "--seed", self.workshop.seed(step))

    def play(self, step: int, number: int) -> None:
        for rules, pupil in self.pupils.items():
            self.lessons[rules].append(self.workshop.play(
                self.folder / rules / f"{number}.lessons", rules, pupil.network,
                STUDIES[rules].percent_of_games, step))

    def train_mentor(self) -> Path:
        mentor = None
        network = next(iter(self.pupils.values())).network
        for number, plan in enumerate(ROUNDS, 1):
            print(f"the mentor, round {number} of {len(ROUNDS)}", flush=True)
            step = FIRST_STEP + number
            words = [*(path for paths in self.lessons.values() for path in paths), "--network", network,
                     "--passes", plan.passes, "--pace", *plan.pace, *(["--mentor", mentor] if mentor else [])]
            with ThreadPoolExecutor() as beside:
                games = beside.submit(self.play, step, number)
                mentor = make(self.folder / f"{number}.mentor",
                              lambda draft: self.call(step, "mentor", draft, *words))
                games.result()
        assert mentor
        return mentor

    def train_students(self, mentor: Path) -> dict[str, Path]:
        students: dict[str, Path] = {}
        for rules, pupil in self.pupils.items():
            print(f"{rules}, the mentor's student", flush=True)
            study = STUDIES[rules]
            start = [] if rules == "freestyle" else ["--start", students.get("freestyle", pupil.network)]
            students[rules] = make(self.folder / rules / "student.network", lambda draft: self.call(
                FIRST_STEP, "student", draft, *self.lessons[rules], "--rules", rules, "--mentor", mentor,
                "--passes", study.passes, "--rate", study.rate, *start))
        return students

    def run(self) -> None:
        starts = {rules: hashlib.sha256(pupil.network.read_bytes()).hexdigest()
                  for rules, pupil in self.pupils.items()}
        follow_plan(self.folder, f"{ROUNDS} {STUDIES} from {starts}\n")
        for rules in self.pupils:
            (self.folder / rules).mkdir(exist_ok=True)
        for rules, student in self.train_students(self.train_mentor()).items():
            self.workshop.keep_the_stronger(rules, student, self.pupils[rules].network,
                                            self.folder / f"{rules}.network")
