"""Six players who play one rated tournament after another through a server's failures, and check all that it
told them."""

import collections
import random
from dataclasses import dataclass, field
from typing import Any

from support.checked_pair import LONG_GAME
from support.link import Link, Message
from support.server import QUIET_MOVES

PLAYERS = 6
FORMATS: list[Message] = [{"format": "swiss", "rounds": 3}, {"format": "round_robin"}]


@dataclass
class Game:
    id: str
    room: str
    players: list[int]  # Black, and then White.
    moves: list[str] = field(default_factory=list)
    loser: int | None = None
    clocks: list[int] = field(default_factory=list)
    unanswered: str | None = None  # A move, or "resign".


class Contestants:
    def __init__(self, port: int, seed: int) -> None:
        self.random = random.Random(seed)
        self.counts: collections.Counter[str] = collections.Counter()
        self.tokens, self.ids = [], []
        for number in range(PLAYERS):
            with Link(port) as link:
                self.tokens.append(link.ok("hello", protocol=1, name="Olu" + "x" * number)["token"])
                self.ids.append(link.ok("register", password="long enough")["player"]["id"])
        self.links: list[Link] = []
        self.code: str | None = None
        self.games: dict[str, Game] = {}  # The current tournament's, by room.
        self.earlier_games: list[Game] = []
        self.current: Game | None = None
        self.most_ms_charged = 0

    def ask(self, player: int, kind: str, **fields: Any) -> Message:
        reply = self.links[player].ask(kind, **fields)
        if reply.get("code") == "unavailable":
            if self.current:
                self.current.unanswered = None
            raise ConnectionError
        assert reply["type"] == "ok", (kind, reply)
        return reply

    def come_back(self, links: list[Link]) -> None:
        """Only the request that had no answer may have gone either way."""
        self.links = links
        for player, token in enumerate(self.tokens):
            self.ask(player, "hello", protocol=1, token=token)
        if game := self.current:
            unfinished = [one["room"] for one in self.ask(game.players[0], "my_games")["games"]]
            if game.room in unfinished:
                told = game.clocks
                self.sit_down(game.room)
                self.most_ms_charged = max(self.most_ms_charged, *(a - b for a, b in zip(told, game.clocks)))
            else:
                assert game.unanswered == "resign", game
                self.note_resignation(game)
        if self.code and self.games:
            self.counts["failovers during a tournament"] += 1
        self.check_results(latest=10)

    def check_results(self, latest: int | None = None) -> None:
        ended = self.earlier_games + [game for game in self.games.values() if game.loser is not None]
        for player, link in enumerate(self.links):
            me = self.ids[player]
            own = [(game.id, game.moves, game.loser != player) for game in reversed(ended)
                   if player in game.players]
            assert link.ok("profile")["ratings"]["freestyle"]["games"] == len(own)
            listed = link.ok("list_games", player=me, limit=latest) if latest else link.games(100, player=me)
            assert [(game["id"], game["moves"], game["seats"][game["result"]["seat"]]["player"]["id"] == me)
                    for game in listed["games"]] == own[:latest]

    def sit_down(self, room: str) -> None:
        for player in self.games[room].players:
            shown = self.ask(player, "join_room", room=room)["room"]["game"]
        game = self.current = self.games[room]
        assert shown["id"] == game.id
        assert shown["moves"] in (game.moves, [*game.moves, game.unanswered]), (shown, game)
        game.moves, game.unanswered, game.clocks = shown["moves"], None, shown["turn"]["clock_ms"]

    def note_resignation(self, game: Game) -> None:
        game.loser, game.unanswered, self.current = game.players[len(game.moves) % 2], None, None
        self.counts["tournament games"] += 1

    def play(self, game: Game) -> None:
        mover = game.players[len(game.moves) % 2]
        if len(game.moves) >= LONG_GAME and self.random.random() < 0.3:
            game.unanswered = "resign"
            self.ask(mover, "resign", room=game.room)
            self.note_resignation(game)
        else:
            at = game.unanswered = QUIET_MOVES[len(game.moves)]
            self.ask(mover, "move", room=game.room, at=at)
            game.moves, game.unanswered = [*game.moves, at], None
        self.counts["acknowledged"] += 1

    def open_tournament(self) -> None:
        """Each of these requests is safe to resend."""
        number = self.counts["tournaments finished"]
        settings = {"rated": True, "clock": {"base_ms": 600_000}}
        code = self.ask(0, "create_tournament", name="Cup", key=str(number), pause_ms=0, settings=settings,
                        **FORMATS[number % 2])["tournament"]["code"]
        for player in range(PLAYERS):
            self.ask(player, "join_tournament", tournament=code)
        self.ask(0, "start_tournament", tournament=code)
        self.code = code

    def close_tournament(self, shown: Message) -> None:
        games = list(self.games.values())
        assert len(games) == shown["round"] * PLAYERS // 2 == len({frozenset(game.players) for game in games})
        wins = [sum(player in game.players and game.loser != player for game in games)
                for player in range(PLAYERS)]
        assert {row["player"]["id"]: row["score"] for row in shown["standings"]} == dict(zip(self.ids, wins))
        self.earlier_games += games
        self.code, self.games = None, {}
        self.counts["tournaments finished"] += 1

    def find_a_game(self) -> None:
        player = self.random.randrange(PLAYERS)
        for entry in self.ask(player, "my_games")["games"]:
            room = self.ask(player, "join_room", room=entry["room"])["room"]
            players = [self.ids.index(seat["player"]["id"]) for seat in room["seats"]]
            if room["game"]["turn"]["seat"] == 1:
                players.reverse()
            self.games.setdefault(room["code"], Game(room["game"]["id"], room["code"], players))
            return self.sit_down(room["code"])
        shown = self.ask(0, "get_tournament", tournament=self.code)["tournament"]
        if shown["state"] == "finished":
            self.close_tournament(shown)

    def play_until_killed(self) -> None:
        try:
            while True:
                if self.current:
                    self.play(self.current)
                elif self.code:
                    self.find_a_game()
                else:
                    self.open_tournament()
        except TimeoutError:
            raise
        except (EOFError, OSError):
            pass
