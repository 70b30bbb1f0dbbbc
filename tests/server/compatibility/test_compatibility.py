"""What a release said and stored must hold in every later one. Add recordings; never edit or remove one.

A recording has a line for each message: who, ">" for a request or "<" for what the server sent them, and the
JSON. A string that starts with $ stands for whatever value first turns up there, and "*" for any value.
A later server may add fields and events, and offer more ids, but must send all that was recorded, in order.
"""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from support.client import Client
from support.server import Server

HERE = Path(__file__).parent
GROWING_LISTS = ("rules", "openings", "bots")


def matches(recorded, actual, values, name=""):
    if isinstance(recorded, dict):
        return isinstance(actual, dict) and all(
            key in actual and matches(value, actual[key], values, key) for key, value in recorded.items())
    if isinstance(recorded, list):
        if name in GROWING_LISTS:
            return set(recorded) <= set(actual)
        return isinstance(actual, list) and len(recorded) == len(actual) and all(
            matches(*pair, values) for pair in zip(recorded, actual))
    if isinstance(recorded, str) and recorded.startswith("$"):
        return values.setdefault(recorded, actual) == actual
    return recorded == "*" or (type(recorded) is type(actual) and recorded == actual)


def replay(recording, server):
    lines = [line.split(" ", 2) for line in recording.read_text().splitlines()]
    known_types = {json.loads(text)["type"] for _, way, text in lines if way == "<"} | {"ok", "error"}
    clients, values = {}, {}
    with contextlib.ExitStack() as stack:
        for number, (who, way, text) in enumerate(lines, 1):
            if who not in clients:
                clients[who] = stack.enter_context(contextlib.closing(Client(server.port)))
            if way == ">":
                for name, value in values.items():
                    text = text.replace(json.dumps(name), json.dumps(value))
                clients[who].socket.sendall(text.encode() + b"\n")
                continue
            recorded = json.loads(text)
            while (actual := clients[who].read())["type"] != recorded["type"]:
                assert actual["type"] == "room" or actual["type"] not in known_types, f"line {number}"
            assert matches(recorded, actual, values), f"line {number}: {actual}"


@pytest.mark.parametrize("recording", sorted(HERE.glob("protocol-*/*.txt")), ids=lambda path: path.stem)
def test_a_recorded_conversation_still_holds(recording, tmp_path):
    with Server(tmp_path) as server:
        replay(recording, server)


@pytest.mark.parametrize("folder", sorted(HERE.glob("database-*")), ids=lambda path: path.name)
def test_a_released_database_opens_whole_and_its_games_go_on(folder, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(folder / "gomoku.db", tmp_path / "data")
    with Server(tmp_path, config="[limits]\nkeep_days = 36500\n") as server:
        replay(folder / "resume.txt", server)
