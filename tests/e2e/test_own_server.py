"""Games on the window's own server, and game files."""

import re

import pytest

from e2e.window import take_turns
from support.server import eventually


def test_one_window_hosts_and_another_of_the_same_user_joins(open_window):
    host = open_window("--name", "Ana")
    host.click("host", "colour.black", "start", "copy_link")
    host.sees("The link is copied")
    link = host.display.clipboard()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/r/\w{6}#fp=[0-9a-f]{64}", link)

    guest = open_window("--name", "Ana", display=1)
    guest.click("address")
    guest.paste(f"  {link} ")
    guest.click("join")
    take_turns(host, guest, "h8 a1 i8 a2")

    host.close()
    guest.sees("The host has stopped the server")
    guest.close()
    guest = open_window(link, "--name", "Bo", display=1)
    host = open_window("--name", "Ana")
    host.click("continue.0")
    host.sees("Hosting on port")
    guest.click("go_on")
    guest.sees("Connected")
    take_turns(host, guest, "j8 a3 k8 a4 l8", played=4)
    guest.sees("Ana wins")

    guest.click("review")
    host.click("rematch")
    guest.click("decline.rematch", "back")
    host.click("review", "retry", "start")
    host.sees("Stop hosting?")
    host.click("dialog.no", "back")
    host.control("retry")
    host.click("back", "new_game", "listed.yes", "start")
    guest.sees("Ana has opened a new game")
    assert guest.shows("Ana wins") and not guest.shows("Free seat")
    guest.click("next_game")
    host.sees("Your move")


def test_a_damaged_database_is_set_aside(open_window, tmp_path):
    folder = tmp_path / "home/.data/gomoku/profiles/1/local"
    folder.mkdir(parents=True)
    (folder / "gomoku.db").write_text("precious " * 100)
    ana = open_window()
    ana.click("pair", "show_rules", "opening.swap", "colour.black", "start", "dialog.yes")
    ana.sees("It is kept as local.damaged")
    assert (folder.with_suffix(".damaged") / "gomoku.db").read_text() == "precious " * 100
    ana.click("start")
    ana.play("h8", "Lay a black stone")
    ana.sees("Lay a white stone")
    ana.click("back", "my_games")
    ana.sees("Guest against Friend")
    ana.control("review")
    ana.click("delete", "dialog.yes")
    ana.sees("No games yet")
    ana.click("back")
    ana.control("computer")
    assert not ana.shows("Unfinished games")


@pytest.mark.parametrize("name, spoil, why", [
    ("key.pem", lambda file: file.write_text("not a key"), "key.pem is damaged"),
    ("key.pem", lambda file: file.symlink_to(file), "Too many levels of symbolic links"),
    ("key.pem.new", lambda file: file.mkdir(), "Is a directory"),
], ids=["damaged", "a link to itself", "a folder in the way"])
def test_an_unusable_key_is_set_aside(open_window, tmp_path, name, spoil, why):
    folder = tmp_path / "home/.data/gomoku/profiles/1/local"
    folder.mkdir(parents=True)
    spoil(folder / name)
    ana = open_window()
    ana.click("pair", "start")
    ana.sees(why)
    ana.click("dialog.yes")
    ana.sees("It is kept as local.damaged")
    assert name in [file.name for file in folder.with_suffix(".damaged").iterdir()]


def test_a_file_in_the_place_of_the_folder_is_set_aside(open_window, tmp_path):
    folder = tmp_path / "home/.data/gomoku/profiles/1/local"
    folder.parent.mkdir(parents=True)
    folder.write_text("precious")
    ana = open_window()
    ana.click("pair", "start", "dialog.yes")
    ana.sees("It is kept as local.damaged")
    assert folder.with_suffix(".damaged").read_text() == "precious"


def test_a_game_against_the_computer_survives_a_closed_window(open_window):
    ana = open_window()
    ana.click("computer", "level.classic", "colour.black", "start")
    ana.play("h8", "Your move")
    answer = ana.sees("Move 2 was").text
    ana.close()

    ana = open_window()
    ana.sees("Against the computer (Classic)")
    ana.click("continue.0")
    ana.sees(answer)
    ana.play("a1", "Your move")
    ana.sees("Move 4 was")
    ana.click("resign", "dialog.yes", "review")
    ana.sees("Winning chances")
    ana.click("back")
    ana.sees("Guest resigned")
    ana.click("back")
    ana.control("computer")
    assert not ana.shows("Unfinished games")


def test_save_open_and_play_on(open_window, tmp_path):
    ana = open_window("--name", "Ana")
    ana.click("pair", "show_rules", "rules.tictactoe", "colour.black", "start")
    for number, point in enumerate("a1 b1 b2 c1 c3".split()):
        ana.play(point, ("Ana to play", "Friend to play")[number % 2])
    ana.sees("Ana wins")
    ana.click("rematch")
    ana.play("c1", "Friend to play")
    ana.click("takeback")
    ana.sees("No moves yet")
    for number, point in enumerate("a1 b1 b2 c1 c3".split()):
        ana.play(point, ("Friend to play", "Ana to play")[number % 2])
    ana.sees("Friend wins")

    file = tmp_path / "home" / "ours.sgf"
    file.write_text("precious")
    ana.click("save")
    ana.control("file.name")
    ana.type("ours\n")
    ana.sees("Replace the file?")
    assert file.read_text() == "precious"
    ana.click("dialog.yes")
    ana.sees("Saved as ours.sgf")

    ana.click("back", "open", "entry.0")
    ana.sees("X wins")
    ana.press("Left")
    ana.click("tab.game", "play_on.computer", "start")
    ana.sees("Move 4 was c1")
    ana.play("c3", "Your move")
    ana.sees("You win")


def test_a_pasted_game_with_variations(open_window):
    ana = open_window()
    ana.paste("h8 h8")
    ana.sees("not a game that can be read")
    ana.click("dialog.yes")
    ana.control("open")
    ana.paste("(;GM[4]SZ[15];B[hh](;W[ii];B[jj])(;W[hi]C[The direct way]))")
    ana.click("variation.1")
    ana.sees("The direct way")
    ana.press("Up", "Right", "ctrl+c")
    eventually(lambda: ana.display.clipboard() == "h8 i7 j6")


def test_a_set_up_position_is_copied_with_its_rules(open_window):
    ana = open_window()
    ana.paste("(;RU[renju]AB[fh][gh][hi][hj]AW[aa];W[bb])")
    ana.click("share", "copy")
    ana.sees("so SGF is copied")
    copied = ana.display.clipboard()
    assert all(part in copied for part in ["GM[4]", "RU[renju]", "AB[", "W[bb]"]), copied
