"""What games cost the server, and how quickly it answers under them."""

import contextlib
import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from figures import Figures, medians, show
from players import Crowd
from servers import BIN, HERE, Running, our_server, serving

LOAD = [os.environ.get("GOMOKU_LOAD", str(BIN / "gomoku-load"))]
PEER = ["node", str(HERE / "boardgame_io.cjs")]


def paced_load(interval_ms: int) -> list[str]:
    return [*LOAD, "--interval-ms", str(interval_ms)]


def answer_ms(port: int, kind: str, /, **fields: Any) -> Figures:
    """Ten players ask twenty times each, which the default limits allow."""
    times = []
    with Crowd(port) as crowd:
        for player in crowd.guests(10) * 20:
            began = time.perf_counter()
            crowd.ask(player, kind, **fields)
            times.append((time.perf_counter() - began) * 1000)
    return {"first_ms": times[0], "median_ms": statistics.median(times), "slowest_ms": max(times)}


def under_load(server: Running, generator: list[str], games: int, moves: int = 60,
               lobby: bool = False, when_ready: Callable[[], None] = lambda: None) -> Figures:
    idle_kib = server.resident_kib()
    command = [*generator, "--port", str(server.port), "--games", str(games), "--moves", str(moves)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as load:
        assert load.stdin and load.stdout and load.stdout.readline() == "ready\n"
        seated_kib = server.resident_kib()
        when_ready()
        cpu_before = server.cpu_us()
        print(file=load.stdin, flush=True)
        figures: Figures = json.loads(load.stdout.readline())
        figures["cpu_us_a_move"] = (server.cpu_us() - cpu_before) / figures["moves"]
        figures["kib_a_game"] = (server.resident_kib() - idle_kib) / games
        figures["kib_a_seated_player"] = (seated_kib - idle_kib) / games / 2
        if lobby:
            figures["lobby_ms"] = answer_ms(server.port, "list_rooms")["median_ms"]
    return figures


def from_the_start(server: Running, generator: list[str], games: int, lobby: bool = False) -> Figures:
    """One game comes first, which shows how much of the memory is libraries that are paged in once."""
    first_kib = under_load(server, generator, 1, moves=2)["kib_a_game"]
    figures = under_load(server, generator, games, lobby=lobby)
    figures["kib_a_further_game"] = figures["kib_a_game"]
    figures["kib_a_game"] += first_kib / games
    return figures


def on_a_new_server(folder: Path, generator: list[str], games: int, lobby: bool = False) -> Figures:
    shutil.rmtree(folder / "data", ignore_errors=True)
    with our_server(folder) as server:
        return from_the_start(server, generator, games, lobby)


def idle_players(folder: Path) -> None:
    with our_server(folder / "idle") as server, Crowd(server.port) as crowd:
        before_kib = server.resident_kib()
        crowd.guests(2000)
        show("an idle player over TLS (goal: under 25)", {"kib": (server.resident_kib() - before_kib) / 2000})


def beside_the_peer(folder: Path) -> None:
    def run_theirs(server_flags: list[str], *flags: str) -> Figures:
        with serving([*PEER, "serve", *server_flags]) as server:
            return from_the_start(server, [*PEER, *flags], 500)

    def by_turns(link: str, server_flags: list[str], *flags: str) -> tuple[Figures, Figures]:
        """A shared machine's speed drifts, so neither may have the better minutes."""
        our_runs, their_runs = [], []
        for _ in range(3):
            our_runs += [on_a_new_server(folder, [*LOAD, *flags], 500) for _ in range(3)]
            their_runs.append(run_theirs(server_flags, *flags))
        show(f"gomoku-server over {link}", medians(our_runs))
        show(f"boardgame.io over {link}", medians(their_runs))
        return medians(our_runs), medians(their_runs)

    ours, theirs = by_turns("TLS", ["--certificate-in", str(folder / "data")])
    ours_plain, theirs_plain = by_turns("plain TCP", [], "--plain")
    show("times less CPU a move over TLS (goal: 12)",
         {"than_theirs_over_tls": theirs["cpu_us_a_move"] / ours["cpu_us_a_move"],
          "than_theirs_over_plain_tcp": theirs_plain["cpu_us_a_move"] / ours["cpu_us_a_move"]})
    show("times less memory a game over plain TCP (goal: 20)",
         {"from_the_start": theirs_plain["kib_a_game"] / ours_plain["kib_a_game"],
          "after_one_game": theirs_plain["kib_a_further_game"] / ours_plain["kib_a_further_game"]})
    idle_players(folder)


def websocket_beside_tcp(folder: Path) -> None:
    for link, load in (("plain", [*LOAD, "--plain"]), ("TLS", LOAD)):
        # Each pair runs back to back, since a shared machine's speed drifts.
        generators = (load, [*load, "--websocket"])
        pairs = [[on_a_new_server(folder, generator, 500) for generator in generators] for _ in range(5)]
        tcp, websocket = (medians([pair[side] for pair in pairs]) for side in (0, 1))
        ratios = [second["cpu_us_a_move"] / first["cpu_us_a_move"] for first, second in pairs]
        show(f"CPU a move, {link} (goal: a ratio of 1.5 at most)",
             {"tcp_us": tcp["cpu_us_a_move"], "websocket_us": websocket["cpu_us_a_move"],
              "ratio": statistics.median(ratios), "least": min(ratios), "most": max(ratios)})
        show(f"a seated, idle player, {link}",
             {"tcp_kib": tcp["kib_a_seated_player"], "websocket_kib": websocket["kib_a_seated_player"]})


def latency(folder: Path) -> None:
    with our_server(folder) as server:
        show("9,000 games, a move every 2 s",
             under_load(server, [*paced_load(2000), "--pings"], 9000, moves=15))


def beside_masters(folder: Path) -> None:
    with our_server(folder) as server, Crowd(server.port) as crowd:
        challengers = crowd.guests(200)

        def start_searches() -> None:
            settings = {"bot": "master", "colour": "white", "moves": ["h8", "i9", "j6", "f11"]}
            for player in challengers:
                player.prepare("create_room", settings=settings)
            crowd.send_all(challengers)

        show("500 games alone", under_load(server, paced_load(200), 500, moves=25))
        figures = under_load(server, paced_load(200), 500, 25, when_ready=start_searches)
        figures["master_games_begun"] = sum(player.replies[0]["type"] == "ok" for player in challengers)
        show("beside 200 who ask for a game against master", figures)


def flatness(folder: Path) -> None:
    for games in (500, 5000):
        show(f"{games} live games", on_a_new_server(folder, LOAD, games, lobby=True))
    stored = 5000
    for target in (5000, 50000):
        with our_server(folder) as server:
            while stored < target:
                under_load(server, [*LOAD, "--plain"], 5000, moves=4)
                stored += 5000
        with our_server(folder) as server:
            figures = {**under_load(server, LOAD, 500, lobby=True), "start_ms": server.start_ms}
        show(f"500 live games over {target} stored", figures)


def store_a_million_games(folder: Path) -> None:
    # Only the server can write checksums, so the games go into an older database, which it then migrates.
    (folder / "data").mkdir(parents=True)
    shutil.copy(HERE.parents[1] / "server" / "compatibility" / "database-3" / "gomoku.db", folder / "data")
    with contextlib.closing(sqlite3.connect(folder / "data" / "gomoku.db")) as database:
        database.executescript((HERE / "million_games.sql").read_text())


def a_million_games(folder: Path) -> None:
    store_a_million_games(folder)
    with our_server(folder) as server:
        show("migration", {"ms": server.start_ms})
        show("leaderboard", answer_ms(server.port, "leaderboard", limit=100))
        show("profile", answer_ms(server.port, "profile", player="p0"))
        show("latest games", answer_ms(server.port, "list_games", player="p0"))
        show("early games", answer_ms(server.port, "list_games", player="p0", after="1000"))
