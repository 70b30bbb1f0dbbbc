#!/usr/bin/python3
"""Runs a real PostgreSQL on loopback. As a program, it runs a command beside one, which the C++ tests find by
GOMOKU_TEST_POSTGRES and libpq's own variables."""

import glob
import os
import secrets
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from support.server import PATIENCE, UNPACKED, daemon, eventually, reserve_port


def postgres_program(name: str) -> str:
    folders = [*glob.glob(f"{UNPACKED}/lib/postgresql/*/bin"), *glob.glob("/usr/lib/postgresql/*/bin")]
    return str(daemon(name, folders))


class Postgres:
    """Unless it is `durable`, it never waits for the disk, which only a loss of power would show."""

    def __init__(self, folder: Path, durable: bool = False, hosts: Sequence[str] = ("127.0.0.1",),
                 settings: Sequence[str] = ()) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.password, self.databases = folder, secrets.token_hex(12), 0
        self.holder = reserve_port()
        self.port: int = self.holder.getsockname()[1]
        # It refuses to run as root.
        self.as_a_user = ["unshare", "--map-user=1", "--map-group=1"] if os.geteuid() == 0 else []
        (folder / "password").write_text(self.password)
        subprocess.run([*self.as_a_user, postgres_program("initdb"), "--no-sync", "--data-checksums",
                        "--no-locale", "--encoding=UTF8", "--username=gomoku", "--auth=md5",
                        f"--pwfile={folder / 'password'}", folder / "data"],
                       check=True, stdout=subprocess.DEVNULL)
        (folder / "data/pg_hba.conf").write_text("host all all all md5\n")
        self.settings = [f"port={self.port}", f"listen_addresses={','.join(hosts)}",
                         "unix_socket_directories=",
                         *([] if durable else ["fsync=off", "full_page_writes=off"]), *settings]
        self.start()

    def environment(self) -> dict[str, str]:
        own = {"PGHOST": "127.0.0.1", "PGPORT": str(self.port), "PGUSER": "gomoku", "PGDATABASE": "postgres",
               "PGPASSWORD": self.password, "GOMOKU_TEST_POSTGRES": str(self.port)}
        return {name: value for name, value in os.environ.items() if not name.startswith("PG")} | own

    def start(self) -> None:
        command = [postgres_program("postgres"), "-D", str(self.folder / "data")]
        command += [f"--{setting}" for setting in self.settings]
        with (self.folder / "postgres.log").open("a") as log:
            self.process = subprocess.Popen([*self.as_a_user, *command], stdout=log, stderr=log)
        eventually(self.is_ready)

    def is_ready(self) -> bool:
        assert self.process.poll() is None, (self.folder / "postgres.log").read_text()
        return subprocess.run([postgres_program("pg_isready"), "-q"], env=self.environment()).returncode == 0

    def stop(self, crash: bool = False) -> None:
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(PATIENCE)

    def run(self, name: str, *arguments: object) -> str:
        return subprocess.check_output([postgres_program(name), *map(str, arguments)], text=True,
                                       env=self.environment(), timeout=PATIENCE).strip()

    def new_database(self) -> "Database":
        self.databases += 1
        self.run("createdb", f"club{self.databases}")
        return Database(self, f"club{self.databases}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop(crash=True)
        self.holder.close()


class Database:
    def __init__(self, postgres: Postgres, name: str) -> None:
        self.postgres, self.name = postgres, name

    def url(self, port: int = 0, host: str = "127.0.0.1") -> str:
        return f"postgresql://gomoku:{self.postgres.password}@{host}:{port or self.postgres.port}/{self.name}"

    def sql(self, statement: str) -> str:
        return self.postgres.run("psql", "-XAtq", "-d", self.name, "-c", statement)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, Postgres(Path(folder)) as postgres:
        return subprocess.call(sys.argv[1:], env=postgres.environment())


if __name__ == "__main__":
    sys.exit(main())
