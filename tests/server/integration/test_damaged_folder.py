"""Files that are missing, emptied or damaged: no start, check or backup changes what is there."""

import itertools
import shutil
import signal
import sqlite3
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from support.server import NotStarted, eventually, files_in, refusal, run_server, with_sync_faults

FRAME = 24 + 4096
FIRST_RELEASE = Path(__file__).parents[1] / "compatibility" / "database-2" / "gomoku.db"
ANA = "tqhjxaeddronu6juw1ynco5kpugpz1nqu1t64gqi"


def remove(file):
    file.unlink()


def empty(file):
    file.write_bytes(b"")


def flip(offset):
    def damage(file):
        content = bytearray(file.read_bytes())
        content[offset] ^= 1
        file.write_bytes(content)
    return damage


def cut_a_frame(file):
    file.write_bytes(file.read_bytes()[:-FRAME])


def refused_by_all(data):
    before = files_in(data)
    assert run_server("--data", data, "--check").returncode == 1
    assert run_server("--data", data, "--backup", data.parent / "backup").returncode == 1
    assert files_in(data) == before
    return refusal(data)


@pytest.mark.parametrize("name, damage", [
    ("gomoku.db", remove), ("gomoku.db", empty), ("gomoku.db-wal", remove), ("gomoku.db-wal", empty),
    ("gomoku.db-wal", cut_a_frame), ("gomoku.db-wal", flip(17)), ("gomoku.db-wal", flip(FRAME)),
    ("gomoku.db-wal", flip(-100))])
def test_a_crashed_folder_that_has_lost_part_of_its_database_is_refused_and_untouched(club, name, damage):
    black, _ = club.game("h8 i9 j10 k11")
    club.server.kill()
    file, index = club.server.data / name, club.server.data / "gomoku.db-shm"
    sound, sound_index = file.read_bytes(), index.read_bytes()
    damage(file)
    assert name in refused_by_all(club.server.data)
    assert index.read_bytes() == sound_index

    file.write_bytes(sound)
    club.server.start()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8", "i9", "j10", "k11"]


@pytest.mark.parametrize("offset", [17, FRAME])
def test_commits_after_the_damage_in_a_log_give_it_away_without_its_index(club, offset):
    club.game("h8 i9 j10 k11")
    club.server.kill()
    remove(club.server.data / "gomoku.db-shm")
    flip(offset)(club.server.data / "gomoku.db-wal")
    assert "gomoku.db-wal is damaged" in refused_by_all(club.server.data)


@pytest.mark.parametrize("tear", [cut_a_frame, flip(-100), flip(-FRAME - 100)])
def test_a_commit_that_a_power_cut_tore_is_no_damage(club, tear):
    black, white = club.game("h8")
    index = club.server.data / "gomoku.db-shm"
    index_before_the_commit = index.read_bytes()
    white.do("move", at="i9")
    club.server.kill()
    index.write_bytes(index_before_the_commit)
    tear(club.server.data / "gomoku.db-wal")
    club.server.start()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8"]


def test_a_power_cut_that_tore_off_only_a_pages_checksum_is_no_damage(club):
    black, _ = club.game("h8")
    club.server.kill()
    log = club.server.data / "gomoku.db-wal"
    log.write_bytes(log.read_bytes()[:-16] + bytes(16))
    club.server.start()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8"]


def test_a_backup_is_not_mixed_with_the_log_of_the_folder_that_it_was_copied_over(club, tmp_path):
    _, white = club.game("h8")
    assert run_server("--data", club.server.data, "--backup", tmp_path / "monday").returncode == 0
    white.do("move", at="i9")
    club.server.kill()
    shutil.copy(tmp_path / "monday" / "gomoku.db", club.server.data)
    assert "belongs to another database" in refused_by_all(club.server.data)


def test_nor_is_a_copy_of_a_stopped_servers_folder(club, tmp_path):
    _, white = club.game("h8")
    club.server.stop()
    shutil.copytree(club.server.data, tmp_path / "monday")
    club.server.start()
    club.again(white).do("move", at="i9")
    club.server.kill()
    shutil.copytree(tmp_path / "monday", club.server.data, dirs_exist_ok=True)
    assert "belongs to another database" in refused_by_all(club.server.data)


def test_a_crashed_database_with_neither_log_nor_index_is_warned_of(club):
    club.game("h8")
    club.server.kill()
    for ending in "-wal", "-shm":
        remove(club.server.data / f"gomoku.db{ending}")
    assert "the latest changes went with it" in run_server("--data", club.server.data, "--check").stderr
    club.server.start()
    assert eventually(lambda: "the latest changes went with it" in club.server.log())


