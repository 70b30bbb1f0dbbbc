"""Prints how much of a core an idle window uses. Run from tests/ as: python3 -m e2e.measure"""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from e2e.window import Display, Window

SECONDS = 15


def cpu_seconds(window: Window) -> float:
    threads = Path(f"/proc/{window.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def report(what: str, window: Window) -> None:
    time.sleep(2)  # The last move's pulse.
    before = cpu_seconds(window)
    time.sleep(SECONDS)
    print(f"{what}: {(cpu_seconds(window) - before) / SECONDS:.2%} of a core")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Display("1920x1080")) as display:
        with closing(Window(display, Path(folder) / "home")) as window:
            report("first screen", window)
            for what, clock in ("at a table", "none"), ("with a clock running", "10+5"):
                window.click("computer", "level.classic", "colour.black", f"clock.{clock}", "start")
                window.play("h8", "Your move")
                window.sees("Move 2 was")
                report(what, window)
                window.click("back")


if __name__ == "__main__":
    main()
