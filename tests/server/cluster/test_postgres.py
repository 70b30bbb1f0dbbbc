"""The real server on a real PostgreSQL: its failures, its standby, its keys, and moving in."""

import contextlib
import json
import select
import signal
import socket
import struct
import subprocess

import pytest

from support.cluster import FILES, is_referee, server_on
from support.link import Link
from support.postgres import Postgres
from support.relay import Relay
from support.server import NotStarted, Server, eventually, files_in, refusal, run_server, with_shifted_clocks


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as running:
        yield running


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def serve(database, stack, tmp_path):
    return lambda name="a", url=None: stack.enter_context(server_on(url or database.url(), tmp_path / name))


@pytest.fixture
def game(guest):
    def start(server):
        ana, wei = guest(server.port), guest(server.port, "Wei")
        wei.join(ana.create(colour="black", clock={"base_ms": 600_000})["code"])
        assert ana.do("move", at="h8") == "ok"
        return ana, wei
    return start


@pytest.fixture
def moves_on(guest):
    return lambda server, old: guest(server.port, token=old.token).join(old.room)["game"]["moves"]


def identity(server):
    with Link(server.port) as link:
        return link.fingerprint(), (server.data / "host.key").read_text()


@pytest.mark.parametrize("crash", [False, True])
def test_a_restart_of_the_database_gives_unavailable_then_recovery(crash, postgres, serve, game, moves_on):
    server = serve()
    ana, wei = game(server)
    postgres.stop(crash)
    try:
        eventually(lambda: server.health() == (503, "the database is failing"))
        # If the crash cut off a heartbeat, nothing can be told until its outcome is known.
        if "stand still" not in server.log():
            assert wei.do("move", at="i9") == "unavailable"
    finally:
        postgres.start()
    eventually(lambda: is_referee(server))
    assert moves_on(server, ana) == ["h8"]
    assert postgres.password not in server.log()


def test_a_standby_takes_nobody_and_then_has_the_games_and_the_same_keys(serve, game, moves_on):
    first, second = serve("a"), serve("b")
    assert second.health() == (503, "standby") and second.metrics() == {"gomoku_referee": 0}
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", second.port))
    for server in (first, second):
        subprocess.run([FILES.parent / "healthcheck.sh"], check=True,
                       env={"GOMOKU_METRICS_PORT": str(server.metrics_port())})
    assert "reloaded the settings" in second.reload()
    ana, _ = game(first)
    known = identity(first)
    first.stop()
    eventually(lambda: is_referee(second))
    assert moves_on(second, ana) == ["h8"] and identity(second) == known


@pytest.mark.parametrize("trouble", ["frozen", "cut off"])
def test_a_replaced_referee_acknowledges_nothing(trouble, database, serve, stack, game, moves_on):
    relay = stack.enter_context(contextlib.closing(Relay(database.postgres.port)))
    first, second = serve("a", database.url(relay.port)), serve("b")
    ana, wei = game(first)
    first.process.send_signal(signal.SIGSTOP) if trouble == "frozen" else relay.forwarding.clear()
    try:
        eventually(lambda: is_referee(second))
        with contextlib.suppress(OSError):
            wei.send(json.dumps({"type": "move", "room": wei.room, "at": "i9"}).encode())
    finally:
        first.process.send_signal(signal.SIGCONT)
        relay.forwarding.set()
    with contextlib.suppress(EOFError, OSError):
        while True:
            assert wei.reply()["code"] == "unavailable"
    eventually(lambda: "standing by" in first.log())
    assert first.health() == (503, "standby")
    assert moves_on(second, ana) == ["h8"]
    second.kill()
    eventually(lambda: is_referee(first))
    assert moves_on(first, ana) == ["h8"]


def test_players_who_are_dropped_during_a_freeze_lose_no_time(database, stack, tmp_path, game, guest):
    (shifts := tmp_path / "shifts").write_bytes(bytes(16))
    server = stack.enter_context(server_on(database.url(), tmp_path, wrapper=with_shifted_clocks(shifts)))
    ana, wei = game(server)
    ana.close()
    wei.close()
    eventually(lambda: server.metrics()["gomoku_rooms"] == 0)
    with shifts.open("r+b") as file:
        file.write(struct.pack("qq", 0, 4))
    commits = server.metrics()["gomoku_commit_latency_seconds_count"]
    eventually(lambda: server.metrics()["gomoku_commit_latency_seconds_count"] > commits + 1)
    assert guest(server.port, token=ana.token).join(ana.room)["game"]["turn"]["clock_ms"][1] == 600_000


def test_a_move_is_not_acknowledged_while_a_synchronous_replica_lacks_it(database, serve, game):
    def set_replicas(names):
        database.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        database.sql("SELECT pg_reload_conf()")

    def waiting():
        return database.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'")

    server = serve()
    _, wei = game(server)
    wei.ok("ping")
    set_replicas("absent")
    try:
        eventually(waiting)
        wei.send(json.dumps({"type": "move", "room": wei.room, "at": "i9"}).encode())
        ended = [""]
        # Each leaves its commit on the primary alone: a heartbeat's, and then perhaps the move's.
        for _ in range(3):
            ended.append(eventually(lambda: (backend := waiting()) not in ended and backend))
            database.sql(f"SELECT pg_terminate_backend({ended[-1]})")
        assert not select.select([wei.socket], [], [], 0)[0]
    finally:
        set_replicas("")
    assert wei.reply()["type"] == "ok"


