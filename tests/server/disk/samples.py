"""Data folders with something in every table, and all that a client can ask about one."""

import contextlib
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support.link import Link, Message
from support.server import QUIET_MOVES, Server

FIRST_RELEASE = Path(__file__).parents[1] / "compatibility" / "database-2"
PASSWORD = "long enough"
NAMES = ("Ana", "Wei 伟", "Alma", "Kim", "Zoe", "Raj")
ACCOUNTS = 3


@dataclass
class Sample:
    data: Path
    tokens: list[str]  # The first is a host's.

    def host_key(self) -> str:
        return (self.data / "host.key").read_text().strip()


def play(black: Link, white: Link, moves: list[str], **settings: Any) -> str:
    made = black.ok("create_room", key=" ".join(moves[-3:]), settings={"colour": "black", **settings})
    code: str = made["room"]["code"]
    white.ok("join_room", room=code)
    for number, at in enumerate(moves):
        (black, white)[number % 2].ok("move", room=code, at=at)
    white.ok("chat", room=code, text=f"after {len(moves)} moves")
    return code


def play_round(links: list[Link], first_length: int) -> None:
    for number, (black, white) in enumerate([(0, 1), (1, 2), (2, 0), (3, 0), (4, 5), (1, 3)]):
        rated = max(black, white) < ACCOUNTS
        code = play(links[black], links[white], QUIET_MOVES[:first_length + number], rated=rated,
                    listed=number != 1)
        links[(black, white)[number % 2]].ok("resign", room=code)
    links[first_length % 5].ok("lobby_chat", text=f"round {first_length}", key=str(first_length))


def fill(server: Server, stack: contextlib.ExitStack) -> tuple[Sample, list[Link]]:
    links = [stack.enter_context(Link(server.port)) for _ in NAMES]
    welcomes = [link.ok("hello", protocol=1, name=name) for link, name in zip(links, NAMES)]
    ids = [welcome["player"]["id"] for welcome in welcomes]
    sample = Sample(server.data, [welcome["token"] for welcome in welcomes])
    for link in links[:ACCOUNTS]:
        link.ok("register", password=PASSWORD)
    links[0].ok("become_host", host_key=sample.host_key())
    for first_length in (4, 10, 16):
        play_round(links, first_length)
    play(links[2], links[1], "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(), rules="renju", rated=True)
    play(links[3], links[4], ["h8", "i9", "j10"], clock={"base_ms": 600000, "increment_ms": 0})
    links[2].ok("ignore", player=ids[4], level="block")
    links[0].ok("announce", text="Welcome")
    links[0].ok("moderate", player=ids[5], action="mute")
    return sample, links


def stopped(folder: Path) -> Sample:
    with Server(folder, "--trusted") as server, contextlib.ExitStack() as stack:
        sample, _ = fill(server, stack)
    return sample


def crashed(folder: Path) -> Sample:
    """Some of it is in the database, and the rest in the log alone."""
    sample = stopped(folder)
    with Server(folder, "--trusted") as server, Link(server.port) as ana, Link(server.port) as wei:
        for link, token in zip((ana, wei), sample.tokens):
            link.ok("hello", protocol=1, token=token)
        wei.ok("resign", room=play(ana, wei, QUIET_MOVES[30:36], rated=True))
        ana.ok("move", room=play(ana, wei, ["h8", "i8"]), at="j8")
        server.kill()
    return sample


def large(folder: Path) -> Sample:
    """Too large for a start to read every page, so that damage is met while serving."""
    with Server(folder, "--trusted") as server, contextlib.ExitStack() as stack:
        sample, links = fill(server, stack)
        filler = stack.enter_context(Link(server.port))
        filler.ok("hello", protocol=1, name="Filler")
        for _ in range(11):
            code = filler.ok("create_room", settings={"listed": False})["room"]["code"]
            for _ in range(100):
                filler.ok("chat", room=code, text="𝄞" * 450)
        play_round(links[:5] + [filler], 22)
    assert (sample.data / "gomoku.db").stat().st_size > 2 << 20
    return sample


def migrated(folder: Path) -> Sample:
    (folder / "data").mkdir(parents=True)
    shutil.copyfile(FIRST_RELEASE / "gomoku.db", folder / "data" / "gomoku.db")
    tokens = re.findall(r'> .*"token":"(\w+)"', (FIRST_RELEASE / "resume.txt").read_text())
    with Server(folder, "--trusted") as server:
        sample = Sample(server.data, tokens)
        answers(server.port, sample)
    return sample


def without(value: Any, *keys: str) -> Any:
    if isinstance(value, dict):
        return {key: without(each, *keys) for key, each in value.items() if key not in keys}
    return [without(each, *keys) for each in value] if isinstance(value, list) else value


def ask_as_host(link: Link, sample: Sample, found: dict[str, Message]) -> None:
    found["host's key"] = link.ask("become_host", host_key=sample.host_key())
    if found["host's key"]["type"] == "ok":
        found["sanctions"] = link.ask("list_sanctions")
    found["all games"] = link.games(7)
    found["lobby"] = without(link.ask("watch_lobby"), "rooms")
    found["look-alike"] = link.ask("rename", name="W\u0435i 伟")
    found["by name"] = link.ask("profile", name=NAMES[1])
    for rules in ("freestyle", "renju"):
        found[f"leaders at {rules}"] = link.ask("leaderboard", rules=rules)


def answers(port: int, sample: Sample) -> dict[str, Message]:
    """Leaves out what depends on time or on who is online, and what cannot be asked after an error."""
    found: dict[str, Message] = {}
    with contextlib.ExitStack() as stack:
        links = [stack.enter_context(Link(port)) for _ in sample.tokens]
        found["certificate"] = {"fingerprint": links[0].fingerprint()}
        welcomes = [link.ask("hello", protocol=1, token=token) for link, token in zip(links, sample.tokens)]
        found |= {f"hello {number}": welcome for number, welcome in enumerate(welcomes)}
        if welcomes[0]["type"] == "ok":
            ask_as_host(links[0], sample, found)
            # A clock stands still until one of its players is back, so a spectator sees it as it was stored.
            codes = {code for welcome in welcomes for code in welcome.get("rooms", ())}
            for code in sorted(codes - set(welcomes[0]["rooms"])):
                found[f"watching {code}"] = links[0].ask("join_room", room=code, watch=True)
        for number, (link, welcome) in enumerate(zip(links, welcomes)):
            if welcome["type"] != "ok":
                continue
            found[f"profile {number}"] = link.ask("profile")
            found[f"games of {number}"] = link.games(5, player=welcome["player"]["id"])
            if number > 0 and welcomes[0]["type"] == "ok":
                found[f"public games of {number}"] = links[0].games(5, player=welcome["player"]["id"])
            for code in welcome["rooms"]:
                found[f"{number} in {code}"] = without(link.ask("join_room", room=code), "clock_ms")
        with Link(port) as link:
            login = link.ask("hello", protocol=1, name=NAMES[1], password=PASSWORD,
                             server_password="open sesame")
            found["password"] = without(login, "token")
    return dict(without(found, "online", "present", "spectators", "claim_in_ms", "abort_in_ms"))
