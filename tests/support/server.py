"""Runs the real gomoku-server on loopback."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

# How long to wait for something that should come at once, even under a sanitizer on a busy machine.
PATIENCE = 30.0
Value = TypeVar("Value")


def program(name: str) -> str:
    return str(Path(os.environ["GOMOKU_BIN"]) / name)


def run_server(*arguments: object) -> subprocess.CompletedProcess[str]:
    """For a run that ends by itself."""
    return subprocess.run([program("gomoku-server"), *map(str, arguments)],
                          capture_output=True, text=True, timeout=PATIENCE)


def eventually(probe: Callable[[], Value]) -> Value:
    """Polls until the probe returns something true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Server:
    """Keeps its data, config and log in `folder`. Starting it again reuses the port."""

    def __init__(self, folder: Path, *flags: str, host: str = "127.0.0.1", config: str = "",
                 wrapper: Sequence[str] = ()) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.log_file = folder / "server.log"
        self.config_file = folder / "server.toml"
        self.config_file.write_text(config)
        self.host = host
        self.port = 0
        self.flags = flags
        self.wrapper = wrapper  # A command that ends by becoming the server.
        self.start()

    def command(self, extra: Sequence[str] = ()) -> list[str]:
        return [*self.wrapper, program("gomoku-server"), "--host", self.host, "--port", str(self.port),
                "--data", str(self.data), "--config", str(self.config_file), *self.flags, *extra]

    def start(self) -> None:
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(self.command(), stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout
        with self.process.stdout as stdout:
            ready = select.select([stdout], [], [], PATIENCE)[0]
            self.first_line = stdout.readline().strip() if ready else ""
        if not self.first_line.startswith("listening on "):
            self.kill()
            raise AssertionError("the server did not start:\n" + self.log())
        self.port = int(self.first_line.rpartition(":")[2])

    def log(self) -> str:
        return self.log_file.read_text()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """Also fails if the server crashed earlier, or a sanitizer found fault with it."""
        if self.process.returncode == -signal.SIGKILL:
            return
        self.process.send_signal(how)
        try:
            assert self.process.wait(PATIENCE) == 0, self.log()
        finally:
            self.kill()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop()
