#!/usr/bin/python3
"""Measures the server on PostgreSQL and with thinkers, on loopback. docs/cluster.md has the figures."""

import argparse
import asyncio
import contextlib
import itertools
import os
import re
import resource
import statistics
import tempfile
import time
from pathlib import Path

import busy_ai
from delay import delayed
from figures import Figures, medians, show
from games import LOAD, paced_load, under_load
from players import Crowd
from servers import HERE, our_server

from support.cluster import is_referee, server_on
from support.postgres import Postgres
from support.server import Server, eventually
from support.thinkers import Nats, Thinker


def cpu_us_of(postgres: Postgres) -> float:
    """Of its first process and all that this has started, whether or not they have ended."""
    pid = postgres.process.pid
    family = [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]
    ticks = sum(int(field) for one in family
                for field in Path(f"/proc/{one}/stat").read_text().split()[13:17])
    return ticks * 1e6 / os.sysconf("SC_CLK_TCK")


def cost_of_a_move(folder: Path) -> None:
    folders = (folder / str(number) for number in itertools.count())

    def on_sqlite(load: list[str], games: int, moves: int) -> Figures:
        with our_server(next(folders)) as server:
            return under_load(server, load, games, moves)

    def on_postgres(load: list[str], games: int, moves: int) -> Figures:
        before: list[float] = []
        with our_server(next(folders), "--database", postgres.new_database().url()) as server:
            figures = under_load(server, load, games, moves,
                                 when_ready=lambda: before.append(cpu_us_of(postgres)))
            return figures | {"its_own_us": (cpu_us_of(postgres) - before[0]) / figures["moves"]}

    with Postgres(folder / "postgres", durable=True) as postgres:
        for label, load, games, moves in (("500 games, flat out", LOAD, 500, 60),
                                          ("2,000 games, a move every 2 s", paced_load(2000), 2000, 3)):
            # Each pair runs back to back, since a shared machine's speed drifts.
            pairs = [(on_sqlite(load, games, moves), on_postgres(load, games, moves)) for _ in range(5)]
            sqlite, remote = (medians([pair[side] for pair in pairs]) for side in (0, 1))
            ratios = [second["cpu_us_a_move"] / first["cpu_us_a_move"] for first, second in pairs]
            show(f"the server's CPU a move in {label} (goal: a ratio of 2 at most)",
                 {"sqlite_us": sqlite["cpu_us_a_move"], "postgres_us": remote["cpu_us_a_move"],
                  "ratio": statistics.median(ratios), "least": min(ratios), "most": max(ratios),
                  "and_postgres_itself_us": remote["its_own_us"]})


def round_trip_ms(postgres: Postgres, port: int) -> float:
    (script := postgres.folder / "select.sql").write_text("SELECT 1")
    report = postgres.run("pgbench", "--no-vacuum", "-t", 300, f"--file={script}", f"--port={port}")
    return float(re.findall(r"latency average = ([\d.]+)", report)[0])


def distant_database(folder: Path) -> None:
    with Postgres(folder / "postgres", durable=True) as postgres, delayed(postgres.port, 2) as port:
        show("a round trip", {"direct_ms": round_trip_ms(postgres, postgres.port),
                              "delayed_ms": round_trip_ms(postgres, port)})
        for interval_ms, moves in ((2000, 15), (500, 40)):
            with our_server(folder / "server", "--database", postgres.new_database().url(port)) as server:
                show(f"2,000 games, a move every {interval_ms} ms (goal: p99 under 30 ms)",
                     under_load(server, [*paced_load(interval_ms), "--pings"], 2000, moves))


def return_of_a_crowd(folder: Path) -> None:
    with contextlib.ExitStack() as stack:
        postgres = stack.enter_context(Postgres(folder / "postgres", durable=True))
        url = postgres.new_database().url(stack.enter_context(delayed(postgres.port, 2)))
        first, second = (stack.enter_context(server_on(url, folder / name)) for name in "ab")
        with Crowd(first.port) as crowd:
            players = crowd.guests(4000)
            rooms = crowd.start_games(players[:2000], players[2000:], listed=False)
            crowd.move_in_each(players[:2000], rooms, 0)
            first.kill()
        with Crowd(second.port) as crowd:
            again = crowd.new_players(len(players))
            eventually(lambda: is_referee(second))
            began = time.monotonic()
            crowd.connect(again)
            for new, old, room in zip(again, players, rooms * 2):
                new.prepare("hello", protocol=1, token=old.token)
                new.prepare("join_room", room=room)
            crowd.finish(again)
            show("4,000 players come back at once, 2 ms from the database",
                 {"seconds": time.monotonic() - began})


async def moves_a_second(port: int, seconds: float) -> float:
    tally = busy_ai.Tally()
    games = [asyncio.create_task(busy_ai.keep_playing(port, seed, {"bot": "elite"}, 0, tally))
             for seed in range(24)]
    failed, playing = await asyncio.wait(games, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for game in playing:
        game.cancel()
    for game in failed:
        game.result()
    return len(tally.waits) / seconds


def thinkers(folder: Path) -> None:
    def with_thinkers(count: int) -> float:
        with contextlib.ExitStack() as stack:
            flags = ("--nats", nats.url, "--trusted", "--metrics-port", "0")
            server = stack.enter_context(Server(folder / "server", *flags, config="discoverable = false"))
            for number in range(count):
                stack.enter_context(Thinker(folder / f"{number}.log", nats.url))
            eventually(lambda: server.metrics()["gomoku_thinkers"] == count)
            rate = asyncio.run(moves_a_second(server.port, 12))
            assert server.metrics()["gomoku_search_retries_total"] == 0
        return rate

    with Nats(folder / "nats") as nats:
        pairs = [(with_thinkers(1), with_thinkers(2)) for _ in range(3)]
    ratios = [two / one for one, two in pairs]
    show("moves of `elite` a second (goal: a ratio of 1.7)",
         {"one": statistics.median(one for one, _ in pairs),
          "two": statistics.median(two for _, two in pairs),
          "ratio": statistics.median(ratios), "least": min(ratios), "most": max(ratios)})


def fullest_house(folder: Path) -> None:
    players = min(110_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1] - 100) // 2 * 2
    with Postgres(folder / "postgres", durable=True) as postgres:
        url = postgres.new_database().url()
        for store, flags in (("SQLite", []), ("PostgreSQL", ["--database", url])):
            with our_server(folder / store, *flags, config="limits.connections = 120000") as server:
                figures = under_load(server, [*paced_load(2000), "--pings"], players // 2, moves=10)
                show(f"{players} players on {store}, a move every 2 s in each game",
                     figures | {"resident_mib": server.resident_kib() / 1024})


SCENARIOS = {"cost": cost_of_a_move, "distant": distant_database, "return": return_of_a_crowd,
             "thinkers": thinkers, "full": fullest_house}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="+", choices=SCENARIOS)
    parser.add_argument("--disk", default=HERE.parents[2] / "build", help="a folder on the disk to measure")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in arguments.scenario:
        with tempfile.TemporaryDirectory(dir=arguments.disk) as folder:
            SCENARIOS[name](Path(folder))


if __name__ == "__main__":
    main()
