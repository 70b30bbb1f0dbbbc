#!/usr/bin/env python3
"""Plays many timed games against a slow level at once, and one against `beginner`, on a server on loopback.

It prints how many games the AI lost on time, and how long each level took to answer.
"""

import argparse
import asyncio
import collections
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BIN = Path(os.environ.get("GOMOKU_BIN", Path(__file__).resolve().parents[3] / "build" / "bin"))
SIZE = 15
Message = dict[str, Any]


@dataclass
class Tally:
    endings: collections.Counter[str] = field(default_factory=collections.Counter)
    waits: list[float] = field(default_factory=list)
    least_clock_ms: float = float("inf")


def blocking_move(stones: dict[tuple[int, int], str], lot: random.Random) -> str:
    """The point that cuts White's longest rows, so that games last and few of the AI's moves are forced."""
    worth: dict[tuple[int, int], float] = collections.defaultdict(lot.random)
    for (x, y), colour in stones.items():
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)):
            run = 1
            while stones.get((x - dx * run, y - dy * run)) == colour:
                run += 1
            worth[x + dx, y + dy] += 4 ** run if colour == "white" else 1
    free = [at for at in worth if at not in stones and 0 <= min(at) and max(at) < SIZE]
    x, y = max(free, key=worth.__getitem__, default=(SIZE // 2, SIZE // 2))
    return f"{chr(ord('a') + x)}{y + 1}"


class Player:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    def send(self, kind: str, **fields: Any) -> None:
        self.writer.write(json.dumps({"type": kind, **fields}).encode() + b"\n")

    async def read(self, *kinds: str) -> Message:
        while (message := json.loads(await self.reader.readline()))["type"] not in kinds:
            pass
        return dict(message)

    async def play_a_game(self, settings: Message, pause: float, lot: random.Random, tally: Tally) -> None:
        self.send("create_room", settings={**settings, "colour": "black", "listed": False})
        reply = await self.read("ok", "error")
        if reply["type"] == "error":
            tally.endings["refused: " + reply["code"]] += 1
            await asyncio.sleep(reply.get("retry_ms", 1000) / 1000)
            return
        room = reply["room"]["code"]
        stones: dict[tuple[int, int], str] = {}
        my_turn, sent = True, 0.0
        while True:
            if my_turn:
                await asyncio.sleep(pause * lot.uniform(0.5, 1.5))
                self.send("move", room=room, at=blocking_move(stones, lot))
                sent = time.perf_counter()
            event = await self.read("moved", "game_over")
            if event["type"] == "game_over":
                break
            stones[ord(event["at"][0]) - ord("a"), int(event["at"][1:]) - 1] = event["colour"]
            my_turn = event["colour"] == "white" and event["turn"] is not None
            if event["colour"] == "white":
                tally.waits.append(time.perf_counter() - sent)
            if event["turn"] and "clock_ms" in event["turn"]:
                tally.least_clock_ms = min(tally.least_clock_ms, event["turn"]["clock_ms"][1])
        result = event["result"]
        who = {0: "lost", 1: "won", None: "drew"}[result["seat"]]
        tally.endings[f"the AI {who} ({result['reason']})"] += 1
        self.send("leave_room", id="left", room=room)
        while (await self.read("ok", "error"))["re"] != "left":
            pass


async def keep_playing(port: int, seed: int, settings: Message, pause: float, tally: Tally) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    player, lot = Player(reader, writer), random.Random(seed)
    try:
        player.send("hello", protocol=1, name=f"Player {seed}")
        await player.read("ok")
        while True:
            await player.play_a_game(settings, pause, lot, tally)
    finally:
        writer.close()


def report(level: str, tally: Tally) -> None:
    waits = [wait * 1000 for wait in tally.waits] or [float("inf")]
    print(f"{level}: {len(tally.waits)} moves, median wait {statistics.median(waits):.0f} ms, "
          f"longest {max(waits):.0f} ms; {dict(tally.endings)}")


async def measure(port: int, options: argparse.Namespace) -> int:
    slow, quick = Tally(), Tally()
    timed = {"bot": options.level, "clock": {"base_ms": options.clock_ms}}
    pause = options.pause_ms / 1000
    players = [keep_playing(port, seed, timed, pause, slow) for seed in range(options.games)]
    players.append(keep_playing(port, options.games, {"bot": "beginner"}, 0.25, quick))
    tasks = [asyncio.create_task(player) for player in players]
    failed, playing = await asyncio.wait(tasks, timeout=options.seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in playing:
        task.cancel()
    for task in failed:
        task.result()
    report(options.level, slow)
    report("beginner", quick)
    losses = slow.endings["the AI lost (time)"]
    print(f"lost on time: {losses}; the least on the AI's clock: {slow.least_clock_ms:.0f} ms")
    return losses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="at once; each is followed by another")
    parser.add_argument("--level", default="elite")
    parser.add_argument("--clock-ms", type=int, default=30_000)
    parser.add_argument("--pause-ms", type=int, default=0, help="how long a player thinks, on average")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--config", default=os.devnull, help="the server's, as for another ai_games")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        command = [str(BIN / "gomoku-server"), "--host", "127.0.0.1", "--port", "0", "--trusted",
                   "--data", data, "--config", options.config]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as server:
            try:
                assert server.stdout
                port = int(server.stdout.readline().rpartition(":")[2])
                return 1 if asyncio.run(measure(port, options)) else 0
            finally:
                server.terminate()


if __name__ == "__main__":
    raise SystemExit(main())
