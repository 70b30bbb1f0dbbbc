"""Runs a real NATS and real thinkers on loopback."""

import socket
import subprocess
from pathlib import Path
from typing import Any, Self

from support.server import PATIENCE, daemon, eventually, program, reserve_port


class Nats:
    def __init__(self, folder: Path, config: str = "", environment: dict[str, str] | None = None) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "nats.conf").write_text(config)
        self.folder, self.environment = folder, environment or {}
        self.holder = reserve_port()
        self.port: int = self.holder.getsockname()[1]
        self.url = f"nats://127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        command = [daemon("nats-server"), "--addr", "127.0.0.1", "--port", str(self.port), "-c", "nats.conf"]
        with (self.folder / "nats.log").open("w") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stderr=log, env=self.environment)
        eventually(self.is_ready)

    def is_ready(self) -> bool:
        log = (self.folder / "nats.log").read_text()
        assert self.process.poll() is None, log
        return "Server is ready" in log

    def connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop()
        self.holder.close()


class Thinker:
    def __init__(self, log_file: Path, url: str, *flags: str) -> None:
        self.log_file = log_file
        command = [program("gomoku-thinker"), "--nats", url, "--threads", "1", *flags]
        with log_file.open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log)

    def log(self) -> str:
        return self.log_file.read_text()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        """Also fails if it crashed, or a sanitizer found fault with it."""
        try:
            self.process.terminate()
            assert self.process.wait(PATIENCE) in (0, -9), self.log()
        finally:
            self.process.kill()
