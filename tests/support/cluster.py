"""A referee and a standby behind a real HAProxy, with the lines that the compose file gives it.

As a program it serves tests in Node. It prints the port, and then for each line in, which names a signal,
sends that to the referee. It answers when the standby has taken over and the other stands by."""

import contextlib
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from support.postgres import Database, Postgres
from support.server import Server, daemon, eventually, reserve_port

FILES = Path(__file__).resolve().parents[2] / "docker/cluster"


def server_on(database_url: str, folder: Path, *flags: str, host: str = "127.0.0.1", config: str = "",
              wrapper: Sequence[str] = ()) -> Server:
    config = f'discoverable = false\nmetrics = {{host = "{host}", port = 0}}\n{config}'
    server = Server(folder, "--database", database_url, *flags, host=host, config=config, wrapper=wrapper)
    server.metrics_host = host
    # HAProxy must find it again after a restart.
    server.flags += ("--metrics-port", str(server.metrics_port()))
    return server


class Cluster:
    """Players connect to `port`. All of it ends with `stack`."""

    def __init__(self, stack: contextlib.ExitStack, folder: Path, servers: Sequence[Server]) -> None:
        self.servers = servers
        self.port: int = stack.enter_context(reserve_port()).getsockname()[1]
        lines = (FILES / "haproxy.cfg").read_text().replace("bind :15150", f"bind 127.0.0.1:{self.port}")
        for number, server in zip((3, 4), servers):
            lines = lines.replace(f'"${{NET}}.{number}:15150" port 9150',
                                  f"{server.host}:{server.port} port {server.metrics_port()}")
        (folder / "haproxy.cfg").write_text(lines.replace("maxconn 50000", "maxconn 300"))
        log_file = folder / "haproxy.log"
        with log_file.open("w") as log:
            proxy = subprocess.Popen([daemon("haproxy"), "-db", "-f", folder / "haproxy.cfg"], stdout=log,
                                     stderr=log)
        stack.enter_context(proxy)
        stack.callback(proxy.kill)
        eventually(lambda: "is DOWN" in log_file.read_text())
        self.settle()

    @classmethod
    def on_loopback(cls, stack: contextlib.ExitStack, folder: Path, database: Database) -> "Cluster":
        flags = ("--trusted-proxies", "127.0.0.1")
        return cls(stack, folder,
                   [stack.enter_context(server_on(database.url(), folder / name, *flags)) for name in "ab"])

    def settle(self) -> Server:
        """Waits until one is the referee and knows that the other stands by, and returns the referee."""
        def referee() -> list[Server]:
            with contextlib.suppress(OSError):
                if sorted(server.health() for server in self.servers) == [(200, "ok"), (503, "standby")]:
                    return [server for server in self.servers if server.metrics().get("gomoku_standby_ready")]
            return []
        return eventually(referee)[0]

    def replace_referee(self, by: signal.Signals) -> None:
        old = self.settle()
        old.process.send_signal(by)
        eventually(lambda: any(is_referee(server) for server in self.servers if server is not old))
        if by == signal.SIGSTOP:
            old.process.send_signal(signal.SIGCONT)
        else:
            old.process.wait()
            old.start()
        assert self.settle() is not old


def is_referee(server: Server) -> bool:
    try:
        return bool(server.health() == (200, "ok"))
    except OSError:  # It is between its two roles.
        return False


def main(folder: Path) -> None:
    with contextlib.ExitStack() as stack:
        postgres = stack.enter_context(Postgres(folder / "postgres"))
        cluster = Cluster.on_loopback(stack, folder, postgres.new_database())
        print(cluster.port, flush=True)
        for line in sys.stdin:
            cluster.replace_referee(signal.Signals[line.strip()])
            print("replaced", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
