"""The real server and real thinkers on a real NATS."""

import json
import os
import signal
import subprocess

import pytest

from support.cluster import FILES
from support.server import PATIENCE, Server, eventually, program, run_server
from support.thinkers import Nats, Thinker
from support.tls import issue_certificate

# The computer starts, in a position that gives `master` something to think about.
GAME = {"bot": "master", "colour": "white", "moves": ["h8", "i9", "j6", "f11"], "clock": {"base_ms": 600_000}}


@pytest.fixture
def nats(stack, tmp_path):
    return stack.enter_context(Nats(tmp_path / "nats"))


@pytest.fixture
def serve(stack, tmp_path):
    def start(url, *flags, think_ms=20):
        config = f"discoverable = false\nlimits.think_ms = {think_ms}\n"
        return stack.enter_context(Server(tmp_path, "--nats", url, "--metrics-port", "0", *flags,
                                          config=config))
    return start


@pytest.fixture
def think(stack, tmp_path):
    logs = (tmp_path / f"thinker{number}.log" for number in range(9))
    return lambda url, *flags: stack.enter_context(Thinker(next(logs), url, *flags))


def await_figure(server, name, value):
    eventually(lambda: server.metrics()[f"gomoku_{name}"] == value)


def test_with_no_nats_or_no_thinker_the_server_thinks_and_later_ones_are_found(nats, serve, think, guest):
    nats.stop()
    server = serve(nats.url)
    ana = guest(server.port)
    think(nats.url)
    for _ in range(2):
        await_figure(server, "thinkers", 0)
        ana.create(**GAME)
        assert ana.event("moved", room=ana.room)["colour"] == "black"
        nats.start()
        await_figure(server, "thinkers", 1)
        nats.stop()


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM], ids=lambda fate: fate.name)
def test_a_thinker_that_goes_costs_a_retry_and_no_game(fate, nats, serve, think, guest):
    server, first = serve(nats.url, think_ms=1500), think(nats.url)
    await_figure(server, "thinkers", 1)
    ana = guest(server.port)
    ana.create(**GAME)
    first.process.send_signal(fate)
    think(nats.url)
    assert ana.event("moved")["colour"] == "black"
    first.process.send_signal(signal.SIGCONT)
    assert server.metrics()["gomoku_search_retries_total"] >= 1


class StandIn:
    """A thinker that says what it is told to, in NATS's own text protocol."""

    def __init__(self, link):
        self.link, self.lines = link, link.makefile("rb")
        link.sendall(b'CONNECT {"verbose":false}\r\nSUB gomoku.v1.jobs thinkers 1\r\n')
        link.settimeout(0.1)

    def publish(self, subject, body):
        self.link.sendall(f"PUB {subject} {len(body)}\r\n{body}\r\n".encode())

    def be_present(self):
        self.publish("gomoku.v1.presence", json.dumps({"id": "stand-in", "threads": 1}))

    def answer_next_job(self, body):
        self.link.settimeout(PATIENCE)
        while not (line := self.lines.readline()).startswith(b"MSG "):
            pass
        job = json.loads(self.lines.readline())
        self.be_present()
        self.publish(line.split()[3].decode(), body)
        return job


def test_a_thinkers_move_is_played_only_if_it_is_legal(nats, serve, guest, stack):
    server, thinker = serve(nats.url), StandIn(stack.enter_context(nats.connect()))
    ana = guest(server.port)
    eventually(lambda: thinker.be_present() or server.metrics()["gomoku_thinkers"])
    ana.create(**GAME)
    job = thinker.answer_next_job("h8")
    assert job["actions"] == GAME["moves"] and ana.room not in json.dumps(job)
    thinker.answer_next_job("a1")
    assert ana.event("moved")["at"] == "a1"


def test_passwords_work_and_are_in_no_log(stack, tmp_path, serve, think, guest):
    # With the compose file's lines, and a password that NATS could take for a number.
    nats = stack.enter_context(Nats(tmp_path / "nats", (FILES / "nats.conf").read_text(),
                                    {"NATS_PASSWORD": '"1e3@hunter2"'}))
    url = nats.url.replace("//", "//gomoku:1e3%40hunter2@")
    server, right, wrong = serve(url), think(url), think(url.replace("1e3", "no"))
    await_figure(server, "thinkers", 1)
    eventually(lambda: "Authorization Violation" in wrong.log())
    assert "hunter2" not in server.log() + right.log() + wrong.log()


@pytest.fixture
def known_race_in_libnats(tmp_path, monkeypatch):
    """Debian 12's libnats reads and writes one TLS session on two threads, as docs/cluster.md says."""
    (file := tmp_path / "suppressions").write_text("race:libssl.so\n")
    monkeypatch.setenv("TSAN_OPTIONS", f"{os.environ.get('TSAN_OPTIONS', '')} suppressions={file}")


@pytest.mark.usefixtures("known_race_in_libnats")
def test_tls_checks_the_name_and_the_authority_and_shows_a_certificate(stack, tmp_path, serve, think, guest):
    folder = tmp_path / "nats"
    folder.mkdir()
    issue_certificate(folder)
    nats = stack.enter_context(Nats(folder, """
        tls {cert_file: chain.pem, key_file: key.pem, ca_file: chain.pem, verify: true}
        authorization {token: hunter2}"""))
    url = f"tls://hunter2@127.0.0.1:{nats.port}"
    trust = ("--nats-ca", str(folder / "chain.pem"))
    own = ("--nats-certificate", str(folder / "chain.pem"), "--nats-key", str(folder / "key.pem"))
    refused = [think(url, *own), think(url, *trust),
               think(url.replace("127.0.0.1", "localhost"), *trust, *own)]
    server = serve(url, *trust, *own)
    think(url, *trust, *own)
    for thinker in refused:
        eventually(lambda: "no link to" in thinker.log())
    await_figure(server, "thinkers", 1)
    ana = guest(server.port)
    ana.create(**GAME)
    assert ana.event("moved")["colour"] == "black"


def test_tls_is_never_given_up_for_a_plain_link(nats, think):
    thinker = think(nats.url.replace("nats://", "tls://"))
    eventually(lambda: "no link to" in thinker.log())
    assert "connected" not in thinker.log()


@pytest.mark.parametrize("flags, cause", [
    (["--nats", "nats://ana:hunter2"], "must be a URL"),
    (["--nats", "http://ana:hunter2@here"], "must be a URL"),
    (["nats://ana:hunter2@here"], "not expected"),
    (["--nats", "nats://127.0.0.1:1", "--nats-ca", "/missing"], "cannot read /missing"),
    (["--nats", "nats://127.0.0.1:1", "--nats-key", "/missing"], "both a certificate and its key")])
def test_bad_flags_stop_either_program_with_the_cause(flags, cause, tmp_path):
    for done in (run_server("--host", "127.0.0.1", "--port", 0, "--data", tmp_path, *flags),
                 subprocess.run([program("gomoku-thinker"), *flags],
                                capture_output=True, text=True, timeout=PATIENCE)):
        assert done.returncode == 1 and cause in done.stderr and "hunter2" not in done.stderr
