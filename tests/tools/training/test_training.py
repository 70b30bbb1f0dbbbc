"""The trainer, on jobs small enough for a test, against the engine that reads its work."""
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from tools.training import lessons, train
from tools.training.export import ORDERING_PER_LOGIT, export

BENCH = Path(os.environ["GOMOKU_BIN"]) / "engine-bench"
WEIGHTS = Path(lessons.__file__).parents[2] / "common/engine/nnue/weights"


def bench(*arguments, given=None):
    return subprocess.run([BENCH, *arguments], input=given, capture_output=True, text=True, check=True).stdout


def play(path, rules, *flags):
    bench("lessons", path, "--rules", rules, "--games", "6", "--nodes", "300", *flags)
    return path


def name_of(point):
    return f"{chr(ord('a') + point % 15)}{point // 15 + 1}"


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    return {rules: play(folder / f"{rules}.lessons", rules) for rules in lessons.RULES}


@pytest.fixture(scope="module")
def trained(games):
    """A network, and its losses on all the lessons before and after its training."""
    torch.set_num_threads(1)
    network = train.new_network(1)
    studied = lessons.read_all(list(games.values()), train.DEVICE)
    everything = studied.batch(torch.arange(len(studied.game), device=train.DEVICE))
    with torch.no_grad():
        before = train.losses(network, everything)
    train.train(network, studied, steps=60, batch_size=128, rate=0.02)
    with torch.no_grad():
        return network, before, train.losses(network, everything)


def test_training_improves_both_heads(trained):
    _, before, after = trained
    assert (after < 0.9 * before).all()


@pytest.mark.parametrize("rules", lessons.RULES)
def test_the_engine_computes_what_the_trainer_does(trained, games, rules, tmp_path):
    network = trained[0]
    export(network, tmp_path)
    read = lessons.read(games[rules], train.DEVICE)
    picks = torch.arange(0, len(read.game), 3, device=train.DEVICE)
    with torch.no_grad():
        values, policies = network(read.batch(picks))
    move_lists = [[*read.plies_by_game[read.game[i]].argsort()[:read.ply[i]].tolist(), int(read.last[i])]
                  for i in picks]
    opinions = bench("opinion", tmp_path / f"{rules}.network", "--rules", rules,
                     given="".join(" ".join(map(name_of, moves)) + "\n" for moves in move_lists)).splitlines()

    assert len(opinions) == len(picks) > 10 and values.std() > 0.2
    for moves, opinion, value, policy in zip(move_lists, map(json.loads, opinions), values, policies):
        # The two round their hidden layers differently.
        assert opinion["score"] == pytest.approx(float(value) * lessons.SCORE_PER_LOGIT, abs=10)
        free = [point for point in range(lessons.POINTS) if point not in moves]
        ratings = torch.tensor([opinion["ratings"][name_of(point)] for point in free]) / ORDERING_PER_LOGIT
        assert (ratings.log_softmax(0) - policy[free].cpu()).abs().max() < 0.25


def test_threads_do_not_change_the_lessons(games, tmp_path):
    assert play(tmp_path / "again", "renju", "--threads", "3").read_bytes() == games["renju"].read_bytes()


@pytest.mark.parametrize("damage", [
    lambda sound: b"",
    lambda sound: lessons.HEADER,
    lambda sound: sound[:-1],
    lambda sound: sound.replace(b"lessons 1", b"lessons 2"),
    lambda sound: lessons.HEADER + sound[len(lessons.HEADER) + 6:],
    lambda sound: sound + bytes([225, 1, 0, 0, 0, 0]),
    lambda sound: sound + bytes([0, 1, 225, 0, 0, 0]),
    lambda sound: sound + bytes([0, 200, 0, 0, 0, 0]),
    lambda sound: sound + bytes([0, 200, 0, 3, 0, 0]),
])
def test_damaged_lessons_are_refused_by_name(games, tmp_path, damage):
    path = tmp_path / "renju.lessons"
    path.write_bytes(damage(games["renju"].read_bytes()))
    with pytest.raises(ValueError, match="renju.lessons"):
        lessons.read(path, "cpu")


def generations(*arguments):
    small = "--rounds 2 --games 4 --steps 1 --batch 8 --threads 1".split()
    return subprocess.run([sys.executable, "-B", "-m", "tools.training.generations", *small,
                           "--bench", BENCH, *arguments], capture_output=True, text=True)


def test_a_student_that_wins_no_match_is_not_kept(tmp_path):
    done = generations(tmp_path, "--teacher", WEIGHTS, "--match-games", "2")
    assert "Generation 1, round 2 of 2" in done.stdout
    assert done.stdout.endswith("Generation 1 won under: no rules\n")
    for network in WEIGHTS.iterdir():
        assert (tmp_path / network.name).read_bytes() == network.read_bytes()


@pytest.mark.parametrize("folder, teacher, error", [
    ("used", "empty", "used is not empty"),
    ("new", "empty", "empty holds no networks"),
    ("new", "used", "renju.network holds no network of version 1"),
])
def test_a_bad_start_is_refused_before_any_work(tmp_path, folder, teacher, error):
    for name in ("used", "empty"):
        (tmp_path / name).mkdir()
    (tmp_path / "used/renju.network").write_text("damaged")
    done = generations(tmp_path / folder, "--teacher", tmp_path / teacher)
    assert done.returncode == 1 and error in done.stderr
    assert {path.name for path in tmp_path.rglob("*")} == {"used", "empty", "renju.network"}


def test_a_winner_is_kept_and_teaches_the_next_generation(tmp_path):
    referee = tmp_path / "referee"
    referee.write_text(f"""#!/bin/sh
echo "$*" >>{tmp_path}/commands
case "$*" in
    duel*"none --rules renju"*) echo "the sequential test accepts Elo +30" ;;
    duel*) echo "the sequential test accepts Elo +0" ;;
    *) exec {BENCH} "$@" ;;
esac
""")
    referee.chmod(0o755)
    folder = tmp_path / "work"
    assert generations(folder, "--bench", referee, "--rounds", "1").returncode == 0
    winner = folder / "generation-1/renju.network"
    assert {path.name for path in folder.iterdir()} == {"generation-1", "generation-2", "renju.network"}
    assert (folder / "renju.network").read_bytes() == winner.read_bytes()
    taught = [line for line in (tmp_path / "commands").read_text().splitlines() if "--network " in line]
    assert len(taught) == 1 and f"generation-2/2-renju.lessons --network {folder}/renju.network" in taught[0]
