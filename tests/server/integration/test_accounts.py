import resource
from pathlib import Path

import pytest

from support.client import PASSWORD


def log_in(club, name, password=PASSWORD):
    return club.connect().ask("hello", protocol=1, name=name, password=password).get("code", "ok")


def token_is(club, token):
    return club.connect().ask("hello", protocol=1, token=token).get("code", "ok")


def test_a_guest_registers_keeps_their_games_and_logs_in_elsewhere(club):
    ana, wei = club.game("h8")
    wei.do("resign")
    assert ana.ask("register", password="short")["code"] == "bad_request"
    assert ana.ok("register", password="mot de pass\u00e9")["player"] == {**ana.player, "account": True}
    assert ana.ask("register", password=PASSWORD)["code"] == "not_allowed"
    club.server.kill()
    club.server.start()

    assert log_in(club, "Ana") == log_in(club, "Nobody") == log_in(club, "Wei") == "bad_password"
    elsewhere = club.connect()
    welcome = elsewhere.hello(name="ana", password="mot de passe\u0301")
    assert welcome["player"]["id"] == ana.id and welcome["rooms"] == [ana.room]
    assert [game["moves"] for game in elsewhere.ok("list_games", player=ana.id)["games"]] == [["h8"]]
    stored = b"".join(file.read_bytes() for file in club.server.data.iterdir())
    assert b"$argon2id$" in stored and b"mot de pass" not in stored and "mot de pass" not in club.server.log()


def test_an_accounts_name_is_reserved_in_any_case_or_width(club):
    namesake = club.guest("Straße Ana")
    club.member("Straße Ana")
    for name in ("STRASSE ANA", "Ｓｔｒａßｅ　Ａｎａ", "Straße  A\u200dna"):
        assert club.connect().ask("hello", protocol=1, name=name)["code"] == "name_taken"
        assert club.guest("Kim").ask("rename", name=name)["code"] == "name_taken"
    assert namesake.ask("register", password=PASSWORD)["code"] == "name_taken"
    assert "account" not in namesake.ok("profile")["player"]


def test_changing_the_password_ends_every_other_session(club):
    ana, phone = club.member(), club.connect()
    phone.hello(name="Ana", password=PASSWORD)
    refusal = ana.ask("change_password", password="not this one", new_password="a better one")
    assert refusal["code"] == "bad_password"
    new_token = ana.ok("change_password", password=PASSWORD, new_password="a better one")["token"]
    assert phone.event("dismissed")["why"] == "logged_out"
    assert token_is(club, ana.token) == token_is(club, phone.token) == "bad_token"
    assert token_is(club, new_token) == "ok"
    assert (log_in(club, "Ana"), log_in(club, "Ana", "a better one")) == ("bad_password", "ok")
    kim = club.guest("Kim")
    assert kim.ask("change_password", password=PASSWORD, new_password=PASSWORD)["code"] == "not_allowed"


def test_logging_out_here_and_everywhere(club):
    ana, phone, laptop = club.member(), club.connect(), club.connect()
    for other in (phone, laptop):
        other.hello(name="Ana", password=PASSWORD)
    phone.ok("log_out")
    assert (token_is(club, phone.token), token_is(club, ana.token)) == ("bad_token", "ok")
    laptop.ok("log_out", everywhere=True)
    assert ana.event("dismissed") and token_is(club, ana.token) == "bad_token"
    with pytest.raises(EOFError):
        ana.read()


def test_deleting_an_account_resigns_its_games_and_frees_its_name(club):
    ana, wei = club.game("h8 i9", rated=True)
    ana.ok("lobby_chat", text="goodbye")
    assert ana.ask("delete_account", password="not this one")["code"] == "bad_password"
    ana.ok("delete_account", password=PASSWORD)
    assert wei.event("game_over")["result"]["reason"] == "resignation"
    assert (token_is(club, ana.token), log_in(club, "Ana")) == ("bad_token", "bad_password")
    assert [row["player"]["name"] for row in wei.ok("leaderboard")["players"]] == ["Wei"]
    assert wei.ok("list_games", player=wei.id)["games"][0]["seats"][0]["player"]["name"] == "(deleted)"
    assert wei.ok("watch_lobby")["chat"] == []
    assert club.member("Ana").id != ana.id


def test_attempts_are_throttled(club):
    club.serve(config="[limits]\nwrong_passwords_burst = 2\nwrong_passwords_per_minute = 1\n")
    club.member()
    answers = [log_in(club, "Ana", "a wild guess") for _ in range(3)]
    assert answers == ["bad_password", "bad_password", "rate_limited"]


def test_a_server_short_of_memory_calls_no_password_wrong(club):
    club.member("Ana")
    pid = club.server.process.pid
    in_use = int(Path(f"/proc/{pid}/statm").read_text().split()[0]) * resource.getpagesize()
    usual = resource.prlimit(pid, resource.RLIMIT_AS)
    client = club.connect()
    resource.prlimit(pid, resource.RLIMIT_AS, (in_use + (48 << 20), usual[1]))
    answers = {client.ask("hello", protocol=1, name="Ana", password=PASSWORD)["code"] for _ in range(12)}
    resource.prlimit(pid, resource.RLIMIT_AS, usual)
    assert answers == {"unavailable"}
    client.hello(name="Ana", password=PASSWORD)
