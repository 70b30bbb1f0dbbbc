"""The measuring tools, on jobs small enough for a test."""
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

BIN = Path(os.environ["GOMOKU_BIN"])
NETWORK = Path(__file__).parents[3] / "common/engine/nnue/weights/freestyle.network"


def bench(*arguments):
    return subprocess.run([BIN / "engine-bench", *arguments], capture_output=True, text=True, timeout=250)


def level(name):
    return f"{shlex.quote(str(BIN / 'pbrain-gomoku'))} --level {name} --seed 1"


@pytest.fixture
def match(tmp_path):
    openings = tmp_path / "openings.txt"
    openings.write_text("e5d4\nc3 e5 f4\n")
    return lambda *arguments: bench("match", *arguments, "--size", "9", "--openings", openings)


def test_each_opening_is_played_with_both_colours(match, tmp_path):
    record = tmp_path / "games.txt"
    done = match(level("classic"), level("random"), "--games", "4", "--tolerance", "60000",
                 "--record", record)
    assert done.stdout.startswith("+4 -0 =0  100.0%")
    assert done.stdout.count("0 lost on time, 0 illegal") == 2
    starts = [" ".join(line.split()[:4]) for line in record.read_text().splitlines()]
    assert starts == ["black 1 e5 d4", "white 1 e5 d4", "black 1 c3 e5", "white 1 c3 e5"]


def test_the_sequential_test_stops_early(match):
    done = match(level("random"), level("classic"), "--sprt", "0", "100", "--tolerance", "60000")
    assert "accepts Elo +0" in done.stdout
    assert len(done.stderr.splitlines()) < 10


@pytest.mark.parametrize("reply, fault", [("echo 99,99", "2 illegal"), ("exit", "2 lost on time")])
def test_an_illegal_move_or_none_forfeits(match, reply, fault):
    script = f"while read -r word _; do case $word in START) echo OK;; DONE) {reply};; esac; done"
    done = match(f"sh -c '{script}'", level("random"), "--games", "2", "--tolerance", "60000")
    assert done.stdout.startswith("+0 -2 =0")
    assert fault in done.stdout.splitlines()[1]


def test_an_engine_that_keeps_its_board_plays_a_match_unless_it_refuses_the_rules(match):
    mock = shlex.join([sys.executable, "-B", str(Path(__file__).parents[2] / "support" / "mock_engine.py")])
    done = match(f"{mock} --cr --suggests", level("classic"), "--games", "4", "--tolerance", "60000")
    assert done.stdout.count("0 lost on time, 0 illegal") == 2
    done = match(mock, level("classic"), "--rules", "standard", "--tolerance", "60000")
    assert done.returncode == 1 and "does not play standard" in done.stderr


def test_each_engine_is_told_its_own_times_and_threads(match, tmp_path):
    logs = [tmp_path / "first", tmp_path / "second"]
    engines = [shlex.join(["sh", "-c", f"tee {log} | {level('classic')}"]) for log in logs]
    match(*engines, "--games", "2", "--tolerance", "60000", "--ms", "50", "--match-ms", "900000",
          "--odds", "16", "--reserve", "10", "30", "--threads", "2", "1")
    for log, turn, clock, threads in zip(logs, (60, 830), (900_000, 14_400_000), (2, 1)):
        told = log.read_text()
        for line in (f"timeout_turn {turn}", f"timeout_match {clock}", f"thread_num {threads}"):
            assert f"INFO {line}\n" in told
        left = [int(time) for time in re.findall(r"time_left (\d+)", told)]
        assert left[0] == clock > left[1] and left.count(clock) == 2


def test_a_missing_engine_is_an_error(match):
    done = match("./no-such-engine", level("random"))
    assert done.returncode == 1 and "did not accept START" in done.stderr


def test_equal_settings_score_a_half():
    assert "50.0%" in bench("duel", "--games", "4", "--nodes", "100").stdout


def test_the_ladder_plays_each_level_against_the_one_before():
    first, second = bench("ladder", "random", "classic", "strong", "--games", "2").stdout.splitlines()
    assert first.startswith("classic against random: +2 -0 =0")
    assert second.startswith("strong against classic: ")


def test_a_fit_repeats_itself_and_can_be_played(tmp_path):
    files = [tmp_path / "first.inc", tmp_path / "second.inc"]
    for file in files:
        assert bench("fit", file, "--scale", "0.0001").returncode == 0
    assert files[0].read_text() == files[1].read_text()
    assert "50.0%" in bench("duel", "--games", "2", "--nodes", "100", "--weights", *files).stdout
    files[0].write_text("{1,2,3,},")
    assert "holds no weights" in bench("duel", "--weights", files[0]).stderr


def test_the_network_beats_the_tables_and_the_test_stops_there():
    done = bench("duel", "--networks", NETWORK, "none", "--nodes", "300", "--sprt", "0", "150")
    assert done.stdout.endswith("accepts Elo +150\n")
    assert sum(map(int, re.match(r"\+(\d+) -(\d+) =(\d+)", done.stdout).groups())) < 100


def test_a_file_that_is_no_network_is_an_error():
    done = bench("duel", "--networks", __file__)
    assert done.returncode == 1 and "holds no network" in done.stderr


def test_calibration_holds_each_chance_against_its_movers_result(tmp_path):
    record = tmp_path / "games.txt"
    # Black's open four wins by force, but the record says that White won.
    record.write_text("white 1 g5 g6 e5 e6 l12 l11 h8 a1 i8 o1 j8 a15 k8 o15\n")
    lines = bench("calibrate", record, "--review-nodes", "500").stdout.splitlines()
    assert re.fullmatch(r" +forced: +\d moves, said   0.0%, scored 100.0% .*", lines[0])
    assert re.fullmatch(r" +forced: +\d moves, said 100.0%, scored   0.0% .*", lines[-2])
    for game in ["white 1 h8 h8", "white 7 h8", "red 1 h8"]:
        record.write_text(game)
        assert f"bad game: {game}" in bench("calibrate", record).stderr
    record.write_text("white 1 h8 h9")
    assert "no undecided position" in bench("calibrate", record).stderr
