"""Runs the real gomoku-server on loopback."""

import contextlib
import os
import re
import select
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, TypeVar

# How long to wait for something that should come at once, even under a sanitizer on a busy machine.
PATIENCE = 30.0
UNPACKED = Path(__file__).resolve().parents[2] / "build/daemons/usr"
Value = TypeVar("Value")

# Rows in pairs that alternate, so that filling the board in this order makes no five.
QUIET_MOVES = [f"{column}{row}" for row in range(1, 16)
               for column in ("abcdefghijklmn" if row % 4 < 2 else "badcfehgjilknm")]


def program(name: str) -> str:
    return str(Path(os.environ["GOMOKU_BIN"]) / name)


def daemon(name: str, folders: Sequence[str] = ()) -> str:
    """A program that `./run test all` unpacks on Debian 12."""
    path = [*folders, f"{UNPACKED}/bin", f"{UNPACKED}/sbin", os.environ["PATH"], "/usr/sbin"]
    found = shutil.which(name, path=":".join(path))
    assert found, f"this test needs {name}"
    return found


def reserve_port() -> socket.socket:
    """For a program that must be told its port.

    While this socket is open, nobody who asks for a free port gets this one, yet the program can take it.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


def run_server(*arguments: object) -> subprocess.CompletedProcess[str]:
    """For a run that ends by itself."""
    return subprocess.run([program("gomoku-server"), *map(str, arguments)],
                          capture_output=True, text=True, timeout=PATIENCE)


def files_in(data: Path) -> dict[str, bytes]:
    """Without SQLite's index of its log, which holds no data and which every reader rebuilds."""
    return {str(file.relative_to(data)): file.read_bytes() for file in data.rglob("*")
            if file.is_file() and not file.name.endswith("-shm")}


def refusal(data: Path) -> str:
    """The one line with which a start on this folder fails, having changed nothing."""
    before = files_in(data)
    done = run_server("--host", "127.0.0.1", "--port", 0, "--data", data)
    assert done.returncode == 1 and len(done.stderr.splitlines()) == 1, done.stderr
    assert files_in(data) == before
    return done.stderr


def with_sync_faults(faults: Path) -> list[str]:
    """A wrapper for Server. tests/server/integration/failing_sync.cpp lists the folder's files."""
    faults.mkdir(parents=True, exist_ok=True)
    library = os.path.abspath(program("failing-sync.so"))
    return ["env", f"LD_PRELOAD={library}", f"GOMOKU_SYNC_FAULTS={faults}"]


def with_shifted_clocks(shifts: Path) -> list[str]:
    """A wrapper for Server. tests/server/integration/shifted_clocks.cpp says what the file holds."""
    return ["env", f"LD_PRELOAD={program('shifted-clocks.so')}", f"GOMOKU_CLOCK_SHIFTS={shifts}"]


def eventually(probe: Callable[[], Value]) -> Value:
    """Polls until the probe returns something true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class NotStarted(AssertionError):
    def __init__(self, status: int, log: str) -> None:
        super().__init__(f"the server did not start (status {status}):\n{log}")
        self.status = status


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
        self.metrics_host = "127.0.0.1"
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
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(PATIENCE if ready else 0)
            self.kill()
            raise NotStarted(self.process.returncode, self.log())
        self.port = int(self.first_line.rpartition(":")[2])

    def log(self) -> str:
        return self.log_file.read_text()

    def metrics_port(self) -> int:
        return int(eventually(lambda: re.findall(r"metrics are at http://[^/]*:(\d+)/", self.log()))[-1])

    def status_page(self, path: str) -> tuple[int, str]:
        link = HTTPConnection(self.metrics_host, self.metrics_port(), timeout=PATIENCE)
        with contextlib.closing(link):
            link.request("GET", path)
            response = link.getresponse()
            return response.status, response.read().decode().strip()

    def health(self) -> tuple[int, str]:
        return self.status_page("/health")

    def metrics(self) -> dict[str, float]:
        status, page = self.status_page("/metrics")
        assert status == 200
        samples = [line.split() for line in page.splitlines() if line[0] != "#"]
        return {name: float(value) for name, value in samples}

    def reload(self, config: str | None = None) -> str:
        """Returns what was logged, up to the outcome."""
        if config is not None:
            self.config_file.write_text(config)
        known = len(self.log())
        self.process.send_signal(signal.SIGHUP)
        eventually(lambda: "reloaded" in self.log()[known:])
        return self.log()[known:]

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
