#!/usr/bin/env python3
"""Measures the server under load on loopback, with durability on. docs/performance.md has the figures."""

import argparse
import contextlib
import json
import os
import resource
import socket
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("GOMOKU_BIN", HERE.parents[2] / "build" / "bin"))
PEER = ["node", str(HERE / "boardgame_io.js")]
Figures = dict[str, float]


@dataclass
class Running:
    pid: int
    port: int
    start_ms: float

    def cpu_us(self) -> float:
        """User and kernel time of all its threads."""
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1000

    def resident_kib(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1024


@contextlib.contextmanager
def serving(command: list[str]) -> Iterator[Running]:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                          env={**os.environ, "NODE_ENV": "production"}) as process:
        try:
            assert process.stdout
            port = int(process.stdout.readline().rpartition(":")[2])
            yield Running(process.pid, port, (time.perf_counter() - began) * 1000)
        finally:
            process.terminate()


def our_server(data: str) -> list[str]:
    return [str(BIN / "gomoku-server"), "--host", "127.0.0.1", "--port", "0", "--trusted", "--data", data,
            "--config", os.devnull]


def our_load(interval_ms: int = 0) -> list[str]:
    return [str(BIN / "gomoku-load"), "--interval-ms", str(interval_ms)]


@contextlib.contextmanager
def guest(port: int) -> Iterator[Callable[[dict[str, object]], None]]:
    with socket.create_connection(("127.0.0.1", port), 30) as link, link.makefile("rb") as lines:
        def ask(request: dict[str, object]) -> None:
            link.sendall(json.dumps(request).encode() + b"\n")
            while b'"re":' not in (reply := lines.readline()):
                assert reply
            assert reply.startswith(b'{"type":"ok"'), reply

        ask({"type": "hello", "protocol": 1, "name": "Bench"})
        yield ask


def answer_ms(port: int, request: dict[str, object]) -> Figures:
    with guest(port) as ask:
        def once() -> float:
            began = time.perf_counter()
            ask(request)
            return (time.perf_counter() - began) * 1000

        times = [once() for _ in range(200)]
    return {"first_ms": times[0], "median_ms": statistics.median(times), "slowest_ms": max(times)}


def under_load(server: Running, generator: list[str], games: int, moves: int = 60,
               lobby: bool = False, when_ready: Callable[[], None] = lambda: None) -> Figures:
    idle_kib = server.resident_kib()
    command = [*generator, "--port", str(server.port), "--games", str(games), "--moves", str(moves)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as load:
        assert load.stdin and load.stdout and load.stdout.readline() == "ready\n"
        when_ready()
        cpu_before = server.cpu_us()
        print(file=load.stdin, flush=True)
        figures: Figures = json.loads(load.stdout.readline())
        figures["cpu_us_a_move"] = (server.cpu_us() - cpu_before) / figures["moves"]
        figures["kib_a_game"] = (server.resident_kib() - idle_kib) / games
        if lobby:
            figures["lobby_ms"] = answer_ms(server.port, {"type": "list_rooms"})["median_ms"]
    return figures


def show(label: str, figures: Figures) -> None:
    listed = ", ".join(f"{name} {value:.5g}" for name, value in sorted(figures.items()))
    print(f"{label}: {listed}", flush=True)


def medians(runs: list[Figures]) -> Figures:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def on_a_new_server(games: int, folder: str) -> Figures:
    with tempfile.TemporaryDirectory(dir=folder) as data, serving(our_server(data)) as server:
        return under_load(server, our_load(), games, lobby=True)


def beside_the_peer(folder: str) -> None:
    ours, theirs = [], []
    for _ in range(3):
        ours.append(on_a_new_server(500, folder))
        with serving([*PEER, "serve"]) as server:
            theirs.append(under_load(server, PEER, 500))
    show("gomoku-server", medians(ours))
    show("boardgame.io", medians(theirs))
    show("ratios", {name: medians(theirs)[name] / medians(ours)[name]
                    for name in ("cpu_us_a_move", "kib_a_game")})


def latency(folder: str) -> None:
    with serving(our_server(folder)) as server:
        show("9,000 games, a move every 2 s", under_load(server, our_load(2000), 9000, moves=30))


def beside_masters(folder: str) -> None:
    with serving(our_server(folder)) as server, guest(server.port) as ask:
        def start_searches() -> None:
            settings = {"bot": "master", "colour": "white", "moves": ["h8", "i9", "j6", "f11"]}
            for _ in range(200):
                ask({"type": "create_room", "settings": settings})

        show("500 games alone", under_load(server, our_load(200), 500, moves=25))
        show("beside 200 master searches",
             under_load(server, our_load(200), 500, 25, when_ready=start_searches))


def flatness(folder: str) -> None:
    for games in (500, 5000):
        show(f"{games} live games", medians([on_a_new_server(games, folder) for _ in range(3)]))
    stored = 0
    for target in (5000, 50000):
        with serving(our_server(folder)) as server:
            while stored < target:
                under_load(server, our_load(), 5000)
                stored += 5000
        runs = []
        for _ in range(3):
            with serving(our_server(folder)) as server:
                runs.append({**under_load(server, our_load(), 500, lobby=True), "start_ms": server.start_ms})
        show(f"500 live games over {target} stored", medians(runs))


def a_million_games(folder: str) -> None:
    with serving(our_server(folder)) as server, guest(server.port):
        pass
    with contextlib.closing(sqlite3.connect(Path(folder) / "gomoku.db")) as database:
        database.executescript((HERE / "million_games.sql").read_text())
    requests: dict[str, dict[str, object]] = {
        "leaderboard": {"type": "leaderboard", "limit": 100},
        "profile": {"type": "profile", "player": "p0"},
        "latest games": {"type": "list_games", "player": "p0"},
        "early games": {"type": "list_games", "player": "p0", "after": "1000"},
    }
    with serving(our_server(folder)) as server:
        for label, request in requests.items():
            show(label, answer_ms(server.port, request))


def main() -> None:
    scenarios = {"peer": beside_the_peer, "latency": latency, "masters": beside_masters, "flat": flatness,
                 "club": a_million_games}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="+", choices=scenarios)
    parser.add_argument("--disk", default=str(BIN.parent), help="a folder on the disk to measure")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in arguments.scenario:
        with tempfile.TemporaryDirectory(dir=arguments.disk) as folder:
            scenarios[name](folder)


if __name__ == "__main__":
    main()
