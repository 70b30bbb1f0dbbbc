"""./run train --distil on a processor, and its PyTorch network held against the engine's."""
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from tools.training.distillation import losses, mentor, patterns, student
from tools.training.distillation.positions import FREE, Positions
from tools.training.distillation.small_network import Features, SmallNetwork

BIN = Path(os.environ["GOMOKU_BIN"])
WEIGHTS = Path(__file__).parents[3] / "common/engine/nnue/weights"


@pytest.fixture(autouse=True)
def seeded():
    torch.set_num_threads(1)
    torch.manual_seed(1)
    mentor.random.seed(1)


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "lessons"
    subprocess.run([BIN / "engine-bench", "lessons", path, "--rules", "renju", "--games", "150",
                    "--nodes", "100"], check=True)
    return path


@pytest.fixture
def positions(lessons):
    return Positions([lessons], torch.device("cpu"))


def shipped(rules):
    network = SmallNetwork()
    network.read(WEIGHTS / f"{rules}.network")
    return network


def figures(report):
    return [float(figure) for figure in re.search(r"value (\S+), policy (\S+)", report).groups()]


def test_a_network_is_written_as_it_was_read(tmp_path):
    shipped("renju").write(tmp_path / "copy", "renju")
    assert (tmp_path / "copy").read_bytes() == (WEIGHTS / "renju.network").read_bytes()


def test_it_finds_the_other_trainers_positions_and_losses(tmp_path, lessons, positions, capsys):
    other = subprocess.run([BIN / "train-network", tmp_path / "network", lessons, "--rules", "renju",
                            "--start", WEIGHTS / "renju.network", "--passes", "0.001"],
                           capture_output=True, text=True)
    assert f"{len(positions.studied)} positions to train on, {len(positions.held_out)} held" in other.stdout
    network = shipped("renju")
    losses.report("", lambda batch: network(batch, network.lines), [positions[positions.held_out]])
    assert figures(capsys.readouterr().out) == pytest.approx(figures(other.stdout), rel=0.005)


def test_a_second_file_keeps_its_own_games(tmp_path, lessons, positions):
    subprocess.run([BIN / "engine-bench", "lessons", tmp_path / "first", "--games", "2", "--nodes", "100"],
                   check=True)
    both = Positions([tmp_path / "first", lessons], torch.device("cpu"))
    numbers = torch.arange(len(positions))
    assert torch.equal(both[numbers + len(both) - len(positions)].boards, positions[numbers].boards)


def test_the_features_gradient_is_the_one_that_pytorch_derives(positions):
    boards = positions[positions.held_out[:20]].boards
    rows, is_free = patterns.PatternIndex()(boards), boards.flatten(1) == FREE
    # Lifted off the cut at zero, where either slope is right.
    lines = torch.randint(-15, 16, (patterns.ROWS, 64)) / 32
    lines[:len(patterns.PATTERNS)] += 1 / 128
    lines.requires_grad_()
    weights = torch.randint(-3, 4, (len(boards), 400, 64))
    plain = lines[rows.long()].sum(0).clamp(0, 127 / 128) * is_free[..., None]
    ours = Features.apply(lines, rows, is_free).float()
    assert torch.equal(ours, plain)
    assert torch.equal(*(torch.autograd.grad((each * weights).sum(), lines)[0] for each in (ours, plain)))


@pytest.mark.parametrize("symmetry", range(8))
def test_a_turned_board_turns_back(symmetry):
    planes = torch.arange(9).view(1, 3, 3, 1)
    assert torch.equal(mentor.turned_back(mentor.turned(planes, symmetry), symmetry), planes)
    assert torch.equal(mentor.turned(planes, symmetry), planes) == (symmetry == 0)


def test_the_mentor_learns_and_a_student_learns_from_it(positions, monkeypatch, capsys):
    monkeypatch.setattr(mentor, "BATCH", 16)
    monkeypatch.setattr(student, "BATCH", 32)
    monkeypatch.setattr(student, "MENTOR_SHARE", 1)
    positions.studied = positions.studied[::8]
    large = mentor.Mentor(8)
    large.small = shipped("renju")
    mentor.train_mentor(large, positions, 4, (1, 1))
    guessing = 5.3  # The policy's loss for one who takes any of 200 points.
    assert figures(capsys.readouterr().out.splitlines()[-1])[1] < guessing - 2
    student.Student(SmallNetwork(), True, positions, large.label(positions)).study(2, 0.02)
    assert figures(capsys.readouterr().out.splitlines()[-1])[1] < guessing - 1.5


def test_the_command_makes_networks_that_the_engine_plays_and_resumes(tmp_path):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nOMP_NUM_THREADS=1 exec {sys.executable} "$@" --width 8\n')
    python.chmod(0o755)
    folder = tmp_path / "work"

    def train(*rules):
        return subprocess.run(
            [sys.executable, "-B", "-m", "tools.training.generations", folder, "--programs", BIN,
             *"--games 1 --nodes 100 --match-games 2 --threads 1".split(), "--teacher", WEIGHTS,
             "--distil", python, "--rules", *rules], capture_output=True, text=True)

    assert train("renju").returncode == 0
    made = folder / "distilled/renju/student.network"
    unbroken = made.read_bytes()
    assert unbroken != (WEIGHTS / "renju.network").read_bytes()
    assert (folder / "distilled/renju.network").read_bytes() == (WEIGHTS / "renju.network").read_bytes()
    made.unlink()
    assert "step 1 of 1" in train("renju").stdout
    assert made.read_bytes() == unbroken

    made.unlink()
    (folder / "distilled/renju/3.lessons").write_text("gomoku-lessons 2 renju\ncut")
    assert "3.lessons holds no lessons of version 2, or is cut short" in train("renju").stderr
    assert "distilled was begun from another network" in train("renju", "standard").stderr
