"""Reviews, hints, puzzles, the tutorial and My games."""

from pathlib import Path

from PIL import Image

from support.server import eventually

PUZZLES = Path(__file__).parents[2] / "client/desktop/assets/puzzles.txt"


def test_a_file_is_reviewed_and_its_mistake_retried(open_window, tmp_path):
    file = tmp_path / "a game é.txt"
    file.write_text("h8 h9 i8 i9 j8 a1 k8 g8 l8")
    ana = open_window(file.as_uri())
    ana.click("review")
    ana.sees("Blunder: this lost the game")
    ana.sees("Move 6: a1")
    better = ana.sees("This leaves an open three unanswered").text.split()[-1].rstrip(".")
    assert better in ("g8", "k8")
    ana.press("Right")
    ana.sees("This makes an open four")
    ana.click("fault.6")
    ana.play(better, "Move 6: a1")
    ana.sees("Black to play. The engine suggests")
    ana.press("Escape")
    ana.sees("Move 6: a1")
    ana.click("retry", "level.classic", "start")
    ana.sees("Move 5 was j8")
    ana.sees("White (you)")


def test_a_hint_and_threats_against_the_computer(open_window):
    ana = open_window()
    ana.paste("(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][bb]PL[B])")
    ana.click("prove")
    ana.sees("Black has a win by fours in 2")
    ana.paste("h8 h9 i8 i9 j8 a1")
    ana.sees("Move 6: a1")
    ana.click("tab.game", "play_on.computer", "start", "threats")
    eventually(lambda: ana.colour_at("i8") == (0x17, 0x59, 0xc4))
    ana.click("hint")
    ana.sees("Look for an open four")
    ana.click("hint")
    assert ana.sees("This makes an open four").text[:8] in ("Play g8.", "Play k8.")


def test_a_game_between_people_gets_no_help_until_it_ends_and_its_missed_win_is_a_puzzle(join_wei, wei):
    ana = join_wei(moves="h8 h9 i8 i9 j8 g9".split())
    assert not {"hint", "threats", "review"} & {item.id for item in ana.items()}
    ana.play("a15")
    wei.event("moved", at="a15")
    wei.do("move", at="k8")
    ana.sees("Move 8 was k8")
    ana.click("back", "dialog.yes")
    ana.control("code")
    ana.click("back", "my_games")
    ana.sees("Unfinished")
    ana.waits_for("review")
    ana.click("replay", "review")
    ana.sees("The engine keeps out")
    ana.click("back", "continue")
    ana.play("o1", "Your move")
    wei.event("moved", at="o1")
    wei.do("move", at="j9")
    ana.sees("Move 10 was j9")
    ana.click("resign", "dialog.yes")
    ana.control("review")
    ana.click("back")
    ana.control("code")
    ana.click("back", "puzzles", "rated")
    ana.sees("From my games (1)")
    ana.click("set.own")
    ana.play("o15", "Black has a win by fours in 2")
    ana.sees("That lets the win go")
    ana.click("undo")
    ana.play("k8", "Black has a win by fours in 2")
    ana.play("g8", "wins with the next stone")
    ana.play("l8")  # Whichever end is still free.
    ana.sees("Solved: 1 of 1")


def test_only_the_first_try_at_a_puzzle_is_rated_and_a_missed_one_comes_back(open_window):
    def rating():
        return int(ana.sees("Your rating").text.split()[-1])

    puzzles = [line.split() for line in PUZZLES.read_text().splitlines()[1:]]
    ana = open_window()
    ana.click("puzzles", "rated")
    start = rating()
    line = min(puzzles, key=lambda words: abs(int(words[-1]) - start))[-2].split(",")
    for number, point in enumerate(line[::2]):
        left = len(line[::2]) - number
        ana.play(point, f"in {left}" if left > 1 else "the next stone")
    ana.sees("Solved: 1")
    won = rating()
    assert won > start
    ana.click("next", "theme.four_three", "solution")
    lost = eventually(lambda: rating() < won and rating())
    missed = ana.sees("· rated").text
    ana.click("hint")
    ana.close()
    ana = open_window()
    ana.click("puzzles")
    assert rating() == lost and not ana.shows(missed)
    ana.click("next", "next")
    ana.sees(missed)


def test_my_games_keeps_exports_and_deletes(join_wei, wei, tmp_path):
    ana = join_wei()
    ana.play("h8")
    wei.event("moved")
    wei.do("resign")
    ana.sees("You win")
    ana.click("back")
    ana.control("code")
    ana.click("back", "my_games")
    ana.sees("Ana against Wei")
    ana.sees("Won")
    ana.click("export", "format.png")
    eventually(lambda: ana.control("file.name").text.endswith(".png"))
    ana.click("dialog.yes")
    ana.sees("Saved as")
    with Image.open(next((tmp_path / "home").glob("*.png"))) as picture:
        assert max(picture.getpixel((612, 612))[:3]) < 60 < picture.getpixel((640, 640))[0]
    ana.click("delete", "dialog.yes")
    ana.sees("No games yet")
    assert not list((tmp_path / "home/.data/gomoku/games").iterdir())
