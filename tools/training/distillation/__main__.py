"""The steps of ./run train --distil that need PyTorch. They use a GPU if there is one."""
import argparse
import random
import sys
from pathlib import Path

import torch

from .mentor import Mentor, train_mentor
from .positions import RULES, Positions
from .small_network import SmallNetwork
from .student import Student

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mentor_from(path: Path | None, width: int) -> Mentor:
    mentor = Mentor(width)
    if path:
        mentor.load_state_dict(torch.load(path, "cpu", weights_only=True))
    return mentor.to(DEVICE)


def make_mentor(options: argparse.Namespace, positions: Positions) -> None:
    mentor = mentor_from(options.mentor, options.width)
    mentor.small.read(options.network)
    train_mentor(mentor, positions, options.passes, options.pace)
    torch.save(mentor.state_dict(), options.output)


def make_student(options: argparse.Namespace, positions: Positions) -> None:
    mentor = mentor_from(options.mentor, options.width)
    mentor.examine("the mentor, held out", positions)
    network = SmallNetwork().to(DEVICE)
    if options.start:
        network.read(options.start)
    student = Student(network, options.rules == "renju", positions, mentor.label(positions))
    student.examine("held out, before")
    student.study(options.passes, options.rate)
    network.write(options.output, options.rules)


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("output", type=Path)
    common.add_argument("lessons", type=Path, nargs="+")
    common.add_argument("--passes", type=float, required=True, help="how often it meets a position")
    common.add_argument("--width", type=int, default=128, help="the mentor's channels")
    common.add_argument("--seed", type=int, default=1)
    parser = argparse.ArgumentParser("distillation", description=__doc__)
    steps = parser.add_subparsers(required=True)
    mentor = steps.add_parser("mentor", parents=[common], help="trains the large network")
    mentor.add_argument("--mentor", type=Path, help="one to go on from")
    mentor.add_argument("--network", type=Path, required=True, help="a small one, whose features it is given")
    mentor.add_argument("--pace", type=float, nargs=2, default=(1, 0), help="of the rate, first and last")
    mentor.set_defaults(make=make_mentor)
    student = steps.add_parser("student", parents=[common], help="trains a small one on its opinions")
    student.add_argument("--mentor", type=Path, required=True)
    student.add_argument("--rules", choices=RULES, required=True)
    student.add_argument("--start", type=Path, help="a network to go on from; else random weights")
    student.add_argument("--rate", type=float, default=0.004)
    student.set_defaults(make=make_student)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    try:
        positions = Positions(options.lessons, DEVICE)
        studied, held_out = len(positions.studied), len(positions.held_out)
        print(f"{studied} positions to train on, {held_out} held out", flush=True)
        options.make(options, positions)
    except (OSError, ValueError) as error:
        sys.exit(f"distillation: {error}")


if __name__ == "__main__":
    main()
