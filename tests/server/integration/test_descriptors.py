"""More visitors than the server has file descriptors for."""

import os
import resource

import pytest

from support.server import eventually
from support.tls import unverified_tls

LIMIT = 256
VISITORS = 300


@pytest.fixture
def cramped(club):
    club.serve("--trusted", wrapper=["prlimit", f"--nofile={LIMIT}:{LIMIT}"])
    return club


def free_descriptors(server):
    return LIMIT - len(os.listdir(f"/proc/{server.process.pid}/fd"))


def fetch(visitor):
    visitor.socket.sendall(b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n")
    return visitor.lines.readline()


def greet(visitor):
    visitor.send(b'{"type":"hello","id":1,"protocol":1,"name":"Visitor"}')
    return visitor.reply()


@pytest.mark.parametrize("options", [{}, {"tls": unverified_tls()}, {"websocket": True}],
                         ids=["tcp", "tls", "websocket"])
def test_those_who_do_not_fit_are_told_so_and_the_games_go_on(cramped, options):
    black, white = cramped.game()
    admitted = []
    for _ in range(VISITORS):
        visitor = cramped.connect(**options)
        reply = greet(visitor)
        if reply["type"] == "ok":
            admitted.append(visitor)
            continue
        assert (reply["code"], reply["re"]) == ("unavailable", 1) and reply["retry_ms"] > 0
        with pytest.raises(EOFError):
            visitor.read()
    assert 180 < len(admitted) < LIMIT and free_descriptors(cramped.server) >= 24
    assert black.do("move", at="h8") == "ok" and white.do("resign") == "ok"
    assert black.ok("list_games")["games"]
    assert eventually(lambda: "ulimit -n" in cramped.server.log())
    admitted[0].close()
    assert eventually(lambda: greet(cramped.connect(**options))["type"] == "ok")


def test_silent_visitors_keep_nobody_from_an_answer(cramped):
    visitors = [cramped.connect() for _ in range(VISITORS)]
    assert greet(visitors[-1])["code"] == "unavailable"
    assert free_descriptors(cramped.server) >= 24
    assert all(visitor.reply()["code"] == "unavailable" for visitor in visitors[LIMIT:-1])
    assert greet(visitors[0])["type"] == "ok"
    assert fetch(cramped.connect()) == b"HTTP/1.1 503 Service Unavailable\r\n"


def test_browsers_keep_no_idle_connection_that_a_player_needs(cramped):
    assert all(b" 200 " in fetch(cramped.connect()) for _ in range(LIMIT))
    assert greet(cramped.connect())["type"] == "ok"


def test_those_who_linger_make_way_for_a_player_within_seconds(club, shift):
    resource.prlimit(club.server.process.pid, resource.RLIMIT_NOFILE, (LIMIT, LIMIT))
    first = club.connect()
    assert eventually(lambda: greet([club.connect() for _ in range(16)][-1]).get("code") == "unavailable")
    shift(steady=6)
    assert first.lines.readline() == b""
    assert eventually(lambda: greet(club.connect())["type"] == "ok")
