"""The real server, while its clocks jump."""

import signal
import time

DAY = 86400


def test_nobody_loses_on_time_while_the_server_is_stopped(club, shift):
    games = [club.game("h8", clock={"base_ms": 600_000}) for _ in range(10)]
    club.server.process.send_signal(signal.SIGSTOP)
    shift(date=1000, steady=1000)
    club.server.process.send_signal(signal.SIGCONT)
    for _, white in games:
        assert white.do("move", at="i9") == "ok"
        assert white.event("moved", at="i9")["turn"]["clock_ms"][1] > 500_000


def test_a_game_resumes_after_any_downtime(club, shift):
    black, _ = club.game("h8 i9", clock={"base_ms": 60_000})
    club.server.stop()
    shift(date=400 * DAY, steady=400 * DAY)
    club.server.start()
    assert club.again(black).do("move", at="j10") == "ok"


def test_games_are_dated_by_the_system_once_it_is_put_right(club, shift):
    club.server.stop()
    shift(date=-60 * DAY)
    club.server.start()
    shift()
    open_game, _ = club.game("h8")
    black, _ = club.game("h8 i9")
    black.do("resign")
    club.server.kill()
    club.server.start()
    black = club.again(black)
    assert abs(black.ok("list_games")["games"][0]["ended_at_ms"] / 1000 - time.time()) < DAY
    assert club.again(open_game).snapshot()["game"]["result"] is None
