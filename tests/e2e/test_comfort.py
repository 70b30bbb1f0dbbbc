"""Settings, the keyboard, large screens, sound and finding a host."""

import os
from contextlib import closing

from PIL import Image

from e2e.window import Display, Window, set_preferences
from support.server import eventually


def test_a_theme_and_a_background_change_live_and_are_remembered(open_window, tmp_path):
    def corner():
        return ana.screenshot().getpixel((3, 300))

    ana = open_window()
    Image.new("RGB", (40, 30), (255, 0, 0)).save(tmp_path / "home/red.jpg")
    (tmp_path / "home/text.png").write_text("not a picture")
    eventually(lambda: corner() == (0x14, 0x17, 0x1c))
    ana.click("settings", "theme.maple", "dialog.no")
    eventually(lambda: corner() == (0xec, 0xe9, 0xe2))
    ana.click("settings", "background.choose", "entry.1")
    ana.sees("text.png is missing, or is not a picture")
    ana.click("background.choose", "entry.0")
    ana.sees("Remove")
    ana.close()

    ana = open_window()
    eventually(lambda: corner()[0] > 235 and 130 < corner()[1] < 160)
    ana.click("settings", "background.none", "dialog.no")
    eventually(lambda: corner() == (0xec, 0xe9, 0xe2))


def test_a_damaged_settings_file_is_reported_and_kept(open_window, tmp_path):
    file = set_preferences(tmp_path / "home", theme=7)
    open_window().sees("client.json.damaged")
    assert '"theme": 7' in file.with_suffix(".json.damaged").read_text()


def test_a_whole_game_by_keyboard_alone(open_window):
    ana = open_window("--name", "Ana")
    ana.tab_to("pair", "colour.black", "start")
    for number in range(9):
        ana.sees(("Ana to play", "Friend to play")[number % 2])
        # Ana builds along row 8, and Friend along row 9.
        ana.press(*(["Up"] if number % 2 else ["Down", "Right"] if number else []), "space")
    ana.sees("Ana wins")
    ana.tab_to("review")
    ana.sees("this lost the game")
    ana.tab_to("try")
    ana.sees("Your own line")
    ana.press("Escape", "Escape")
    ana.control("rematch")


def test_a_move_waits_for_its_confirmation_and_a_hidden_window_calls(join_wei, wei, open_window, tmp_path):
    set_preferences(tmp_path / "home", confirm_moves=True)
    ana = join_wei()
    ana.play("a1")
    ana.play("h8", "Choose a1 again")
    ana.sees("Choose h8 again")
    assert wei.snapshot()["game"]["moves"] == []
    ana.play("h8")
    ana.sees("Move 1 was h8")

    ana.display.run("xdotool", "windowfocus", ana.display.root())
    assert ana.title() == "Gomoku"
    wei.do("move", at="i9")
    eventually(lambda: "Your move" in ana.title())
    ana.display.run("xdotool", "windowfocus", ana.id)
    eventually(lambda: ana.title() == "Gomoku")


def test_at_4k_and_200_percent_text_is_large_and_clicks_land(server, wei, tmp_path):
    set_preferences(tmp_path / "home", scale_percent=200, reduced_motion=True)
    link = f"gomoku://127.0.0.1:{server.port}/{wei.create(colour='white')['code']}"
    with closing(Display("3840x2160")) as display, closing(Window(display, tmp_path / "home", link)) as ana:
        assert ana.control("resign").box[3] == 72
        ana.play("a1", "Your move")
        assert wei.event("moved")["at"] == "a1"
        wei.do("move", at="h8")
        ana.play("o15", "Move 2 was h8")
        wei.event("moved", at="o15")


def test_a_stone_sounds_unless_muted_and_no_sound_card_is_no_matter(open_window, tmp_path):
    def play_a_stone(**environment):
        ana = open_window(**environment)
        ana.click("learn")
        ana.play("e5", "Step 1")
        ana.control("next")
        return ana

    recording = tmp_path / "sound.wav"
    settings = tmp_path / "alsoft.conf"
    settings.write_text(f"sample-type = int16\n[wave]\nfile = {recording}\n")
    ana = play_a_stone(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
    eventually(lambda: recording.exists() and len(set(recording.read_bytes()[100:])) > 100)
    ana.close()

    ana = play_a_stone(ALSOFT_DRIVERS="none")
    ana.press("ctrl+m")
    ana.sees("Sound is off")
    ana.close()

    recording.unlink()
    play_a_stone(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings)).close()
    assert not recording.exists()


def test_a_host_is_found_without_a_link(open_window):
    # Windows under test are bound to 127.0.0.1, so the query stays on loopback.
    name = f"Host {os.getpid()}"
    host = open_window("--name", name)
    host.click("host", "start")
    code = host.sees("type the room code").text.split()[-1].rstrip(".")
    guest = open_window("--name", "Bo", display=1)
    guest.click("find")
    row = guest.sees(name).at(1, 1)
    guest.click_at((row[0] + 60, row[1]))
    guest.sees("type its room code above")
    guest.click("code")
    guest.type(code + "\n")
    guest.control("resign")
    guest.sees(name)
