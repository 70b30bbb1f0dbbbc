"""What proxies say of their clients, with headers made by hand. tests/server/proxies has real ones."""

import re
import socket
import struct

import pytest
from wsproto.events import Ping

from support.client import PASSWORD
from support.server import eventually
from support.tls import unverified_tls
from support.web import fetch
from support.websocket_client import Refused

TRUSTING = 'trusted_proxies = ["127.0.0.1", "10.0.0.0/8"]\n'
STRANGER = "127.0.0.9"
SIGNATURE = b"\r\n\r\n\0\r\nQUIT\n"
CLIENT_HAS_TLS = b"\x20\x00\x05\x01\x00\x00\x00\x00"
HTTPS = ("X-Forwarded-Proto", "https")
WEBSOCKET = {"websocket": True}
TLS = {"tls": unverified_tls()}


def version_1(client):
    return f"PROXY TCP4 {client} 192.0.2.200 4000 443\r\n".encode()


def version_2(client, fields=b""):
    body = socket.inet_aton(client) + socket.inet_aton("192.0.2.200") + struct.pack(">HH", 4000, 443) + fields
    return SIGNATURE + struct.pack(">BBH", 0x21, 0x11, len(body)) + body


def forwarded(*headers, **link):
    return {**WEBSOCKET, "headers": headers, **link}


def address_seen(club, **link):
    known = len(club.server.log())
    club.connect(**link).ok("ping")
    return eventually(lambda: re.search(r"connection \d+ is from (\S+)\n", club.server.log()[known:]))[1]


def test_x_forwarded_for_is_believed_as_far_back_as_it_is_trusted(club):
    club.serve("--verbose", config=TRUSTING)
    for lines, seen in ((["192.0.2.1"], "192.0.2.1"), (["192.0.2.66, 192.0.2.1,10.1.1.1"], "192.0.2.1"),
                        (["192.0.2.66", "192.0.2.1:80", "10.1.1.1"], "192.0.2.1"),
                        (["[2001:db8::1]:80"], "2001:db8::/64"), (["192.0.2.66, unknown"], "127.0.0.1")):
        assert address_seen(club, **forwarded(*(("X-Forwarded-For", line) for line in lines))) == seen
    assert "trusted_proxies" not in club.server.log()
    assert address_seen(club, **forwarded(("X-Forwarded-For", "192.0.2.1"), source=STRANGER)) == STRANGER
    assert eventually(lambda: f"a proxy at {STRANGER} seems to be in front" in club.server.log())


def test_a_proxy_header_may_come_before_anything_and_is_the_last_word(club):
    club.serve("--verbose", config=TRUSTING)
    forged = forwarded(("X-Forwarded-For", "192.0.2.66"))
    for header in (version_1, version_2):
        for link in ({}, TLS, WEBSOCKET, TLS | WEBSOCKET, forged, forged | TLS):
            for client in ("192.0.2.1", "10.1.1.1"):
                assert address_seen(club, proxy_header=header(client), **link) == client
        assert fetch(club.connect(proxy_header=header("192.0.2.1")), "/").status == 200
        for second in (version_1, version_2):
            twice = club.connect(proxy_header=header("10.1.1.1") + second("192.0.2.66"))
            assert "only one PROXY header" in twice.reply()["message"] and twice.lines.read() == b""
    for health_check in (b"PROXY UNKNOWN\r\n", SIGNATURE + b"\x20\0\0\0"):
        assert address_seen(club, proxy_header=health_check, **forged) == "127.0.0.1"
    assert "192.0.2.66" not in club.server.log()


def test_a_header_may_come_in_pieces_or_with_what_follows(club):
    club.serve("--verbose", config=TRUSTING)
    other = club.connect()
    for header in (version_1("192.0.2.1"), version_2("192.0.2.2", b"\x04\x0b\xb8" + bytes(3000))):
        client = club.connect()
        for byte in header[:20]:
            client.socket.sendall(bytes([byte]))
            other.ok("ping")
        assert client.raw(header[20:] + b'{"type":"ping","id":1}')["type"] == "ok"
    assert eventually(lambda: all(f"from 192.0.2.{number}" in club.server.log() for number in (1, 2)))


