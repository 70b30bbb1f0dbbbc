"""What slow games cost the server while they wait."""

import statistics
import subprocess
import time
from pathlib import Path

from crowds import free_port, metric
from figures import Figures, show
from players import PATIENCE, Crowd, Player
from servers import BIN, our_server

GAMES_A_PAIR = 100
DAY_MS = 24 * 3600 * 1000


def begin_games(crowd: Crowd, blacks: list[Player], whites: list[Player], days: int) -> list[str]:
    created = crowd.ask_all(blacks, "create_room", settings={"colour": "black", "days_per_move": days})
    rooms = [reply["room"]["code"] for reply in created]
    for white, room in zip(whites, rooms):
        white.prepare("join_room", room=room)
    crowd.finish(whites)
    return rooms


def store_slow_games(folder: Path, games: int) -> str:
    """The first has a day for a move, and the rest have 14. Returns the id of a player of the first."""
    with our_server(folder, "--trusted") as server, Crowd(server.port) as crowd:
        black, white = crowd.guests(2)
        rooms = begin_games(crowd, [black], [white], days=1)
        # With fewer moves, its deadline would make it void.
        crowd.move_in_each([black], rooms, 0)
        crowd.move_in_each([white], rooms, 1)
        crowd.drop([black, white])
        left = games - 1
        while left > 0:
            pairs = min(100, -(-left // GAMES_A_PAIR))
            players = crowd.guests(2 * pairs)
            for _ in range(GAMES_A_PAIR):
                count = min(pairs, left)
                begin_games(crowd, players[:count], players[pairs:pairs + count], days=14)
                left -= count
            crowd.drop(players)
    return str(black.id)


def cost_at_rest(folder: Path) -> Figures:
    starts = []
    for _ in range(9):
        with our_server(folder) as server:
            starts.append(server.start_ms)
    metrics_port = free_port()
    with our_server(folder, "--metrics-port", str(metrics_port)) as server:
        cpu_before = server.cpu_us()
        time.sleep(3)
        return {"start_ms": statistics.median(starts), "kib": server.resident_kib(),
                "cpu_ms_in_3_s": (server.cpu_us() - cpu_before) / 1000,
                "rooms_in_memory": metric(metrics_port, "rooms")}


def watch_a_deadline_fall(folder: Path, player_id: str) -> Figures:
    subprocess.run([BIN / "gomoku-skip-time", folder / "data" / "gomoku.db", str(DAY_MS - 2000)], check=True)
    metrics_port = free_port()
    with our_server(folder, "--metrics-port", str(metrics_port)) as server, Crowd(server.port) as crowd:
        began = time.perf_counter()
        [stranger] = crowd.guests(1)
        rooms_before = metric(metrics_port, "rooms")
        while not (games := crowd.ask(stranger, "list_games", player=player_id)["games"]):
            if time.perf_counter() - began > PATIENCE:
                raise RuntimeError("the deadline never fell")
            time.sleep(0.2)
        if games[0]["result"]["reason"] != "time":
            raise RuntimeError(f"the game ended otherwise: {games[0]}")
        return {"rooms_in_memory_before": rooms_before, "lost_on_time_after_s": time.perf_counter() - began,
                "kib": server.resident_kib()}


def waiting(folder: Path, games: int = 100_000) -> None:
    player_id = store_slow_games(folder / "full", games)
    show("an empty server", cost_at_rest(folder / "empty"))
    show(f"{games} waiting slow games", cost_at_rest(folder / "full"))
    show("one falls due, with both players offline", watch_a_deadline_fall(folder / "full", player_id))
