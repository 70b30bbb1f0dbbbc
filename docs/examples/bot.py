#!/usr/bin/env python3
"""A small bot that takes freestyle challenges on this machine's server. Usage: bot.py [PORT]"""

import json
import socket
import sys
import threading
import time
from typing import Any

link = socket.create_connection(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 15150))


def send(kind: str, **fields: Any) -> None:
    link.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")


def keep_alive() -> None:
    while True:
        time.sleep(30)
        send("ping")


def best_move(moves: list[str], size: int) -> str:
    """Takes the point that makes or blocks the longest row."""
    owner = {(ord(at[0]) - ord("a"), int(at[1:]) - 1): number % 2 for number, at in enumerate(moves)}
    mine = len(moves) % 2

    def run(x: int, y: int, dx: int, dy: int, side: int) -> int:
        return 1 + run(x + dx, y + dy, dx, dy, side) if owner.get((x + dx, y + dy)) == side else 0

    def worth(point: tuple[int, int]) -> float:
        rows = sum(10 ** (run(*point, dx, dy, side) + run(*point, -dx, -dy, side)) * (1 + (side == mine))
                   for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)) for side in (0, 1))
        return float(rows - abs(point[0] - size // 2) - abs(point[1] - size // 2))

    x, y = max(((x, y) for x in range(size) for y in range(size) if (x, y) not in owner), key=worth)
    return f"{chr(ord('a') + x)}{y + 1}"


send("hello", protocol=1, name="Example bot", engine=True)
threading.Thread(target=keep_alive, daemon=True).start()
for message in map(json.loads, link.makefile("rb")):
    if message["type"] == "challenged":
        wanted = message["settings"]
        plain = wanted["rules"] == "freestyle" and wanted["opening"] == "free" and "setup" not in wanted
        send("answer_challenge", challenge=message["challenge"], accept=plain)
    elif message["type"] == "paired" or (message["type"] == "moved" and message["turn"]):
        send("join_room", room=message["room"])  # Its reply is the whole position, so the bot keeps no state.
    elif message["type"] == "ok" and "room" in message:
        room, game = message["room"], message["room"]["game"]
        if game["turn"] and game["turn"]["seat"] == message["seat"]:
            at = best_move(game["moves"], room["settings"]["size"])
            send("move", room=room["code"], rev=game["rev"], at=at)
    elif message["type"] == "game_over":
        send("leave_room", room=message["room"])
