"""Walks through every screen. For screenshots, run from tests/ as:

    python3 -m e2e.tour FOLDER [--screen WxH] [--language ID] [--theme ID]
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from e2e.club import NO_SEEK_WAIT, PASSWORD, member, play_out
from e2e.lessons import take_lesson
from e2e.window import Display, Window, set_preferences
from support.client import Client
from support.server import Server

GAME = "h8 h9 i8 i9 j8 g8 g9 i7 j7 a1 j9 j10 j6 b1 j5"


def _alone(window: Window) -> Iterator[str]:
    def at(name: str, *clicks: str, then: str) -> str:
        window.click(*clicks)
        window.control(then)
        return name

    yield at("home", then="computer")
    yield at("settings", "settings", then="sound")
    yield at("background", "background.choose", then="file.name")
    window.click("dialog.no")
    window.control("sound")
    yield at("no-games", "dialog.no", "my_games", then="back")
    window.click("back", "learn")
    for lesson in "renju", "swap2", "basics":
        yield from (f"{lesson}-{step}" for step in take_lesson(window, lesson))
    window.click("next", "hint", "threats")
    window.play("h8")
    yield at("computer", then="move.2")
    yield at("resign", "resign", then="dialog.yes")
    yield at("result", "dialog.yes", then="review")
    yield at("new-game", "new_game", "show_rules", "rules.renju", "opening.swap2", "clock.5+3", then="start")
    window.click("back")
    window.control("review")
    yield at("first-steps", "back", "puzzles", "puzzle.31", "hint", then="rated")
    yield at("puzzles", "rated", "solution", then="hint")
    yield at("own-puzzles", "set.own", then="set.own")
    yield at("nearby", "back", "find", then="dialog.no")
    yield at("people", "dialog.no", "people", then="add_person")
    yield at("new-host", "dialog.no", "host", then="listed.yes")
    yield at("levelling", "levelling", "helped.opponent", "hints", then="stones.4")
    yield at("invitation", "helped.nobody", "dialog.yes", "start", then="copy_link")
    # The window listens on loopback, so no router is asked.
    window.click("reach.internet")
    window.sees("--host")
    yield "invitation-unreachable"
    window.click("back")
    window.control("computer")
    window.paste(GAME)
    yield at("study", then="review")
    yield at("study-proof", "step.back", "step.back", "prove", "tab.edit", then="mirror")
    yield at("study-explorer", "engine", "tab.explorer", then="line.0.0")
    yield at("study-game", "engine", "tab.game", then="rules")
    yield at("study-engine", "engine.settings", then="engine.command")
    yield at("study-share", "dialog.no", "share", then="share.picture")
    yield at("study-new", "dialog.no", "new", then="dialog.yes")
    yield at("study-drafts", "dialog.no", "tab.edit", "mirror", "drafts", then="draft.0")
    yield at("save", "dialog.no", "save", then="format.png")
    yield at("review", "dialog.no", "review", then="graph")
    yield at("trial", "try", then="try")


def _with_others(window: Window, server: Server, wei: Client) -> Iterator[str]:
    code = wei.create(colour="black", rules="renju", opening="swap2",
                      clock={"base_ms": 300_000, "increment_ms": 3000})["code"]
    window.control(f"play.{code}")
    yield "lobby"
    window.click("new_game", "opponent.computer")
    window.control("level.master")
    yield "new-online"
    window.click("back", f"play.{code}")
    window.control("resign")
    for point in "h8", "h9", "j10":
        assert wei.do("move", at=point) == "ok"
    wei.do("chat", text="Good luck! 祝你好运")
    window.control("choose.add_two")
    yield "swap"
    window.click("explain.swap2")
    window.waits_for("next")
    yield "lesson-at-the-table"
    window.click("dialog.no", "choose.white")
    window.control("pass")
    wei.do("offer", what="draw")
    window.control("decline.draw")
    yield "offer"
    window.click("back")
    window.control("dialog.yes")
    yield "leave"
    window.click("dialog.yes")
    window.control("new_game")
    window.click("back")
    window.control("continue.0")
    yield "home-unfinished"
    window.click("my_games")
    window.control("continue")
    yield "my-games"
    server.stop()
    window.click("continue")
    window.control("go_on")
    yield "no-server"


def _at_the_club(window: Window, server: Server, cleanup: ExitStack) -> Iterator[str]:
    def at(name: str, *clicks: str, then: str) -> str:
        window.click(*clicks)
        window.control(then)
        return name

    wei, wei_id = member(server, cleanup, "Wei")
    guest, engine = (cleanup.enter_context(closing(Client(server.port))) for _ in range(2))
    guest_id = guest.hello(name="Noor")["player"]["id"]
    engine.hello(name="Deep Five", engine=True)
    guest.join(engine.create(rules="standard")["code"])
    guest.ok("lobby_chat", text="Good evening! 晚上好")
    yield at("register", "register", then="password")
    window.fill(PASSWORD, PASSWORD)
    yield at("recovery-code", then="copy_password")
    yield at("account", "dialog.no", "my_profile", "dialog.no", "account", then="log_out")
    yield at("save-data", "download_data", then="file.name")
    window.press("Escape")
    yield at("change-password", "change_password", then="password.new")
    window.press("Escape")
    yield at("delete-account", "delete_account", then="password")
    window.press("Escape")
    window.click("become_host")
    window.fill((server.data / "host.key").read_text().strip())
    window.waits_for("become_host")
    window.control("log_out")
    yield at("custom-seek", "dialog.no", "rated", "quick.custom", "clock.5+3", then="start")
    yield at("clock", "clock.other", "kind.byo_yomi", "odds.15", then="periods.5")
    window.press("Escape")
    yield at("waiting", "back", "quick.rules.freestyle", "quick.5+3", then="search.computer")
    wei.ok("seek", settings={"rated": True, "clock": {"base_ms": 300_000, "increment_ms": 3000}})
    wei.join(wei.event("paired")["room"])
    play_out(window, wei)
    guest.join(wei.room, watch=True)
    wei.ok("challenge", player=wei.ok("profile", name="Ana")["player"]["id"],
           settings={"rules": "renju", "opening": "swap2", "rated": True, "colour": "white"})
    window.starting("accept.")
    yield "rated-result"
    yield at("spectators", "spectators", then=f"spectator.{guest_id}")
    yield at("guest-profile", f"spectator.{guest_id}", "mute", "host.mute", "dialog.yes", then="host.unmute")
    yield at("more-powers", "host.more", then="host.rename")
    window.press("Escape")
    yield at("ban", "host.ban_address", then="dialog.yes")
    window.press("Escape", "Escape", "Escape")
    yield at("host-tools", "host_tools", then=f"pardon.{guest_id}")
    window.click("announce")
    window.type("Last round at ten\n")
    wei.ok("report", player=guest_id, line=wei.ok("watch_lobby")["chat"][0]["id"], reason="Too polite")
    yield at("reports", "host.tab.reports", then="report.close")
    yield at("club-settings", "host.tab.club", "club.notice", then="club.phrases")
    window.type("Thursdays at seven\n")
    yield at("host-log", "host.tab.log", then="host.tab.log")
    yield at("challenged", "dialog.no", "back", then=f"online.{wei_id}")
    wei.ok("challenge", player=wei.ok("profile", name="Ana")["player"]["id"], settings={"days_per_move": 3})
    yield at("your-games", "quick.slow", "tab.yours", "tab.followed", then="tab.online")
    yield at("leaderboard", "tab.leaders", then=f"leader.{wei_id}")
    yield at("profile", f"leader.{wei_id}", then="history.0.open")
    yield at("challenge", "challenge", then="start")
    yield at("finished-games", "back", "tab.finished", then="finished.0.open")
    yield at("ignored", "account", "ignored", then=f"pardon.{guest_id}")
    window.press("Escape")
    yield at("logged-out", "log_out", then="as_guest")
    yield at("log-in", "go_on", then="password")


def club_screens(display: Display, folder: Path) -> Iterator[tuple[str, Window]]:
    with ExitStack() as cleanup:
        server = cleanup.enter_context(Server(folder / "club", "--trusted", config=NO_SEEK_WAIT))
        window = cleanup.enter_context(closing(Window(display, folder / "home", f"127.0.0.1:{server.port}")))
        yield from ((name, window) for name in _at_the_club(window, server, cleanup))


def screens(display: Display, folder: Path, **preferences: object) -> Iterator[tuple[str, Window]]:
    """Yields each screen's name while the window shows it."""
    home = folder / "home"
    set_preferences(home, name="Ana", sound=False, **preferences)
    with closing(Window(display, home)) as window:
        yield from ((name, window) for name in _alone(window))
    with Server(folder / "server") as server, closing(Client(server.port)) as wei:
        wei.hello(name="Wei")
        with closing(Window(display, home, f"127.0.0.1:{server.port}")) as window:
            yield from ((name, window) for name in _with_others(window, server, wei))
    yield from club_screens(display, folder)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--screen", default="1920x1080")
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", default="kaya")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, closing(Display(options.screen)) as display:
        tour = screens(display, Path(scratch), language=options.language, theme=options.theme)
        for number, (name, window) in enumerate(tour):
            time.sleep(0.3)
            window.screenshot().save(options.folder / f"{number:02}-{name}.png", compress_level=1)
            for text in window.cut_short():
                print(f"{name}: cut short: {text}")


if __name__ == "__main__":
    main()