def test_new_keys_reach_the_standby(serve):
    first, second = serve("a"), serve("b")
    old = identity(first)
    for name in ("host.key", "host.key.sum", "key.pem", "certificate.pem"):
        (first.data / name).unlink()
    first.reload()
    new = identity(first)
    assert new[0] != old[0] and new[1] != old[1]
    first.stop()
    eventually(lambda: is_referee(second))
    assert identity(second) == new


def test_a_host_key_that_could_not_be_stored_is_not_replaced_by_the_old_one(database, serve):
    server = serve()
    (server.data / "host.key").write_text("n" * 40)
    database.sql("ALTER TABLE server_keys ADD CONSTRAINT refusing CHECK (false) NOT VALID")
    assert "not reloaded" in server.reload()
    database.sql("ALTER TABLE server_keys DROP CONSTRAINT refusing")
    server.stop()
    server.start()
    assert database.sql("SELECT content FROM server_keys WHERE name = 'host.key'") == "n" * 40


def test_a_standby_stops_when_a_newer_release_has_the_database(database, serve):
    first, second = serve("a"), serve("b")
    database.sql("UPDATE referee SET version = version + 1")
    first.stop()
    assert second.process.wait(30) == 1 and "newer release" in second.log()
    second.process.returncode = -signal.SIGKILL


@pytest.mark.parametrize("url, cause", [
    ("postgresql://gomoku:hunter2@127.0.0.1:{port}/postgres", "password authentication failed"),
    ("postgresql://gomoku:hunter2@127.0.0.1:1/postgres", "Connection refused"),
    ("postgresql://gomoku:a@hunter2@127.0.0.1:{port}/postgres", "%40"),
    ("mysql://gomoku:hunter2@127.0.0.1/postgres", "must be a URL")])
def test_a_bad_url_gets_its_cause_and_its_password_is_not_shown(url, cause, postgres, tmp_path):
    url = url.format(port=postgres.port)
    done = run_server("--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--database", url)
    assert done.returncode == 1 and cause in done.stderr and "hunter2" not in done.stderr + done.stdout
    for stray in ([url], ["--databsae=" + url], ["--database", "host=here", "password=hunter2"]):
        assert "hunter2" not in run_server(*stray).stderr


def test_another_programs_tables_are_left_alone(database, serve):
    database.sql("CREATE TABLE invoices (id int)")
    with pytest.raises(NotStarted, match="another program's tables"):
        serve()


def test_a_moved_folder_is_served_only_from_the_database(database, serve, game, moves_on, tmp_path):
    with Server(tmp_path / "a") as old:
        ana, _ = game(old)
        known = identity(old)
        move = ("--data", old.data, "--database", database.url(), "--move-to-database")
        assert "stop it first" in run_server(*move).stderr
    with pytest.raises(NotStarted, match="--move-to-database"):
        serve("a")
    before = files_in(old.data)
    assert "checked its" in run_server(*move).stdout
    assert before.items() < files_in(old.data).items()
    assert "used by a server already" in run_server(*move).stderr
    assert "give --database" in refusal(old.data)
    server = serve("b")
    assert moves_on(server, ana) == ["h8"] and identity(server) == known


def test_a_copy_that_differs_is_not_kept(database, game, tmp_path):
    with Server(tmp_path) as old:
        game(old)
    # It makes each new table of seats change its rows.
    database.sql("""
        CREATE FUNCTION spoil() RETURNS trigger AS 'BEGIN NEW.room = NEW.room + 1; RETURN NEW; END'
            LANGUAGE plpgsql;
        CREATE FUNCTION plant() RETURNS event_trigger AS 'BEGIN IF to_regclass(''seats'') IS NOT NULL THEN
            CREATE OR REPLACE TRIGGER spoil BEFORE INSERT ON seats FOR EACH ROW EXECUTE FUNCTION spoil();
            END IF; END' LANGUAGE plpgsql;
        CREATE EVENT TRIGGER plant ON ddl_command_end WHEN TAG IN ('CREATE TABLE')
            EXECUTE FUNCTION plant()""")
    before = files_in(old.data)
    moved = run_server("--data", old.data, "--database", database.url(), "--move-to-database")
    assert "seats differs" in moved.stderr
    assert database.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
    assert files_in(old.data) == before


def test_a_damaged_row_is_named_and_never_served(database, serve, game, guest):
    server = serve()
    ana, _ = game(server)
    server.stop()
    database.sql("UPDATE events SET body = replace(body, 'h8', 'h9')")
    check = run_server("--data", server.data, "--database", database.url(), "--check")
    assert check.returncode == 1 and f"room {ana.room} (number 1) is damaged" in check.stderr
    server.start()
    assert guest(server.port, token=ana.token).ask("join_room", room=ana.room)["code"] == "unavailable"


def test_a_dump_restores_the_games_and_the_keys(postgres, database, serve, game, moves_on, tmp_path):
    first = serve("a")
    ana, _ = game(first)
    refused = run_server("--database", database.url(), "--data", first.data, "--backup", tmp_path / "no")
    assert "pg_dump" in refused.stderr
    postgres.run("pg_dump", "--format=custom", "--file", tmp_path / "dump", database.url())
    other = postgres.new_database()
    postgres.run("pg_restore", "--single-transaction", "--dbname", other.url(), tmp_path / "dump")
    second = serve("b", other.url())
    assert moves_on(second, ana) == ["h8"] and identity(second) == identity(first)
