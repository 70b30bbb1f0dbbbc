"""A club, from the window: accounts, ratings, finding a game and moderation."""

from contextlib import closing, suppress

import pytest

from e2e.club import NO_SEEK_WAIT, PASSWORD, member, play_out
from support.relay import Relay
from support.client import Client
from support.server import Server, eventually


@pytest.fixture
def server(tmp_path, cleanup):
    return cleanup.enter_context(Server(tmp_path / "server", "--trusted", config=NO_SEEK_WAIT))


@pytest.fixture
def arrive(server, cleanup):
    """Makes a player with no window, and returns them with their id."""
    def start(name, port=None, **hello):
        client = cleanup.enter_context(closing(Client(port or server.port)))
        return client, client.hello(name=name, **hello)["player"]["id"]
    return start


@pytest.fixture
def in_lobby(server, open_window):
    return lambda name: open_window(f"127.0.0.1:{server.port}", "--name", name)


def kept_text(folder):
    texts = []
    for file in folder.rglob("*"):
        with suppress(OSError):  # A folder, or a file that is being replaced.
            texts.append(file.read_text(errors="replace"))
    return "".join(texts)


def test_register_pair_win_a_rating_and_review_with_another_game_open(server, cleanup, in_lobby, tmp_path):
    wei, wei_id = member(server, cleanup, "Wei")
    ana = in_lobby("Ana")
    ana.display.copy("untouched")
    ana.tab_to("register")
    ana.click("name")
    ana.press("ctrl+a")
    ana.fill("WEI", PASSWORD, PASSWORD)
    ana.sees("That name belongs to someone else")
    ana.click("dialog.no", "log_in")
    ana.fill("not the one")
    ana.sees("The name or the password is wrong")
    ana.click("dialog.no", "register")
    ana.fill(PASSWORD, "another one")
    ana.sees("The two passwords differ")
    ana.type(PASSWORD)
    ana.press("ctrl+a", "ctrl+x", "Return")
    eventually(lambda: ana.control("password.again").state == "focus")
    assert ana.display.clipboard() == "untouched"
    assert ana.control("password").text == "•"
    assert PASSWORD not in kept_text(tmp_path / "home")
    ana.fill(PASSWORD)
    ana.sees("Your recovery code")
    ana.click("dialog.no")
    ana.sees("You are logged in")

    ana.click("rated", "quick.5+3")
    ana.sees("Nobody yet")
    wei.ok("seek", settings={"rated": True, "clock": {"base_ms": 300_000, "increment_ms": 3000}})
    wei.join(wei.event("paired")["room"])
    ana.control("resign")
    assert ana.shows("1500?") and not ana.has("takeback")
    play_out(ana, wei)
    ana.sees("+162")
    ana.sees("−162")
    ana.click("back", "tab.leaders")
    ana.sees("1662?")
    ana.click(f"leader.{wei_id}")
    ana.sees("1338?")
    eventually(lambda: ana.has("rating_graph"))
    ana.click("history.0.open", "review")
    ana.sees("Game review")

    ana.click("back")
    ana.control("review")
    ana.click("back")
    wei.ok("challenge", player=wei.ok("profile", name="Ana")["player"]["id"])
    ana.click(ana.starting("accept.").id)
    ana.control("resign")
    ana.click("back", "dialog.yes")
    ana.sees("You have left a game open")
    ana.click("tab.finished", "finished.0.open", "review")
    ana.sees("Game review")
    assert PASSWORD not in kept_text(tmp_path / "home") + server.log()


@pytest.mark.parametrize("listed", [True, False], ids=["listed", "unlisted"])
def test_a_game_that_ends_behind_the_lobby_is_no_longer_open(join_wei, wei, listed, tmp_path):
    ana = join_wei(listed=listed)
    ana.play("h8")
    wei.event("moved", at="h8")
    ana.click("back", "dialog.yes")
    ana.sees("You have left a game open")
    assert wei.do("resign") == "ok"
    ana.sees("Register to keep your name")
    eventually(lambda: "RE[B+R" in kept_text(tmp_path / "home"))
    if listed:
        ana.click("tab.finished", "finished.0.open", "review")
        ana.sees("Game review")


