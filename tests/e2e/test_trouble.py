"""Whatever goes wrong gets a plain sentence and a way on."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import closing

from support.relay import Relay
from support.server import PATIENCE, program


def test_no_display_is_one_line(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    run = subprocess.run([program("gomoku-client")], env=environment, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "no display" in run.stderr


def test_a_wrong_code_a_full_room_and_a_server_that_is_gone(server, wei, open_window):
    code = wei.create(bot="random", colour="black")["code"]
    ana = open_window(f"gomoku://127.0.0.1:{server.port}/NOSUCH")
    ana.sees("There is no room with that code")
    ana.click("go_on", "code")
    ana.type(code.lower() + "\n")
    ana.sees("The room is full")
    ana.click("go_on")
    ana.sees("1 watching")
    server.kill()
    ana.sees("The connection is lost")
    ana.click("back")
    ana.sees("Could not connect")
    ana.click("back", "recent")
    ana.sees("Nothing is listening")
    server.start()
    ana.click("go_on")
    ana.sees("Lobby")


def test_a_link_that_dies_silently_is_noticed_and_mended(server, wei, join_wei, cleanup):
    relay = cleanup.enter_context(closing(Relay(server.port)))
    ana = join_wei(relay.port)
    ana.play("h8")
    ana.sees("Move 1 was h8")
    relay.forwarding.clear()
    died = time.monotonic()
    assert wei.do("move", at="i9") == "ok"
    ana.press("Return", "h", "i", "Return")
    ana.sees("The connection is lost")
    assert time.monotonic() - died < 10 and not ana.shows("Wei is thinking")
    relay.forwarding.set()
    ana.sees("Move 2 was i9")
    ana.play("h9", "Connected")
    wei.event("moved", at="h9")
    assert [line["text"] for line in wei.snapshot()["chat"]] == ["hi"]


def test_a_changed_certificate_stops_the_player(server, open_window):
    # Only the usual spellings of loopback go without TLS.
    address = f"127.1:{server.port}"
    ana = open_window(address)
    ana.sees("Lobby")
    ana.close()
    server.stop()
    shutil.rmtree(server.data)
    server.start()
    ana = open_window(address)
    ana.sees("this may not be the right server")
    anyway = ana.control("go_on").at(0.8)
    ana.display.run("xdotool", "mousemove", *anyway, "click", "--repeat", 2, "--delay", 60, 1)
    ana.control("dialog.yes")
    assert ana.shows("Trust this certificate?"), "a double click must not be enough"
    ana.click("dialog.yes")
    ana.sees("Lobby")


def test_a_seat_outlasts_a_change_of_the_servers_address(server, wei, join_wei, open_window, cleanup):
    join_wei(host="127.1").close()
    elsewhere = cleanup.enter_context(closing(Relay(server.port)))
    open_window(f"gomoku://127.1:{elsewhere.port}/{wei.room}").sees("Your move")


def test_a_seat_outlasts_another_server_at_its_port(server, join_wei):
    ana = join_wei()
    own = server.data
    server.stop()
    server.data = own.with_name("other")
    server.start()
    ana.sees("Another server is at this address")
    server.stop()
    server.data = own
    server.start()
    ana.sees("Your move")


def test_a_server_that_talks_nonsense(open_window, cleanup):
    listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
    listener.settimeout(PATIENCE)
    ana = open_window(f"127.0.0.1:{listener.getsockname()[1]}/ABCDEF")
    for nonsense in b"HTTP/1.1 400 Bad Request", b"[" * 50_000, b'{"type":"ok","re":3}', b"\xff\x00":
        cleanup.enter_context(listener.accept()[0]).sendall(nonsense + b"\n")
    ana.sees("does not answer like a Gomoku server")
    ana.click("back")
    ana.control("computer")
