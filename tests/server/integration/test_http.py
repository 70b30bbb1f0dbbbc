"""The page's files on the game's port."""

import base64
import gzip
import hashlib
import json
import re
import select
import socket
from pathlib import Path

import pytest

from support.server import eventually
from support.tls import unverified_tls
from support.web import fetch, read_answer

INDEX, _, BYTES = (Path(__file__).parents[3] / "build/web/site.bundle").read_bytes().partition(b"\n")
FILES = json.loads(INDEX)["files"]
BIGGEST = max(FILES, key=lambda file: file["identity"][1])


def form(file, coding):
    offset, length = file[coding]
    return BYTES[offset:offset + length]


def without_tags(document):
    return re.sub(rb'\n<meta (property="og:|name="twitter:)[^>]*>', b"", document)


def request_for(path, more=""):
    return f"GET {path} HTTP/1.1\r\nHost: here\r\n{more}\r\n".encode()


class Browser:
    """One connection, which fails if the server has closed it."""

    def __init__(self, club, **options):
        self.link = club.connect(**options)

    def response(self, method="GET"):
        return read_answer(self.link, method)

    def fetch(self, path, method="GET", **headers):
        return fetch(self.link, path, method, **headers)

    def has_news(self):
        return bool(select.select([self.link.socket], [], [], 0)[0])

    def is_closed(self):
        return self.link.lines.read(1) == b""


@pytest.mark.parametrize("tls", [None, unverified_tls()], ids=["plain", "tls"])
def test_every_file_comes_whole_in_every_form_on_one_connection(club, tls):
    browser = Browser(club, tls=tls)
    for file in FILES:
        for route in file["routes"]:
            codings = {"identity", "gzip"} if "tags_at" in file else {"identity", "gzip", "br"} & file.keys()
            for coding in codings:
                status, headers, body = browser.fetch(route.replace("*", "K7QX2M") + "?x=1",
                                                      Accept_Encoding=coding,
                                                      Accept_Language=file["language"])
                if "tags_at" in file:
                    text = gzip.decompress(body) if coding == "gzip" else body
                    assert status == 200 and without_tags(text) == form(file, "identity") != text, route
                else:
                    assert status == 200 and body == form(file, coding), route
                assert headers.get("Content-Encoding", "identity") == coding
                assert headers["Content-Type"] == file["type"]
                assert "Accept-Encoding" in headers["Vary"]
                assert ("Accept-Language" in headers["Vary"]) != file["immutable"]
                assert ("immutable" if file["immutable"] else "no-cache") in headers["Cache-Control"]
                assert headers["X-Content-Type-Options"] == "nosniff"
                assert headers["Referrer-Policy"] == "no-referrer"
                assert ("frame-ancestors 'none'" in headers["Content-Security-Policy"]) == (route != "/embed")


def test_the_smallest_form_that_is_accepted_is_chosen(club):
    browser = Browser(club)
    for accepted, chosen in (("gzip, deflate, br, zstd", "br"), ("GZIP, deflate", "gzip"), ("zebra", None),
                             ("br;q=0, gzip;q=0.5", "gzip"), ("br; q=0.000, gzip;q=0", None), (";;=", None)):
        assert browser.fetch("/embed", Accept_Encoding=accepted)[1]["Content-Encoding"] == chosen, accepted
    assert browser.fetch("/", Accept_Encoding="gzip, br")[1]["Content-Encoding"] == "gzip"
    assert gzip.decompress(browser.fetch("/", Accept_Encoding="gzip")[2]) == browser.fetch("/")[2]


def test_an_invitation_comes_in_the_browsers_first_language(club):
    browser = Browser(club)
    for accepted, language in (("fr-CA,fr;q=0.9", "fr"), ("zh", "zh-CN"), ("de,fr", "en"), ("", "en")):
        assert f'<html lang="{language}">'.encode() in browser.fetch("/r/A", Accept_Language=accepted)[2]


def test_head_and_a_known_tag_get_no_body(club):
    browser = Browser(club)
    _, headers, body = browser.fetch("/")
    assert browser.fetch("/", "HEAD")[1].items() == headers.items()
    assert browser.fetch("/nothing", "HEAD")[0] == 404
    status, again, _ = browser.fetch("/", If_None_Match=f'"old", W/{headers["ETag"]}')
    assert status == 304 and again["ETag"] == headers["ETag"]
    assert browser.fetch("/", If_None_Match=headers["ETag"], Accept_Encoding="gzip")[0] == 200
    assert browser.fetch("/", If_None_Match='"old"')[2] == body


def test_the_policy_is_strict_and_names_only_a_sound_host(club):
    def source_of(code):
        return f"'sha256-{base64.b64encode(hashlib.sha256(code).digest()).decode()}'"

    def policy(host):
        text = Browser(club).fetch("/", Host=host)[1]["Content-Security-Policy"]
        assert "unsafe-inline" not in text
        return dict(directive.split(" ", 1) for directive in text.split("; "))

    usual = policy("club.example:8")
    inline = re.findall(rb"<script>(.*?)</script>", Browser(club).fetch("/")[2], re.DOTALL)
    assert (usual["default-src"], usual["base-uri"]) == ("'none'", "'self'")
    assert usual["script-src"] == " ".join(["'self'", "'wasm-unsafe-eval'", *map(source_of, inline)])
    invitation = Browser(club).fetch("/r/ABCDEF")
    for _, code in re.findall(rb"<(script|style)[^>]*>(.+?)</\1>", invitation[2], re.DOTALL):
        assert source_of(code) in invitation[1]["Content-Security-Policy"]
    assert usual["connect-src"] == "'self' ws://club.example:8 wss://club.example:8"
    assert policy("[::1]:8")["connect-src"] == "'self'"
    for host in ("*", "a; script-src *", "a b", "x" * 300):
        assert Browser(club).fetch("/", Host=host)[0] == 400


