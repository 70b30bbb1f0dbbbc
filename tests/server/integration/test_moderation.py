from support.client import PASSWORD


def hello(club, **fields):
    return club.connect().ask("hello", protocol=1, **fields).get("code", "ok")


def test_a_muted_opponents_taunts_are_unseen_but_their_offer_shows(club):
    ana, wei = club.game("h8")
    ana.ok("watch_lobby")
    ana.ok("ignore", player=wei.id, level="mute")
    ana.events.clear()
    for number in range(20):
        assert wei.do("chat", text=f"taunt {number}") == "ok"
    wei.ok("lobby_chat", text="taunt")
    wei.do("offer", what="draw")
    ana.ok("ping")
    assert [event["type"] for event in ana.events] == ["offered"]

    back = club.connect()
    assert back.hello(token=ana.token)["ignored"] == [{"player": wei.player, "level": "mute"}]
    assert back.join(ana.room)["chat"] == back.ok("watch_lobby")["chat"] == []
    back.ok("ignore", player=wei.id, level="none")
    assert len(back.snapshot()["chat"]) == 20


def test_a_blocked_player_cannot_get_a_game_with_the_blocker(club):
    ana, wei, kim = club.guest("Ana"), club.guest("Wei"), club.guest("Kim")
    ana.ok("ignore", player=wei.id, level="block")
    assert wei.ask("challenge", player=ana.id)["code"] == "not_allowed"
    for player in (ana, wei, kim):
        player.ok("seek")
    assert kim.event("paired")["room"] == ana.event("paired")["room"]
    room = ana.create()["code"]
    club.server.kill()
    club.server.start()
    back = club.connect()
    back.hello(token=wei.token)
    assert back.ask("join_room", room=room)["code"] == "not_allowed"


def test_only_the_creator_removes_a_spectator(club):
    ana, wei = club.game()
    kim = club.guest("Kim")
    assert kim.join(ana.room, watch=True)["creator"] == ana.id
    assert ana.ok("list_spectators", room=ana.room)["players"] == [{"player": kim.player}]
    assert wei.do("remove_spectator", player=kim.id) == "not_allowed"
    assert ana.do("remove_spectator", player=wei.id) == "not_allowed"
    assert ana.do("remove_spectator", player=kim.id) == "ok"
    assert kim.event("removed")["room"] == ana.room and wei.event("spectators", count=0)
    assert kim.do("join_room", watch=True) == kim.do("chat", text="let me in") == "not_allowed"


def test_only_the_host_moderates(club):
    ana, wei = club.member("Ana"), club.member("Wei")
    assert ana.ask("become_host", host_key="a guess")["code"] == "bad_password"
    deeds = [("moderate", {"player": wei.id, "action": action})
             for action in "mute unmute kick ban ban_address unban".split()]
    for kind, fields in [*deeds, ("reset_password", {"player": wei.id}), ("announce", {"text": "hi"}),
                         ("set_server_password", {"password": PASSWORD}), ("list_sanctions", {})]:
        assert ana.ask(kind, **fields)["code"] == "not_allowed", kind
    assert wei.ok("lobby_chat", text="still here")


def test_the_host_mutes_kicks_bans_and_pardons(club):
    ana, wei = club.game()
    host = club.host()
    host.ok("moderate", player=ana.id, action="mute")
    assert ana.do("chat", text="hi") == ana.ask("lobby_chat", text="hi")["code"] == "muted"
    assert ana.do("move", at="h8") == "ok"
    host.ok("moderate", player=ana.id, action="unmute")
    assert ana.do("chat", text="sorry") == "ok"
    assert host.ask("moderate", player=host.id, action="ban")["code"] == "not_allowed"

    host.ok("moderate", player=ana.id, action="kick")
    host.ok("moderate", player=wei.id, action="ban")
    assert (ana.event("dismissed")["why"], wei.event("dismissed")["why"]) == ("kicked", "banned")
    club.server.kill()
    club.server.start()
    assert hello(club, token=ana.token) == hello(club, token=wei.token) == "banned"
    back = club.connect()
    assert back.hello(token=host.token)["host"]
    assert [row["player"]["name"] for row in back.ok("list_sanctions")["players"]] == ["Ana", "Wei"]
    back.ok("moderate", player=wei.id, action="unban")
    assert club.again(wei).do("move", at="i9") == "ok"


def test_a_new_key_ends_the_old_hosts_role(club):
    host = club.host()
    club.server.stop()
    assert club.host_key() not in club.server.log()
    (club.server.data / "host.key").unlink()
    club.server.start()
    assert "host" not in club.connect().hello(token=host.token)


def test_the_host_resets_a_password_and_announces(club):
    ana, host, playing = club.member("Ana"), club.host(), club.guest("Wei")
    password = host.ok("reset_password", player=ana.id)["password"]
    assert ana.event("dismissed") and hello(club, token=ana.token) == "bad_token"
    assert hello(club, name="Ana", password=PASSWORD) == "bad_password"
    assert hello(club, name="Ana", password=password) == "ok" and password not in club.server.log()
    playing.ok("ignore", player=host.id, level="block")
    host.ok("announce", text="Last round")
    assert playing.event("lobby_chat", scope="announcement")["text"] == "Last round"


def test_a_private_server_asks_each_player_for_its_password_once(club):
    away = club.guest("Away")
    club.server.kill()
    club.server.start()
    present, host = club.member("Ana"), club.host()
    host.ok("set_server_password", password="club night")
    club.server.kill()
    club.server.start()
    assert hello(club, name="Kim") == hello(club, token=away.token) == "private_server"
    assert hello(club, name="Kim", server_password="a wild guess") == "private_server"
    assert hello(club, token=away.token, server_password="club night") == "ok"
    assert hello(club, token=away.token) == "ok"
    assert hello(club, token=present.token) == hello(club, name="Kim", server_password="club night") == "ok"

    forgetful = club.connect()
    assert forgetful.hello(name="Host", server_password=club.host_key())["private"]
    assert forgetful.ask("set_server_password")["code"] == "bad_request"
    forgetful.ok("set_server_password", password=None)
    assert hello(club, name="Kim") == "ok"
