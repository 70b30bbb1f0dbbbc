"""What a crowd does to a game that has nothing to do with it."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import time
import urllib.request
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from figures import Figures, show
from games import store_a_million_games
from players import PATIENCE, TLS, Crowd, Player, quiet_move
from probe import Probe
from servers import HERE, Running, our_server

MIB = 1024 * 1024
PASSWORD = "long enough"


class Stage:
    """A server, a crowd, and the pair that plays beside it."""

    def __init__(self, server: Running, crowd: Crowd, probe: Probe) -> None:
        self.server, self.crowd, self.probe = server, crowd, probe

    def settle(self) -> bool:
        """Waits up to 10 s for what the server puts off or paces. Returns whether it fell silent and idle."""
        window = 1.2
        for _ in range(8):
            cpu_before, end, heard = self.server.cpu_us(), time.monotonic() + window, False
            while (left := end - time.monotonic()) > 0:
                heard |= self.crowd.read(left)
            if not heard and self.server.cpu_us() - cpu_before < window * 1e6 / 8:
                return True
        return False

    @contextlib.contextmanager
    def measure(self, label: str, watchers: Sequence[Player] = (),
                lists_rooms: bool = False) -> Iterator[Figures]:
        """Prints how the pair fared during the block and its aftermath, and what the watchers were sent."""
        bytes_before = sum(watcher.bytes_received for watcher in watchers)
        began = time.perf_counter()
        with self.probe.moving(lists_rooms) as figures:
            yield figures
            if not self.settle():
                label += " (the server is still at it)"
        figures["seconds"] = time.perf_counter() - began
        if watchers:
            figures["mib_to_watchers"] = (sum(one.bytes_received for one in watchers) - bytes_before) / MIB
        show(label, figures)


@contextlib.contextmanager
def staged(folder: Path, *flags: str, config: str = "") -> Iterator[Stage]:
    with our_server(folder, *flags, config=config) as server, Probe(server) as probe:
        with Crowd(server.port) as crowd:
            yield Stage(server, crowd, probe)


def rejoin(folder: Path) -> None:
    with staged(folder) as stage:
        crowd = stage.crowd
        with stage.measure("with no crowd"):
            pass
        before = crowd.guests(2000)
        rooms = crowd.start_games(before[:1000], before[1000:], listed=True)
        crowd.move_in_each(before[:1000], rooms, 0)
        crowd.move_in_each(before[1000:], rooms, 1)
        crowd.drop(before)
        speaker, *watchers = crowd.guests(2001)
        crowd.ask_all(watchers, "watch_lobby")
        for watcher in watchers:
            watcher.only_counts = True
        stage.settle()

        with stage.measure("a line goes to 2,000 in the lobby", watchers):
            crowd.ask(speaker, "lobby_chat", text="Hello, all")
        players = crowd.new_players(2000)
        with stage.measure("2,000 begin TLS at once"):
            crowd.connect(players)
        for player, old, room in zip(players, before, rooms * 2):
            player.prepare("hello", protocol=1, token=old.token)
            player.prepare("join_room", room=room)
        with stage.measure("they rejoin their games while 2,000 watch the lobby", watchers):
            crowd.finish(players)
        with stage.measure("each of them moves", watchers):
            crowd.move_in_each(players[:1000], rooms, 2)
            crowd.move_in_each(players[1000:], rooms, 3)
        with stage.measure("they all drop", watchers):
            crowd.drop(players)


def spectators(folder: Path) -> None:
    with staged(folder, config="[limits]\nspectators_per_room = 2000\n") as stage:
        crowd = stage.crowd
        black, white, *watchers = crowd.guests(2002)
        [room] = crowd.start_games([black], [white], listed=True)
        with stage.measure("2,000 spectators join one by one", watchers) as figures:
            cpu_us = [stage.server.cpu_us()]
            for watcher in watchers:
                crowd.ask(watcher, "join_room", room=room, watch=True)
                watcher.only_counts = True
                cpu_us.append(stage.server.cpu_us())
            figures["cpu_us_a_join_first_200"] = (cpu_us[200] - cpu_us[0]) / 200
            figures["cpu_us_a_join_last_200"] = (cpu_us[-1] - cpu_us[-201]) / 200


def takeback(folder: Path) -> None:
    with staged(folder) as stage:
        crowd = stage.crowd
        black, white, *watchers = crowd.guests(501)
        [room] = crowd.start_games([black], [white], listed=True)
        for number, player in enumerate([black, white, black]):
            crowd.move_in_each([player], [room], number)
        crowd.ask_all(watchers[:100], "join_room", room=room, watch=True)
        crowd.ask_all(watchers[:100], "chat", room=room, text="字" * 500)
        crowd.ask_all(watchers[100:], "join_room", room=room, watch=True)
        for watcher in watchers:
            watcher.only_counts = True
        crowd.ask(black, "offer", room=room, what="takeback")
        stage.settle()
        with stage.measure("a takeback before 499 spectators and a full chat", watchers):
            crowd.ask(white, "answer", room=room, what="takeback", accept=True)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def metric(metrics_port: int, name: str) -> int:
    no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with no_proxy.open(f"http://127.0.0.1:{metrics_port}/metrics") as page:
        return int(re.findall(rf"^gomoku_{name} (\d+)", page.read().decode(), re.MULTILINE)[0])


def commits_so_far(metrics_port: int) -> int:
    return metric(metrics_port, "commit_latency_seconds_count")


def lobby_chat(folder: Path) -> None:
    metrics_port = free_port()
    with staged(folder, "--metrics-port", str(metrics_port)) as stage:
        talkers = stage.crowd.guests(900)
        stage.crowd.ask_all(talkers, "watch_lobby")
        for number, talker in enumerate(talkers):
            talker.prepare("lobby_chat", text=f"Line {number}")
        commits_before = commits_so_far(metrics_port)
        with stage.measure("900 in the lobby each say a line", talkers, lists_rooms=True) as figures:
            stage.crowd.finish(talkers)
        commits = commits_so_far(metrics_port) - commits_before
        show("  its commits", {"in_all": commits, "beyond_one_for_each_move": commits - figures["moves"]})


def fill_rooms(crowd: Crowd, count: int, moves: int = 2) -> Player:
    """Returns an account that sits in so many finished rooms."""
    member, guest = crowd.guests(2)
    crowd.ask(member, "rename", name="Regular")
    crowd.ask(member, "register", password=PASSWORD)

    def in_each(player: Player, rooms: list[str], kind: str, **fields: str) -> None:
        for room in rooms:
            player.prepare(kind, room=room, **fields)
        crowd.finish([player])

    for _ in range(count // 200):
        for _ in range(200):
            member.prepare("create_room", settings={"colour": "black"})
        rooms = [reply["room"]["code"] for reply in crowd.finish([member])]
        in_each(guest, rooms, "join_room")
        for number in range(moves):
            in_each((member, guest)[number % 2], rooms, "move", at=quiet_move(number))
        in_each(member, rooms, "resign")
    return member


def delete_account(folder: Path) -> None:
    with our_server(folder, "--trusted") as server, Crowd(server.port) as crowd:
        token = fill_rooms(crowd, 10_000).token
    with staged(folder) as stage:
        [member] = stage.crowd.new_players(1)
        stage.crowd.connect([member])
        stage.crowd.ask(member, "hello", protocol=1, token=token)
        with stage.measure("an account that sits in 10,000 finished rooms is deleted") as figures:
            began = time.perf_counter()
            stage.crowd.ask(member, "delete_account", password=PASSWORD)
            figures["reply_ms"] = (time.perf_counter() - began) * 1000


def download_data(crowd: Crowd, player: Player) -> list[str]:
    pieces: list[str] = []
    cursor = None
    while cursor or not pieces:
        player.prepare("export_data", cursor=cursor)
        crowd.send_all([player])
        if player.replies[0].get("code") == "rate_limited":
            time.sleep(player.replies.popleft()["retry_ms"] / 1000)
            continue
        reply = player.take_reply()
        pieces.append(reply["text"])
        cursor = reply.get("cursor")
    return pieces


def export_data(folder: Path) -> None:
    with our_server(folder, "--trusted") as server, Crowd(server.port) as crowd:
        token = fill_rooms(crowd, 10_000, moves=40).token
    with staged(folder) as stage:
        [member] = stage.crowd.new_players(1)
        stage.crowd.connect([member])
        stage.crowd.ask(member, "hello", protocol=1, token=token)
        with stage.measure("before the download"):
            time.sleep(10)
        with stage.measure("an account with 10,000 games of 40 moves downloads its data") as figures:
            began, cpu_before = time.perf_counter(), stage.server.cpu_us()
            pieces = download_data(stage.crowd, member)
            figures["download_s"] = time.perf_counter() - began
            figures["server_cpu_s"] = (stage.server.cpu_us() - cpu_before) / 1e6
        text = "".join(pieces)
        show("  its document", {"pieces": len(pieces), "mib": len(text) / MIB,
                                "games": len(json.loads(text)["games"])})


def downloads(folder: Path) -> None:
    index = json.loads((HERE.parents[2] / "build/web/site.bundle").read_bytes().partition(b"\n")[0])
    biggest = max((file["identity"][1], file["routes"][0]) for file in index["files"])[1]
    with staged(folder) as stage:
        def download(_: int) -> int:
            link = http.client.HTTPSConnection("127.0.0.1", stage.server.port, context=TLS, timeout=PATIENCE)
            with contextlib.closing(link):
                link.request("GET", biggest)
                response = link.getresponse()
                if response.status != 200:
                    raise RuntimeError("the server was built with another page")
                return len(response.read())

        with stage.measure("40 at a time fetch the biggest file 400 times") as figures:
            with ThreadPoolExecutor(40) as browsers:
                figures["mib"] = sum(browsers.map(download, range(400))) / MIB


def backup(folder: Path) -> None:
    store_a_million_games(folder)
    with staged(folder) as stage:
        with stage.measure("before the backup"):
            time.sleep(5)
        with stage.measure("a million games are backed up") as figures:
            began = time.perf_counter()
            os.kill(stage.server.pid, signal.SIGHUP)  # It then looks at once whether one is due.
            while not (copies := list(folder.glob("data/backups/*Z/gomoku.db"))):
                if time.perf_counter() - began > 110:
                    raise RuntimeError("no backup was made before the pair ran out of moves")
                time.sleep(0.1)
            figures["backup_s"] = time.perf_counter() - began
            figures["mib"] = copies[0].stat().st_size / MIB


PARTS = {"rejoin": rejoin, "spectators": spectators, "takeback": takeback, "chat": lobby_chat,
         "delete": delete_account, "export": export_data, "downloads": downloads, "backup": backup}


def all_crowds(folder: Path) -> None:
    for name, part in PARTS.items():
        part(folder / name)
