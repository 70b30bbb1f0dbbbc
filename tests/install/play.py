"""Plays a whole game against an installed program. try.sh runs this in a network namespace of its own."""

import argparse
import re
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from e2e.window import Display, Window
from support.server import PATIENCE, eventually

BLACK = "h8 i8 j8 k8 l8"
WHITE = "a1 a2 a3 a4"


def browser(*arguments: str) -> list[str]:
    return ["node", "--import", "tsx", str(Path(__file__).with_name("browser.ts")), *arguments]


def against_server(command: list[str], check: str | None) -> None:
    with tempfile.NamedTemporaryFile() as file:
        log = Path(file.name)
        server = subprocess.Popen(command, stdout=file, stderr=file)
        try:
            link = eventually(lambda: re.findall(r"invite players with (\S+)\s", log.read_text()))[0]
            subprocess.run(browser(link, BLACK, WHITE), check=True)
            if check:
                subprocess.run(check, shell=True, check=True)
            server.terminate()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
            print(log.read_text())


def against_window(home: Path) -> None:
    with closing(Display()) as display, closing(Window(display, home, "--name", "Bo")) as window:
        window.click("host", "colour.white", "start", "copy_link")
        window.sees("The link is copied")
        guest = subprocess.Popen(browser(display.clipboard(), BLACK))
        try:
            for black, white in zip(BLACK.split(), WHITE.split()):
                window.sees(f" was {black}")
                window.play(white, "Your move")
            window.sees("Ana wins")
            assert guest.wait(PATIENCE) == 0
        finally:
            guest.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    programs = parser.add_subparsers(dest="program", required=True)
    server = programs.add_parser("server", help="two browsers play on the server that the command starts")
    server.add_argument("--check", help="a shell command that must succeed while it runs")
    server.add_argument("command", nargs=argparse.REMAINDER)
    window = programs.add_parser("window", help="a browser plays the window in $GOMOKU_BIN, which hosts")
    window.add_argument("home", type=Path)
    arguments = parser.parse_args()

    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    if arguments.program == "server":
        against_server(arguments.command, arguments.check)
    else:
        against_window(arguments.home)


if __name__ == "__main__":
    main()
