"""Runs the real gomoku-client under Xvfb, and works it by mouse and keyboard."""

import ctypes
import json
import os
import re
import struct
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import ImageGrab

from support.machines import Machine
from support.server import PATIENCE, eventually, program


class Display:
    """A screen with no window manager. Each window has its own, and so its own pointer and clipboard."""

    def __init__(self, size: str = "1100x740") -> None:
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.process.stdout
        with self.process.stdout as stdout:
            self.name = ":" + stdout.readline().strip()
        assert self.name != ":", "Xvfb did not start"
        # With no address at all, D-Bus would look for the session bus of whoever runs the tests.
        self.environment = {**os.environ, "DISPLAY": self.name, "LC_ALL": "C.UTF-8", "LANGUAGE": "",
                            "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def run(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self.environment, check=True, text=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def root(self) -> str:
        return self.run("xdotool", "search", "--maxdepth", 0, "--name", "").split()[0]

    def copy(self, text: str) -> None:
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), env=self.environment,
                       check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        eventually(lambda: self.clipboard() == text)

    def clipboard(self) -> str:
        return subprocess.run(["xclip", "-o", "-selection", "clipboard"], env=self.environment,
                              capture_output=True, timeout=PATIENCE).stdout.decode()

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


@dataclass(frozen=True)
class Item:
    id: str
    box: tuple[float, ...]
    state: str
    text: str

    @property
    def enabled(self) -> bool:
        return self.state in ("1", "focus")

    def at(self, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        x, y, width, height = self.box
        return int(x + width * across), int(y + height * down)


def set_preferences(home: Path, **preferences: object) -> Path:
    file = home / ".config/gomoku/client.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"version": 1, **preferences}))
    return file


def has_a_name(home: Path) -> bool:
    file = home / ".config/gomoku/client.json"
    return file.is_file() and re.search(r'"name": *"[^"]', file.read_text(errors="replace")) is not None


class Window:
    """Windows with the same `home` are one user's. Only one on its own `machine` hosts off loopback."""

    def __init__(self, display: Display, home: Path, *arguments: str, machine: Machine | None = None,
                 nameless: bool = False, **variables: str) -> None:
        home.mkdir(exist_ok=True)
        if arguments and "--name" not in arguments and not nameless and not has_a_name(home):
            arguments = (*arguments, "--name", "Guest")  # Or a room's link would ask for one.
        self.display = display
        self.description = home / f".window{display.name}"
        self.description.unlink(missing_ok=True)
        environment = {
            **display.environment, "HOME": str(home), "GOMOKU_DESCRIBE_WINDOW": str(self.description),
            "XDG_CONFIG_HOME": str(home / ".config"), "XDG_DATA_HOME": str(home / ".data"),
            "XDG_CACHE_HOME": str(home.parent / "cache"), "ALSOFT_DRIVERS": "null",
            # Mesa and Fontconfig keep their memory until the process ends.
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0",
            # Mesa's threads cost more than they save on a picture that is only copied.
            "LP_NUM_THREADS": "0", **variables}
        started = time.time()
        client = program("gomoku-client")
        command = [*machine.enter, client] if machine else [client, "--host", "127.0.0.1"]
        self.process = subprocess.Popen([*command, *arguments], env=environment)
        try:
            eventually(self.items)
            self.seconds_to_open = self.description.stat().st_mtime - started
            self.id = display.run("xdotool", "search", "--onlyvisible", "--name", "Gomoku$").split()[0]
            display.run("xdotool", "windowmove", "--sync", self.id, 0, 0, "windowfocus", self.id)
        except BaseException:
            self.process.kill()
            raise

    def close(self) -> None:
        """Also fails if the window crashed earlier."""
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()

    def ask_to_close(self) -> None:
        """Sends WM_DELETE_WINDOW, as a window manager does for the cross in the title bar."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.display.name.encode()))
        protocols, delete = (x11.XInternAtom(display, name, 0)
                             for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = 33
        event = struct.pack("iLiPLLil", client_message, 0, 1, 0, int(self.id), protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(int(self.id)), 0, ctypes.c_long(0), event.ljust(192, b"\0"))
        x11.XCloseDisplay(display)

    def items(self) -> list[Item]:
        assert self.process.poll() is None, "the window has gone"
        lines = self.description.read_text().split("\n")[1:-1] if self.description.exists() else []
        rows = [line.split("\t") for line in lines]
        return [Item(row[0], tuple(map(float, row[1:5])), row[5], row[6]) for row in rows]

    def _find(self, wanted: str, matches: Any) -> Item:
        try:
            found: list[Item] = eventually(lambda: [item for item in self.items() if matches(item)])
        except AssertionError as error:
            raise AssertionError(f"no {wanted} among {[(i.id, i.text) for i in self.items()]}") from error
        return found[0]

    def control(self, name: str) -> Item:
        """Waits until the control is there and enabled."""
        return self._find(name, lambda item: item.id == name and item.enabled)

    def starting(self, prefix: str) -> Item:
        """Waits for an enabled control whose id starts so."""
        return self._find(prefix, lambda item: item.id.startswith(prefix) and item.enabled)

    def has(self, name: str) -> bool:
        return any(item.id == name for item in self.items())

    def fill(self, *texts: str) -> None:
        """Types into a form's empty fields in turn, and sends it."""
        fields = ("name", "password")
        for text in texts:
            self._find("a field", lambda item: item.state == "focus" and item.id.startswith(fields))
            self.type(text + "\n")

    def waits_for(self, name: str) -> Item:
        """Waits until the control is there and disabled."""
        return self._find(f"disabled {name}", lambda item: item.id == name and not item.enabled)

    def cut_short(self) -> list[str]:
        return [item.text for item in self.items() if item.state == "cut"]

    def title(self) -> str:
        return self.display.run("xdotool", "getwindowname", self.id).strip()

    def sees(self, text: str) -> Item:
        return self._find(repr(text), lambda item: text in item.text)

    def shows(self, text: str) -> bool:
        return any(text in item.text for item in self.items())

    def click_at(self, at: tuple[int, int]) -> None:
        self.display.run("xdotool", "mousemove", *at, "mousedown", 1, "mouseup", 1)

    def click(self, *names: str) -> None:
        for name in names:
            self.click_at(self.control(name).at())

    def place_of(self, point: str) -> tuple[int, int]:
        board = self.control("board")
        size = int(board.text)
        return board.at((ord(point[0]) - ord("a") + 0.5) / size, (size - int(point[1:]) + 0.5) / size)

    def play(self, point: str, prompt: str = "") -> None:
        self.sees(prompt)
        self.click_at(self.place_of(point))

    def press(self, *keys: str) -> None:
        self.display.run("xdotool", "key", *keys)

    def tab_to(self, *names: str) -> None:
        """Presses each control by Tab and Space."""
        def focus() -> list[str]:
            return [item.id for item in self.items() if item.state == "focus"]

        for name in names:
            self.control(name)
            for _ in self.items():
                if (before := focus()) == [name]:
                    break
                self.press("Tab")
                eventually(lambda: focus() != before)
            assert focus() == [name], "Tab does not reach it"
            self.press("space")

    def type(self, text: str) -> None:
        # Other characters are typed by remapping a key, and the window must have time to read each.
        self.display.run("xdotool", "type", "--delay", 5 if text.isascii() else 500, text.rstrip("\n"))
        if text.endswith("\n"):
            self.press("Return")

    def paste(self, text: str) -> None:
        self.display.copy(text)
        self.press("ctrl+v")

    def screenshot(self) -> Any:
        return ImageGrab.grab(xdisplay=self.display.name)

    def colour_at(self, point: str) -> Any:
        return self.screenshot().getpixel(self.place_of(point))

    def is_marked(self, point: str) -> bool:
        """Whether the orange of the last move's mark is on the point."""
        red, green, blue = self.colour_at(point)
        return bool(red > 220 and 60 < green < 110 and blue < 60)


def take_turns(first: Window, second: Window, moves: str, played: int = 0) -> None:
    for index, point in enumerate(moves.split()):
        mover = (first, second)[index % 2]
        if played + index > 0:
            mover.sees(f"Move {played + index} was")
        mover.play(point, "Your move")
        eventually(lambda: mover.shows(f"Move {played + index + 1} was {point}") or mover.shows("You win"))
