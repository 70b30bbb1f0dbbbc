"""gomoku-cli solve, run as a user runs it."""
import json
import os
import subprocess
from pathlib import Path

import pytest

CLI = Path(os.environ["GOMOKU_BIN"], "gomoku-cli").absolute()
THREE = "h8 a1 i8 a15 j8 o1"


def run(*arguments, text=""):
    return subprocess.run([CLI, *arguments], input=text, encoding="utf-8", capture_output=True, timeout=120)


def solved(text, *arguments):
    return json.loads(run("solve", "-", "--json", *arguments, text=text).stdout)


@pytest.mark.parametrize("moves, by", [(THREE, "fours"), ("h8 a1 i8 a15 j9 o1 j10 o15", "threes")])
def test_a_win_comes_with_a_line_that_ends_the_game(moves, by):
    answer = solved(moves)
    assert (answer["file"], answer["win"], answer["by"]) == ("-", True, by)
    shown = run("show", "-", "--json", text=" ".join([moves, *answer["line"]]))
    assert json.loads(shown.stdout)["winner"] == "black"


@pytest.mark.parametrize("moves", ["h8 h7", "h8 a1 i8 a2 j8 a3 k8 a4 l8"])
def test_a_level_or_finished_game_has_no_win(moves):
    assert solved(moves, "--ms", "20") == {"file": "-", "win": False, "by": None, "line": []}


def test_the_rules_decide_whether_six_wins():
    moves = "b8 a8 c8 c1 d8 e1 f8 g1 g8 h8"
    assert solved(moves)["line"] == ["e8"]
    assert solved(moves, "--rules", "standard", "--ms", "20")["line"] != ["e8"]


def test_a_set_up_position_is_solved_for_the_side_that_it_names():
    answer = solved("(;GM[4]SZ[15]AB[aa][ao]AW[hh][ih][jh]PL[W])")
    assert (answer["by"], len(answer["line"])) == ("fours", 3)


def test_without_json_it_says_who_wins():
    assert run("solve", "-", text=THREE).stdout.startswith("-: Black wins by fours: ")


def test_a_file_that_cannot_be_read_does_not_stop_the_rest(tmp_path):
    done = run("solve", tmp_path / "missing.sgf", "-", "--json", text=THREE)
    missing, good = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1 and "error" in missing and good["win"]


def test_a_time_of_nothing_is_refused():
    done = run("solve", "-", "--ms", "0")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