def test_a_start_waits_for_a_long_read_of_a_stopped_folder(club):
    black, _ = club.game("h8")
    club.server.stop()
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(club.server.data / "gomoku.db")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM events")
        start = threads.submit(club.server.start)
        eventually(lambda: "waiting for another program" in club.server.log())
    start.result()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8"]


def test_an_emptied_database_with_no_log_is_refused_too(club):
    club.serve().stop()
    empty(club.server.data / "gomoku.db")
    assert "it is empty" in refused_by_all(club.server.data)


def test_a_link_to_a_database_that_is_away_is_not_replaced(club, tmp_path):
    black, _ = club.game("h8")
    club.server.stop()
    file = club.server.data / "gomoku.db"
    file.rename(tmp_path / "away.db")
    file.symlink_to(tmp_path / "mounted.db")
    with pytest.raises(NotStarted, match="cannot follow the link"):
        club.server.start()
    (tmp_path / "away.db").rename(tmp_path / "mounted.db")
    club.server.start()
    assert club.again(black).snapshot()["game"]["moves"] == ["h8"]


@pytest.mark.parametrize("old", [None, FIRST_RELEASE], ids=["new", "migrated"])
def test_a_kill_at_any_sync_of_the_first_start_leaves_a_folder_that_starts(club, tmp_path, old):
    for sync in itertools.count(1):
        folder = tmp_path / str(sync)
        wrapper = with_sync_faults(folder / "faults")
        (folder / "faults" / f"kill-at-{sync}").touch()
        (folder / "data").mkdir()
        (folder / "data" / "host.key").write_text("a-key-that-the-host-chose-beforehand\n")
        if old:
            shutil.copyfile(old, folder / "data" / "gomoku.db")
        try:
            club.serve(folder=folder, wrapper=wrapper).kill()
            break
        except NotStarted as killed:
            assert killed.status == -signal.SIGKILL
        server = club.serve(folder=folder)
        club.connect().hello(**{"token": ANA} if old else {"name": "Ana"})
        server.stop()
        assert set(files_in(server.data)) == {"certificate.pem", "gomoku.db", "host.key", "host.key.sum",
                                              "key.pem"}
    assert sync > 10


def test_a_missing_certificate_is_made_for_the_key_that_is_there(club):
    server = club.serve()
    server.stop()
    key = (server.data / "key.pem").read_bytes()
    remove(server.data / "certificate.pem")
    server.start()
    assert club.guest().player and (server.data / "key.pem").read_bytes() == key
    server.stop()
    assert "another fingerprint" in server.log()
    assert run_server("--data", server.data, "--check").returncode == 0


def change_a_letter(offset):
    def damage(file):
        text = file.read_text()
        file.write_text(text[:offset] + ("b" if text[offset] == "a" else "a") + text[offset + 1:])
    return damage


def in_the_signature(file):
    text = file.read_text()
    offset = text.index("-----END") - 20
    change_a_letter(offset - (text[offset] == "\n"))(file)


def in_the_padding(file):
    """A letter in place of "=" leaves the certificate whole, with a byte after it."""
    file.write_text(ssl.DER_cert_to_PEM_cert(ssl.PEM_cert_to_DER_cert(file.read_text()) + b"\x0f"))


@pytest.mark.parametrize("name, damage", [
    ("key.pem", remove), ("key.pem", empty), ("key.pem", change_a_letter(100)), ("certificate.pem", empty),
    ("certificate.pem", in_the_signature), ("host.key", empty), ("host.key", change_a_letter(3)),
    ("host.key", change_a_letter(30)), ("host.key.sum", change_a_letter(3)),
    ("certificate.pem", in_the_padding)])
def test_a_damaged_key_or_certificate_is_refused_before_anything_changes(club, name, damage):
    club.game("h8")
    club.server.kill()
    damage(club.server.data / name)
    assert name in refused_by_all(club.server.data)


def test_a_damaged_key_is_kept_even_with_no_certificate(club):
    club.serve().stop()
    remove(club.server.data / "certificate.pem")
    change_a_letter(100)(club.server.data / "key.pem")
    assert "key.pem is damaged" in refusal(club.server.data)


def test_the_host_may_replace_their_key(club):
    server = club.serve()
    server.stop()
    (server.data / "host.key").write_text("a-key-that-the-host-chose-themselves\n")
    server.start()
    assert club.host().ok("list_sanctions")
