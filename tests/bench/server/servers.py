"""Starts a server on loopback, and reads what it uses."""

import contextlib
import ctypes
import os
import resource
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("GOMOKU_BIN", HERE.parents[2] / "build" / "bin"))


@dataclass
class Running:
    pid: int
    port: int
    start_ms: float

    def cpu_us(self) -> float:
        """User and kernel time of all its threads."""
        clock = ctypes.c_int()
        if ctypes.pythonapi.clock_getcpuclockid(self.pid, ctypes.byref(clock)) != 0:
            raise RuntimeError("the server has gone")
        return time.clock_gettime_ns(clock.value) / 1000

    def resident_kib(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1024


@contextlib.contextmanager
def serving(command: list[str]) -> Iterator[Running]:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                          env={**os.environ, "NODE_ENV": "production"}) as process:
        try:
            assert process.stdout
            line = process.stdout.readline()
            if not line.startswith("listening on "):
                raise RuntimeError("this did not start: " + " ".join(command))
            yield Running(process.pid, int(line.rpartition(":")[2]), (time.perf_counter() - began) * 1000)
        finally:
            process.terminate()


def our_server(folder: Path, *flags: str, config: str = "") -> contextlib.AbstractContextManager[Running]:
    """On default limits, but for `config`. Its data is in `folder`/data."""
    folder.mkdir(exist_ok=True)
    (folder / "server.toml").write_text("discoverable = false\n" + config)
    return serving([str(BIN / "gomoku-server"), "--host", "127.0.0.1", "--port", "0", *flags,
                    "--data", str(folder / "data"), "--config", str(folder / "server.toml")])
