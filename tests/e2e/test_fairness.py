"""Nobody loses a game or a secret that they could not have kept."""

import signal
from contextlib import closing

from e2e.club import PASSWORD, member
from e2e.window import set_preferences
from support.client import Client
from support.server import eventually

BULLET = {"base_ms": 60_000, "increment_ms": 1000}


def visit(window, cleanup):
    """A player with no window on the window's own server, who has been sent its link."""
    window.display.copy("nothing yet")
    window.click("copy_link")
    link = eventually(lambda: (text := window.display.clipboard()).startswith("http://") and text)
    address, _, code = link.partition("#")[0].rpartition("/r/")
    client = cleanup.enter_context(closing(Client(int(address.rpartition(":")[2]))))
    client.room = code
    return client


def test_hosting_another_game_leaves_the_clock_of_the_last_one_stopped(open_window, cleanup):
    ana = open_window("--name", "Ana")
    ana.click("host", "clock.1+1", "colour.black", "start")
    wei = visit(ana, cleanup)
    wei.hello(name="Wei")
    wei.join(wei.room)
    ana.play("h8", "Your move")
    wei.event("moved")
    assert wei.do("move", at="h9") == "ok"
    ana.sees("Move 2 was h9")
    ana.click("back", "dialog.yes", "host", "start")

    again = visit(ana, cleanup)
    again.hello(token=wei.token)

    def clocks():
        return again.ok("peek_room", room=wei.room)["room"]["game"]["turn"]["clock_ms"]

    stopped_at = clocks()
    assert again.ask("join_room", room=wei.room)["code"] == "not_allowed"
    assert again.join(again.room)["game"]["turn"]
    ana.play("a1", "Your move")
    again.event("moved", at="a1")
    assert clocks() == stopped_at

    ana.click("back", "dialog.yes")
    ana.control("continue.1")
    ana.click("continue.1")
    ana.sees("Move 2 was h9")


def test_a_rated_game_is_void_until_both_have_moved(server, cleanup, open_window):
    wei, _ = member(server, cleanup, "Wei")
    ana = open_window(f"127.0.0.1:{server.port}", "--name", "Ana")
    ana.click("register")
    ana.fill(PASSWORD, PASSWORD)
    ana.sees("Your recovery code")
    ana.click("dialog.no")
    ana.sees("You are logged in")
    ana.click("play." + wei.create(rated=True, colour="white")["code"], "resign")
    ana.sees("no rating changes")
    ana.click("dialog.no", "abort", "dialog.yes")
    assert wei.event("game_over")["result"]["reason"] == "aborted"
    ana.sees("No result")

    ana.click("rematch")
    wei.event("offered")
    assert wei.do("answer", what="rematch", accept=True) == "ok"
    ana.play("h8", "Your move")
    wei.event("moved")
    assert wei.do("move", at="h9") == "ok"
    ana.control("draw")
    assert not ana.has("abort")


def test_the_computer_and_two_at_one_screen_have_no_countdown(open_window):
    ana = open_window("--name", "Ana")
    for venue, prompt in ("computer", "Your move"), ("pair", "Ana to play"):
        ana.click(venue, "clock.30+30", "colour.black", "start")
        ana.sees(prompt)
        assert not ana.shows("the game is off")
        ana.play("h8")
        ana.control("move.1")
        ana.click("back")


def test_a_game_for_a_friend_is_hidden_whatever_the_first_release_saved(server, wei, open_window, tmp_path):
    set_preferences(tmp_path / "home", listed=True)
    ana = open_window(f"127.0.0.1:{server.port}", "--name", "Ana")
    ana.sees("Everyone in the lobby reads")
    ana.click("new_game")
    ana.sees("if you leave on your turn, your opponent may claim the win after 3 s")
    ana.click("start")
    ana.sees("Only your opponent will read")
    assert wei.ok("list_rooms")["rooms"] == []
    ana.click("back", f"online.{wei.id}", "challenge", "start")
    assert wei.event("challenged")["settings"]["listed"] is False


def test_a_player_waits_for_a_host_who_is_away(server, wei, open_window):
    code = wei.create(colour="white", clock=BULLET)["code"]
    wei.close()
    with closing(Client(server.port)) as again:
        again.hello(token=wei.token)
        eventually(lambda: not again.ok("peek_room", room=code)["room"]["seats"][0]["connected"])
        ana = open_window(f"127.0.0.1:{server.port}/{code}")
        ana.sees("Waiting for your opponent")
        again.join(code)
        ana.sees("Your move")


def test_a_seek_and_a_waiting_room_end_when_a_timed_game_starts_elsewhere(server, cleanup, wei, open_window):
    elsewhere, _ = member(server, cleanup, "Ana")
    ana = open_window(f"127.0.0.1:{server.port}", "--name", "Ana")
    ana.click("go_on")
    ana.fill(PASSWORD)

    def start_a_timed_game():
        elsewhere.join(wei.create(clock=BULLET)["code"])
        assert wei.do("abort") == "ok"

    ana.click("quick.5+3")
    ana.control("search.cancel")
    start_a_timed_game()
    ana.sees("Your search has ended")
    ana.click("new_game", "clock.5+3", "start")
    ana.control("copy_link")
    start_a_timed_game()
    ana.sees("This room is closed")


def test_a_move_made_at_zero_while_the_server_is_stalled_counts(server, wei, open_window):
    ana = open_window(f"127.0.0.1:{server.port}")
    ana.click("play." + wei.create(colour="white", clock={"base_ms": 6000})["code"])
    ana.sees("Your move")
    server.process.send_signal(signal.SIGSTOP)
    try:
        ana.play("h8", "0:00.0")
        ana.sees("The connection is lost")
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert wei.event("moved", at="h8")["turn"]["clock_ms"][1] > 0
    ana.sees("Wei is thinking")
