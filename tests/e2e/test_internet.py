"""A window that hosts for the internet behind a real miniupnpd, in network namespaces."""

import re

from e2e.test_invitations import copied_link, scan
from e2e.window import take_turns
from support.router import HOME, OUTSIDE, Neighbourhood
from support.server import eventually


def places(window):
    return {item.id: item.box for item in window.items() if item.id.startswith(("reach.", "copy_link"))}


def test_a_friend_on_the_far_side_plays_and_comes_back(open_window, tmp_path, cleanup):
    street = Neighbourhood(tmp_path, cleanup)
    street.start_router()
    ana = open_window("--name", "Ana", machine=street.home)
    ana.click("host", "colour.black", "start")
    near = copied_link(ana)
    assert near.startswith(f"http://{HOME}:15150/r/") and street.packets_from_home() == 0

    before = places(ana)
    ana.click("reach.internet")
    ana.sees("It works from anywhere")
    link = copied_link(ana)
    assert link == near.replace(HOME, OUTSIDE) and places(ana) == before
    eventually(lambda: scan(ana, tmp_path) == link)
    ana.click("other_address")
    ana.sees("only on your own network")
    assert copied_link(ana) == near
    ana.click("reach.network")
    eventually(lambda: not street.mappings())
    ana.click("reach.internet")
    ana.sees("It works from anywhere")

    bo = open_window(link, "--name", "Bo", display=1, machine=street.friend)
    take_turns(ana, bo, "h8 a1")
    bo.click("invite")
    assert copied_link(bo) == link
    bo.click("dialog.no")
    ana.close()
    assert not street.mappings()
    bo.sees("The host has stopped the server")

    ana = open_window("--name", "Ana", machine=street.home)
    ana.click("continue.0")
    ana.sees("Open it to the internet again?")
    assert not street.mappings()
    ana.click("dialog.yes")
    bo.sees("Connected")
    take_turns(ana, bo, "i8 a2", played=2)

    ana.click("back", "dialog.yes", "host")
    ana.sees("Your router is asked for nothing")
    assert not street.mappings()


def test_a_router_behind_another_is_named_and_ipv6_is_offered(open_window, tmp_path, cleanup):
    street = Neighbourhood(tmp_path, cleanup, outside="10.0.0.2")
    street.home.ip("address add 2001:db8:1::20/64 dev lan nodad")
    street.start_router()
    ana = open_window(machine=street.home)
    ana.click("host", "reach.internet", "start")
    ana.sees("behind another router")
    assert re.match(r"http://\[2001:db8:1::20\]:15150/r/\w{6}#fp=", copied_link(ana))
    assert ana.shows("a friend who has IPv6 too")


def test_the_window_stays_alive_while_no_router_answers(open_window, tmp_path, cleanup):
    ana = open_window(machine=Neighbourhood(tmp_path, cleanup).home)
    ana.click("host", "reach.internet", "start")
    ana.sees("Asking your router")
    before = places(ana)
    ana.click("settings", "dialog.no")
    ana.sees("No router answered")
    assert places(ana) == before and copied_link(ana).startswith(f"http://{HOME}:")
