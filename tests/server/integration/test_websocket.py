import contextlib
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from wsproto.events import BytesMessage, CloseConnection, Ping, Pong, TextMessage

from support.client import PASSWORD
from support.server import eventually
from support.tls import unverified_tls
from support.websocket_client import Refused

PING = '{"type":"ping","id":1}'
OK = {"type": "ok", "re": 1}


@pytest.fixture(params=["plain", "tls"])
def way(request):
    return {"websocket": True, "tls": unverified_tls() if request.param == "tls" else None}


def close_code(client):
    with pytest.raises(EOFError):
        client.read()
    return client.close_code


def test_a_page_plays_and_chats_with_a_window(club, way):
    page, window = club.guest("Ana", **way), club.guest("Wei")
    window.join(page.create(colour="black")["code"])
    assert page.do("move", at="h8") == "ok" and window.event("moved")["at"] == "h8"
    assert window.do("move", at="i9") == "ok" and page.event("moved", at="i9")
    assert page.do("chat", text="字" * 500) == "ok" and window.event("chat")["text"] == "字" * 500
    assert page.event("chat")["text"] == "字" * 500
    page.close()
    assert eventually(lambda: not window.snapshot()["seats"][0]["connected"])


def test_a_reply_and_its_event_share_a_record(club):
    page, window = club.guest(websocket=True, tls=unverified_tls()), club.guest("Wei")
    window.join(page.create(colour="black")["code"])
    page.snapshot()
    page.ok("ping")
    page.send(json.dumps({"type": "move", "id": 7, "room": page.room, "at": "h8"}).encode())
    record = page.socket.recv(1 << 16)
    assert b'"re":7' in record and b'"moved"' in record


def test_messages_may_come_in_fragments_a_byte_at_a_time_or_many_at_once(club, way):
    client = club.connect(**way)
    client.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    pieces = [TextMessage('{"type":\n', message_finished=False), Ping(b"still there?"),
              TextMessage("", message_finished=False), TextMessage('"ping","id":"字"}')]
    for byte in b"".join(map(client.frames.send, pieces)):
        client.socket.sendall(bytes([byte]))
    assert next(client.incoming) == Pong(b"still there?")
    assert client.reply()["re"] == "字"
    client.send(*(json.dumps({"type": "ping", "id": n}).ljust(40 * n).encode() for n in range(100)))
    assert [client.reply()["re"] for _ in range(100)] == list(range(100))


def test_what_is_not_one_request_gets_an_error_and_leaves_the_connection_open(club):
    client = club.connect(websocket=True)
    for message in ("hello", "[" * 9000, PING + "\n" + PING):
        assert client.raw(message.encode())["code"] == "bad_request"
    client.send(b"", b" ")
    assert client.raw(PING.encode()) == OK


