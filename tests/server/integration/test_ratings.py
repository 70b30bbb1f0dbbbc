def test_a_rated_game_moves_both_ratings_under_its_rules_alone(club):
    ana, wei = club.game("h8 a1 i8 a2 j8 a3 k8 a4 l8", rated=True, rules="standard")
    assert ana.event("game_over")["result"]["rating_changes"] == [162, -162]
    club.server.kill()
    club.server.start()
    ana = club.again(ana)
    assert [seat["rating"]["rating"] for seat in ana.snapshot()["seats"]] == [1662, 1338]
    ratings = ana.ok("profile", player=wei.id)["ratings"]
    assert ratings["standard"] == {"rating": 1338, "deviation": 290, "games": 1, "history": [1338]}
    assert ratings["freestyle"] == {"rating": 1500, "deviation": 350, "games": 0}
    leaders = ana.ok("leaderboard", rules="standard")["players"]
    assert [(row["player"]["name"], row["rating"]["rating"]) for row in leaders] == [
        ("Ana", 1662), ("Wei", 1338)]
    assert ana.ok("leaderboard")["players"] == []
    assert ana.ask("leaderboard", rules="go")["code"] == "unsupported"
    assert ana.ok("profile", name="WEI")["player"]["id"] == wei.id
    assert ana.ask("profile", player="nobody")["code"] == "no_such_player"


def test_rated_games_are_for_accounts_and_have_no_takebacks(club):
    guest, kim = club.guest("Guest"), club.member("Kim")
    assert guest.ask("create_room", settings={"rated": True})["code"] == "not_allowed"
    assert guest.ask("seek", settings={"rated": True})["code"] == "not_allowed"
    assert guest.ask("join_room", room=kim.create(rated=True)["code"])["code"] == "not_allowed"
    assert kim.ask("challenge", player=guest.id, settings={"rated": True})["code"] == "not_allowed"
    assert kim.ask("create_room", settings={"rated": True, "bot": "random"})["code"] == "unsupported"
    assert guest.ok("profile")["ratings"] == {}
    ana, _ = club.game("h8 i9", rated=True)
    assert ana.do("offer", what="takeback") == "not_allowed"


def test_history_is_paged_and_hides_unlisted_games_from_others(club):
    ana = club.member()
    for at, listed in (("a1", True), ("b1", False), ("c1", True), ("d1", True)):
        ana.create(bot="random", colour="white", moves=[at], listed=listed)
        ana.do("resign")

    def first_moves(asker, **fields):
        page = asker.ok("list_games", limit=2, **fields)
        rest = first_moves(asker, **{**fields, "after": page["next"]}) if page["next"] else []
        return [game["moves"][0] for game in page["games"]] + rest

    kim = club.guest("Kim")
    assert first_moves(ana, player=ana.id) == ["d1", "c1", "b1", "a1"]
    assert first_moves(kim, player=ana.id) == first_moves(kim) == ["d1", "c1", "a1"]
    game = kim.ok("list_games")["games"][0]
    assert (game["seats"][1]["bot"], game["result"]["winner"]) == ("random", "black")
    own = ana.ok("list_games", player=ana.id)["games"]
    assert [ana.ok("list_games", game=game["id"])["games"] for game in own] == [[game] for game in own]
    assert [len(kim.ok("list_games", game=game["id"])["games"]) for game in own] == [1, 1, 0, 1]
    assert kim.ok("list_games", game="unknown")["games"] == []
    assert kim.ask("list_games", after="x")["code"] == "bad_request"
    assert ana.ok("profile")["ratings"]["freestyle"]["games"] == 0
