"""Windows and the bridge through a real Caddy, under a sub-path."""

import os
import subprocess

import pytest

from e2e.test_invitations import copied_link
from e2e.window import take_turns
from support.proxies import Caddy
from support.server import Server, program


@pytest.fixture
def caddy(tmp_path, cleanup):
    return cleanup.enter_context(Caddy(tmp_path / "caddy", "/gomoku"))


@pytest.fixture
def server(caddy, tmp_path, cleanup):
    behind = cleanup.enter_context(Server(tmp_path / "server", *caddy.server_flags))
    caddy.start(behind.port)
    return behind


def test_a_game_outlasts_a_restart_a_renewal_and_a_closed_window(caddy, server, open_window):
    trust = {"SSL_CERT_FILE": str(caddy.authority)}
    ana = open_window(caddy.url, "--name", "Ana", **trust)
    ana.click("new_game", "colour.black", "start")
    link = copied_link(ana)
    assert link.startswith(f"{caddy.url}/r/") and "#" not in link
    bo = open_window(link, "--name", "Bo", display=1, **trust)
    take_turns(ana, bo, "h8 a1")

    server.stop()
    ana.sees("The host has stopped the server")
    bo.close()
    bo = open_window("--name", "Bo", display=1, **trust)
    bo.sees(f"on localhost:{caddy.port}/gomoku")
    bo.click("continue.0")
    bo.sees("It may be restarting")

    caddy.stop()
    issued = list(caddy.folder.glob("caddy/certificates/*/localhost/localhost.*"))
    assert issued
    for file in issued:
        file.unlink()
    server.start()
    caddy.start(server.port)
    ana.sees("Connected")
    take_turns(ana, bo, "i8 a2", played=2)

    ana.click("back", "dialog.yes")
    ana.control("new_game")
    ana.click("back", "recent")
    ana.sees("Lobby")


def test_a_wrong_path_and_an_unknown_authority_get_plain_words(caddy, server, open_window):
    ana = open_window(caddy.url)
    ana.sees("comes from an unknown authority")
    ana.close()
    open_window(f"{caddy.origin}/chess", SSL_CERT_FILE=str(caddy.authority)).sees("but no Gomoku server")


def test_the_bridge_waits_for_the_server_and_plays(caddy, server, tmp_path, cleanup, open_window):
    environment = {**os.environ, "SSL_CERT_FILE": str(caddy.authority), "XDG_DATA_HOME": str(tmp_path),
                   "GOMOKU_PASSWORD": "five in a row"}
    ana = open_window(caddy.url, SSL_CERT_FILE=str(caddy.authority))
    ana.click("new_game", "colour.white", "start")
    engine = program("pbrain-gomoku") + " --level classic"
    command = [program("gomoku-cli"), "bridge", copied_link(ana), engine]
    server.stop()
    bridge = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
    cleanup.enter_context(bridge)
    cleanup.callback(bridge.terminate)
    assert bridge.stdout.readline().startswith("waiting for the server behind localhost")
    server.start()
    ana.sees("Move 1 was")
