"""How quickly a large tournament runs, and what it does to a game that has nothing to do with it."""

import heapq
import itertools
import json
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from crowds import PASSWORD, staged
from figures import Figures, percentile, show
from players import Crowd, Message, Player, quiet_move

SWISS_ROUNDS = 9
ARENA_WARM_UP_S, ARENA_MEASURED_S = 10, 25
THINKING_S = 2.0


def organise(crowd: Crowd, players: list[Player], **plan: Any) -> tuple[Player, str]:
    [organiser] = crowd.guests(1)
    crowd.ask(organiser, "rename", name="Organiser")
    crowd.ask(organiser, "register", password=PASSWORD)
    settings = {"clock": {"base_ms": 300_000}}
    created = crowd.ask(organiser, "create_tournament", name="Open", settings=settings, **plan)
    code = created["tournament"]["code"]
    crowd.ask_all(players, "join_tournament", tournament=code)
    return organiser, code


class SwissField:
    """Plays a round's games together: two moves, and then one of the two resigns."""

    def __init__(self, crowd: Crowd, players: list[Player]) -> None:
        self.crowd, self.players = crowd, players
        self.rooms: dict[Player, str] = {}
        self.paired_at: list[float] = []
        self.lot = random.Random(1)
        for player in players:
            player.on_text = self.listener_for(player)

    def listener_for(self, player: Player) -> Callable[[bytes], None]:
        def listen(text: bytes) -> None:
            for event in map(json.loads, text.splitlines() if b'"paired"' in text else []):
                if event["type"] == "paired":
                    self.rooms[player] = event["room"]
                    self.paired_at.append(time.perf_counter())
        return listen

    def wait_for_the_round(self) -> None:
        self.crowd.wait_for(self.players[:1], lambda _: len(self.rooms) >= len(self.players) // 2 * 2)

    def play_all_but_the_last_result(self) -> Player:
        """Returns the player whose prepared resignation will end the round."""
        rooms, self.rooms, self.paired_at = self.rooms, {}, []
        for player, room in rooms.items():
            player.prepare("join_room", room=room)
        sides: tuple[dict[str, Player], dict[str, Player]] = ({}, {})
        for player, joined in zip(rooms, self.crowd.finish(list(rooms))):
            sides[joined["seat"] != joined["room"]["game"]["turn"]["seat"]][rooms[player]] = player
        for number, side in enumerate(sides):
            self.crowd.move_in_each(list(side.values()), list(side), number)
        losers = [self.lot.choice(sides)[room] for room in sides[0]]
        for loser in losers:
            loser.prepare("resign", room=rooms[loser])
        self.crowd.finish(losers[:-1])
        return losers[-1]


def swiss(folder: Path, players: int = 500) -> None:
    with staged(folder) as stage:
        crowd = stage.crowd
        field = SwissField(crowd, crowd.guests(players))
        organiser, code = organise(crowd, field.players, format="swiss", rounds=SWISS_ROUNDS, pause_ms=0)
        crowd.ask(organiser, "start_tournament", tournament=code)
        for _ in range(SWISS_ROUNDS - 2):
            field.wait_for_the_round()
            crowd.finish([field.play_all_but_the_last_result()])
        field.wait_for_the_round()
        last_to_lose = field.play_all_but_the_last_result()
        with stage.measure("before the last result"):
            time.sleep(2)
        with stage.measure(f"round {SWISS_ROUNDS} of {players} is paired (goal: under 1 s)") as figures:
            began = time.perf_counter()
            crowd.finish([last_to_lose])
            field.wait_for_the_round()
            figures["first_paired_ms"] = (field.paired_at[0] - began) * 1000
            figures["last_paired_ms"] = (field.paired_at[-1] - began) * 1000


class Arena:
    """What its players will do next, and what they have seen."""

    def __init__(self, crowd: Crowd, code: str) -> None:
        self.crowd, self.code = crowd, code
        self.lot = random.Random(1)
        self.plans: list[tuple[float, int, Callable[[], None]]] = []
        self.numbers = itertools.count()
        self.moves = self.pages = 0
        self.stale_s: list[float] = []

    def after_thinking(self, act: Callable[[], None]) -> None:
        due = time.monotonic() + THINKING_S * self.lot.uniform(0.5, 1.5)
        heapq.heappush(self.plans, (due, next(self.numbers), act))

    def run(self, seconds: float) -> Figures:
        self.moves, self.pages, self.stale_s = 0, 0, []
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            while self.plans and self.plans[0][0] <= now:
                heapq.heappop(self.plans)[2]()
            self.crowd.read(0.005)
        return {"arena_moves_a_second": self.moves / seconds,
                "results_a_second": len(self.stale_s) / seconds / 2, "pages_a_second": self.pages / seconds}


class ArenaPlayer:
    """Plays games of 2 to 12 moves, and follows the standings all the while, as our clients do."""

    def __init__(self, arena: Arena, player: Player) -> None:
        self.arena, self.player = arena, player
        self.room, self.seat = "", -1
        self.moves_played = self.moves_to_resign_at = 0
        self.results_at: list[float] = []
        self.results_shown = 0
        self.is_asking = self.is_behind = False
        player.on_message = self.hear
        self.ask_for_standings()

    def send(self, kind: str, /, **fields: Any) -> None:
        self.player.prepare(kind, **fields)
        self.player.send()

    def ask_for_standings(self) -> None:
        self.is_behind = self.is_asking
        if not self.is_asking:
            self.is_asking = True
            self.send("get_tournament", tournament=self.arena.code, limit=30, follow=True)

    def hear(self, message: Message) -> None:
        match message:
            case {"type": "error"}:
                raise RuntimeError(f"the server said {message}")
            case {"type": "tournament_changed"}:
                self.ask_for_standings()
            case {"type": "ok", "tournament": {"me": me}}:
                self.see_standings(me.get("played", 0))
            case {"type": "paired", "room": room}:
                self.room, self.moves_to_resign_at = room, self.arena.lot.randint(2, 12)
                self.send("join_room", room=room)
            case {"type": "ok", "seat": seat, "room": {"game": game}}:
                self.seat = seat
                self.see_turn(game["turn"], len(game["moves"]))
            case {"type": "moved", "turn": turn}:
                self.see_turn(turn, self.moves_played + 1)
            case {"type": "game_over", "result": result}:
                if result["reason"] != "resignation":
                    raise RuntimeError(f"a game ended otherwise than planned: {result}")
                self.results_at.append(time.monotonic())
                self.send("leave_room", room=self.room)

    def see_standings(self, played: int) -> None:
        self.arena.pages += 1
        self.arena.stale_s += [time.monotonic() - at for at in self.results_at[self.results_shown:played]]
        self.results_shown = played
        self.is_asking = False
        if self.is_behind:
            self.ask_for_standings()

    def see_turn(self, turn: Message, moves_played: int) -> None:
        self.moves_played = moves_played
        if turn["seat"] == self.seat:
            self.arena.after_thinking(self.act)

    def act(self) -> None:
        if self.moves_played >= self.moves_to_resign_at:
            return self.send("resign", room=self.room)
        self.arena.moves += 1
        self.send("move", room=self.room, at=quiet_move(self.moves_played))


def arena(folder: Path, players: int = 2000) -> None:
    with staged(folder) as stage:
        crowd = stage.crowd
        entrants = crowd.guests(players)
        organiser, code = organise(crowd, entrants, format="arena", duration_ms=600_000)
        with stage.measure("before the arena"):
            time.sleep(5)
        event = Arena(crowd, code)
        for player in entrants:
            ArenaPlayer(event, player)
        with stage.probe.moving() as figures:
            crowd.ask(organiser, "start_tournament", tournament=code)
            figures.update(event.run(ARENA_WARM_UP_S))
        show(f"an arena of {players} starts", figures)
        with stage.probe.moving() as figures:
            server_before, own_before = stage.server.cpu_us(), time.process_time()
            figures.update(event.run(ARENA_MEASURED_S))
            figures["server_cores"] = (stage.server.cpu_us() - server_before) / 1e6 / ARENA_MEASURED_S
            figures["crowd_cores"] = (time.process_time() - own_before) / ARENA_MEASURED_S
        show("it is in full play (goal: a 99th percentile under 50 ms)", figures)
        show("  from a result until its player's standings show it",
             {"median_s": statistics.median(event.stale_s), "p99_s": percentile(event.stale_s, 99),
              "longest_s": max(event.stale_s)})
