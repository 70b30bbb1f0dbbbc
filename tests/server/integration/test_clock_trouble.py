"""The real server, while its clocks jump."""

import mmap
import signal
import struct
import time

import pytest

from support.server import program

DAY = 86400


@pytest.fixture
def shift(club, tmp_path):
    """Starts the server, and gives the function that sets its clocks ahead."""
    file = tmp_path / "shifts"
    file.write_bytes(bytes(16))
    with file.open("r+b") as opened, mmap.mmap(opened.fileno(), 16) as shifts:
        club.serve(wrapper=["env", f"LD_PRELOAD={program('shifted-clocks.so')}",
                            f"GOMOKU_CLOCK_SHIFTS={file}"])
        yield lambda date=0, steady=0: struct.pack_into("qq", shifts, 0, date, steady)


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
