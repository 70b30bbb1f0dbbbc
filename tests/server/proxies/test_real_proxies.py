"""The server behind Caddy, HAProxy and nginx, set up as docs/examples has them."""

import contextlib
import gzip
from urllib.parse import urlsplit

import pytest

from support.client import PASSWORD, Client
from support.proxies import Caddy, HAProxy, Nginx
from support.server import Server, eventually
from support.tls import unverified_tls
from support.web import Picture, fetch, tags_in
from support.websocket_client import WebSocketClient

FORGED = [("X-Forwarded-For", "192.0.2.66"), ("X-Forwarded-Proto", "https")]


@pytest.fixture
def stack():
    with contextlib.ExitStack() as ends:
        yield ends


class Site:
    """A server with a proxy in front. `door` names the proxy's port that players use."""

    def __init__(self, stack, folder, kind, path="", door="port", is_trusted=True, **options):
        self.stack, self.proxy = stack, stack.enter_context(kind(folder / "proxy", path))
        flags = self.proxy.server_flags if is_trusted else ()
        self.server = stack.enter_context(Server(folder, "--verbose", *flags))
        self.proxy.start(self.server.port, **options)
        self.port = getattr(self.proxy, door)
        self.tls = {"plain_port": None, "passes_tls_port": unverified_tls()}.get(door, self.proxy.tls())

    def connect(self, source, kind=WebSocketClient, **options):
        if kind is WebSocketClient:
            options["path"] = self.proxy.path + "/ws"
        client = kind(self.port, "localhost", self.tls, source=source, **options)
        self.stack.callback(client.close)
        return client

    def guest(self, source, name="Ana", *kind, **options):
        client = self.connect(source, *kind, **options)
        client.hello(name=name)
        return client

    def fetch(self, url, **headers):
        target = urlsplit(url)._replace(scheme="", netloc="").geturl()
        return fetch(self.connect("127.0.2.1", Client), target, Host=f"localhost:{self.port}", **headers)

    def takes_passwords(self, *kind, **options):
        player = self.guest("127.0.2.2", "Ana", *kind, **options)
        code = player.ask("become_host", host_key=self.host_key()).get("code")
        assert code in (None, "insecure")
        return code is None

    def host_key(self):
        return (self.server.data / "host.key").read_text().strip()


WAYS = {
    "caddy": {"kind": Caddy},
    "caddy_under_a_path": {"kind": Caddy, "path": "/gomoku"},
    "nginx_under_a_path": {"kind": Nginx, "path": "/gomoku"},
    "haproxy_http": {"kind": HAProxy},
    "haproxy_ends_tls": {"kind": HAProxy, "door": "ends_tls_port"},
    "haproxy_passes_tls": {"kind": HAProxy, "door": "passes_tls_port"},
    "haproxy_passes_tls_v1": {"kind": HAProxy, "door": "passes_tls_port", "proxy_version": 1},
}


@pytest.mark.parametrize("way", WAYS)
def test_a_hundred_players_get_in_and_a_ban_hits_one_address(stack, tmp_path, way):
    site = Site(stack, tmp_path, **WAYS[way])
    players = [site.guest(f"127.0.1.{number}", headers=FORGED[:number % 2]) for number in range(1, 101)]
    assert eventually(lambda: "from 127.0.1.99" in site.server.log())
    assert "192.0.2.66" not in site.server.log()
    host = site.connect("127.0.2.2")
    welcome = host.hello(name="Host")
    assert welcome["link"] == site.proxy.url + "/" and ("fingerprint" in welcome) == ("passes_tls" in way)
    host.ok("become_host", host_key=site.host_key())
    host.ok("moderate", player=players[6].id, action="ban_address")
    assert site.connect("127.0.1.7", headers=FORGED).ask("hello", protocol=1, name="Back")["code"] == "banned"
    assert site.guest("127.0.1.101").ok("ping")


@pytest.mark.parametrize("way", ["caddy", "caddy_under_a_path", "nginx_under_a_path", "haproxy_http"])
def test_a_link_unfurls(stack, tmp_path, way):
    site = Site(stack, tmp_path, **WAYS[way])
    ana, wei = (site.guest(f"127.0.1.{number}", name, headers=[("Origin", site.proxy.origin)])
                for number, name in ((1, "Ana"), (2, "Wei")))
    wei.join(ana.create(colour="black")["code"])
    assert ana.do("move", at="h8") == "ok"
    link = f"{site.proxy.url}/r/{ana.room}"

    def card():
        tags = tags_in(gzip.decompress(site.fetch(link, Accept_Encoding="gzip").body))
        return tags["og:title"] == "Ana vs Wei" and tags

    tags = eventually(card)
    assert tags["og:url"] == link and tags["og:image"].startswith(link)
    assert Picture(site.fetch(tags["og:image"]).body).colour_at(600, 315) == [0xf2, 0x54, 0x1b]
    if site.proxy.path:
        assert site.fetch(site.proxy.url).headers["Location"].endswith("/gomoku/")


@pytest.mark.parametrize("kind", [HAProxy, Nginx])
def test_plain_http_carries_no_password_whatever_the_client_claims(stack, tmp_path, kind):
    assert not Site(stack, tmp_path, kind, door="plain_port").takes_passwords(headers=FORGED)


def test_a_tcp_proxy_carries_passwords_only_where_tls_is_known_of(stack, tmp_path):
    site = Site(stack, tmp_path / "2", HAProxy, door="passes_tls_port")
    assert site.takes_passwords(Client)
    site.tls = None
    assert not site.takes_passwords(Client) and not site.takes_passwords(headers=FORGED)
    second_header = b"PROXY TCP4 192.0.2.66 192.0.2.200 1 2\r\n"
    assert site.connect("127.0.0.1", Client, proxy_header=second_header).reply()["code"] == "not_allowed"
    # Version 1 has no way to say that the proxy ended the TLS.
    old = Site(stack, tmp_path / "1", HAProxy, door="ends_tls_port", proxy_version=1)
    assert not old.takes_passwords(Client) and eventually(lambda: "from 127.0.2.2" in old.server.log())


def test_a_proxy_that_is_not_listed_carries_no_password_and_the_log_says_why(stack, tmp_path):
    site = Site(stack, tmp_path, Caddy, is_trusted=False)
    assert site.guest("127.0.1.1").ask("register", password=PASSWORD)["code"] == "insecure"
    site.server.stop()
    assert site.server.log().count("a proxy at 127.0.0.1 seems to be in front") == 1