def test_log_in_change_the_password_be_logged_out_and_delete(server, cleanup, in_lobby, arrive, tmp_path):
    elsewhere, _ = member(server, cleanup, "Ana")
    ana = in_lobby("ana")
    ana.sees("That name has an account here")
    ana.click("go_on")
    ana.fill("not the one")
    ana.sees("The name or the password is wrong")
    ana.fill(PASSWORD)
    ana.sees("You are logged in as Ana")
    ana.click("account", "change_password")
    ana.fill(PASSWORD, "a newer one", "a newer one")
    elsewhere.event("dismissed", why="logged_out")
    ana.sees("Your recovery code")
    ana.click("dialog.no")

    again, _ = arrive("Ana", password="a newer one")
    again.socket.sendall(b'{"type":"log_out","id":9,"everywhere":true}\n')
    ana.sees("You are logged out")
    eventually(lambda: '"tokens":{}' in "".join(kept_text(tmp_path / "home/.data/gomoku/profiles").split()))
    ana.click("go_on")
    ana.fill("a newer one")
    ana.click("account", "delete_account")
    ana.fill("a newer one")
    ana.click("as_guest")
    ana.fill("Bo")
    ana.sees("Register to keep your name")
    assert arrive("Wei")[0].ask("profile", name="Ana")["code"] == "no_such_player"


def test_cancel_stops_a_log_in_that_waits_for_the_server(server, cleanup, open_window):
    wei, _ = member(server, cleanup, "Wei")
    wei.ok("watch_lobby")
    relay = cleanup.enter_context(closing(Relay(server.port)))
    ana = open_window(f"127.0.0.1:{relay.port}", "--name", "Ana")
    ana.click("log_in", "name")
    relay.forwarding.clear()
    ana.press("ctrl+a")
    ana.fill("Wei", PASSWORD)
    ana.waits_for("dialog.yes")
    ana.click("dialog.no")
    eventually(lambda: not ana.has("dialog.no"))
    relay.forwarding.set()
    ana.sees("Connected")
    ana.press("Return")
    ana.type("Who am I?\n")
    assert wei.event("lobby_chat")["from"]["name"] == "Ana"


def test_a_muted_opponents_twenty_lines_stay_hidden_but_their_offer_shows(join_wei, wei):
    ana = join_wei()
    wei.do("chat", text="taunt")
    ana.sees("taunt")
    ana.click(ana.starting("speaker.").id, "mute")
    ana.sees("Muted: you do not see their chat")
    ana.press("Escape")
    for number in range(20):
        assert wei.do("chat", text=f"taunt {number}") == "ok"
    assert wei.do("offer", what="draw") == "ok"
    ana.sees("Wei offers a draw")
    assert not ana.shows("taunt")
    ana.click("back", "dialog.yes", "account", "ignored")
    pardon = ana.starting("pardon.").id
    ana.click(pardon)
    eventually(lambda: not ana.has(pardon))


def test_challenges_the_offer_of_the_computer_and_rows_that_stay_put(server, in_lobby, arrive):
    bot, bot_id = arrive("Deep Five", engine=True)
    first, _ = arrive("Wei")
    gone = first.create()["code"]
    stays = bot.create()["code"]
    ana = in_lobby("Ana")
    ana.sees("engine")
    upper, lower = sorted((gone, stays), key=lambda code: ana.control(f"play.{code}").box[1])
    place = ana.control(f"play.{lower}").box
    ana.click_at((int(place[0]) - 6, int(place[1])))
    (first if upper == gone else bot).do("leave_room")
    ana.waits_for(f"play.{upper}")
    assert ana.control(f"play.{lower}").box == place

    ana.press("Return")
    ana.type("Good evening\n")
    eventually(lambda: [line["text"] for line in first.ok("watch_lobby").get("chat", [])] == ["Good evening"])
    ana.click(f"online.{bot_id}", "challenge", "clock.other", "minutes.15", "increment.10", "dialog.yes")
    ana.waits_for("opening.swap2")
    ana.click("start")
    asked = bot.event("challenged")
    assert asked["settings"]["clock"] == {"base_ms": 900_000, "increment_ms": 10_000}
    bot.ok("answer_challenge", challenge=asked["challenge"], accept=False)
    ana.sees("Deep Five declined your challenge")

    ana.click("quick.10+5", "search.computer")
    ana.control("threats")
    first.ok("challenge", player=asked["from"]["id"])
    ana.click(ana.starting("decline.").id)
    first.event("challenge_ended", why="declined")


def test_a_profile_turns_its_pages_and_blocks(in_lobby, arrive):
    (wei, wei_id), (bo, _) = arrive("Wei"), arrive("Bo")
    for rules in ["renju"] + 20 * ["standard"]:
        bo.join(wei.create(rules=rules, colour="black")["code"])
        assert [wei.do("move", at="h8"), bo.do("move", at="h9"), bo.do("resign")] == 3 * ["ok"]
        wei.do("leave_room")
        bo.do("leave_room")
    ana = in_lobby("Ana")
    ana.click(f"online.{wei_id}", "history.next")
    ana.sees("Renju · 15×15 · 2 moves")
    ana.waits_for("history.next")
    ana.click("history.previous", "block")
    ana.sees("Standard · 15×15 · 2 moves")
    ana.sees("Blocked")
    online = {entry["player"]["name"]: entry["player"]["id"] for entry in wei.ok("list_players")["players"]}
    assert wei.ask("challenge", player=online["Ana"])["code"] == "not_allowed"


