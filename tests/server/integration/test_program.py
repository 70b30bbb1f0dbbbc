import hashlib
import re
import signal
import subprocess

import pytest

from support.server import PATIENCE, eventually, program
from support.tls import issue_certificate, unverified_tls


def failure(command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode != 0 and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly_even_during_a_search(club, how):
    server = club.serve(config="[limits]\nthink_ms = 600000\n")
    assert server.first_line == f"listening on 127.0.0.1:{server.port}"
    player = club.guest()
    player.create(bot="master", colour="white", moves=["h8", "i9", "a1", "o15"])
    server.stop(how)
    assert not (server.data / "gomoku.db-wal").exists()


def test_failures_have_a_one_line_cause(club, tmp_path):
    server = club.serve()
    start = [program("gomoku-server"), "--host", "127.0.0.1", "--data", str(tmp_path / "other")]
    assert "already in use" in failure([*start, "--port", str(server.port)])
    assert "--port" in failure([*start, "--port", "70000"])
    assert "cannot read" in failure([*start, "--config", str(tmp_path / "missing.toml")])
    assert "no database" in failure([*start, "--check"])


def test_it_serves_ipv6(club):
    server = club.serve(host="::1")
    assert server.first_line == f"listening on [::1]:{server.port}"
    assert club.guest(host="::1").create()["game"] is None
    assert eventually(lambda: f"http://[::1]:{server.port}/#fp=" in server.log())


def test_tls_shares_the_port_and_its_own_certificate_lasts(club):
    server = club.serve()
    secure, plain = club.connect(tls=unverified_tls()), club.guest("Wei")
    fingerprint = secure.hello(name="Ana")["fingerprint"]
    assert hashlib.sha256(secure.socket.getpeercert(binary_form=True)).hexdigest() == fingerprint
    plain.join(secure.create(colour="black")["code"])
    assert secure.do("move", at="h8") == "ok" and plain.event("moved")["at"] == "h8"
    server.stop()
    assert f"invite players with http://127.0.0.1:{server.port}/#fp={fingerprint}\n" in server.log()
    server.start()
    assert club.connect(tls=unverified_tls()).hello(name="Ana")["fingerprint"] == fingerprint


def test_a_configured_certificate_passes_the_usual_check(club, tmp_path):
    trusting = issue_certificate(tmp_path, "IP:127.0.0.1,DNS:*.club.test,DNS:club.test")
    club.serve(config='[tls]\ncertificate = "../chain.pem"\nkey = "../key.pem"\n')
    client = club.connect(tls=trusting)
    assert "fingerprint" not in client.hello(name="Ana")
    assert eventually(lambda: f"with https://club.test:{club.server.port}/\n" in club.server.log())


def test_a_private_servers_link_is_https(club):
    club.host().ok("set_server_password", password="long enough")
    club.server.stop()
    club.server.start()
    club.server.stop()
    assert re.findall(r"invite players with (\w+)://.*/#fp=", club.server.log()) == ["http", "https", "https"]


def test_a_broken_handshake_harms_nobody(club):
    black, _ = club.game()
    broken = club.connect()
    broken.socket.sendall(b"\x16\x03\x01\x00\x05hello")
    assert b"{" not in broken.socket.recv(4096)
    assert black.do("move", at="h8") == "ok"
