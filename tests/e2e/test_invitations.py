"""The link that a browser opens, and its QR code."""

import subprocess
from contextlib import closing

from e2e.club import PASSWORD
from e2e.window import Display, Window, set_preferences
from support.server import eventually


def scan(window, tmp_path):
    """What a camera would read off the screen."""
    picture = tmp_path / "screen.png"
    window.screenshot().save(picture, compress_level=1)
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.strip()


def copied_link(window):
    window.display.copy("nothing yet")
    window.click("copy_link")
    return eventually(lambda: (text := window.display.clipboard()).startswith("http") and text)


def test_the_code_scans_in_every_theme(open_window, tmp_path):
    ana = open_window()
    ana.click("host", "start")
    link = copied_link(ana)
    for theme in "slate", "maple", "paper", "contrast", "kaya":
        ana.click("settings", f"theme.{theme}", "dialog.no")
        ana.control("copy_link")
        eventually(lambda: scan(ana, tmp_path) == link)


def test_the_code_scans_at_small_uneven_and_large_scales(tmp_path):
    with closing(Display("2400x1500")) as display:
        for percent in 50, 75, 110, 200:
            set_preferences(tmp_path / "home", scale_percent=percent)
            with closing(Window(display, tmp_path / "home")) as ana:
                ana.click("host", "start")
                link = copied_link(ana)
                eventually(lambda: scan(ana, tmp_path) == link)


def test_the_link_turns_to_https_while_the_server_is_private(open_window, tmp_path):
    ana = open_window()
    ana.click("host", "start")
    link = copied_link(ana)
    assert link.startswith("http://") and ana.shows("Any browser or phone will do")
    ana.click("host_tools", "gate.private")
    ana.fill(PASSWORD, PASSWORD)
    ana.sees("The server is now private")
    ana.click("dialog.no")
    ana.sees("a browser will show a warning")
    private = copied_link(ana)
    assert private == link.replace("http", "https")
    eventually(lambda: scan(ana, tmp_path) == private)

    bo = open_window("--name", "Bo", display=1)
    bo.paste(f"Come and play: {private}!")
    bo.click("join")
    bo.fill(PASSWORD)
    bo.control("resign")


def test_an_http_link_is_still_pinned(server, open_window):
    ana = open_window(f"http://127.0.0.1:{server.port}/#fp={64 * '0'}")
    ana.sees("this may not be the right server")
