import json
import socket

import pytest

from support.server import eventually


def test_lines_that_are_no_requests_get_an_error_and_leave_the_connection_open(club):
    client = club.connect()
    for line in (b"hello", b"[]", b"7", b"{", b"{}", b'{"type":7}', b"\xff\xfe", b'{"type":"ping"}\0x',
                 b'{"type":"ping","x":1e999}', b'{"type":"ping","id":{}}', b"[" * 9000,
                 b'{"type":"hello","name":"\\ud800"}', b"GET / HTTP/1.1"):
        reply = client.raw(line)
        assert (reply["code"], reply["re"]) == ("bad_request", None), line
    assert client.ask("dance")["code"] == "unknown_type"
    assert client.ask("list_rooms")["code"] == "hello_first"
    assert client.ask("hello", protocol=2, name="Ana")["code"] == "unsupported"
    assert client.ask("hello", protocol=1)["code"] == "bad_request"
    assert client.raw(b'\r\n\r\n{"type":"ping","id":"a","later":[1]}\r') == {"type": "ok", "re": "a"}


def test_settings_that_make_no_game_are_refused(club):
    client = club.guest()
    for settings in ({"rules": "go"}, {"size": 8}, {"size": 23}, {"rules": "tictactoe", "size": 15},
                     {"komi": 6}, {"bot": "nobody"}, {"colour": "red"}, {"opening": "pro", "size": 20},
                     {"opening": "swap", "moves": ["h8"]}, {"moves": ["h8", "h8"]}, {"moves": ["z1"]},
                     {"clock": {"base_ms": 999}}, {"clock": {"base_ms": 1000, "delay_ms": 1}},
                     {"clock": {"base_ms": 1000, "increment_ms": -1}}, {"rated": True, "moves": ["h8"]},
                     {"setup": {"black": ["a1"], "white": ["a1"]}}, {"rules": "tictactoe", "opening": "swap"},
                     {"rules": "tictactoe", "moves": "a1 b1 a2 b2 a3".split()}):
        assert client.ask("create_room", settings=settings)["code"] == "unsupported", settings
    for settings in ({"size": 15.5}, {"size": True}, {"size": 2**32 + 15}, {"size": "15"},
                     {"moves": "h8"}, 7):
        assert client.ask("create_room", settings=settings)["code"] == "bad_request", settings
    assert client.ok("list_rooms")["rooms"] == []


def test_controls_and_overrides_reach_neither_players_nor_the_log(club):
    ana, wei = club.guest("A\u202ena\x1b[2J\nroom 9: x"), club.guest("Wei")
    room = wei.join(ana.create()["code"])
    assert room["seats"][0]["player"]["name"] == "Ana[2J room 9: x"
    ana.do("chat", text=" \x07one\u2066\ttwo\x00 ")
    assert wei.event("chat")["text"] == "one two"
    assert ana.do("chat", text="\u202e \u200b") == "bad_request"
    assert ana.do("chat", text="字" * 500) == "ok" and ana.do("chat", text="字" * 501) == "too_long"
    assert club.connect().ask("hello", protocol=1, name="x" * 33)["code"] == "too_long"
    club.server.stop()
    log = club.server.log()
    assert f"player {ana.id}" in log
    assert not any(secret in log for secret in ("Ana", "\x1b", "\u202e", ana.token, ana.room))


def test_an_over_long_line_is_refused_and_closes_only_its_connection(club):
    black, _ = club.game()
    client = club.connect()
    assert client.raw(b"x" * 100_000)["code"] == "too_long"
    with pytest.raises(EOFError):
        client.read()
    assert black.do("move", at="h8") == "ok"


def test_replies_come_after_a_half_close(club):
    client = club.connect()
    client.socket.sendall(b'{"type":"hello","protocol":1,"name":"nc"}\n{"type":"create_room"}')
    client.socket.shutdown(socket.SHUT_WR)
    assert "token" in client.reply() and "room" in client.reply()
    with pytest.raises(EOFError):
        client.reply()


def test_a_flood_is_refused_and_then_closed(club):
    black, _ = club.game()
    client = club.connect()
    client.socket.sendall(b'{"type":"ping"}\n' * 5000)
    replies = []
    with pytest.raises(EOFError):
        while True:
            replies.append(client.read())
    assert replies[199]["type"] == "ok" and replies[-1]["code"] == "rate_limited"
    assert replies[-1]["retry_ms"] > 0 and len(replies) < 5000
    assert black.do("move", at="h8") == "ok"


def test_limits_come_from_the_config_file(club):
    club.serve(config="[limits]\nconnections_per_address = 2\nname_chars = 3\n")
    first = club.connect()
    assert first.hello(name="Ana")["limits"]["name_chars"] == 3
    second = club.guest("Wei")
    assert club.connect().ask("hello", protocol=1, name="Kim")["code"] == "rate_limited"
    assert first.ok("ping") and second.ok("ping")


def test_a_connection_that_never_says_hello_is_dropped(club):
    club.serve(config="[limits]\nhello_ms = 100\n")
    with pytest.raises(EOFError):
        club.connect().read()


def test_a_reader_that_stalls_is_dropped_and_the_others_play_on(club):
    club.serve("--trusted", config="[limits]\nsend_queue_bytes = 65536\n")
    black, white = club.game()
    stalled = club.guest()
    stalled.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    stalled.create()
    for _ in range(100):
        stalled.do("chat", text="x" * 500)
    # Each reply is a snapshot of 60 KB, so these overflow any socket buffer.
    stalled.socket.sendall((json.dumps({"type": "join_room", "room": stalled.room}) + "\n").encode() * 200)
    assert black.do("move", at="h8") == "ok"
    assert eventually(lambda: "stopped reading" in club.server.log())
    assert white.do("move", at="i9") == "ok"


def test_a_player_whose_old_link_is_half_open_resumes_on_a_new_one(club):
    black, silent = club.game("h8")
    white = club.again(silent)
    assert white.do("move", at="i9") == "ok"
    silent.close()
    assert black.do("move", at="j10") == "ok"
    assert white.event("moved", at="j10") and black.snapshot()["seats"][1]["connected"]
