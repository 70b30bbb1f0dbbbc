import json

import pytest

from support.server import eventually, with_sync_faults


@pytest.fixture
def faults(tmp_path):
    return tmp_path / "faults"


def resign_while_syncs_fail(club, faults):
    club.serve(wrapper=with_sync_faults(faults))
    black, white = club.game("h8 i9")
    (faults / "fail").touch()
    black.socket.sendall(json.dumps({"type": "resign", "id": 99, "room": black.room}).encode() + b"\n")
    eventually(lambda: "games stand still" in club.server.log())
    return black, white


def game_after_a_crash(club, player):
    club.server.kill()
    club.server.start()
    return club.again(player).snapshot()["game"]


@pytest.mark.parametrize("log_is_new", [False, True])
def test_a_request_refused_for_a_failed_sync_does_not_come_back_after_a_crash(club, faults, log_is_new):
    server = club.serve(wrapper=with_sync_faults(faults))
    black, _ = club.game("h8 i9")
    if log_is_new:
        server.stop()
        server.start()
        black = club.again(black)
    (faults / "fail-once").touch()
    assert black.do("resign") == "unavailable"
    game = game_after_a_crash(club, black)
    assert game["moves"] == ["h8", "i9"] and not game.get("result")


def test_play_goes_on_after_a_failed_sync(club, faults):
    club.serve(wrapper=with_sync_faults(faults))
    black, _ = club.game("h8 i9")
    (faults / "fail-once").touch()
    assert [black.do("move", at=at) for at in ("a1", "b2")] == ["unavailable", "ok"]
    assert game_after_a_crash(club, black)["moves"] == ["h8", "i9", "b2"]


def test_a_refusal_waits_until_it_is_sure(club, faults):
    black, _ = resign_while_syncs_fail(club, faults)
    (faults / "fail").unlink()
    assert black.reply()["code"] == "unavailable"
    assert not game_after_a_crash(club, black).get("result")


def test_a_server_whose_disk_stays_dead_stops_when_told_and_answers_neither_way(club, faults):
    black, white = resign_while_syncs_fail(club, faults)
    assert white.ok("ping")
    club.server.stop()
    with pytest.raises((EOFError, ConnectionResetError)):
        black.reply()
    (faults / "fail").unlink()
    assert game_after_a_crash(club, black)["moves"] == ["h8", "i9"]
