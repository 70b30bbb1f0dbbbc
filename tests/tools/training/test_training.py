"""./run train, on jobs small enough for a test."""
import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BIN = Path(os.environ["GOMOKU_BIN"])
ROOT = Path(__file__).parents[3]
WEIGHTS = ROOT / "common/engine/nnue/weights"


def train(*arguments):
    small = "--games 4 --nodes 100 --match-games 2 --threads 1".split()
    return subprocess.run([sys.executable, "-B", ROOT / "tools/training/generations.py", *small,
                           "--programs", BIN, *arguments], capture_output=True, text=True)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.suffix in (".network", ".lessons", ".draft")}


def test_threads_do_not_change_the_lessons(tmp_path):
    for threads in ("1", "3"):
        subprocess.run([BIN / "engine-bench", "lessons", tmp_path / threads, "--rules", "renju",
                        "--games", "6", "--nodes", "300", "--threads", threads], check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()


def test_an_interrupted_run_ends_as_an_unbroken_one(tmp_path):
    assert train(tmp_path, "--rules", "renju").stdout.endswith("The best is still the tables\n")
    unbroken = contents(tmp_path)
    assert unbroken["renju/2.network"].startswith(b"gomoku-network 2 renju\n")
    for name in ("10.lessons", "10.network", "match-2.txt"):
        (tmp_path / "renju" / name).unlink()
    (tmp_path / "renju/10.lessons.draft").write_text("cut short")
    resumed = train(tmp_path, "--rules", "renju")
    assert resumed.stdout.count("positions to train on") == 1
    assert contents(tmp_path) == unbroken

    shutil.copyfile(WEIGHTS / "freestyle.network", tmp_path / "freestyle.network")
    assert "renju was begun from another network" in train(tmp_path, "--rules", "renju").stderr
    assert "was begun with --games 4" in train(tmp_path, "--games", "5").stderr
    with (tmp_path / "settings.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another training is at work" in train(tmp_path).stderr


def test_the_trainer_replaces_only_a_network_and_only_when_it_is_done(tmp_path):
    lessons, network = tmp_path / "lessons", tmp_path / "network"
    subprocess.run([BIN / "engine-bench", "lessons", lessons, "--games", "2", "--nodes", "100"], check=True)
    shutil.copyfile(WEIGHTS / "freestyle.network", network)
    before = lessons.read_bytes(), network.read_bytes()
    forgotten = subprocess.run([BIN / "train-network", lessons, lessons], capture_output=True, text=True)
    assert forgotten.returncode == 1 and "holds no network" in forgotten.stderr
    with subprocess.Popen([BIN / "train-network", network, lessons, "--passes", "1e9"],
                          stdout=subprocess.PIPE) as endless:
        assert b"to train on" in endless.stdout.readline()
        endless.kill()
    assert (lessons.read_bytes(), network.read_bytes()) == before


def test_a_student_that_wins_no_match_is_not_kept(tmp_path):
    done = train(tmp_path, "--teacher", WEIGHTS, "--rules", "caro", "--generations", "2")
    assert done.returncode == 0
    assert re.findall(r"generation (\d) of 2", done.stdout) == ["1", "2"]
    assert (tmp_path / "caro.network").read_bytes() == (WEIGHTS / "caro.network").read_bytes()


@pytest.mark.parametrize("folder, teacher, error", [
    ("damaged", WEIGHTS, "damaged is not empty"),
    ("new", "empty", "empty holds no networks"),
    ("new", "damaged", "renju.network holds no network of version 2"),
    ("new", "misnamed", "renju.network is a network for caro, not for renju"),
])
def test_a_bad_start_is_refused_before_any_work(tmp_path, folder, teacher, error):
    for name in ("damaged", "empty", "misnamed"):
        (tmp_path / name).mkdir()
    (tmp_path / "damaged/renju.network").write_text("damaged")
    shutil.copyfile(WEIGHTS / "caro.network", tmp_path / "misnamed/renju.network")
    before = set(tmp_path.rglob("*"))
    done = train(tmp_path / folder, "--teacher", tmp_path / teacher)
    assert done.returncode == 1 and error in done.stderr
    assert set(tmp_path.rglob("*")) == before


def test_a_winner_is_kept_and_teaches_the_other_rule_sets(tmp_path):
    trainer = tmp_path / "train-network"
    trainer.write_text(f'#!/bin/sh\necho "$@" >"$1.words"\nexec {BIN}/train-network "$@"\n')
    trainer.chmod(0o755)
    referee = tmp_path / "engine-bench"
    referee.write_text(f"""#!/bin/sh
case "$*" in
    duel*"none --rules freestyle"*) echo "the sequential test accepts Elo +30" ;;
    duel*) echo "the sequential test accepts Elo +0" ;;
    *) exec {BIN}/engine-bench "$@" ;;
esac
""")
    referee.chmod(0o755)
    folder = tmp_path / "work"
    done = train(folder, "--programs", tmp_path, "--rules", "caro", "freestyle")
    assert [path.name for path in folder.glob("*.network")] == ["freestyle.network"]
    assert (folder / "freestyle.network").read_bytes() == (folder / "freestyle/10.network").read_bytes()
    assert f"caro, generation 1 of 3, taught by {folder}/freestyle.network" in done.stdout
    assert f"caro, generation 3 of 3, taught by {folder}/caro/2.network" in done.stdout
    last_students = [(folder / f"{name}.network.draft.words").read_text()
                     for name in ("freestyle/9", "caro/3")]
    assert "--thorough" in last_students[0] and "--start" not in last_students[0]
    assert f"--start {folder}/freestyle.network" in last_students[1]
    assert re.findall(r"(\d+)\.lessons", last_students[1]) == ["2", "3"]
    assert "--polish" in (folder / "freestyle/10.network.draft.words").read_text()

    referee.write_text('#!/bin/sh\necho "the sequential test accepts Elo +30"\n')
    resumed = train(folder, "--programs", tmp_path, "--rules", "caro", "freestyle", "--match-games", "4")
    assert "freestyle, generation 1 of 10, taught by the tables" in resumed.stdout
    assert (folder / "caro.network").read_bytes() == (folder / "caro/3.network").read_bytes()
