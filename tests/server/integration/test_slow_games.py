"""Slow games on the real server, through kills and downtime."""

DAY = 86400
DAY_MS = DAY * 1000


def elsewhere(club, old):
    """The same player on a new connection, in no room."""
    client = club.connect()
    assert client.hello(token=old.token)["rooms"] == []
    client.room = old.room
    return client


def test_a_slow_game_outlasts_a_kill_and_a_month_of_downtime(club, shift):
    black, white = club.game("h8 i9", days_per_move=2, listed=False)
    assert black.do("offer", what="draw", stands=True) == "ok"
    assert black.do("move", at="j10") == "ok"
    club.server.kill()
    shift(date=30 * DAY, steady=30 * DAY)
    club.server.start()

    black, white = elsewhere(club, black), elsewhere(club, white)
    game, = white.ok("my_games")["games"]
    assert (game["room"], game["my_turn"], game["moves"]) == (white.room, True, ["h8", "i9", "j10"])
    assert DAY_MS < game["due_in_ms"] <= 2 * DAY_MS
    assert black.do("claim") == "not_allowed"
    assert not black.ok("my_games", follow=True)["games"][0]["my_turn"]
    assert white.do("answer", what="draw", accept=True) == "ok"
    black.event("my_games_changed")
    assert black.ok("my_games")["games"] == []
    assert black.ok("list_games", player=black.id)["games"][0]["settings"]["days_per_move"] == 2


def test_a_friend_takes_the_seat_after_a_restart_while_the_maker_is_offline(club):
    ana = club.member("Ana")
    code = ana.create(days_per_move=14, rated=True, colour="white")["code"]
    club.server.stop()
    club.server.start()
    wei = club.member("Wei")
    assert wei.join(code)["game"]["turn"]["due_in_ms"] == 14 * DAY_MS
    assert wei.do("move", at="h8") == "ok"
    ana = elsewhere(club, ana)
    assert ana.ok("my_games")["games"][0]["my_turn"]
    assert ana.do("move", at="i9") == "ok"