def test_what_only_begins_like_a_header_is_served_as_what_it_is(club):
    club.serve(config=TRUSTING)
    other = club.connect()
    for start, rest, answer in ((b"PRO", b"PFIND / HTTP/1.1\r\nHost: here\r\n\r\n", b"HTTP/1.1 405"),
                                (b"\r\n\r", b'\n{"type":"ping","id":1}\n', b'"ok"'),
                                (b"PROX", b"", b"bad_request")):
        client = club.connect(proxy_header=start)
        other.ok("ping")
        client.socket.sendall(rest)
        client.socket.shutdown(socket.SHUT_WR)
        assert answer in client.lines.readline()
    for bad in (b"PROXY TCP4 nonsense\r\n", b"PROXY " + b"x" * 200, SIGNATURE + b"\x21\x11\xff\xff"):
        client = club.connect(proxy_header=bad)
        assert "not a PROXY header" in client.reply()["message"] and client.lines.read() == b""


def test_an_unlisted_proxy_is_refused_in_its_clients_language_and_logged_once(club):
    club.serve(config=TRUSTING)
    for header in (version_1, version_2):
        link = {"source": STRANGER, "proxy_header": header("192.0.2.1")}
        for client in (club.connect(**link), club.connect(**link, **TLS)):
            reply = client.raw(b'{"type":"hello","id":1,"protocol":1,"name":"Ana"}')
            assert reply["code"] == "not_allowed" and "trusted_proxies" in reply["message"]
            assert client.lines.read() == b""
        page = fetch(club.connect(**link), "/")
        assert page.status == 403 and b"trusted_proxies" in page.body
        with pytest.raises(Refused, match="403"):
            club.connect(**link, **WEBSOCKET)
    for number in range(20):
        club.connect(source=f"127.0.1.{number}", proxy_header=version_1("192.0.2.1")).raw(b"{}")
    club.server.stop()
    named = re.findall(r"a proxy at (\S+) seems to be in front", club.server.log())
    assert named == [STRANGER, "127.0.1.0", "127.0.1.1", "127.0.1.2"]


def test_only_a_trusted_proxy_or_the_players_own_tls_makes_a_forwarded_link_private(club):
    club.serve(config=TRUSTING + 'public_url = "http://club.example"\n')
    client, plain_page = ("X-Forwarded-For", "192.0.2.1"), ("Origin", "http://club.example")
    # Each with whether it is private, and whether the server's own certificate is the one that players meet.
    for link, is_private, has_fingerprint in (
            (WEBSOCKET, True, True),
            (forwarded(host_header="LocalHost:1"), True, True),
            (forwarded(host_header="[::1]:1"), True, True),
            (forwarded(client, HTTPS), True, False),
            (forwarded(client, HTTPS, source=STRANGER), False, False),
            (forwarded(client, HTTPS, source=STRANGER, **TLS), False, False),
            (forwarded(client), False, False),
            (forwarded(client, **TLS), False, False),
            (forwarded(("X-Forwarded-For", "127.0.0.1"), ("X-Forwarded-Proto", "http")), False, False),
            (forwarded(client, HTTPS, ("X-Forwarded-Proto", "http")), False, False),
            (forwarded(host_header="club.example"), False, True),
            (forwarded(("Origin", "https://club.example"), host_header="club.example"), False, False),
            (forwarded(host_header="club.example", **TLS), True, True),
            (forwarded(plain_page), False, True),
            (forwarded(plain_page, **TLS), False, False),
            ({"proxy_header": version_1("127.0.0.1")}, False, False),
            ({"proxy_header": b"PROXY UNKNOWN\r\n"}, False, False),
            (forwarded(HTTPS, proxy_header=version_2("127.0.0.1")), False, False),
            ({"proxy_header": version_1("192.0.2.1"), **TLS}, True, True),
            ({"proxy_header": version_2("192.0.2.1", CLIENT_HAS_TLS)}, True, False),
            ({"proxy_header": version_2("192.0.2.1", b"\x20\x00\x05" + bytes(5))}, False, False)):
        player = club.connect(**link)
        assert ("fingerprint" in player.hello(name="Ana")) == has_fingerprint, link
        code = player.ask("become_host", host_key=club.host_key()).get("code")
        assert code == (None if is_private else "insecure"), link
    assert club.guest(**forwarded(client)).ask("register", password=PASSWORD)["code"] == "insecure"


