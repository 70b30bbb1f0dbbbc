"""Tournaments on a real server, by a program that knows only a few of their messages."""

import collections
import json

from support.server import eventually
from support.web import fetch, tags_in

CLOCK = {"clock": {"base_ms": 600_000}}


class Swiss:
    """Five players, of whom the one who joined earlier always wins."""

    def __init__(self, club):
        self.club = club
        self.players = [club.member("Ana")] + [club.guest(name) for name in ("Wei", "Olu", "Ivo", "Kai")]
        self.code = self.players[0].ok("create_tournament", name="Club night", format="swiss", rounds=3,
                                       pause_ms=0, settings=CLOCK)["tournament"]["code"]
        self.pairs = {}  # By room.

    def shown(self):
        return self.players[0].ok("get_tournament", tournament=self.code)["tournament"]

    def crash(self):
        self.club.server.kill()
        self.club.server.start()
        for number, old in enumerate(self.players):
            self.players[number] = self.club.connect()
            self.players[number].hello(token=old.token)

    def crash_during(self, player, **request):
        player.send(json.dumps(request).encode())
        self.crash()

    def running_games(self):
        games = collections.defaultdict(list)
        for number, player in enumerate(self.players):
            for game in player.ok("my_games")["games"]:
                games[game["room"]].append(number)
        return games

    def await_round(self, number):
        eventually(lambda: self.shown()["round"] == number)
        games = eventually(lambda: (found := self.running_games()) and
                           [len(pair) for pair in found.values()] == [2, 2] and found)
        self.pairs.update(games)
        return list(games)

    def open_game(self, room):
        pair = [self.players[number] for number in self.pairs[room]]
        for player in pair:
            seats = player.join(room)["seats"]
        pair.sort(key=lambda player: player.id != seats[0]["player"]["id"])
        assert pair[0].do("move", at="h8") == pair[1].do("move", at="i9") == "ok"

    def loser(self, room):
        return self.players[max(self.pairs[room])]


def test_a_swiss_goes_on_whenever_the_server_is_killed(club):
    swiss = Swiss(club)
    swiss.crash()
    for player in swiss.players:
        assert player.ok("join_tournament", tournament=swiss.code)["tournament"]["state"] == "open"
    swiss.crash_during(swiss.players[0], type="start_tournament", tournament=swiss.code)
    assert swiss.players[0].ok("start_tournament", tournament=swiss.code)["tournament"]["state"] == "running"
    swiss.crash()

    for number in (1, 2, 3):
        first, last = swiss.await_round(number)
        if number == 2:
            assert all(swiss.players[one].event("paired", room=first) for one in swiss.pairs[first])
        swiss.open_game(first)
        swiss.open_game(last)
        swiss.loser(first).ok("resign", room=first)
        if number == 1:
            swiss.crash()
        else:
            swiss.crash_during(swiss.loser(last), type="resign", room=last)
        assert swiss.loser(last).ask("resign", room=last).get("code") in (None, "game_over", "no_such_room")
    eventually(lambda: swiss.shown()["state"] == "finished")
    swiss.crash()

    pairs = [tuple(pair) for pair in swiss.pairs.values()]
    assert len(set(pairs)) == len(pairs) == 6
    expected = {}
    for number, player in enumerate(swiss.players):
        games = [pair for pair in pairs if number in pair]
        assert len(games) >= 2 and len(player.ok("list_games", player=player.id)["games"]) == len(games)
        expected[player.id] = 3 - sum(max(pair) == number for pair in games)
    shown = swiss.shown()
    assert shown["round"] == 3
    assert {row["player"]["id"]: row["score"] for row in shown["standings"]} == expected


def test_the_ai_plays_a_round_robin_against_itself(club):
    ana = club.member()
    code = ana.ok("create_tournament", name="Machines", format="round_robin", pause_ms=0,
                  settings={"rules": "tictactoe"})["tournament"]["code"]
    for level in ("random", "beginner", "novice"):
        ana.ok("add_entrant", tournament=code, bot=level)
    ana.ok("start_tournament", tournament=code)
    while ana.ok("get_tournament", tournament=code, follow=True)["tournament"]["state"] != "finished":
        ana.event("tournament_changed")
    shown = ana.ok("get_tournament", tournament=code)["tournament"]
    assert [row["played"] for row in shown["standings"]] == [2, 2, 2]
    games = ana.ok("export_games", tournament=code)["games"]
    assert [game["tournament"]["round"] for game in games] == [1, 2, 3]
    assert {seat["bot"] for game in games for seat in game["seats"]} == {"random", "beginner", "novice"}


def test_a_link_tells_the_tournaments_name(club):
    name = 'Class 4b\'s "cup" <b>'
    made = club.member().ok("create_tournament", name=name, format="arena", settings=CLOCK)
    code = made["tournament"]["code"]

    def tags():
        found = tags_in(fetch(club.connect(), "/t/" + code.lower()).body)
        return found["og:title"] != "Gomoku" and found
    card = eventually(tags)
    assert card["og:title"] == name
    assert card["og:description"] == "Gomoku · 15×15 · 10+0. A tournament. Open the link to join."
    assert fetch(club.connect(), card["og:image"].removeprefix("http://here")).body.startswith(b"\x89PNG")
