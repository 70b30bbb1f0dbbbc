"""gomoku-cli review, run as a user runs it."""
import json
import subprocess

from support.server import program

GAME = "h8 h9 i8 i9 j8 a1 k8 g8 l8"


def review(*arguments, text=""):
    return subprocess.run([program("gomoku-cli"), "review", "--nodes", "4000", *arguments], input=text,
                          encoding="utf-8", capture_output=True, timeout=120)


def test_json_has_a_verdict_for_each_move():
    game = json.loads(review("-", "--json", text=GAME).stdout)
    assert list(game) == ["file", "moves"]
    assert [move["at"] for move in game["moves"]] == GAME.split()
    assert all(list(move) == ["at", "win_chance", "best", "verdict"] for move in game["moves"])
    assert (game["moves"][5]["verdict"], game["moves"][5]["win_chance"]) == ("blunder", 0)
    assert game["moves"][5]["best"] in ("g8", "k8")
    assert game["moves"][8] == {"at": "l8", "win_chance": 1, "best": "l8", "verdict": "best"}


def test_people_are_told_why():
    said = review("-", text=GAME).stdout
    assert "This leaves an open three unanswered" in said
    assert said.endswith("Move 6 (a1) lost the game.\n")


def test_the_winner_is_not_blamed():
    def last_line(result):
        game = f"(;GM[4]SZ[15]{result};B[hh];W[aa];B[ih];W[ab];B[jh])"
        return review("-", text=game).stdout.splitlines()[-1]
    assert last_line("RE[W+T]") == "Black was winning, but ran out of time."
    assert last_line("").endswith("was the decisive mistake.")


def test_a_fault_with_no_proof_has_a_reason_and_the_engines_line():
    said = review("-", text="h8 a1").stdout
    assert "far from the play" in said and "The engine expects: " in said


def test_each_game_gets_a_line_and_a_bad_file_stops_nothing():
    games = "(;GM[4]SZ[15]AB[hh][ih][jh][kh]PL[W];W[aa])(;GM[4]SZ[15])"
    run = review("no-such.sgf", "-", "--json", text=games)
    missing, set_up, empty = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, list(missing)) == (1, ["file", "error"])
    assert [move["win_chance"] for move in set_up["moves"]] == [0]
    assert empty["moves"] == []


def test_a_board_that_no_rules_allow_is_an_error():
    run = review("-", "--json", text="(;GM[4]SZ[7];B[dd])")
    assert run.returncode == 1 and "error" in json.loads(run.stdout)
