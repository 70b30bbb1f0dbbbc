"""No game starts unasked, and none counts that was not played."""

CLOCK = {"base_ms": 300_000}


def test_looking_at_a_paused_game_does_not_start_its_clock(club):
    black, white = club.game("h8", clock=CLOCK)
    club.server.kill()
    club.server.start()
    stranger, away = club.guest(), club.connect()
    away.hello(token=white.token)
    assert stranger.ask("peek_room", room=white.room)["code"] == "not_seated"
    stranger.join(white.room, watch=True)
    for _ in range(20):
        assert away.ok("peek_room", room=white.room)["room"]["game"]["turn"]["clock_ms"][1] == 300_000


def test_a_rematch_offer_ends_with_its_senders_link(club):
    ana, wei = club.game("h8 i9", rated=True)
    wei.do("resign")
    ana.do("offer", what="rematch")
    ana.close()
    assert wei.event("offer_ended")["why"] == "lapsed"
    assert wei.do("answer", what="rematch", accept=True) == "not_allowed"
    assert wei.ok("profile", name="Ana")["ratings"]["freestyle"]["rating"] == 1662


def test_a_rated_game_that_is_resigned_on_an_empty_board_is_void(club):
    ana, wei = club.game(rated=True)
    ana.do("resign")
    assert wei.event("game_over")["result"]["outcome"] == "void"
    assert wei.ok("leaderboard")["players"] == []


def test_a_win_is_not_claimed_on_your_own_turn(club):
    club.serve(config="[limits]\nclaim_after_ms = 1\n")
    ana, wei = club.game("h8 i9")
    wei.close()
    ana.event("presence", connected=False)
    assert "your turn" in ana.ask("claim", room=ana.room)["message"]


def test_there_is_no_countdown_against_the_computer_or_at_one_screen(club):
    solo = club.guest()
    assert "abort_in_ms" not in solo.create(bot="beginner", colour="black", clock=CLOCK)["game"]["turn"]
    assert "abort_in_ms" not in club.game(clock=CLOCK, one_screen=True)[0].snapshot()["game"]["turn"]
    assert "abort_in_ms" in club.game(clock=CLOCK)[0].snapshot()["game"]["turn"]


def test_an_open_seat_ends_when_another_timed_game_starts(club):
    ana, wei, kim = map(club.member, ("Ana", "Wei", "Kim"))
    ana.create(rated=True, clock=CLOCK)
    challenge = wei.ok("challenge", player=ana.id, settings={"rated": True, "clock": CLOCK})["challenge"]
    ana.ok("answer_challenge", challenge=challenge, accept=True)
    assert kim.ask("join_room", room=ana.room)["code"] == "no_such_room"


def test_a_rematch_offer_ends_when_another_timed_game_starts(club):
    ana, wei = club.game("h8 i9", clock=CLOCK)
    wei.do("resign")
    ana.do("offer", what="rematch")
    for seeker in (club.guest("Kim"), ana):
        seeker.ok("seek", settings={"clock": CLOCK})
    ana.event("paired")
    assert wei.do("answer", what="rematch", accept=True) == "not_allowed"


def test_a_void_game_exchanges_no_colours(club):
    ana, wei = club.game("h8 i9")
    for ending in ("resign", "abort"):
        assert wei.do(ending) == ana.do("offer", what="rematch") == wei.do("offer", what="rematch") == "ok"
        assert ana.snapshot()["seats"][0]["colour"] == "white"


def test_a_stranger_from_the_lobby_reads_nothing_that_the_players_say(club):
    ana, wei = club.game("h8")
    ana.do("chat", text="before")
    stranger = club.guest("Kim")
    assert stranger.join(stranger.ok("list_rooms")["rooms"][0]["code"], watch=True)["chat"] == []
    wei.do("chat", text="meanwhile")
    stranger.do("chat", text="hello")
    assert stranger.event("chat")["text"] == "hello"
