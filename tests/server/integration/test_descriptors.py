"""More visitors than the server has file descriptors for."""

import os
import ssl

import pytest

from support.server import eventually

LIMIT = 256
VISITORS = 300


@pytest.fixture
def cramped(club):
    club.serve("--trusted", wrapper=["prlimit", f"--nofile={LIMIT}:{LIMIT}"])
    return club


def free_descriptors(server):
    return LIMIT - len(os.listdir(f"/proc/{server.process.pid}/fd"))


def greet(visitor):
    visitor.socket.sendall(b'{"type":"hello","id":1,"protocol":1,"name":"Visitor"}\n')
    return visitor.reply()


@pytest.mark.parametrize("over_tls", [False, True])
def test_those_who_do_not_fit_are_told_so_and_the_games_go_on(cramped, over_tls):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    options = {"tls": tls} if over_tls else {}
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
