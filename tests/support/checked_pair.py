"""Two players who play rated games through a server's failures, and check all that it told them."""

import collections
import random
from dataclasses import dataclass, replace
from typing import Any

from support.link import Link
from support.server import QUIET_MOVES

CHAT_HISTORY = 100
LONG_GAME = 14  # Stones. Shorter games between one pair soon stop counting.
UNTOLD = "a room whose code has not been told"


@dataclass(frozen=True)
class State:
    """All that one pair has stored."""

    room: str | None = None
    started: bool = False
    moves: tuple[str, ...] = ()
    chat: tuple[str, ...] = ()
    over: bool = False
    finished: tuple[tuple[str, ...], ...] = ()  # Each game's moves, the latest first.


class Pair:
    def __init__(self, port: int, number: int, seed: int) -> None:
        self.random = random.Random(f"{seed} {number}")
        self.counts: collections.Counter[str] = collections.Counter()
        self.state = self.if_stored = State()
        self.tokens, self.ids = [], []
        for name in ("Ana", "Wei"):
            with Link(port) as link:
                self.tokens.append(link.ok("hello", protocol=1, name=name + "x" * number)["token"])
                self.ids.append(link.ok("register", password="long enough")["player"]["id"])

    def come_back(self, links: list[Link], games_checked: int) -> None:
        """Only the request that had no answer may have gone either way."""
        rooms = [link.ok("hello", protocol=1, token=token)["rooms"]
                 for link, token in zip(links, self.tokens)]
        found = State(finished=self.state.finished)
        if rooms[0]:
            room = links[0].ok("join_room", room=rooms[0][0])["room"]
            game = room["game"] or {}
            found = replace(found, room=room["code"], started=bool(game), moves=tuple(game.get("moves", ())),
                            chat=tuple(line["text"] for line in room["chat"]), over=bool(game.get("result")))
        if self.if_stored.room == UNTOLD and found.room != self.state.room:
            self.if_stored = replace(self.if_stored, room=found.room)
        if found.over and not self.state.over:
            found = replace(found, finished=(found.moves, *found.finished))
        assert found in (self.state, self.if_stored), (found, self.state, self.if_stored)
        if self.state != self.if_stored:
            self.counts["unanswered, and " + ("stored" if found == self.if_stored else "not stored")] += 1
        self.state = self.if_stored = found

        for link, player in zip(links, self.ids):
            assert link.ok("profile")["ratings"]["freestyle"]["games"] == len(found.finished)
            listed = (link.ok("list_games", player=player, limit=games_checked) if games_checked
                      else link.games(100, player=player))["games"]
            assert tuple(tuple(game["moves"]) for game in listed) == found.finished[:games_checked or None]
        if found.started:
            assert rooms[1][0] == found.room
            links[1].ok("join_room", room=found.room)

    def request(self, link: Link, if_stored: State, kind: str, **fields: Any) -> None:
        self.if_stored = if_stored
        reply = link.ask(kind, **fields)
        if reply["type"] == "ok":
            self.counts["acknowledged"] += 1
            self.state = replace(if_stored, room=reply["room"]["code"]) if "room" in reply else if_stored
        else:
            why = "as unavailable" if reply["code"] == "unavailable" else "by the rules"
            self.counts["refused " + why] += 1
        self.if_stored = self.state

    def act(self, links: list[Link]) -> None:
        state, luck = self.state, self.random.random()
        mover, anyone = links[len(state.moves) % 2], self.random.choice(links)
        if state.room is None or state.over:
            self.request(links[0], State(UNTOLD, finished=state.finished), "create_room",
                         settings={"rated": True, "colour": "black"})
        elif not state.started:
            self.request(links[1], replace(state, started=True), "join_room", room=state.room)
        elif len(state.moves) >= LONG_GAME and (luck < 0.1 or len(state.moves) == len(QUIET_MOVES)):
            self.request(anyone, replace(state, over=True, finished=(state.moves, *state.finished)), "resign",
                         room=state.room)
        elif luck < 0.2:
            text = f"line {luck}"
            self.request(anyone, replace(state, chat=(*state.chat, text)[-CHAT_HISTORY:]), "chat",
                         room=state.room, text=text)
        elif luck < 0.25 and state.moves:
            self.request(mover, state, "move", room=state.room, at=state.moves[0])
        else:
            at = QUIET_MOVES[len(state.moves)]
            self.request(mover, replace(state, moves=(*state.moves, at)), "move", room=state.room, at=at)

    def play_until_killed(self, links: list[Link]) -> None:
        try:
            while True:
                self.act(links)
        except TimeoutError:
            raise
        except (EOFError, OSError):
            pass