def test_a_trusted_proxys_visitors_are_limited_by_their_own_addresses(club):
    club.serve(config=TRUSTING + "[limits]\nhttp_connections_per_address = 2\n")

    def visitors(**link):
        links = []
        for _ in range(3):
            links.append(club.connect(**link))
            assert fetch(links[-1], "/").status == 200
        return links

    proxys_own = visitors()
    for link in ({"proxy_header": version_2("192.0.2.1")}, {"source": STRANGER}):
        assert visitors(**link)[0].lines.read() == b""
    assert fetch(proxys_own[0], "/").status == 200


def test_proxies_can_be_trusted_and_distrusted_while_the_server_runs(club):
    club.serve("--verbose")
    link = forwarded(("X-Forwarded-For", "192.0.2.1"))
    for config, seen in ((TRUSTING, "192.0.2.1"), ("", "127.0.0.1")):
        club.server.reload(config)
        assert address_seen(club, **link) == seen


def test_the_public_origin_may_connect_whatever_host_a_proxy_names(club):
    club.serve("--public-url", "https://club.example/gomoku")
    for host, origin in (("", "https://club.example"), ("", "HTTPS://Club.example:443"),
                         ("other.example:443", "https://other.example"),
                         ("other.example", "http://other.example:80")):
        assert club.guest(**forwarded(("Origin", origin), host_header=host))
    for host, origin in (("", "http://club.example"), ("", "https://club.example:8443"),
                         ("", "https://club.example.org"), ("other.example:443", "http://other.example")):
        with pytest.raises(Refused, match="403"):
            club.connect(**forwarded(("Origin", origin), host_header=host))
    policy = fetch(club.connect(), "/").headers["Content-Security-Policy"]
    assert "connect-src 'self' ws://here wss://here ws://club.example wss://club.example;" in policy


def test_every_route_is_there_with_and_without_the_public_path(club):
    club.serve("--public-url", "https://club.example/r")
    browser = club.connect()
    for path in ("/", "/r/ABCDEF", "/embed", "/version.txt", "/board.png"):
        assert fetch(browser, "/r" + path).body == (page := fetch(browser, path)).body and page.status == 200
    for path in ("/r/ws", "/ws"):
        assert club.guest(path=path, **WEBSOCKET)
    moved = fetch(browser, "/r?a=b")
    assert (moved.status, moved.headers["Location"]) == (302, "/r/?a=b")
    assert fetch(browser, "/rembed").status == fetch(browser, "/r/r/r/A").status == 404


def test_the_page_is_told_where_it_can_be_had_encrypted(club):
    def told(**headers):
        return fetch(club.connect(), "/version.txt", Host="localhost", **headers).headers["Gomoku-Https"]

    assert (told(), told(X_Forwarded_For="192.0.2.1")) == (None, "unknown")
    club.server.reload('public_url = "https://club.example/gomoku"')
    assert told() == "https://club.example/gomoku/"


def test_only_a_forwarded_websocket_is_pinged_when_it_is_silent(club, shift):
    direct, behind = club.guest(**WEBSOCKET), club.guest(**forwarded(("X-Forwarded-For", "192.0.2.1")))
    for seconds in (21, 42):
        slow = club.connect(proxy_header=b"GET / HTTP/1.1\r\n")
        fetch(club.connect(), "/")  # By its end the server has read what the other sent.
        shift(steady=seconds)
        assert b"408" in slow.lines.readline()  # So the server has seen the time.
    assert isinstance(next(behind.incoming), Ping)
    direct.socket.setblocking(False)
    with pytest.raises(BlockingIOError):
        direct.socket.recv(1)