@pytest.mark.parametrize("fragments", [1, 50])
def test_a_message_has_the_limit_of_a_line(club, way, fragments):
    client = club.connect(**way)
    assert client.raw(PING.ljust(16384).encode()) == OK
    client.send_events(*[TextMessage(" " * (16384 // fragments + 1), message_finished=False)] * fragments)
    assert client.reply()["code"] == "too_long"
    assert close_code(client) == 1009


def test_a_binary_message_closes_the_connection(club):
    client = club.connect(websocket=True)
    client.send_events(BytesMessage(PING.encode()))
    assert close_code(client) == 1003


@pytest.mark.parametrize("frame, code", [(b"\x81\x82\0\0\0\0\xff\xfe", 1007), (b"\x81\x02{}", 1002),
                                         (b"\x83\x80\0\0\0\0", 1002), (b"\x80\x80\0\0\0\0", 1002)],
                         ids=["bad UTF-8", "no mask", "unknown opcode", "continuation of nothing"])
def test_a_broken_frame_closes_only_its_connection(club, frame, code):
    client, other = club.connect(websocket=True), club.connect(websocket=True)
    client.socket.sendall(frame)
    assert close_code(client) == code and client.socket.recv(1) == b""
    assert other.raw(PING.encode()) == OK


def test_a_close_is_answered_and_what_came_before_it_takes_effect(club, way):
    page, window = club.guest("Ana", **way), club.guest("Wei")
    window.join(page.create(colour="black")["code"])
    page.send_events(TextMessage(json.dumps({"type": "move", "room": page.room, "at": "h8"})),
                     CloseConnection(1001))
    with pytest.raises(EOFError):
        while True:
            page.read()
    assert page.close_code == 1001 and page.socket.recv(1) == b""
    assert window.event("moved", at="h8")


def test_stopping_the_server_closes_it_properly(club, way):
    client = club.guest(**way)
    club.server.stop()
    assert client.read()["type"] == "stopping"
    assert close_code(client) == 1000


def test_only_its_own_pages_and_programs_may_connect(club):
    here = f"127.0.0.1:{club.serve().port}"
    for origin in (f"http://{here}", f"HTTPS://{here}"):
        assert club.guest(websocket=True, headers=[("Origin", origin)])
    for origin in ("null", "", "http://127.0.0.1", f"http://{here}0", f"http://{here}.example", here):
        with pytest.raises(Refused, match="403"):
            club.connect(websocket=True, headers=[("Origin", origin)])


@pytest.mark.parametrize("header", ["Forwarded", "x-forwarded-for", "X-Forwarded-Proto", "X-Real-IP", "Via"])
def test_loopback_is_private_unless_a_proxy_is_in_between(club, way, header):
    proxied = club.guest("Wei", headers=[(header, "x")], **way)
    assert proxied.ask("register", password=PASSWORD)["code"] == "insecure"
    assert club.guest(**way).ask("become_host", host_key=club.host_key())["type"] == "ok"


FROM_ELSEWHERE = """
import pathlib, sys
from support.client import PASSWORD, Client
from support.server import Server
from support.tls import unverified_tls
from support.websocket_client import WebSocketClient
with Server(pathlib.Path(sys.argv[1]), host="192.0.2.1") as server:
    for connect in (Client, WebSocketClient):
        for tls in (None, unverified_tls()):
            client = connect(server.port, server.host, tls)
            client.hello(name=connect.__name__)
            print(client.ask("register", password=PASSWORD).get("code", "ok"))
"""


def test_from_another_address_only_tls_is_private(tmp_path):
    """In a network namespace whose loopback interface has an ordinary address."""
    alone = ["unshare", "--user", "--map-root-user", "--net"]
    if subprocess.run([*alone, "true"]).returncode != 0:
        pytest.skip("this system allows no network namespaces")
    set_up = 'ip link set lo up && ip address add 192.0.2.1/32 dev lo && exec "$@"'
    done = subprocess.run([*alone, "sh", "-c", set_up, "sh", sys.executable, "-Bc", FROM_ELSEWHERE, tmp_path],
                          cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.split() == ["insecure", "ok", "insecure", "ok"], done.stderr


def test_it_shares_the_limit_on_connections_with_tcp(club):
    club.serve(config="[limits]\nconnections_per_address = 2\n")
    club.guest("Ana")
    club.guest("Wei", websocket=True)
    third = club.connect(websocket=True)
    assert third.ask("hello", protocol=1, name="Kim")["code"] == "rate_limited"
    assert close_code(third) == 1000


def test_a_flood_is_refused_and_then_closed(club):
    client = club.connect(websocket=True)
    client.send(*[PING.encode()] * 5000)
    replies = []
    with pytest.raises(EOFError):
        while True:
            replies.append(client.read())
    assert replies[199] == OK and replies[-1]["code"] == "rate_limited" and len(replies) < 5000


def test_one_that_never_says_hello_is_dropped(club):
    club.serve(config="[limits]\nhello_ms = 500\n")
    assert close_code(club.connect(websocket=True)) == 1000


def ask_for_more_than_a_socket_holds(client):
    """Each of the replies that it is owed is a snapshot of 60 KB."""
    client.create()
    for _ in range(100):
        assert client.do("chat", text="x" * 500) == "ok"
    requests = ({"type": "join_room", "id": number, "room": client.room} for number in range(200))
    client.send(*(json.dumps(request).encode() for request in requests))


def test_a_slow_reader_gets_every_message(club, way):
    club.serve("--trusted", config="[limits]\nsend_queue_bytes = 100_000_000\n")
    client, other = club.guest(**way), club.guest("Wei")
    ask_for_more_than_a_socket_holds(client)
    # Reading is fair, so by the end of these the server has read all that the first one asked.
    for _ in range(50):
        other.ok("ping")
    for number in range(200):
        while "re" not in (reply := json.loads(client.read_line())):
            pass
        assert reply["re"] == number and len(reply["room"]["chat"]) == 100


def test_a_reader_that_stalls_is_dropped_and_the_others_play_on(club, way):
    club.serve("--trusted", config="[limits]\nsend_queue_bytes = 65536\n")
    black, _ = club.game()
    ask_for_more_than_a_socket_holds(club.guest(**way))
    assert eventually(lambda: "stopped reading" in club.server.log())
    assert black.do("move", at="h8") == "ok"


def test_answers_to_pings_do_not_pile_up(club):
    club.serve(config="[limits]\nsend_queue_bytes = 4096\n")
    client = club.connect(websocket=True)
    pings = client.frames.send(Ping(b"x" * 125)) * 1000
    with contextlib.suppress(ConnectionError):
        for _ in range(400):
            client.socket.sendall(pings)
    assert eventually(lambda: "stopped reading" in club.server.log())
