"""pbrain-gomoku, driven as a Gomocup manager drives it."""
import os
import re
import subprocess
from pathlib import Path

import pytest

PBRAIN = Path(os.environ["GOMOKU_BIN"]) / "pbrain-gomoku"
QUICK = "INFO max_node 500\n"


def talk(script, *flags, complaint=b""):
    done = subprocess.run([PBRAIN, *flags], input=script.encode(), capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, complaint)
    return done.stdout.decode().splitlines()


def board(own, theirs):
    lines = [f"{point},1" for point in own.split()] + [f"{point},2" for point in theirs.split()]
    return "\n".join(["BOARD", *lines, "DONE\n"])


def is_point(text):
    return re.fullmatch(r"\d+,\d+", text) is not None


def test_about_may_come_first():
    assert re.fullmatch(r'name="Gomoku", version="[\d.]+"', talk("ABOUT\n")[0])


@pytest.mark.parametrize("size", [9, 15, 20, 22])
def test_begins_near_the_centre_in_any_case_and_with_crlf(size):
    ok, move = talk(f"start {size}\r\ninfo TimeOut_Turn 0\r\n\r\nBegin\r\n")
    assert ok == "OK"
    assert all(abs(int(part) - size // 2) <= 1 for part in move.split(","))


def test_takes_stones_in_any_order_and_wins_before_it_blocks():
    assert talk("START 15\n" + board("0,3 0,1 0,0 0,2", "5,0 5,1 5,2 5,3")) == ["OK", "0,4"]


@pytest.mark.parametrize("rule, wins", [(0, True), (1, False), (4, False), (8, True), (9, False)])
def test_an_overline_is_a_win_only_under_some_rules(rule, wins):
    stones = board("1,7 2,7 3,7 5,7 6,7", "14,0 14,1 14,2 14,3 0,14")
    assert talk(f"START 15\nINFO rule {rule}\n{QUICK}{stones}")[1] == ("4,7" if wins else "14,4")


def test_does_not_block_on_a_forbidden_point():
    stones = board("7,7 5,9 5,8 7,8 6,13", "6,9 6,10 6,11 6,12 0,14")
    assert talk(f"START 15\n{QUICK}{stones}")[1] == "6,8"
    move = talk(f"START 15\nINFO rule 4\n{QUICK}{stones}")[1]
    assert is_point(move) and move != "6,8"


def test_takeback_restart_and_start_free_the_points():
    answers = talk(f"START 15\n{QUICK}BEGIN\nTURN 7,7\nTAKEBACK 7,7\nTURN 7,7\n"
                   "RESTART\nBEGIN\nSTART 15\nBEGIN\n")
    assert answers[:4] == ["OK", "7,7", "ERROR 7,7 is taken", "OK"]
    assert is_point(answers[4])
    assert answers[5:] == ["OK", "7,7", "OK", "7,7"]


@pytest.mark.parametrize("command", [
    "START 8", "START 23", "START x", "START 99999999999999999999", "TURN 15,0", "TURN -1,3", "TURN 1",
    "TURN 1,2,3", "TAKEBACK 3,3", "BOARD\n1,1,1\n1,1,2\nDONE", "BOARD\n1,1,7\nDONE", "BOARD\nnonsense\nDONE",
    board("0,0 0,1 0,2 0,3 0,4", "").strip(), "SWAP2BOARD\n1,1\nDONE", "SWAP2BOARD\n1,1\n1,1\n2,2\nDONE",
    "INFO rule 64\nBEGIN\nINFO rule 0", pytest.param("TURN " + "9" * 100_000, id="overlong"),
])
def test_a_bad_command_gets_an_error_and_changes_nothing(command):
    ok, error, move = talk(f"START 15\n{QUICK}{command}\nBEGIN\n")
    assert (ok, error.split()[0], move) == ("OK", "ERROR", "7,7")


def test_other_commands_are_unknown_and_other_info_is_ignored():
    answers = talk("BEGIN\nRECTSTART 10,12\nINFO folder /nowhere\nINFO timeout_turn soon\n",
                   complaint=b"pbrain-gomoku: ignored a bad value for TIMEOUT_TURN\n")
    assert [answer.split()[0] for answer in answers] == ["ERROR", "UNKNOWN"]


def test_under_renju_the_first_stone_is_blacks_even_if_a_pass_was_left_out():
    stones = board("1,7 2,7 3,7 5,7 6,7", "0,0 2,0 4,0 6,0 8,0 10,0")
    move = talk("START 15\nINFO rule 4\n" + QUICK + stones)[1]
    assert is_point(move) and move != "4,7"


@pytest.mark.parametrize("between", ["", "INFO time_left 3000000\n\ninfo rule 1\n"], ids=["alone", "info"])
def test_end_cuts_a_long_think_short(between):
    script = f"START 15\nINFO timeout_turn 3600000\nINFO thread_num 2\nTURN 7,7\n{between}END\nABOUT\n"
    ok, move = talk(script)
    assert ok == "OK" and is_point(move)


def test_info_during_a_think_holds_from_the_next_command():
    _, move, error = talk(f"START 15\n{QUICK}TURN 7,7\nINFO rule 0\nINFO rule 64\nTURN 0,0\n")
    assert is_point(move) and error.startswith("ERROR the rule")


@pytest.mark.parametrize("limit", ["time_left 300", "timeout_match 300", "max_depth 2", "max_node 100"])
def test_each_limit_bounds_a_long_turn(limit):
    assert is_point(talk(f"START 15\nINFO timeout_turn 3600000\nINFO {limit}\nTURN 7,7\n")[1])


def test_plays_on_several_threads_with_little_memory():
    script = "START 20\nINFO max_memory 1\nINFO thread_num 3\nINFO max_node 5000\nTURN 9,9\n"
    assert is_point(talk(script)[1])


def test_a_seed_and_a_node_count_repeat_the_play():
    script = f"START 15\n{QUICK}TURN 7,7\nTURN 3,3\nTURN 11,3\n"
    assert talk(script, "--seed", "5") == talk(script, "--seed", "5")


def test_swap2_lays_three_stones_and_plays_on():
    _, laid, move = talk(f"START 15\n{QUICK}SWAP2BOARD\nDONE\nTURN 0,0\n", "--seed", "1")
    points = [*laid.split(), move]
    assert len(set(points)) == 4 and all(map(is_point, points))


@pytest.mark.parametrize("stones, swaps", [
    ("7,7 0,0 8,8", True), ("0,0 7,7 14,14", False),
    ("7,7 0,0 8,8 14,0 7,8", True), ("0,0 7,7 14,14 8,8 0,14", False),
])
def test_swap2_takes_the_better_colour(stones, swaps):
    answer = talk(f"START 15\n{QUICK}SWAP2BOARD\n" + stones.replace(" ", "\n") + "\nDONE\n")[1]
    assert answer == "SWAP" if swaps else is_point(answer)


def test_a_level_can_be_chosen_and_an_unknown_one_is_refused():
    assert talk("START 15\nBEGIN\n", "--level", "classic") == ["OK", "7,7"]
    refused = subprocess.run([PBRAIN, "--level", "wizard"], capture_output=True, text=True, timeout=60)
    assert refused.returncode != 0 and len(refused.stderr.splitlines()) == 1
