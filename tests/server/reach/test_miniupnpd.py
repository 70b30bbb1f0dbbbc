"""The real server at home, behind a real miniupnpd, with a friend on the far side."""

import signal
import socket
import time
from urllib.parse import urlsplit

import pytest

from support.router import GATEWAY, HOME, OUTSIDE, UPNP_PORT
from support.server import eventually

EACH_PROTOCOL = pytest.mark.parametrize("only", [{"nat_pmp": False}, {"upnp": False}], ids=["upnp", "pmp"])


def play_with_friend(scene, endpoint, home_address=HOME):
    with scene.friend.connect(*endpoint) as browser:
        browser.sendall(b"GET / HTTP/1.1\r\nHost: gomoku\r\n\r\n")
        assert browser.recv(12) == b"HTTP/1.1 200"
    host, friend = scene.home.client(home_address, 15150), scene.friend.client(*endpoint)
    host.hello(name="Ana")
    welcome = friend.hello(name="Wei")
    friend.create()
    host.join(friend.room)
    host.do("move", at="a1")  # It is refused if the lot has made the friend black.
    assert friend.do("move", at="h8") == "ok"
    host.event("moved", at="h8")
    return welcome


def map_by_hand(scene, outside_port, inside_port):
    service = "urn:schemas-upnp-org:service:WANIPConnection:1"
    fields = {"ExternalPort": outside_port, "Protocol": "TCP", "InternalPort": inside_port,
              "InternalClient": HOME, "PortMappingDescription": "another program", "LeaseDuration": 500}
    body = "".join(f"<New{name}>{value}</New{name}>" for name, value in fields.items())
    with scene.home.connect(GATEWAY, UPNP_PORT) as link:
        link.sendall(f'POST /ctl/IPConn HTTP/1.1\r\nSOAPAction: "{service}#AddPortMapping"\r\n'
                     f"Host: {GATEWAY}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        assert link.recv(4096).startswith(b"HTTP/1.1 200")


@EACH_PROTOCOL
def test_a_friend_plays_by_the_link_until_the_server_stops(scene, only):
    scene.start_router(**only)
    host = scene.host()
    assert host.endpoint() == (OUTSIDE, 15150)
    assert play_with_friend(scene, host.endpoint())["link"] == host.link()
    mapping = scene.mappings()[15150]
    assert mapping[:2] == (HOME, 15150) and 1100 < mapping.seconds_left <= 1200
    host.stop()
    assert not scene.mappings() and "dnat" not in scene.nft("list ruleset")


@EACH_PROTOCOL
def test_a_taken_port_gets_another_which_outlives_a_crash(scene, only):
    scene.start_router(**only)
    if only.get("upnp", True):
        map_by_hand(scene, 15150, 22)  # The router would let this machine overwrite it.
    else:
        asker = scene.home.new_socket(socket.SOCK_DGRAM)
        asker.sendto(bytes.fromhex(f"0002 0000 {22:04x} {15150:04x} {500:08x}"), (GATEWAY, 5351))
        asker.recv(16)
    host = scene.host()
    assert host.endpoint() == (OUTSIDE, 15151)
    link = host.link()
    host.kill()
    host.start()
    assert host.link() == link and set(scene.mappings()) == {15150, 15151}
    play_with_friend(scene, host.endpoint())
    host.stop()
    assert [(port, mapping.port) for port, mapping in scene.mappings().items()] == [(15150, 22)]


def test_a_mapping_made_by_hand_is_used_and_left(scene):
    scene.start_router()
    map_by_hand(scene, 15150, 15150)
    host = scene.host()
    assert host.endpoint() == (OUTSIDE, 15150)
    host.stop()
    assert scene.mappings()[15150].description == "another program"


def test_the_mapping_leads_to_the_address_that_the_server_listens_on(scene):
    scene.home.ip("address add 192.168.1.21/24 dev lan label lan:1")
    scene.start_router()
    host = scene.host(address="192.168.1.21")
    play_with_friend(scene, host.endpoint(), "192.168.1.21")
    assert scene.mappings()[15150].address == "192.168.1.21"


def test_a_router_that_refuses(scene):
    scene.start_router(nat_pmp=False, rules="deny 0-65535 0.0.0.0/0 0-65535")
    host = scene.host()
    assert "refuses" in host.problem() and not scene.mappings()
    assert host.endpoint() == (HOME, 15150)


def test_a_router_that_is_offline(scene):
    scene.router.ip("address flush dev wan")
    scene.start_router()
    assert "offline" in scene.host().problem() and not scene.mappings()


@pytest.mark.parametrize("outside", ["10.0.0.2", "100.64.0.2"])
def test_a_router_that_hides_its_reserved_address(scene_with, outside):
    scene = scene_with(outside)
    scene.start_router()
    assert "behind another router, yours or your provider's" in scene.host().problem()
    assert not scene.mappings()


def test_with_no_router_the_stable_ipv6_address_is_offered(scene):
    scene.home.run("sh", "-c", "cd /proc/sys/net/ipv6/conf/lan; echo 2 > use_tempaddr; echo 0 > accept_dad")
    scene.home.ip("address add 2001:db8:1:0:ffff:ffff:ffff:ffff/64 dev lan mngtmpaddr",
                  "address add 2001:db8:1::2/64 dev lan preferred_lft 0",
                  "route add default via 2001:db8:1::1")
    scene.router.ip("address add 2001:db8:1::1/64 dev lan nodad",
                    "address add 2001:db8:2::1/64 dev wan nodad")
    scene.friend.ip("address add 2001:db8:2::9/64 dev wan nodad", "route add default via 2001:db8:2::1")
    assert "temporary" in scene.home.run("ip", "address")
    host = scene.host()
    assert "no router answers" in host.problem()
    link = urlsplit(host.logged(r"IPv6 can try (\S+),.*"))
    assert link.hostname == "2001:db8:1:0:ffff:ffff:ffff:ffff"
    play_with_friend(scene, (link.hostname, link.port))


def test_nothing_goes_to_the_router_unless_it_is_asked_for_and_can_help(scene):
    scene.start_router()
    host = scene.host(reach=())
    assert host.endpoint() == (HOME, 15150)
    scene.home.client(HOME, 15150).hello(name="Ana")
    host.stop()
    host = scene.host(address="localhost")
    assert "only on this machine" in host.problem()
    host.stop()
    scene.home.ip("address add 198.51.100.2/24 dev lan")
    host = scene.host()
    assert host.endpoint() == ("198.51.100.2", 15150)
    host.stop()
    assert scene.packets_from_home() == 0


def test_stopping_waits_for_neither_a_search_nor_a_silent_router(scene):
    scene.start_router()
    host = scene.host()
    eventually(scene.packets_from_home)
    host.stop()
    assert not scene.mappings()

    host.start()
    host.link()
    scene.miniupnpd.send_signal(signal.SIGSTOP)
    began = time.monotonic()
    host.stop()
    assert time.monotonic() - began < 5  # That is miniupnpc's own time-out.
