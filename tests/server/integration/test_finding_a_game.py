BLITZ = {"rules": "renju", "clock": {"base_ms": 180000, "increment_ms": 2000}}


def test_quick_pairing_matches_rules_and_clock(club):
    ana, wei, kim, lee = (club.guest(name) for name in ("Ana", "Wei", "Kim", "Lee"))
    ana.ok("seek", settings=BLITZ)
    kim.ok("seek", settings={**BLITZ, "rules": "standard"})
    lee.ok("seek", settings={"rules": "renju"})
    wei.ok("seek", settings={**BLITZ, "size": 15})
    room = ana.join(ana.event("paired")["room"])
    assert room["code"] == wei.event("paired")["room"] and room["game"]["turn"]["clock_ms"]
    assert [seat["player"]["name"] for seat in room["seats"]] == ["Ana", "Wei"]
    for settings in ({"komi": 1}, {"bot": "random"}, {"moves": ["h8"]}):
        assert kim.ask("seek", settings=settings)["code"] == "unsupported"


def test_the_ai_is_offered_when_nobody_comes(club):
    club.serve(config="[limits]\nseek_wait_ms = 0\n")
    ana = club.guest()
    ana.ok("seek")
    assert ana.create(bot=ana.event("nobody_came")["bot"])["seats"][1]["bot"] == "casual"


def test_a_challenge_can_be_declined_withdrawn_or_accepted_by_its_target_alone(club):
    ana, wei, kim = club.guest("Ana"), club.guest("Wei"), club.guest("Kim")

    def challenge():
        sent = ana.ok("challenge", player=wei.id, settings={"colour": "white"})["challenge"]
        assert wei.event("challenged", challenge=sent)["from"] == ana.player
        return sent

    wei.ok("answer_challenge", challenge=challenge(), accept=False)
    assert ana.event("challenge_ended")["why"] == "declined"
    withdrawn = challenge()
    ana.ok("withdraw")
    assert wei.event("challenge_ended", challenge=withdrawn)["why"] == "lapsed"
    current = challenge()
    assert wei.ask("answer_challenge", challenge=withdrawn, accept=True)["code"] == "stale"
    assert kim.ask("answer_challenge", challenge=current, accept=True)["code"] == "stale"
    wei.ok("answer_challenge", challenge=current, accept=True)
    wei.join(wei.event("paired")["room"])
    assert wei.do("move", at="h8") == "ok" and ana.event("paired")["room"] == wei.room
    assert ana.ask("challenge", player="nobody")["code"] == "no_such_player"


def test_who_is_online_and_what_can_be_watched(club):
    ana, _ = club.game("h8")
    kim = club.member("Kim")
    first = kim.ok("list_players", limit=2)
    rows = first["players"] + kim.ok("list_players", after=first["next"])["players"]
    assert {row["player"]["name"]: (row.get("playing", False), "rating" in row) for row in rows} == {
        "Ana": (True, False), "Wei": (True, False), "Kim": (False, True)}
    assert kim.join(kim.ok("list_rooms")["rooms"][0]["code"], watch=True)["game"]["moves"] == ["h8"]
    assert ana.event("spectators")["count"] == 1


def test_lobby_chat_is_kept_and_never_doubled(club):
    club.serve(config="[limits]\nchat_history = 2\n")
    ana, wei = club.guest("Ana"), club.guest("Wei")
    wei.ok("watch_lobby")
    for text in ("one", "two", "two", "th\u202eree"):
        ana.ok("lobby_chat", text=text, key=text)
    assert [wei.event("lobby_chat")["text"] for _ in range(3)] == ["one", "two", "three"]
    club.server.kill()
    club.server.start()
    assert [line["text"] for line in club.guest("Kim").ok("watch_lobby")["chat"]] == ["two", "three"]