def test_a_window_that_hosts_moderates_its_server(open_window, arrive):
    ana = open_window("--name", "Ana")
    ana.click("host", "start", "copy_link")
    ana.sees("The link is copied")
    address, _, code = ana.display.clipboard().partition("#")[0].rpartition("/r/")
    port = int(address.rpartition(":")[2])
    wei, _ = arrive("Wei", port)
    wei.ok("register", password=PASSWORD)
    wei.join(code)
    pest, pest_id = arrive("Pest", port)
    pest.join(code, watch=True)
    ana.click("spectators", f"remove.{pest_id}")
    pest.event("removed")
    ana.click("dialog.no", "host_tools", "announce")
    ana.type("Last round\n")
    pest.event("lobby_chat", scope="announcement", text="Last round")
    assert "Last round" in ana.sees("Announced by").text

    ana.click("find")
    ana.type("wei\n")
    ana.click("host.mute", "dialog.yes")
    ana.control("host.unmute")
    assert wei.do("chat", text="hello") == "muted"
    ana.click("host.reset", "dialog.yes", "copy_password")
    ana.sees("The password is copied")
    password = eventually(lambda: "http://" not in (text := ana.display.clipboard()) and text)
    assert not ana.shows(password)
    wei, wei_id = arrive("Wei", port, password=password)
    ana.press("Escape")
    ana.control("host.kick")
    ana.click("host.ban", "dialog.yes")
    wei.event("dismissed", why="banned")
    ana.control("host.unban")
    ana.click("dialog.no", f"pardon.{wei_id}")
    ana.sees("Wei may come back")
    ana.click("gate.private")
    ana.fill(PASSWORD, PASSWORD)
    ana.sees("The server is now private")
    with closing(Client(port)) as stranger:
        assert stranger.ask("hello", protocol=1, name="Zed")["code"] == "private_server"
    ana.click("dialog.no")
    ana.sees("No result")
    ana.click("lobby")
    ana.control("account")
    ana.click("back")
    ana.sees("Everyone here loses the connection")


def test_a_private_server_a_removal_and_a_kick_are_explained(server, arrive, in_lobby):
    host, _ = arrive("Wei")
    host.ok("become_host", host_key=(server.data / "host.key").read_text().strip())
    host.ok("set_server_password", password=PASSWORD)
    code = host.create(bot="random", colour="black")["code"]
    ana = in_lobby("Ana")
    ana.fill("not the one")
    ana.sees("That password is wrong")
    ana.fill(PASSWORD)
    ana.click(f"watch.{code}")
    ana.sees("1 watching")
    assert not ana.has("host_tools")
    ana_id = host.ok("list_spectators", room=code)["players"][0]["player"]["id"]
    host.do("remove_spectator", player=ana_id)
    ana.sees("You were removed from the room")
    ana.click("go_on")
    ana.control("account")
    host.ok("moderate", player=ana_id, action="kick")
    ana.sees("The host has put you out")
    host.ok("moderate", player=ana_id, action="unban")
    ana.click("go_on", "account", "become_host")
    ana.fill((server.data / "host.key").read_text().strip())
    ana.sees("You are now a host")
    ana.click("dialog.no", "host_tools")
    ana.control("gate.open")


def test_a_guest_paired_while_typing_plays_nothing_and_keeps_the_seat(arrive, in_lobby):
    wei, _ = arrive("Wei")
    ana = in_lobby("Ana")
    ana.click("quick.5+3")
    ana.sees("Nobody yet")
    ana.click("rated")
    ana.type("five")
    wei.ok("seek", settings={"clock": {"base_ms": 300_000, "increment_ms": 3000}})
    room = wei.join(wei.event("paired")["room"])
    if room["game"]["turn"]["seat"] == 1:
        wei.do("move", at="a1")
    eventually(lambda: ana.type("e") or ana.shows("Your move"))
    ana.type(" in a row\n")
    ana.type("five in a row\n")
    ana.play("c3")
    wei.event("moved", at="c3")
    assert wei.snapshot()["chat"] == []

    ana.click("back", "dialog.yes", "account", "account.log_in")
    ana.fill(PASSWORD)
    ana.sees("You would lose your seat")
