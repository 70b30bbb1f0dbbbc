"""Seats and games outlast a failed save, a new certificate and a long absence, and stay private."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from support.client import Client
from support.server import PATIENCE, Server, eventually

TESTS = Path(__file__).parents[1]
# A recorded database in which Ana has an untimed game against Wei.
RECORDED = TESTS / "server/compatibility/database-1/gomoku.db"
ANAS_TOKEN = "xjh8oujnclfe5muscla8zbusf1vldmncootq72fa"
ANAS_ROOM = "CB64V7"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "home/.data/gomoku"


def link_to(server, code="", fingerprint=None):
    """With the fingerprint that the server states, unless another is given."""
    with closing(Client(server.port)) as visitor:
        fingerprint = fingerprint or visitor.hello(name="Visitor")["fingerprint"]
    return f"gomoku://127.0.0.1:{server.port}/{code}#fp={fingerprint}"


def renew_own_certificate(server):
    server.stop()
    for name in "certificate.pem", "key.pem":
        (server.data / name).unlink()
    server.start()


def copy_recorded_database(folder, idle_days):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(shutil.copy(RECORDED, folder))) as database, database:
        database.execute("UPDATE rooms SET active_ms = active_ms - ? WHERE code = ?",
                         (idle_days * 86_400_000, ANAS_ROOM))


def write_profile(data, **keyring):
    (data / "profiles/1").mkdir(parents=True, exist_ok=True)
    (data / "profiles/1/profile.json").write_text(json.dumps({"version": 1, **keyring}))


def join_with_a_failing_disk(server, wei, open_window, data):
    code = wei.create(colour="white")["code"]
    ana = open_window("--name", "Ana")
    (data / "profiles/1/profile.json").mkdir()
    (data / "games").write_text("in the way")
    ana.click("address")
    ana.type(f"127.0.0.1:{server.port}/{code}\n")
    ana.sees("profile.json could not be saved")
    ana.click("dialog.yes")
    ana.control("resign")
    ana.play("h8", "Your move")
    ana.sees("could not be added to My games")
    return ana


def test_a_seat_and_a_game_outlast_a_failed_save(server, wei, open_window, data):
    ana = join_with_a_failing_disk(server, wei, open_window, data)
    (data / "profiles/1/profile.json").rmdir()
    (data / "games").unlink()
    ana.close()
    assert "B[hh]" in next((data / "games").iterdir()).read_text()
    open_window(f"127.0.0.1:{server.port}/{wei.room}").sees("Black (you)")


def test_a_window_asks_before_it_closes_with_something_unsaved(server, wei, open_window, data):
    ana = join_with_a_failing_disk(server, wei, open_window, data)
    ana.ask_to_close()
    ana.sees("Close without saving?")
    (data / "profiles/1/profile.json").rmdir()
    (data / "games").unlink()
    ana.sees("Everything is saved now")
    ana.ask_to_close()
    assert ana.process.wait(PATIENCE) == 0


def test_a_seat_follows_its_server_to_each_certificate_that_is_trusted(server, wei, open_window, tmp_path):
    ana = open_window(link_to(server, wei.create(colour="white")["code"]))
    ana.play("h8", "Your move")
    ana.sees("Move 1 was h8")
    ana.close()

    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                    "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1",
                    "-keyout", "key.pem", "-out", "chain.pem"], cwd=tmp_path, check=True, capture_output=True)
    server.stop()
    server.config_file.write_text('[tls]\ncertificate = "../chain.pem"\nkey = "../key.pem"\n')
    server.start()
    ana = open_window(SSL_CERT_FILE=str(tmp_path / "chain.pem"))
    ana.click("continue.0")
    ana.sees("Black (you)")

    server.config_file.write_text("")
    renew_own_certificate(server)
    ana.sees("this may not be the right server")
    ana.click("go_on", "dialog.yes")
    ana.sees("Connected")
    assert ana.shows("Black (you)")
    ana.close()

    renew_own_certificate(server)
    ana = open_window(link_to(server, wei.room))
    ana.sees("Is this the same server?")
    ana.click("dialog.yes")
    ana.sees("Black (you)")
    ana.click("back", "dialog.yes")
    ana.control("return")
    ana.click("back")
    ana.control("continue.0")
    assert not ana.has("continue.1")


@pytest.mark.parametrize("answer, keeps_the_seat", [("dialog.yes", True), ("dialog.no", False)])
def test_a_link_with_another_fingerprint_gets_the_token_only_if_the_player_says_so(
        server, wei, open_window, answer, keeps_the_seat):
    ana = open_window(link_to(server, wei.create(colour="white")["code"]))
    ana.sees("Your move")
    ana.close()
    renew_own_certificate(server)
    ana = open_window(link_to(server))
    ana.sees("Is this the same server?")
    ana.type("\n")
    ana.click(answer, "code")
    ana.type(wei.room + "\n")
    ana.sees("Black (you)" if keeps_the_seat else "The room is full")
    ana.close()
    ana = open_window(link_to(server, wei.room))
    if not keeps_the_seat:
        ana.sees("Is this the same server?")
        ana.click("dialog.yes")
    ana.sees("Black (you)")


def test_a_links_fingerprint_is_checked_on_loopback(server, wei, open_window):
    open_window(link_to(server, fingerprint=64 * "0"), "--name", "Ana").sees("may not be the right server")
    assert "Ana" not in [entry["player"]["name"] for entry in wei.ok("list_players")["players"]]


def test_a_seat_taken_by_a_link_is_found_again_by_a_plain_address(server, wei, open_window):
    ana = open_window(link_to(server, wei.create(colour="white")["code"]))
    ana.sees("Your move")
    ana.close()
    open_window(f"localhost:{server.port}/{wei.room}").sees("Black (you)")


def test_a_game_that_the_server_closed_stays_unfinished_in_my_games(tmp_path, cleanup, open_window, data):
    copy_recorded_database(tmp_path / "server/data", idle_days=0)
    server = cleanup.enter_context(Server(tmp_path / "server"))
    write_profile(data, tokens={f"127.0.0.1:{server.port}": ANAS_TOKEN})
    ana = open_window(f"127.0.0.1:{server.port}/{ANAS_ROOM}", "--name", "Ana")
    ana.sees("Move 5 was a2")
    ana.close()
    # The window is made to have missed the last move.
    saved = next((data / "games").iterdir())
    assert ";B[an]" in saved.read_text()
    saved.write_text(saved.read_text().replace(";B[an]", ""))

    server.stop()
    copy_recorded_database(server.data, idle_days=31)
    server.start()
    with closing(Client(server.port)) as same_player:
        same_player.hello(token=ANAS_TOKEN)
        eventually(lambda: same_player.ask("peek_room", room=ANAS_ROOM).get("code") == "no_such_room")
    ana = open_window("--name", "Ana")
    ana.click("continue.0")
    ana.sees("This game is closed")
    ana.click("go_on")
    ana.sees("Freestyle · 5 moves")
    ana.control("review")
    assert ana.shows("Unfinished")


def test_the_windows_own_server_never_closes_a_game(open_window, data):
    copy_recorded_database(data / "profiles/1/hosted", idle_days=4000)
    write_profile(data, tokens={"hosted": ANAS_TOKEN})
    ana = open_window("--name", "Ana")
    ana.click("host", "start")
    ana.control("copy_link")
    ana.click("lobby", "code")
    ana.type(ANAS_ROOM + "\n")
    ana.sees("Move 5 was a2")
    assert ana.shows("Your move")


def test_no_other_user_can_read_the_windows_files_old_or_new(open_window, data, tmp_path):
    config = tmp_path / "home/.config/gomoku"
    for name, folder in ("config", config), ("data", data):
        shutil.copytree(TESTS / "client/storage/version-1" / name, folder)
    config.joinpath("client.json").write_text('{"version": 1}')

    def everything():
        return [config, data, *config.rglob("*"), *data.rglob("*")]

    for path in everything():
        path.chmod(0o755 if path.is_dir() else 0o644)
    ana = open_window()
    ana.click("pair", "colour.black", "start")
    ana.play("h8", "Guest to play")
    ana.sees("Friend to play")
    ana.close()
    assert [path for path in everything() if path.stat().st_mode & 0o077] == []
