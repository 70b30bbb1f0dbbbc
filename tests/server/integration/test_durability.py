import contextlib
import itertools
import json
import resource
import sqlite3
import stat
import subprocess
import threading
from pathlib import Path

import pytest

from support.server import QUIET_MOVES, eventually, refusal, run_server


def test_kill_under_load_loses_no_acknowledged_move(club):
    server = club.serve("--trusted")
    games = [club.game() for _ in range(8)]
    kept = [[] for _ in games]

    def play(players, acknowledged):
        try:
            for number in range(len(acknowledged), len(QUIET_MOVES)):
                if players[number % 2].do("move", at=QUIET_MOVES[number]) == "ok":
                    acknowledged.append(QUIET_MOVES[number])
        except (EOFError, OSError):
            pass

    for target in (10, 25, 40):
        threads = [threading.Thread(target=play, args=pair) for pair in zip(games, kept)]
        for thread in threads:
            thread.start()
        eventually(lambda: min(map(len, kept)) >= target)
        server.kill()
        for thread in threads:
            thread.join()
        server.start()
        games = [tuple(map(club.again, players)) for players in games]
        for (black, _), acknowledged in zip(games, kept):
            stored = black.snapshot()["game"]["moves"]
            assert stored in (acknowledged, QUIET_MOVES[:len(acknowledged) + 1])
            acknowledged[:] = stored


def test_chat_offers_clocks_and_ai_seats_survive_a_kill(club):
    server = club.serve()
    black, white = club.game("h8 i9", clock={"base_ms": 600000, "increment_ms": 2000})
    black.do("chat", text="brb")
    white.do("offer", what="draw")
    at_turn_start = black.event("moved", at="i9")["turn"]["clock_ms"]
    solo = club.guest()
    solo.create(bot="classic", colour="black")
    solo.do("move", at="h8")
    server.kill()
    server.start()

    black_again = club.connect()
    black_again.hello(token=black.token)
    room = black_again.join(black.room)
    assert room["game"]["turn"]["clock_ms"] == at_turn_start
    assert (room["chat"][0]["text"], room["offers"]) == ("brb", [{"seat": 1, "what": "draw"}])
    solo = club.again(solo)
    assert eventually(lambda: len(solo.snapshot()["game"]["moves"]) == 2)


def test_a_disk_that_takes_no_more_refuses_moves_and_recovers(club):
    server = club.serve("--trusted")
    black, white = club.game("h8")
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, unlimited[1]))
    assert white.do("move", at="i9") == white.do("chat", text="hi") == "unavailable"
    assert club.connect().ask("hello", protocol=1, name="Kim")["code"] == "unavailable"
    assert black.ask("create_room")["code"] == "unavailable"
    assert black.ok("ping") and club.again(black).snapshot()["game"]["moves"] == ["h8"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert white.do("move", at="j9") == "ok"
    assert [black.event("moved")["at"] for _ in range(2)] == ["h8", "j9"]
    server.kill()
    server.start()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8", "j9"]


def test_a_file_system_that_fills_up_loses_nothing(club, tmp_path):
    own_mounts = ["unshare", "--user", "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "mount", "-t", "tmpfs", "none", tmp_path]).returncode != 0:
        pytest.skip("this system allows no mount namespaces")
    disk = tmp_path / "data"
    disk.mkdir()
    mount = 'mount -t tmpfs -o size=2m none "$0" && exec "$@"'
    server = club.serve("--trusted", folder=tmp_path, wrapper=[*own_mounts, "sh", "-c", mount, str(disk)])
    players = club.game()
    filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(2 << 20))

    played = 0
    while (outcome := players[played % 2].do("move", at=QUIET_MOVES[played])) == "ok":
        played += 1
    assert outcome == "unavailable" and players[0].snapshot()["game"]["moves"] == QUIET_MOVES[:played]
    filler.unlink()
    assert players[played % 2].do("move", at=QUIET_MOVES[played]) == "ok"
    assert players[1].snapshot()["game"]["moves"] == QUIET_MOVES[:played + 1]


def test_a_second_server_on_the_folder_is_refused(club):
    black, _ = club.game("h8")
    assert "another server is using" in refusal(club.server.data)
    assert black.snapshot()["game"]["moves"] == ["h8"]


def test_a_newer_database_is_refused_and_left_alone(club):
    club.serve().stop()
    database = sqlite3.connect(club.server.data / "gomoku.db")
    database.execute("PRAGMA user_version = 999")
    database.close()
    assert "newer release" in refusal(club.server.data)


@pytest.mark.parametrize("damage", [
    lambda good: b"not a database" * 500, lambda good: good[:len(good) // 2],
    lambda good: good[:-4096] + b"\xff" * 4096], ids=["overwritten", "cut", "one page"])
def test_a_damaged_database_is_refused_and_left_alone(club, damage):
    club.game("h8 i9")
    club.server.stop()
    file = club.server.data / "gomoku.db"
    file.write_bytes(damage(file.read_bytes()))
    assert "is damaged" in refusal(club.server.data)
    assert run_server("--data", club.server.data, "--check").returncode == 1


def test_a_backup_of_a_running_server_resumes_its_games_and_certificate(club, tmp_path):
    black, white = club.game("h8")
    fingerprint = club.connect().hello(name="Kim")["fingerprint"]
    backup = tmp_path / "restored" / "data"
    assert run_server("--data", club.server.data, "--backup", backup).returncode == 0
    assert white.do("move", at="i9") == "ok"
    assert "exists already" in run_server("--data", club.server.data, "--backup", backup).stderr
    assert run_server("--data", backup, "--check").returncode == 0

    club.serve(folder=backup.parent)
    assert club.again(black).snapshot()["game"]["moves"] == ["h8"]
    assert club.connect().hello(name="Kim")["fingerprint"] == fingerprint


def test_tokens_are_stored_hashed_in_private_files(club):
    token = club.guest().token.encode()
    for path in itertools.chain([club.server.data], club.server.data.iterdir()):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path
        assert path.is_dir() or token not in path.read_bytes()


def test_a_ping_does_not_wait_for_the_disk(club):
    black, _ = club.game()
    bystander = club.guest()
    with contextlib.closing(sqlite3.connect(club.server.data / "gomoku.db")) as database:
        database.execute("BEGIN IMMEDIATE")
        black.socket.sendall(json.dumps({"type": "move", "room": black.room, "at": "h8"}).encode() + b"\n")
        for _ in range(3):
            bystander.ok("ping")
    # Had the pings waited for the move, they would have held the lock until it failed.
    assert black.reply()["type"] == "ok"