def test_other_paths_and_methods_are_refused(club):
    browser = Browser(club)
    for path in ("/nothing", "/r/", "/r/A/B", "/assets/", "/../host.key", "//", "*"):
        assert browser.fetch(path)[0] == 404, path
    assert browser.fetch("/r/ABCDEF/")[0] == 200
    status, headers, _ = browser.fetch("/", "DELETE")
    assert (status, headers["Allow"]) == (405, "GET, HEAD")


def test_requests_may_come_a_byte_at_a_time_or_many_at_once(club):
    browser = Browser(club)
    for byte in request_for("/"):
        browser.link.socket.sendall(bytes([byte]))
    assert browser.response()[0] == 200
    browser.link.socket.sendall((request_for("/") + request_for("/nothing")) * 50)
    assert [browser.response()[0] for _ in range(100)] == [200, 404] * 50


UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
LAST_REQUESTS = [
    (b"GET / HTTP/1.0\r\n\r\n", 200),
    (request_for("/", "Connection: close\r\n"), 200),
    (b"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 1000000000\r\n\r\n" + request_for("/"), 405),
    (b"GET / HTTP/1.1\r\n\r\n", 400),
    (request_for("/", "Host: there\r\n"), 400),
    (request_for("/", "no colon\r\n"), 400),
    (b"GET / HTTP/1.1\n\n", 400),
    (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400),
    (b"GET /" + b"x" * 100_000, 431),
    (request_for("/", "A: b\r\n" * 3000), 431),
    (request_for("/ws"), 400),
    (request_for("/ws", UPGRADE + "Sec-WebSocket-Version: 8\r\n"), 426),
]


def test_huge_malformed_and_last_requests_are_answered_and_closed(club):
    for request, status in LAST_REQUESTS:
        browser = Browser(club)
        browser.link.socket.sendall(request)
        assert browser.response()[0] == status and browser.is_closed(), request[:60]


def test_a_first_line_that_only_begins_like_http_is_a_line(club):
    for line in (b"HELLO", b"Hello there", b"GET /", b"I am HTTP", b"\nGET / HTTP/1.1"):
        client = club.connect()
        assert client.raw(line)["code"] == "bad_request" and client.ok("ping")
    assert club.connect().raw(b"A" * 100_000)["code"] == "too_long"
    client = club.connect()
    client.socket.sendall(b"GET")
    client.socket.shutdown(socket.SHUT_WR)
    assert client.reply()["code"] == "bad_request"


def test_slow_and_idle_connections_are_closed_in_their_time(club, shift):
    slow, idle, silent = Browser(club), Browser(club), Browser(club)
    slow.link.socket.sendall(b"GET / HTTP/1.1\r\n")
    idle.fetch("/")
    Browser(club).fetch("/")  # By its end the server has read what the others sent.
    shift(steady=5)
    slow.link.socket.sendall(b"Host: here\r\n")
    Browser(club).fetch("/")
    shift(steady=11)
    assert slow.response()[0] == 408 and slow.is_closed()
    assert not idle.has_news()
    shift(steady=31)
    assert idle.is_closed() and not silent.has_news()
    shift(steady=61)
    assert silent.is_closed()


def test_a_download_that_stalls_holds_up_no_game_and_is_dropped(club, shift):
    black, white = club.game()
    stalled = Browser(club)
    stalled.fetch("/")
    count = 30_000_000 // BIGGEST["identity"][1]
    stalled.link.socket.sendall(request_for(BIGGEST["routes"][0]) * count)
    assert black.do("move", at="h8") == "ok" and white.event("moved")
    sockets = Path(f"/proc/{club.server.process.pid}/fd")
    before, hours = len(list(sockets.iterdir())), iter(range(3600, 10**9, 3600))
    assert eventually(lambda: shift(steady=next(hours)) or len(list(sockets.iterdir())) < before)
    assert white.do("move", at="i9") == "ok"


def test_a_class_behind_one_address_gets_in_on_default_limits(club):
    browsers = [Browser(club) for _ in range(40 * 6)]
    for browser in browsers[::2]:
        assert browser.fetch("/")[0] == 200
    pupils = [club.guest(f"Pupil {number}", websocket=True) for number in range(40)]
    assert all(browser.fetch("/")[0] == 200 for browser in browsers)
    assert all(pupil.ok("ping") for pupil in pupils)


@pytest.mark.parametrize("limit", ["http_connections", "http_connections_per_address"])
def test_past_a_limit_the_oldest_connection_makes_way_and_never_a_player(club, limit):
    club.serve(config=f"[limits]\n{limit} = 3\nconnections = 1\nrequests_burst = 3\nwork_burst = 3\n")
    player = club.guest(websocket=True)
    browsers = [Browser(club) for _ in range(4)]
    assert browsers[0].is_closed()
    assert all(browser.fetch("/")[0] == 200 for browser in browsers[1:] * 5)
    assert player.ok("ping")
